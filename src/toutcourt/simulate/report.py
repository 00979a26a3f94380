"""A simulation as one HTML page that needs no other file, no script and no network."""

import json
from collections import Counter
from collections.abc import Mapping
from html import escape
from pathlib import Path
from statistics import fmean

from toutcourt import __version__
from toutcourt.simulate import plots
from toutcourt.simulate.arena import arena_of
from toutcourt.simulate.results import Rate, Simulation
from toutcourt.simulate.wording import Wording, bot_labels

_MOST_COLUMNS = 13
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def to_html(
    simulation: Simulation, variants: Mapping[str, Simulation] | None = None, language: str = "en"
) -> str:
    """The report, with a comparison of `variants` (from `run_variants`) if there are any."""
    return _Report(simulation, variants or {}, Wording(language)).page()


class _Report:
    def __init__(self, base: Simulation, variants: Mapping[str, Simulation], words: Wording):
        self.base, self.variants, self.words = base, variants, words
        self.labels = bot_labels(base)
        self.rivals = len(base.bots) > 1
        self.headline = arena_of(base.game).headline
        self.headline_name = " + ".join(words.say(f"score.{name}") for name in self.headline)

    def page(self) -> str:
        say, base = self.words.say, self.base
        title = say(f"game.{base.game}")
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        sections = [
            self._wins(),
            self._order() if self.rivals else "",
            self._scores(),
            self._endings(),
            self._variants() if self.variants else "",
        ]
        subtitle = say("subtitle", games=self.words.games(len(base.games)), seed=base.seed)
        return f"""<!doctype html>
<html lang="{self.words.language}" style="{arena_of(base.game).colours}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{title} · {say("title")}</title>
<style>{style}</style>
</head>
<body>
<header><p>Tout Court · {say("title")}</p><h1>{title}</h1>
<p>{escape(" · ".join(self.labels))}</p><p>{subtitle}</p></header>
<main>{self._figures()}{"".join(sections)}</main>
<footer><p>{say("method", version=__version__)}</p>
<p><code>{escape(json.dumps(dict(base.options)))}</code></p></footer>
</body>
</html>
"""

    def _section(self, key: str, body: str, **values: object) -> str:
        title, note = self.words.say(key), self.words.say(f"{key}.note", **values)
        return f"\n<section><h2>{title}</h2><p>{note}</p>{body}</section>"

    def _bar(self, label: str, rate: Rate, colour: str = "plain") -> plots.Bar:
        value = self.words.percent(rate.share)
        return plots.Bar(label, rate, value, self.words.interval(rate), colour)

    def _totals(self, simulation: Simulation, bot: int) -> list[int]:
        return [sum(game.scores[bot][name] for name in self.headline) for game in simulation.games]

    def _mean_score(self, simulation: Simulation) -> str:
        means = (fmean(self._totals(simulation, bot)) for bot in range(len(self.labels)))
        return self.words.number(fmean(means), 1)

    def _mean_throws(self, simulation: Simulation) -> str:
        return self.words.number(fmean(game.throws for game in simulation.games), 1)

    def _figures(self) -> str:
        say, base = self.words.say, self.base
        best = max(range(len(self.labels)), key=lambda bot: base.wins[bot].count)
        figures = {
            say("won_by", bot=self.labels[best]): self.words.percent(base.wins[best].share),
            say("no_winner"): self.words.percent(base.no_winner.share),
            say("mean", score=self.headline_name): self._mean_score(base),
            say("throws"): self._mean_throws(base),
        }
        cards = (f"<div><dt>{escape(k)}</dt><dd>{value}</dd></div>" for k, value in figures.items())
        return f"<dl>{''.join(cards)}</dl>"

    def _even_share(self) -> float | None:
        return (1 - self.base.no_winner.share) / len(self.labels) if self.rivals else None

    def _wins(self) -> str:
        rows = [
            self._bar(label, rate, plots.colour(bot))
            for bot, (label, rate) in enumerate(zip(self.labels, self.base.wins, strict=True))
        ]
        rows.append(self._bar(self.words.say("no_winner"), self.base.no_winner, "nobody"))
        return self._section("wins", plots.bars(rows, self._even_share()))

    def _order(self) -> str:
        rows = [
            self._bar(self.words.say("place", count=place), rate)
            for place, rate in enumerate(self.base.wins_by_order, start=1)
        ]
        return self._section("order", plots.bars(rows, self._even_share()))

    def _scores(self) -> str:
        totals = [self._totals(self.base, bot) for bot in range(len(self.labels))]
        highest, games = max(map(max, totals)), len(self.base.games)
        step = 1 if highest < _MOST_COLUMNS else 5 * (highest // (5 * _MOST_COLUMNS) + 1)
        counts = [Counter(total // step for total in of_bot) for of_bot in totals]
        top = max(max(count.values()) for count in counts) / games
        figures = []
        for bot, count in enumerate(counts):
            columns = [
                (str(band * step), count[band] / games, self._column(count[band] / games))
                for band in range(highest // step + 1)
            ]
            mean = self.words.number(fmean(totals[bot]), 1)
            title = self.words.say("bot_mean", bot=self.labels[bot], mean=mean)
            figures.append(plots.histogram(title, columns, top, plots.colour(bot)))
        body = f'<div class="multiples">{"".join(figures)}</div>'
        return self._section("scores", body, score=self.headline_name, count=step)

    def _column(self, share: float) -> str:
        return self.words.number(100 * share) if share > 0.005 else ""

    def _endings(self) -> str:
        lost = {game.ending for game in self.base.games if game.winner is None}
        rows = [
            self._bar(self.words.say(f"ending.{why}"), rate, "nobody" if why in lost else "plain")
            for why, rate in self.base.endings.items()
        ]
        return self._section("endings", plots.bars(rows))

    def _variants(self) -> str:
        say, runs = self.words.say, [self.base, *self.variants.values()]
        names = [say("variant.base"), *(say(f"variant.{name}") for name in self.variants)]
        rates = [(say("won_by", bot=self.labels[0]), "c0", [run.wins[0] for run in runs])]
        if self.rivals:
            rates.append((say("first_wins"), "plain", [run.wins_by_order[0] for run in runs]))
        if self.rivals and any(run.no_winner.count for run in runs):
            rates.append((say("no_winner"), "nobody", [run.no_winner for run in runs]))
        titles = [say("variant"), *(title for title, _, _ in rates)]
        titles += [say("mean", score=self.headline_name), say("throws")]
        rows = ["".join(f'<th scope="col">{escape(title)}</th>' for title in titles)]
        for index, (name, run) in enumerate(zip(names, runs, strict=True)):
            cells = [self._compared(column, index, shade) for _, shade, column in rates]
            cells += [f"<td>{self._mean_score(run)}</td>", f"<td>{self._mean_throws(run)}</td>"]
            rows.append(f'<th scope="row">{name}</th>{"".join(cells)}')
        table = f'<table class="variants">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>'
        body = f'<div class="scroll" tabindex="0">{table}</div>'
        return self._section("variants", body, games=self.words.games(len(runs[-1].games)))

    def _compared(self, column: list[Rate], index: int, shade: str) -> str:
        rate, base = column[index], column[0]
        apart = rate.interval[0] > base.interval[1] or rate.interval[1] < base.interval[0]
        value = self.words.percent(rate.share)
        drawn = plots.bar(rate, plots.scale_for(column), shade, base.share)
        shown = f"<b>{value}</b>" if apart else f"<span>{value}</span>"
        return f'<td><div class="pair">{drawn}{shown}</div></td>'
