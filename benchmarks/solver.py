"""The dictionaries: loading, size, and the solver against a plain scan of the same words."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations_with_replacement
from random import Random
from statistics import median

import click

from toutcourt.mot import bots
from toutcourt.mot.letters import CONSONANTS, VOWEL_FACES, Need, fold
from toutcourt.mot.lexicon import LANGUAGES, MAX_LIST_WORDS, load
from toutcourt.mot.lexicon.files import DATA
from toutcourt.mot.solver import solve

ROLLS = ["".join(roll) for roll in combinations_with_replacement(CONSONANTS, 3)]

_LOAD_IN_A_NEW_PROCESS = """
import sys, time, psutil
from toutcourt.mot.lexicon import load
before, started = psutil.Process().memory_info().rss, time.perf_counter()
load(sys.argv[1])
print(time.perf_counter() - started, psutil.Process().memory_info().rss - before)
"""


def scan(words: Sequence[str], roll: str) -> int | None:
    """The baseline, given every advantage but an index: folded words, and `in` before counting."""
    a, b, c = list(roll)
    fitting = [word for word in words if a in word and b in word and c in word]
    if len(set(roll)) < 3:
        fitting = [word for word in fitting if all(word.count(x) >= roll.count(x) for x in roll)]
    return min(map(len, fitting), default=None)


def seconds_each(work: Callable[[Need], object], needs: Sequence[Need]) -> float:
    """One pass, so that no answer has been asked for before."""
    started = time.perf_counter()
    for need in needs:
        work(need)
    return (time.perf_counter() - started) / len(needs)


def report_loading(language: str) -> None:
    command = [sys.executable, "-c", _LOAD_IN_A_NEW_PROCESS, language]
    runs = [subprocess.check_output(command).split() for _ in range(5)]
    seconds, memory = (median(map(float, column)) for column in zip(*runs, strict=True))
    sizes = {path.stem: path.stat().st_size / 1e6 for path in (DATA / language).iterdir()}
    definitions = sizes.pop("definitions")
    click.echo(
        f"{language}: loads in {seconds * 1e3:.0f} ms and {memory / 1e6:.0f} MB;"
        f" files {sum(sizes.values()):.1f} MB, and definitions {definitions:.1f} MB"
    )


def report_solving(language: str, scans: int) -> None:
    rng, lexicon = Random(0), load(language)
    no_names = lexicon.with_house_rules(proper_nouns=False)
    plain = [Need(roll) for roll in ROLLS]
    cases = {
        "plain roll": (lexicon, plain),
        "no proper nouns": (no_names, plain),
        "doubles once": (lexicon, [Need(roll, doubles="once") for roll in ROLLS]),
        "easier": (lexicon, [Need(roll, rng.choice(VOWEL_FACES), "easier") for roll in ROLLS]),
        "harder": (lexicon, [Need(roll, rng.choice(VOWEL_FACES), "harder") for roll in ROLLS]),
    }
    times = {
        name: seconds_each(partial(solve, rules), needs) for name, (rules, needs) in cases.items()
    }
    words, sample = list(map(fold, lexicon.words())), rng.sample(plain, scans)
    baseline = seconds_each(lambda need: scan(words, need.consonants), sample)
    if any(scan(words, need.consonants) != solve(lexicon, need).length for need in sample):
        raise click.ClickException("The solver and the scan disagree.")
    click.echo(f"  {'plain scan':16}{baseline * 1e6:10,.1f} µs  ({len(words):,} words)")
    for name, seconds in times.items():
        click.echo(f"  {name:16}{seconds * 1e6:10,.1f} µs  {baseline / seconds:8,.0f} × faster")
    house_words = tuple(rng.sample(words, 2 * MAX_LIST_WORDS))
    started = time.perf_counter()
    lexicon.with_house_rules(added=house_words[::2], banned=house_words[1::2])
    click.echo(f"  {'full word lists':16}{(time.perf_counter() - started) * 1e6:10,.1f} µs, once")
    thinking = seconds_each(lambda need: bots.think("master", lexicon, need, rng), plain)
    click.echo(f"  {'master bot':16}{thinking * 1e6:10,.1f} µs")


@click.command(help=__doc__)
@click.option("--scans", type=click.IntRange(1, len(ROLLS)), default=60, help="Rolls to scan for.")
def main(scans: int) -> None:
    for language in LANGUAGES:
        report_loading(language)
        report_solving(language, scans)


if __name__ == "__main__":
    main()
