"""Positions of every variant, for tests that hold another engine or a bot to the rules."""

from itertools import product
from random import Random

from msgspec.structs import replace

from toutcourt.versailles import dice, rounds, rules
from toutcourt.versailles.events import Options
from toutcourt.versailles.state import Hand, Sheet

BOTH = (False, True)


def variants(seed):
    """Every combination of the switches; the numbers are drawn."""
    rng = Random(seed)
    for setup, vengeance, rotate, give_one, white_dice in product(
        ("standard", "easy", "difficult"), BOTH, BOTH, BOTH, ("two", "fill")
    ):
        yield Options(
            setup=setup,
            rounds=rng.choice((1, 2, 4, 6, 12)),
            target=rng.choice((None, 1, 4, 7, 10**20)),
            vengeance=vengeance,
            rotate_first=rotate,
            king_may_give_one=give_one,
            land_price=rng.choice((0, 1, 2, 2, 5, 10**20)),
            white_dice=white_dice,
        )


def with_any_scores(options, seats, rng):
    """A first round from scores that random play would hardly ever reach."""
    sheets = [
        Sheet(rng.randint(1, 6), *(rng.randint(0, 6) for _ in range(5))) for _ in range(seats)
    ]
    if seats == 1:  # nobody can lower a Solo player's Influence
        sheets = [replace(sheets[0], influence=max(4, sheets[0].influence))]
    state = replace(rules.start(options, seats), sheets=tuple(sheets))
    return rounds.start_round(state, 1, rng.randrange(seats), [])


def played(state, rng, choose=None):
    """This state and every later one, to the end. Moves are random unless `choose` is given."""
    states = [state]
    while state.phase != "over":
        if not rules.pending(state).seats:
            event = dice.throw(state, rng)
        else:
            event = choose(state, rng) if choose else rng.choice(rules.legal(state, state.turn))
        state, _ = rules.apply(state, event)
        states.append(state)
    return states


def position(sheets, board, own=(), white=(), rival_hand=(0, 0), **options):
    """Seat 0 has thrown its last dice in round 1; with none, the favours are being given."""
    state = rules.start(Options(**options), len(sheets))
    hands = [Hand(len(own), len(white)), Hand(*rival_hand), *[Hand()] * (len(sheets) - 2)]
    counts = [board.get(face, empty) for face, empty in enumerate(state.board, 1)]
    state = replace(state, sheets=tuple(sheets), hands=tuple(hands), board=tuple(counts))
    if own or white:
        return replace(state, phase="place", own=own, white=white)
    return rounds.next_audience(state, [])
