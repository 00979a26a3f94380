import csv
import io
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from toutcourt import simulate
from toutcourt.i18n import LANGUAGES

TABLES = [("versailles", ["easy", "random"]), ("versailles", ["easy"]), ("mot", ["hard", "easy"])]


@pytest.fixture(scope="module")
def duel():
    return simulate.run("versailles", ["easy", "random"], games=20)


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def test_the_csv_adds_up_to_the_wins(duel):
    rows = list(csv.DictReader(io.StringIO(simulate.to_csv(duel))))
    assert len(rows) == 40
    assert sum(int(row["won"]) for row in rows if row["name"] == "easy") == duel.wins[0].count
    assert rows[3]["charges"] == str(duel.games[1].scores[1]["charges"])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", '=a,"b"\n'])
def test_a_name_is_never_a_formula(duel, name):
    rows = list(csv.DictReader(io.StringIO(simulate.to_csv(replace(duel, bots=(name, "b"))))))
    assert rows[0]["name"] == "'" + name.strip()


@pytest.mark.parametrize(("game", "bots"), TABLES)
def test_the_report_is_self_contained_in_every_language(game, bots):
    match = simulate.run(game, bots, games=4)
    variants = simulate.run_variants(game, bots, games=1)
    for language in LANGUAGES:
        page = Page(simulate.to_html(match, variants, language))
        assert page.tags.count("section") == (5 if len(bots) > 1 else 4)
        assert page.tags.count("figure") == len(bots)
        assert not page.attributes & {"src", "href"}
        assert "script" not in page.tags


def test_the_report_gives_the_figures_and_keeps_names_as_text(duel):
    name = '<img src=x onerror="1">'
    page = Page(simulate.to_html(replace(duel, bots=(name, "b")), {"blitz": duel}))
    assert "img" not in page.tags
    assert f"{name}{duel.wins[0].share:.1%}" in page.text
