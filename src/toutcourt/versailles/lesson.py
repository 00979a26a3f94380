"""The guided round: scripted dice and a scripted rival, played on the real rules."""

from collections.abc import Sequence

from msgspec import Struct

from toutcourt.game import Event
from toutcourt.versailles.events import Favour, Options, Place, Rolled, RolledOff, VersaillesEvent
from toutcourt.versailles.state import GRAND_MAITRE, KING, MONSIEUR, QUEEN, QUEEN_MOTHER

OPTIONS = Options(setup="easy", rounds=1)
PUPIL, RIVAL = SEATS = range(2)


class Line(Struct, frozen=True):
    """The event that comes next, and the name of what the pupil is told meanwhile."""

    tip: str
    event: VersaillesEvent


SCRIPT = (
    Line("welcome", RolledOff((6, 2))),
    Line("welcome", Rolled((1, 1, 3, 5), (2, 4))),
    Line("place", Place(PUPIL, QUEEN)),
    Line("lead", Rolled((2, 3, 6, 6), (3, 5))),
    Line("lead", Place(RIVAL, KING)),
    Line("threat", Rolled((2, 5), (6, 6))),
    Line("white", Place(PUPIL, KING)),
    Line("cancel", Rolled((2, 2), (3, 4))),
    Line("cancel", Place(RIVAL, MONSIEUR)),
    Line("cancel", Rolled((3, 6), ())),
    Line("sneak", Place(PUPIL, KING)),
    Line("white_leads", Rolled((), (5, 5))),
    Line("white_leads", Place(RIVAL, QUEEN_MOTHER)),
    Line("white_leads", Rolled((4,), ())),
    Line("last_die", Place(PUPIL, GRAND_MAITRE)),
    Line("lands", Favour(PUPIL, "lands")),
    Line("fortune", Favour(RIVAL, "fortune")),
    Line("titles", Favour(PUPIL, "titles")),
    Line("charges", Favour(PUPIL, "charges", amount=1)),
)
_EVENTS = tuple(line.event for line in SCRIPT)


def next_line(played: Sequence[Event]) -> Line | None:
    """None once the script is over, or if somebody has left it: the dice are then real."""
    done = len(played)
    return SCRIPT[done] if done < len(SCRIPT) and tuple(played) == _EVENTS[:done] else None
