"""Reading every log of a store that may be damaged."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from toutcourt.errors import Refused
from toutcourt.store.base import PAGE, Head, Row, Store
from toutcourt.table import checkpoints
from toutcourt.table.identity import CODE_DIGITS

_LAST_CODE = 10**CODE_DIGITS - 1


class Inspection:
    """Keeps the codes of the damaged tables. `replays` judges a log whose rows are all there."""

    def __init__(self, replays: Callable[[Sequence[Row]], bool] = bool) -> None:
        self._replays = replays
        self.damaged: list[str] = []
        self.damaged_past: list[str] = []  # they still open, from a checkpoint

    def codes(self, store: Store, after: str = "") -> Iterator[str]:
        """Every table's code. Where even those are lost, the range counts as one damaged table."""
        code = after
        while True:
            with unless_damaged():
                if (following := _code_after(store, code)) is None:
                    return
                yield (code := following)
                continue
            start = int(code) + 1 if _is_code(code) else 0
            end = _end_of_damage(store, start)
            code = _written(end)
            if _still_opens(store, code):  # the damage ends within its first rows
                yield code
                end -= 1
            if start <= end:
                self.damaged.append(f"{_written(start)}–{_written(end)}")
            if code == _written(_LAST_CODE):
                return

    def sound_log(self, store: Store, code: str) -> list[Row]:
        """A table's rows: none if it cannot be opened, or was deleted meanwhile."""
        with unless_damaged():
            fewest = max(store.lengths([code])[code], 1)
            rows = page = store.read(code)
            while len(page) == PAGE:
                page = store.read(code, len(rows))
                rows = rows + page
            is_gone = store.lengths([code])[code] < fewest
            if is_gone and _code_after(store, _written(int(code) - 1)) != code:
                return []
            # A damaged row can end a read early, as if the log did.
            if len(rows) >= fewest and self._replays(rows):
                return rows
        with unless_damaged():
            if _still_opens(store, code):
                rows = _readable(store, code, range(store.lengths([code])[code]))
                self.damaged_past.append(code)
                return rows
        self.damaged.append(code)
        return []


def readable_heads(store: Store, after: str) -> Iterator[Head]:
    """One at a time, so that a damaged table hides no other."""
    for code in Inspection().codes(store, after):
        with unless_damaged():
            if code > after and (last := store.last(code)):
                yield Head(code, last.seq + 1, last.at)


def _is_code(found: object) -> bool:
    return isinstance(found, str) and found.isascii() and found.isdecimal()


def _code_after(store: Store, after: str) -> str | None:
    """The least of many rows' codes, since to go on from a garbled one would leap over tables."""
    found = None
    with unless_damaged():
        found = store.codes_after(after, PAGE)
    if found is None:  # the damage may lie beyond the first row
        found = store.codes_after(after, 1)
    later = [code for code in found if _is_code(code) and code > after]
    if found and not later:
        raise Refused("table_damaged")
    return min(later, default=None)


def _still_opens(store: Store, code: str) -> bool:
    with unless_damaged():
        length = store.lengths([code])[code]
        return checkpoints.opens(code, length, lambda seq: store.read(code, seq, 1)[0].body)
    return False


def _readable(store: Store, code: str, wanted: range) -> list[Row]:
    """A lost row leaves a gap, so that its game is still known to be damaged."""
    if len(wanted) <= PAGE:
        with unless_damaged():
            if len(rows := store.read(code, wanted.start, len(wanted))) == len(wanted):
                return rows
    if len(wanted) <= 1:
        return []
    half = len(wanted) // 2
    return _readable(store, code, wanted[:half]) + _readable(store, code, wanted[half:])


@contextmanager
def unless_damaged() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code != "table_damaged":
            raise


def _written(code: int) -> str:
    return f"{code:0{CODE_DIGITS}}"


def _end_of_damage(store: Store, start: int) -> int:
    """The nearest code from which the listing can go on."""

    def is_clear(code: int) -> bool:
        with unless_damaged():
            _code_after(store, _written(code))
            return True
        return False

    # Small steps first, so as not to leap over sound tables to the end of some later damage.
    end = start
    while end < _LAST_CODE and not is_clear(end):
        end = min(_LAST_CODE, end + 1 + (end - start) // 8)
    return start + bisect_left(range(start, end), True, key=is_clear)
