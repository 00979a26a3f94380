"""`toutcourt completion`: the script that teaches a shell our commands and options."""

import click
from click.shell_completion import get_completion_class

_EXAMPLES = """\b
Add one line to your shell's start-up file:
  eval "$(toutcourt completion bash)"    in ~/.bashrc
  eval "$(toutcourt completion zsh)"     in ~/.zshrc
  toutcourt completion fish | source     in ~/.config/fish/config.fish
  toutcourt completion powershell | Out-String | iex    in $PROFILE
"""
# Older versions of click lack PowerShell.
_SHELLS = [shell for shell in ("bash", "zsh", "fish", "powershell") if get_completion_class(shell)]
# macOS's zsh comes with completion switched off.
_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }"


@click.command(epilog=_EXAMPLES)
@click.argument("shell", type=click.Choice(_SHELLS))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script for shell completion."""
    completion = get_completion_class(shell)
    assert completion is not None
    script = completion(ctx.find_root().command, {}, "toutcourt", "_TOUTCOURT_COMPLETE").source()
    if shell == "zsh":
        script = script.replace("\n", f"\n{_START_ZSH_COMPLETION}\n", 1)
    click.echo(script)
