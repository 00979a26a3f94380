"""Whole games of random legal events, and every event that somebody might try instead."""

from itertools import combinations_with_replacement, product
from typing import get_args

from toutcourt.mot import events as mot
from toutcourt.mot import rules as mot_rules
from toutcourt.mot.letters import CONSONANTS, VOWEL_FACES
from toutcourt.versailles import dice
from toutcourt.versailles import events as court
from toutcourt.versailles import rules as court_rules


def mot_event(state, rng):
    if state.phase == "roll":
        if not state.finalists and len(state.scores) < 24 and rng.random() < 0.05:
            return mot.Joined("Late", rng.choice([None, "easier", "harder"]))
        vowel = rng.choice(VOWEL_FACES) if state.uses_vowel else None
        return mot.Rolled("".join(rng.choices(CONSONANTS, k=3)), vowel)
    if state.phase == "reveal":
        vowel = "Y" if state.vowel in (None, "*") else state.vowel
        fitting = (vowel + state.consonants[::-1]).ljust(state.claim.letters, "é").lower()
        word = rng.choice(["", fitting + "s", "o" * state.claim.letters, *[fitting] * 5])
        return mot.Reveal(state.claim.seat, word)
    if state.phase == "verdict":
        return mot.Judged(rng.random() < 0.7)
    moves = mot_rules.legal(state, rng.choice(state.playing))
    return rng.choice([*moves[:6], *moves[-1:], *[mot.Expired()] * (7 if state.claim else 1)])


def versailles_event(state, rng):
    moves = court_rules.legal(state, state.turn)
    return rng.choice(moves) if moves else dice.throw(state, rng)


def mot_attempts(seats):
    for seat in range(-1, seats + 1):
        yield from (mot.Announce(seat, letters) for letters in range(33))
        yield from (mot.Impossible(seat), mot.Reveal(seat, ""))


def versailles_attempts(seats):
    """Rerolls are tried with up to two dice of each kind."""
    picks = [p for size in range(3) for p in combinations_with_replacement(range(1, 7), size)]
    for seat in range(-1, seats + 1):
        yield from (court.Place(seat, face) for face in range(8))
        yield from (court.Reroll(seat, own, white) for own, white in product(picks, picks[:9]))
        yield court.BuyLand(seat)
        yield from (court.Favour(seat, take) for take in get_args(court.Take))
        yield from (court.Favour(seat, "disgrace", target) for target in range(-1, seats + 1))


NEXT_EVENT = {"mot": mot_event, "versailles": versailles_event}
ATTEMPTS = {"mot": mot_attempts, "versailles": versailles_attempts}


def random_game(rules, options, seats, rng):
    """The events, and the state before each of them and after the last."""
    events, states = [], [rules.start(options, seats)]
    while not rules.outcome(states[-1]):
        assert len(events) < 5000, "the game does not end"
        events.append(NEXT_EVENT[rules.name](states[-1], rng))
        states.append(rules.apply(states[-1], events[-1])[0])
    return events, states
