"""Why one Solo move beats another, as facts that a screen puts into words.

Each of the two moves gets what it does, then the respects in which it is the better one.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from toutcourt.versailles import rules, solo
from toutcourt.versailles.events import Favour, Move, Place, Reroll
from toutcourt.versailles.favours import offers
from toutcourt.versailles.state import FACES, KING, Hand, Sheet, State

_NOTICEABLE = 0.015  # a difference in the odds of a favour
_MERITS_NAMED = 3
_ALSO_MATTERS = 0.7  # a second character is named if it weighs this much of the first


class Remark(Struct, frozen=True, omit_defaults=True):
    """`kind` names a sentence. A value called `other…` is that of the other move."""

    kind: str
    values: dict[str, float] = {}
    move: Move | None = None


def remarks(state: State, move: Move, other: Move) -> list[Remark]:
    if isinstance(move, Place | Reroll) and isinstance(other, Place | Reroll):
        return [*_doing(state, move, other), *_better_odds(state, move, other)]
    (steps, sheet), (_, rival) = _audiences(state, move), _audiences(state, other)
    return [*steps, *_better_sheet(state, sheet, rival)]


def _doing(state: State, move: Place | Reroll, other: Place | Reroll) -> list[Remark]:
    if isinstance(move, Reroll):
        return [*_rerolling(state, other)]
    shared = [*_placing(state, other)] if isinstance(other, Place) else []
    return [remark for remark in _placing(state, move) if remark not in shared]


def _placing(state: State, move: Place) -> Iterator[Remark]:
    face, hand = move.face, state.hands[0]
    own, white = state.own.count(face), state.white.count(face)
    left = Hand(hand.own - own, hand.white - white)
    before = state.board[face - 1][0] - state.board[face - 1][1]
    lead = before + own - white
    if before > hand.white:
        kind = "already_safe"
    elif lead > 0:
        kind = "secures" if lead > left.white else "leads"
    else:
        kind = "spoils" if before > 0 else "no_lead" if own else "sheds_white"
    yield Remark(kind, {"character": face, "count": white})
    colours = "both" if left.own and left.white else "white" if left.white else "own"
    leaves = "last_dice" if left == Hand() else f"leaves_{colours}"
    yield Remark(leaves, {"count": left.white or left.own, "own": left.own})


def _rerolling(state: State, other: Place | Reroll) -> Iterator[Remark]:
    sheet = state.sheets[0]
    yield Remark("spends" if sheet.rerolls > 1 else "spends_last", {"count": sheet.rerolls - 1})
    if state.round == state.options.rounds and isinstance(other, Place):
        yield Remark("last_round")


def _better_odds(state: State, move: Place | Reroll, other: Place | Reroll) -> Iterator[Remark]:
    from toutcourt.versailles.solo import prospects

    ours, theirs = prospects.after(state, move), prospects.after(state, other)
    chance = solo.win_chance(rules.apply(state, move)[0])
    # The gain in a favour's odds, times what the favour adds when it is won.
    weights = {
        face: (odds - theirs.favours[face]) / odds * (chance - ours.without[face])
        for face, odds in ours.favours.items()
        if odds - theirs.favours[face] >= _NOTICEABLE
    }
    for rank, face in enumerate(sorted(weights, key=lambda face: -weights[face])[:2]):
        if rank and weights[face] <= _ALSO_MATTERS * max(weights.values()):
            break
        odds = {"character": face, "odds": ours.favours[face], "other_odds": theirs.favours[face]}
        yield Remark("wins_surely" if ours.favours[face] == 1 else "wins_more", odds)
        use = _use(state, face, ours.favours)
        if chance - ours.without[face] < _NOTICEABLE:
            yield Remark("worth_little")
        elif use.take == "nothing":
            yield Remark("worth", {"chance": ours.without[face]})
        else:
            yield Remark("worth_taking", {"character": face, "chance": ours.without[face]}, use)
    if (
        ours.rerolls - theirs.rerolls >= (0.3 if weights else 0.1)
        and state.round < state.options.rounds
    ):
        kept = {"kept": round(ours.rerolls, 1), "other": round(theirs.rerolls, 1)}
        yield Remark("keeps_rerolls", kept)


def _use(state: State, face: int, odds: dict[int, float]) -> Favour:
    """What is best taken from this character, if the likely favours are won too."""
    likely = sorted((other for other in FACES if other != face), key=lambda other: -odds[other])
    won = {face, *(one for one in likely[: state.sheets[0].influence - 1] if odds[one] > 0.5)}
    board = tuple((int(one in won), 0) for one in FACES)
    state = replace(state, board=board, hands=(Hand(),), own=(), white=())
    state = replace(state, phase="favour", character=min(won))
    while not isinstance(move := solo.best_move(state), Favour) or state.character != face:
        state = rules.apply(state, move)[0]
    return move


def _audiences(state: State, move: Move) -> tuple[list[Remark], Sheet]:
    """This move and the best ones after it, to the end of the round, and the sheet by then."""
    steps: list[Remark] = []
    while True:
        after = rules.apply(state, move)[0]
        price = state.sheets[0].fortune - after.sheets[0].fortune
        kind = ("then" if steps else "now") + ("_paying" if price > 0 else "")
        steps.append(Remark(kind, {"character": state.character, "price": price}, move))
        if after.phase != "favour":
            return [step for step in steps if step.kind != "now"], after.sheets[0]
        state, move = after, solo.best_move(after)


def _better_sheet(state: State, sheet: Sheet, rival: Sheet) -> Iterator[Remark]:
    target, rounds = state.options.solo_target, state.options.rounds - state.round
    total = sheet.titles + sheet.charges
    if total >= target or not rounds:
        yield Remark("reaches" if total >= target else "misses", {"sum": total, "target": target})
        return
    ours, theirs = _merits(state, sheet), _merits(state, rival)
    for kind in [kind for kind in ours if ours[kind] > theirs[kind]][:_MERITS_NAMED]:
        yield Remark(kind, {"count": abs(ours[kind]), "other": abs(theirs[kind]), "target": target})


def _merits(state: State, sheet: Sheet) -> dict[str, int]:
    """The most telling first. The higher the better, so what is best kept low is negative."""
    from toutcourt.versailles.solo import prospects, sheets

    terms = sheets.Terms.of(state.options)
    gifts = [gift for gift in offers(sheet, KING, state.options) if not gift.obstacle]
    return {
        "total": sheet.titles + sheet.charges,
        "needed": -prospects.favours_needed(terms, sheet),
        "influence": sheet.influence,
        "rerolls": sheet.rerolls,
        "ceiling": prospects.ceiling(terms, sheet),
        "lands": sheet.lands,
        "king": max((gift.reaches - getattr(sheet, gift.take) for gift in gifts), default=0),
        "free_charges": max(0, sheet.titles - sheet.charges),
        "fortune": sheet.fortune,
    }
