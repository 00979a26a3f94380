"""A socket that was given up can still deliver its keystrokes, after newer ones."""

from toutcourt.runner.outgoing import BySeat
from toutcourt.table.messages import Act


class Strays:
    def __init__(self) -> None:
        self._latest: Act | None = None
        self._typed: set[str] = set()  # in its turn
        self._doubted: set[str] = set()  # of those, the ones from before the link last came back

    def note(self, draft: Act) -> None:
        if self._latest and self._latest.turn != draft.turn:
            self._typed, self._doubted = set(), set()
        self._latest = draft
        self._typed.add(draft.action.get("text"))

    def reconnected(self) -> None:
        self._doubted = set(self._typed)

    def overwritten(self, private: BySeat) -> Act | None:
        """The latest draft, if a stray is in its place. Once, or two terminals would never stop."""
        latest = self._latest
        stored = private.get(latest.seat, {}).get("draft") if latest else None
        if latest is None or stored == latest.action.get("text") or stored not in self._doubted:
            return None
        self._doubted.remove(stored)
        return latest
