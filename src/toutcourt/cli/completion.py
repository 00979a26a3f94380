"""`toutcourt completion`: the script that teaches a shell our commands and options."""

import click
from click.shell_completion import get_completion_class

_EXAMPLES = """\b
Add one line to your shell's start-up file:
  eval "$(toutcourt completion bash)"    in ~/.bashrc
  eval "$(toutcourt completion zsh)"     in ~/.zshrc
  toutcourt completion fish | source     in ~/.config/fish/config.fish
"""


@click.command(epilog=_EXAMPLES)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script for shell completion."""
    completion = get_completion_class(shell)
    assert completion is not None
    click.echo(completion(ctx.find_root().command, {}, "toutcourt", "_TOUTCOURT_COMPLETE").source())
