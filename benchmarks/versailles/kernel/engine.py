"""The rules once more, compiled, for games between players who take any legal move at random.

It imports no rule, and is one file, because Numba's cache misses a change in another. For speed a
character's dice are one integer with a byte for each colour, and a throw has a byte for each face.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toutcourt.versailles.jit import compiled, inner

Numbers = NDArray[np.int64]
_signed: Any = np.int64  # compiled, an int64 is Python's int; the type checker cannot know that

# A game is one array: these fields, six scores for each seat, the hands, then the board.
SEATS, ROUNDS, TARGET, VENGEANCE, ROTATE, KING_MAY_GIVE_ONE, LAND_PRICE, FEWEST_WHITE = range(8)
PHASE, ROUND, FIRST, TURN, CHARACTER, OWN_SHOWING, WHITE_SHOWING, WINNER = range(8, 16)
HOLDERS, SHEETS, OWN, WHITE, BOARD, SIZE = 16, 17, 53, 59, 65, 71  # HOLDERS: a bit for each seat
INFLUENCE, FORTUNE, LANDS, TITLES, CHARGES, REROLLS = range(6)
ROLL_OFF, THROW, PLACE, FAVOUR, OVER = range(5)
NOBODY, WHITE_COLOUR, MAX_SCORE, FULL_HAND, MONTESPAN, KING = -1, 6, 6, 4, 3, 6

# A favour is one of these, or DISGRACE plus the victim's seat.
FIRST_GIFT, SECOND_GIFT, SMALL_TITLE, SMALL_CHARGE, BUY_LAND, NOTHING, DISGRACE = range(7)

# A line of a trace is the game after an event, then what the event was.
KIND, FIRST_DETAIL, SECOND_DETAIL, LEGAL_MOVES, LINE = range(SIZE, SIZE + 5)
ROLLED_OFF, ROLLED, PLACED, REROLLED, CHOSE = range(5)

# By character and choice: the score that rises, and by how much.
_NO_GIFT = (LANDS, 0)
_GIFTS = np.array(
    [
        [(LANDS, 1), (REROLLS, 1), _NO_GIFT, _NO_GIFT, (LANDS, 1)],
        [(FORTUNE, 2), (LANDS, 1), _NO_GIFT, _NO_GIFT, (LANDS, 1)],
        [(FORTUNE, 1), _NO_GIFT, _NO_GIFT, _NO_GIFT, (LANDS, 1)],
        [(TITLES, 1), (CHARGES, 1), _NO_GIFT, _NO_GIFT, (LANDS, 1)],
        [(INFLUENCE, 1), (REROLLS, 1), _NO_GIFT, _NO_GIFT, (LANDS, 1)],
        [(TITLES, 2), (CHARGES, 2), (TITLES, 1), (CHARGES, 1), (LANDS, 1)],
    ],
    np.int64,
)

# Every fall of up to four dice, so that a hand is thrown without a loop.
_WAYS = np.array([6**dice for dice in range(5)], np.int64)
_FIRST_FALL = _WAYS.cumsum() - _WAYS
_FALLS = np.array(
    [sum(256**face for face in fall) for n in range(5) for fall in product(range(6), repeat=n)],
    np.int64,
)
_BIT_COUNT = np.array([bits.bit_count() for bits in range(4096)], np.uint8)
_NTH_BIT = np.array(
    [sorted(range(12), key=lambda bit: not bits >> bit & 1) for bits in range(4096)], np.uint8
)
_PRECISION = 52  # bits of a random fraction, which serves for a whole turn


@inner
def _scramble(counter: np.uint64) -> np.uint64:
    """The output function of SplitMix64."""
    bits = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inner
def _draw(fraction: int, count: int) -> tuple[int, int]:
    """A number below `count` (at most 2,048), and the fraction that is left."""
    scaled = fraction * count
    return scaled >> _PRECISION, scaled & ((1 << _PRECISION) - 1)


@inner
def _byte(packed: int, index: int) -> int:
    return packed >> 8 * index & 255


@inner
def _total(packed: int) -> int:
    return packed * 0x010101010101 >> 40 & 255


@inner
def _fall(fraction: int, dice: int) -> tuple[int, int]:
    way, fraction = _draw(fraction, _WAYS[dice])
    return _FALLS[_FIRST_FALL[dice] + way], fraction


@inner
def _leader(counts: int) -> int:
    """The colour with the largest count that no other has."""
    once = twice = 0
    for colour in range(7):
        count = 1 << _byte(counts, colour)
        twice |= once & count
        once |= count
    standing, best = once & ~twice & ~1, 0
    for colour in range(7):
        count = _byte(counts, colour)
        best = max(best, (standing >> count & 1) * (8 * count + colour + 1))
    return (best & 7) - 1


@inner
def _pass_dice(game: Numbers, seat: int) -> None:
    """To the first seat from this one that holds dice; one must."""
    later = game[HOLDERS] >> seat << seat
    game[TURN] = _NTH_BIT[later if later else game[HOLDERS], 0]
    game[PHASE] = THROW


@inner
def _deal(game: Numbers, number: int, first: int) -> None:
    game[ROUND], game[FIRST], game[CHARACTER], game[HOLDERS] = number, first, 0, 0
    for seat in range(game[SEATS]):
        influence = game[SHEETS + 6 * seat + INFLUENCE]
        white = max(game[FEWEST_WHITE], FULL_HAND - influence)
        if not influence:
            white = FULL_HAND * game[VENGEANCE]
        game[OWN + seat], game[WHITE + seat] = influence, white
        game[HOLDERS] |= (influence + white > 0) << seat
    for character in range(6):
        game[BOARD + character] = 0
    _pass_dice(game, first)


@inner
def _winner(game: Numbers) -> int:
    if game[SEATS] == 1:
        return 0 if game[SHEETS + TITLES] + game[SHEETS + CHARGES] >= game[TARGET] else NOBODY
    winner, best = NOBODY, -1
    for seat in range(game[SEATS]):
        sheet = SHEETS + 6 * seat
        rank = 64 * game[sheet + CHARGES] + 8 * game[sheet + TITLES] + game[sheet + FORTUNE]
        if game[sheet + INFLUENCE] and rank >= best:
            winner, best = (seat if rank > best else NOBODY), rank
    return winner


@inner
def _next_audience(game: Numbers) -> None:
    for face in range(game[CHARACTER] + 1, KING + 1):
        leader = _leader(game[BOARD + face - 1])
        if 0 <= leader < WHITE_COLOUR and game[SHEETS + 6 * leader + INFLUENCE]:
            game[PHASE], game[TURN], game[CHARACTER] = FAVOUR, leader, face
            return
    if game[ROUND] == game[ROUNDS]:
        game[PHASE], game[WINNER] = OVER, _winner(game)
    else:
        first = game[FIRST] + game[ROTATE]
        _deal(game, game[ROUND] + 1, first if first < game[SEATS] else 0)


@inner
def _roll_off(game: Numbers, fraction: int) -> int:
    faces = 0
    for seat in range(game[SEATS]):
        face, fraction = _draw(fraction, 6)
        faces |= face + 1 << 8 * seat
    first = _leader(faces)
    if first != NOBODY:
        _deal(game, 1, first)
    return faces


@inner
def _throw(game: Numbers, fraction: int) -> tuple[int, int, int]:
    due = game[OWN + game[TURN]] - _total(game[OWN_SHOWING])
    own, fraction = _fall(fraction, min(due, 4))
    more, fraction = _fall(fraction, max(due - 4, 0))
    white, fraction = _fall(fraction, game[WHITE + game[TURN]] - _total(game[WHITE_SHOWING]))
    game[OWN_SHOWING] += own + more
    game[WHITE_SHOWING] += white
    game[PHASE] = PLACE
    return own + more, white, fraction


@inner
def _faces_showing(game: Numbers) -> int:
    """A bit for each face: the top bit of each byte that is not zero, gathered by a product."""
    dice: int = game[OWN_SHOWING] + game[WHITE_SHOWING]
    return ((dice + 0x7F7F7F7F7F7F & 0x808080808080) >> 7) * 0x0102040810204080 >> 56 & 63


@inner
def _reroll_count(game: Numbers) -> int:
    sheet, picks = SHEETS + 6 * game[TURN], 1
    if game[sheet + REROLLS] and game[sheet + INFLUENCE]:
        for face in range(6):
            picks *= (_byte(game[OWN_SHOWING], face) + 1) * (_byte(game[WHITE_SHOWING], face) + 1)
    return picks - 1


@inner
def _subset(dice: int, number: int) -> tuple[int, int]:
    """The dice that a number picks, a digit for each face, and the digits left."""
    picked, digits = 0, np.uint32(number)
    for face in range(6):
        base = np.uint32(_byte(dice, face) + 1)
        picked |= _signed(digits % base) << 8 * face
        digits = np.uint32(digits // base)
    return picked, _signed(digits)


@inner
def _reroll(game: Numbers, number: int) -> tuple[int, int]:
    own, number = _subset(game[OWN_SHOWING], number)
    white, _ = _subset(game[WHITE_SHOWING], number)
    game[OWN_SHOWING] -= own
    game[WHITE_SHOWING] -= white
    game[SHEETS + 6 * game[TURN] + REROLLS] -= 1
    game[PHASE] = THROW
    return own, white


@inner
def _place(game: Numbers, character: int) -> None:
    seat = game[TURN]
    own, white = _byte(game[OWN_SHOWING], character), _byte(game[WHITE_SHOWING], character)
    game[BOARD + character] += own << 8 * seat | white << 8 * WHITE_COLOUR
    game[OWN + seat] -= own
    game[WHITE + seat] -= white
    game[OWN_SHOWING] = game[WHITE_SHOWING] = 0
    game[HOLDERS] ^= (game[OWN + seat] + game[WHITE + seat] == 0) << seat
    if game[HOLDERS]:
        _pass_dice(game, seat + 1)
    else:
        _next_audience(game)


@inner
def _offer(game: Numbers, choice: int) -> tuple[int, int, int]:
    """Where the score is kept, what it reaches, and the price."""
    sheet, gift = SHEETS + 6 * game[TURN], game[CHARACTER] - 1
    score = _GIFTS[gift, choice, 0]
    reaches = min(MAX_SCORE, game[sheet + score] + _GIFTS[gift, choice, 1])
    # Titles rest on Lands and Charges on Titles: the score just before.
    price = (TITLES <= score <= CHARGES) * max(0, reaches - game[sheet + score - 1])
    return sheet + score, reaches, game[LAND_PRICE] if choice == BUY_LAND else price


@inner
def _favours(game: Numbers) -> int:
    """A bit for each legal choice."""
    choices, fortune = 1 << NOTHING, game[SHEETS + 6 * game[TURN] + FORTUNE]
    for choice in range(NOTHING):
        score, reaches, price = _offer(game, choice)
        choices |= ((reaches > game[score]) & (price <= fortune)) << choice
    if not game[KING_MAY_GIVE_ONE]:
        choices &= ~(1 << SMALL_TITLE | 1 << SMALL_CHARGE)
    if not game[LAND_PRICE]:
        choices &= ~(1 << BUY_LAND)
    if game[CHARACTER] == MONTESPAN:
        choices |= (_at_court(game) & ~(1 << game[TURN])) << DISGRACE
    return choices


@inner
def _at_court(game: Numbers) -> int:
    seats = 0
    for seat in range(game[SEATS]):
        seats |= (game[SHEETS + 6 * seat + INFLUENCE] > 0) << seat
    return seats


@inner
def _choose(game: Numbers, choice: int) -> None:
    if choice < NOTHING:
        score, reaches, price = _offer(game, choice)
        game[SHEETS + 6 * game[TURN] + FORTUNE] -= price
        game[score] = reaches
    elif choice >= DISGRACE:
        game[SHEETS + 6 * (choice - DISGRACE) + INFLUENCE] -= 1
    if choice >= DISGRACE and _at_court(game) == 1 << game[TURN]:
        game[PHASE], game[WINNER] = OVER, game[TURN]
    elif choice != BUY_LAND:
        _next_audience(game)


@inner
def _note(trace: Numbers, line: int, game: Numbers, event: tuple[int, int, int, int]) -> int:
    if line < len(trace):
        for field in range(SIZE):
            trace[line, field] = game[field]
        for field in range(LINE - SIZE):
            trace[line, SIZE + field] = event[field]
    return line + 1


@inner
def _play_out(game: Numbers, counter: np.uint64, trace: Numbers) -> int:
    """Play to the end, and count the decisions."""
    decisions = line = 0
    while game[PHASE] != OVER:
        counter += np.uint64(0x9E3779B97F4A7C15)
        fraction = _signed(_scramble(counter) >> np.uint64(64 - _PRECISION))
        if game[PHASE] == THROW:
            own, white, fraction = _throw(game, fraction)
            line = _note(trace, line, game, (ROLLED, own, white, 0))
        if game[PHASE] == PLACE:
            faces = _faces_showing(game)
            placements = _signed(_BIT_COUNT[faces])
            moves = placements + _reroll_count(game)
            move, _ = _draw(fraction, moves)
            if move < placements:
                character = _signed(_NTH_BIT[faces, move])
                _place(game, character)
                line = _note(trace, line, game, (PLACED, character + 1, 0, moves))
            else:
                own, white = _reroll(game, move - placements + 1)
                line = _note(trace, line, game, (REROLLED, own, white, moves))
            decisions += 1
        elif game[PHASE] == FAVOUR:
            choices = _favours(game)
            moves = _signed(_BIT_COUNT[choices])
            choice = _signed(_NTH_BIT[choices, _draw(fraction, moves)[0]])
            _choose(game, choice)
            line = _note(trace, line, game, (CHOSE, choice, 0, moves))
            decisions += 1
        else:
            line = _note(trace, line, game, (ROLLED_OFF, _roll_off(game, fraction), 0, 0))
    return decisions


@compiled("i8[::1](i8[::1], u8, i8, i8, i8[:, ::1])")
def play(start: Numbers, seed: np.uint64, first: int, last: int, trace: Numbers) -> Numbers:
    """Play games `first` to `last` of a seed. Gives each seat's wins, nobody's, and the decisions.

    Each game writes its events over `trace`, as far as there is room.
    """
    counts, game = np.zeros(start[SEATS] + 2, np.int64), start.copy()
    for number in range(first, last):
        for field in range(SIZE):
            game[field] = start[field]
        counts[-1] += _play_out(game, _scramble(_scramble(seed) + np.uint64(number)), trace)
        counts[game[SEATS] if game[WINNER] == NOBODY else game[WINNER]] += 1
    return counts
