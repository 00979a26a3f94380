"""A progress bar on standard error."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the fraction done. Nothing shows before the first call."""
    with ExitStack() as stack:
        bars: list[Callable[[float], None]] = []

        def advance(fraction: float) -> None:
            if not bars:
                bars.append(_open(label, stack))
            bars[0](fraction)

        yield advance


def _open(label: str, stack: ExitStack) -> Callable[[float], None]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = stack.enter_context(bar).add_task(label, total=1)
    return lambda fraction: bar.update(task, completed=fraction)
