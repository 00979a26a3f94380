"""Whether the bots' strengths are evenly spaced: each meets the one a fixed gap below it."""

from itertools import product

import click

from toutcourt import simulate

# The gap that should win 55 to 78% of decided duels, and the options under which it should.
TRIALS: dict[str, tuple[int, list[dict[str, object]]]] = {
    "mot": (
        5,
        [
            {"language": language, "dice": dice}
            for language, dice in product(("fr", "en"), ("printed", "gentle"))
        ],
    ),
    "versailles": (20, [{}]),
}


def decided(duels: simulate.Simulation) -> str:
    """The first bot's share of the duels that had a winner, with its 95% interval."""
    won, lost = (rate.count for rate in duels.wins)
    rate = simulate.Rate(won, won + lost)
    low, high = rate.interval
    return f"{100 * rate.share:.0f} ±{50 * (high - low):.0f}"


@click.command()
@click.argument("game", type=click.Choice(tuple(TRIALS)))
@click.option("--games", default=1000, help="For each pair, under each set of options.")
@click.option("--step", default=10, help="From one pair to the next.")
@click.option("--weaker", "chosen", type=int, multiple=True, help="Only the pair that has this.")
@click.option("--seed", default=0)
@click.option("--jobs", default=1, help="Processes.")
def main(game: str, games: int, step: int, chosen: tuple[int, ...], seed: int, jobs: int) -> None:
    gap, variants = TRIALS[game]
    titles = (" ".join(map(str, options.values())) or "won, %" for options in variants)
    click.echo(f"| Strengths | {' | '.join(titles)} |\n|---|{'---|' * len(variants)}")
    for weaker in chosen or sorted({*range(1, 101 - gap, step), 100 - gap}):
        pair = (weaker + gap, weaker)
        cells = " | ".join(
            decided(simulate.run(game, pair, games=games, options=each, seed=seed, jobs=jobs))
            for each in variants
        )
        click.echo(f"| {weaker + gap} v {weaker} | {cells} |")


if __name__ == "__main__":
    main()
