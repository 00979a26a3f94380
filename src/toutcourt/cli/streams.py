"""Standard output and error where they cannot be written: a full disk, or a reader who has left."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

# Windows reports a closed pipe as an invalid argument.
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Messages(io.FileIO):
    """What cannot be written is dropped, since there is nowhere left to complain."""

    failure: OSError | None = None

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            self.failure = error
            return len(data)


class _Results(_Messages):
    """The first failure ends the command. Nothing is written after it, so there is no gap."""

    def write(self, data: Any) -> int:
        if self.failure:
            return len(data)
        written = super().write(data)
        if self.failure:
            raise self.failure
        return written


@contextmanager
def checked_output() -> Iterator[None]:
    """If the output fails, exit with 1 and say why, unless its reader has merely had enough."""
    _open_missing_streams()
    with ExitStack() as stack:
        if _is_a_file(sys.stderr, sys.__stderr__):
            messages = _Messages(sys.stderr.fileno(), "w", closefd=False)
            stack.enter_context(redirect_stderr(_like(sys.stderr, messages)))
        if _is_a_file(sys.stdout, sys.__stdout__):
            results = _Results(sys.stdout.fileno(), "w", closefd=False)
            stack.enter_context(redirect_stdout(_like(sys.stdout, results)))
            stack.callback(_finish, results)
        yield


def _open_missing_streams() -> None:
    """A process may be started with any of them closed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            setattr(sys, name, os.fdopen(descriptor, mode, encoding="utf-8", closefd=False))


def _is_a_file(stream: TextIO, original: TextIO | None) -> bool:
    """Not a Windows console, nor a stream that a calling program has put in its place."""
    if stream is not original:
        return False
    return isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)


def _like(stream: TextIO, raw: io.FileIO) -> TextIO:
    stream.flush()
    buffer = io.BufferedWriter(raw)
    return io.TextIOWrapper(buffer, stream.encoding, stream.errors, line_buffering=True)


def _finish(results: _Results) -> None:
    with suppress(OSError):
        sys.stdout.flush()
    if results.failure is None:
        return
    if results.failure.errno not in _READER_LEFT:
        from toutcourt.cli.output import explain
        from toutcourt.errors import Refused

        explain(Refused("output_unwritable", reason=results.failure.strerror or ""))
    raise SystemExit(1)
