"""What a screen needs to draw Versailles without knowing its rules."""

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.versailles import rounds, rules
from toutcourt.versailles.events import Audience
from toutcourt.versailles.favours import Offer, land_sale, offers
from toutcourt.versailles.play import CourtPlay
from toutcourt.versailles.state import FACES, State


class CourtView(Struct, omit_defaults=True):
    state: State
    standings: list[Audience]  # of the six characters, as the dice lie now
    deadline: float | None = None  # of the turn clock
    previews: list[Audience] = []  # what each placement would make of its character
    may_reroll: bool = False
    offers: list[Offer] = []
    land_sale: Offer | None = None
    targets: list[int] = []  # of a disgrace
    rolled: tuple[tuple[int, ...], ...] = ()  # once the game is over


def court_view(play: CourtPlay, deadline: float | None) -> CourtView:
    state = play.state
    view = CourtView(state, [rounds.audience(state, face) for face in FACES], deadline)
    if state.phase == "place":
        view.previews = [_preview(state, face) for face in sorted({*state.own, *state.white})]
        view.may_reroll = rules.may_reroll(state)
    elif state.phase == "favour":
        sheet = state.sheets[state.turn]
        view.offers = offers(sheet, state.character, state.options)
        view.land_sale = land_sale(sheet, state.options)
        view.targets = rules.disgrace_targets(state)
    elif state.phase == "over":
        view.rolled = play.rolled
    return view


def _preview(state: State, face: int) -> Audience:
    return rounds.audience(replace(state, board=rules.board_after(state, face)), face)
