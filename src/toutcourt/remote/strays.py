"""A socket that was given up can still deliver its keystrokes, after newer ones."""

from toutcourt.runner.outgoing import BySeat
from toutcourt.table.messages import Act


class Strays:
    def __init__(self) -> None:
        self._typed: list[Act] = []  # in one turn
        self._count = 0  # of those, the ones typed before the link last came back

    def note(self, draft: Act) -> None:
        if self._typed and self._typed[-1].turn != draft.turn:
            self._typed, self._count = [], 0
        self._typed.append(draft)

    def reconnected(self) -> None:
        self._count = len(self._typed)

    def overwritten(self, private: BySeat) -> Act | None:
        """The latest draft, if the table has a stray in its place."""
        if not self._count:
            return None
        latest, texts = self._typed[-1], [draft.action["text"] for draft in self._typed]
        stored = private.get(latest.seat, {}).get("draft")
        return latest if stored != texts[-1] and stored in texts[: self._count] else None
