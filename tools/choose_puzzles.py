"""Rebuild the shipped Solo puzzles: `python tools/choose_puzzles.py [FILE]`.

A fallible player plays seeded games. Its decisions that have one clearly best move are graded, and
each grade takes them from every kind in turn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from math import exp
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from toutcourt.cli.progress import progress_bar
from toutcourt.versailles import dice, position, rules, solo
from toutcourt.versailles.alone import grading, puzzles
from toutcourt.versailles.events import Favour, Move, Options
from toutcourt.versailles.state import State

# (target, rounds): games whose result stays in doubt.
GAMES = ((12, 6), (10, 5), (8, 4), (11, 5), (9, 4), (12, 5), (10, 4))
SLOPPINESS = 0.02  # the player often gives away this much chance, and seldom much more
OTHER_THROWS, SMALL_HAND = 3, 4
WORTH_PLAYING = 0.1  # the least chance of winning, after the best move


def decisions(rng: Random) -> Iterator[tuple[State, dict[Move, float]]]:
    """Those of one game, for as long as its result is in doubt."""
    target, rounds = rng.choice(GAMES)
    state = rules.start(Options(rounds=rounds, target=target), 1)
    while state.phase != "over" and 0.02 < solo.win_chance(state) < 1 - solo.TIE:
        if state.phase == "throw":
            yield from ((other, solo.move_values(other)) for other in with_a_reroll(state, rng))
            state = rules.apply(state, dice.throw(state, rng))[0]
            continue
        values = solo.move_values(state)
        yield state, values
        weights = [exp(chance / SLOPPINESS) for chance in values.values()]
        state = rules.apply(state, rng.choices([*values], weights)[0])[0]


def with_a_reroll(state: State, rng: Random) -> Iterator[State]:
    """Other throws of a small hand, with a Reroll to spend: few rerolls are clearly the best."""
    sheet, hand = state.sheets[0], state.hands[0]
    state = replace(state, sheets=(replace(sheet, rerolls=max(1, sheet.rerolls)),))
    if state.round > 1 and 1 < hand.own + hand.white <= SMALL_HAND and solo.can_answer(state):
        for _ in range(OTHER_THROWS):
            yield rules.apply(state, dice.throw(state, rng))[0]


def is_puzzle(values: dict[Move, float]) -> bool:
    if len(values) < 3:
        return False
    best, second, *_ = sorted(values, key=values.__getitem__, reverse=True)
    is_a_choice = second != Favour(0, "nothing")
    return is_a_choice and values[best] >= max(WORTH_PLAYING, values[second] + puzzles.GAP)


@click.command(help="Choose Solo puzzles with the solver, and save them.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default=puzzles.FILE)
@click.option("--seed", default=1682, show_default=True)
@click.option("--games", default=700, show_default=True, help="How many games to search.")
@click.option("--each", default=120, show_default=True, help="How many puzzles a grade takes.")
def main(file: Path, seed: int, games: int, each: int) -> None:
    rng = Random(seed)
    found: dict[int, dict[str, list[str]]] = {grade: defaultdict(list) for grade in grading.GRADES}
    seen = set()
    with progress_bar("Games") as progress:
        for played in range(games):
            for state, values in decisions(rng):
                kind = grading.kind(state, values)
                # Two puzzles with one sheet and one kind of answer would feel like the same.
                likeness = state.options, state.round, state.sheets, kind
                if is_puzzle(values) and likeness not in seen:
                    seen.add(likeness)
                    found[grading.grade(state, values)][kind].append(position.write(state))
            progress((played + 1) / games)
    lines = []
    for grade, by_kind in found.items():
        in_turn = zip_longest(
            *([(kind, text) for text in by_kind[kind]] for kind in sorted(by_kind))
        )
        chosen = [one for turn in in_turn for one in turn if one][:each]
        rng.shuffle(chosen)  # or the order would give the kind away
        lines += [f"{grade} {text}\n" for _, text in chosen]
        kinds = Counter(kind for kind, _ in chosen)
        click.echo(
            f"Grade {grade}: " + ", ".join(f"{n} {kind}" for kind, n in sorted(kinds.items()))
        )
    file.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
