"""What a screen needs to draw Versailles without knowing its rules. It is sent on every move."""

from functools import lru_cache

from msgspec import Struct

from toutcourt.versailles import rules
from toutcourt.versailles.events import NoFavour
from toutcourt.versailles.favours import Offer, land_sale, offer, offers
from toutcourt.versailles.lesson import Line
from toutcourt.versailles.play import CourtPlay
from toutcourt.versailles.state import Sheet, State, cancelled, leader


class Standing(Struct, frozen=True, omit_defaults=True):
    """How a character's dice lie. Colours are seat numbers, and white is one past the last."""

    leader: int | None = None
    cancelled: tuple[int, ...] = ()


class CourtView(Struct, omit_defaults=True):
    state: State
    standings: list[Standing]  # from the Queen to the King
    steps: list[tuple[int, int]]  # by seat, the price of one more Title and of one more Charge
    deadline: float | None = None  # of the turn clock
    lesson: Line | None = None
    target: int | None = None  # in Solo
    previews: dict[int, Standing] = {}  # by face, after placing the dice that show it
    may_reroll: bool = False
    offers: list[Offer] = []
    land_sale: Offer | None = None
    victims: list[int] = []  # whom Montespan may disgrace
    rolled: tuple[tuple[int, ...], ...] = ()  # once the game is over
    impasse: NoFavour | None = None  # if the winner who is choosing can take nothing


def court_view(play: CourtPlay, deadline: float | None, lesson: Line | None) -> CourtView:
    state = play.state
    standings, steps = [*map(_standing, state.board)], [*map(_steps, state.sheets)]
    target = state.options.solo_target if state.solo else None
    view = CourtView(state, standings, steps, deadline, lesson, target)
    if state.phase == "place":
        showing = sorted({*state.own, *state.white})
        view.previews = {
            face: _standing(rules.board_after(state, face)[face - 1]) for face in showing
        }
        view.may_reroll = rules.may_reroll(state)
    elif state.phase == "favour":
        sheet = state.sheets[state.turn]
        view.offers = offers(sheet, state.character, state.options)
        view.land_sale = land_sale(sheet, state.options)
        view.victims = rules.disgrace_targets(state)
        nothing = rules.no_favour(state)
        view.impasse = None if nothing.cause == "declined" else nothing
    elif state.phase == "over":
        view.rolled = play.rolled
    return view


@lru_cache(maxsize=4096)
def _standing(counts: tuple[int, ...]) -> Standing:
    return Standing(leader(counts), cancelled(counts))


@lru_cache(maxsize=4096)
def _steps(sheet: Sheet) -> tuple[int, int]:
    return offer(sheet, "titles", 1).price, offer(sheet, "charges", 1).price
