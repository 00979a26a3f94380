"""The rules again, for arrays: every position that can come one turn after each of many."""

import numpy as np

from toutcourt.versailles.bots import throws
from toutcourt.versailles.bots.positions import (
    FILL,
    FIRST,
    FORTUNE,
    INFLUENCE,
    KING_MAY_GIVE_ONE,
    LAND_PRICE,
    LANDS,
    LEFT,
    OVER,
    REROLLS,
    ROTATE,
    SCORES,
    TITLES,
    TURN,
    VENGEANCE,
    Array,
    Positions,
)
from toutcourt.versailles.favours import GIFTS, KINGS_SMALLER_GIFTS
from toutcourt.versailles.prices import prices
from toutcourt.versailles.rounds import FULL_HAND
from toutcourt.versailles.state import FACES, KING, MAX_SCORE, MONTESPAN

# A courtier's choices, in this order; a disgrace for each seat follows.
_FIRST_GIFT, _SECOND_GIFT, _SMALL_TITLE, _SMALL_CHARGE, _PURCHASE, _NOTHING, _DISGRACE = range(7)


def _gift_table() -> Array:
    """The score and the amount (0 if there is none) by choice and character."""
    table = np.zeros((2, _DISGRACE, len(FACES)), np.int16)
    for face, gifts in GIFTS.items():
        offered = (*gifts, *KINGS_SMALLER_GIFTS) if face == KING else gifts
        for choice, (score, amount) in enumerate(offered):
            table[:, choice, face - 1] = SCORES.index(score), amount
        table[:, _PURCHASE, face - 1] = LANDS, 1
    return table


_GIFT_SCORE, _GIFT_AMOUNT = _gift_table()


def hands(positions: Positions) -> tuple[Array, Array, Array]:
    """The thrower's own dice and white dice, and whether it may reroll."""
    thrower = positions.data[TURN], np.arange(len(positions))
    sheets = positions.sheets
    may_reroll = (sheets[REROLLS][thrower] > 0) & (sheets[INFLUENCE][thrower] > 0)
    return positions.own[thrower], positions.white[thrower], may_reroll


def after_throws(positions: Positions) -> tuple[Positions, Array]:
    """Every placement of any throw, then a reroll of the whole hand; and each one's parent."""
    own, white, may_reroll = hands(positions)
    placements = throws.placement_count(own, white)
    sizes = placements + may_reroll
    parent = np.repeat(np.arange(len(positions)), sizes)
    column = np.arange(len(parent))
    number = (column - (sizes.cumsum() - sizes)[parent]).astype(np.int16)
    rerolled = np.flatnonzero(number == placements[parent])
    character, placed_own, placed_white = throws.numbered_placement(
        number, own[parent], white[parent]
    )
    character[rerolled] = placed_own[rerolled] = placed_white[rerolled] = 0

    children = positions.pick(parent)
    seat = children.data[TURN].astype(np.intp)
    children.board[character, seat, column] += placed_own
    children.board[character, -1, column] += placed_white
    children.own[seat, column] -= placed_own
    children.white[seat, column] -= placed_white
    _pass_dice(children, children.data[TURN] + 1)
    children.sheets[REROLLS, seat[rerolled], rerolled] -= 1
    children.data[TURN, rerolled] = seat[rerolled]
    return children, parent


def after_favours(positions: Positions) -> tuple[Positions, Array, Array]:
    """Every choice of the next favour, each one's parent, and who chooses in each parent.

    Declining is left out when a gift is free, and is the only choice if nobody has won anything.
    """
    seats, columns = positions.seats, np.arange(len(positions))
    leads = positions.leads().reshape(-1, len(positions))
    character, chooser = np.divmod(leads.argmax(axis=0), seats)
    sheet = positions.sheets[:, chooser, columns]
    score, amount = _GIFT_SCORE[:, character], _GIFT_AMOUNT[:, character]
    held = sheet[score, columns]
    reaches = np.minimum(held + amount, MAX_SCORE)
    price = prices(score, reaches, sheet[LANDS], sheet[TITLES])
    price[_PURCHASE] = positions.data[LAND_PRICE]

    gifts = (reaches > held) & (price <= sheet[FORTUNE])
    gifts[_SMALL_TITLE:_PURCHASE] &= positions.data[KING_MAY_GIVE_ONE] > 0
    gifts[_PURCHASE] &= price[_PURCHASE] > 0
    victims = (positions.sheets[INFLUENCE] > 0) & (np.arange(seats)[:, None] != chooser)
    allowed = np.concatenate([gifts, victims & (character == MONTESPAN - 1)]) & leads.any(axis=0)
    allowed[_NOTHING] = ~(allowed[:_PURCHASE] & (price[:_PURCHASE] == 0)).any(axis=0)

    parent, choice = np.nonzero(allowed.T)
    children = positions.pick(parent)
    gift = np.flatnonzero(choice < _NOTHING)
    taken, taker = (choice[gift], parent[gift]), chooser[parent[gift]]
    children.sheets[FORTUNE, taker, gift] -= price[taken]
    children.sheets[score[taken], taker, gift] = reaches[taken]
    disgrace = np.flatnonzero(choice >= _DISGRACE)
    children.sheets[INFLUENCE, choice[disgrace] - _DISGRACE, disgrace] -= 1
    _next_audience(children, character[parent] + (choice != _PURCHASE))
    return children, parent, chooser


def _next_audience(positions: Positions, seen: Array) -> None:
    """Clear the characters seen and those that nobody won; with none left, deal or end the game."""
    data, influence = positions.data, positions.sheets[INFLUENCE]
    waiting = positions.leads().any(axis=1) & (np.arange(len(FACES))[:, None] >= seen)
    alone = ((influence > 0).sum(axis=0) == 1) & (positions.seats > 1)
    waiting &= ~alone
    positions.board[:] *= np.logical_or.accumulate(waiting)[:, None]
    finished = ~waiting.any(axis=0)
    data[LEFT] = np.where(alone, OVER, data[LEFT] - finished)
    dealt = finished & (data[LEFT] != OVER)
    data[FIRST] = (data[FIRST] + dealt * data[ROTATE]) % positions.seats
    white = np.maximum(FULL_HAND - influence, 2 * (1 - data[FILL]))
    positions.own[:] = influence * dealt
    positions.white[:] = np.where(influence > 0, white, FULL_HAND * data[VENGEANCE]) * dealt
    _pass_dice(positions, data[FIRST])


def _pass_dice(positions: Positions, start: Array) -> None:
    """To the first seat from `start` that holds dice, or the first player if none does."""
    seats = positions.seats
    seat = np.arange(seats, dtype=np.int16)[:, None]
    queue = np.where(positions.own + positions.white > 0, seat + seats * (seat < start), 2 * seats)
    nearest = queue.min(axis=0)
    positions.data[TURN] = np.where(nearest < 2 * seats, nearest % seats, positions.data[FIRST])
