"""What a game leaves afterwards, read back from its PDF and its CSV."""

import csv
import io

import pypdfium2 as pdfium
import pytest

from tests.printing.reading import check_page, page_texts
from toutcourt.mot.afterwards.report import Played, report_of
from toutcourt.mot.afterwards.rows import rows
from toutcourt.mot.events import (
    Announce,
    Expired,
    Impossible,
    Joined,
    Judged,
    Options,
    Reveal,
    Rolled,
)
from toutcourt.mot.everybody.events import Allowed, Answer, Answered
from toutcourt.mot.lexicon import load
from toutcourt.mot.printing.report import pdf
from toutcourt.mot.settings import Settings, Week
from toutcourt.record import make_record
from toutcourt.spreadsheet import csv_file

EVERYBODY = Options(variant="everybody", rolls=50)
DAY = "2027-01-31"


def played(names, events, options=EVERYBODY, late=(), settings=None, **more):
    record = make_record("mot", names, options, events)
    return report_of(Played(record, settings or Settings(), (*names, *late), **more))


def a_class():
    """Two teams and a latecomer. Zoé never answers, and the last roll is still being played."""
    events = [
        Rolled("CHT"),
        Answered(
            (
                Answer(0, "chat", True, 1),
                Answer(0, "=chtx", False, 2, "not_letters"),
                Answer(1, "CHUTE", True, 3),
            )
        ),
        Joined("007"),
        Rolled("MRD"),
        Answered(
            (
                Answer(0, "merde", True, 1),
                Answer(0, "mur", False, 2, "missing_letters"),
                Answer(1, "dormy", False, 3, "unknown"),
                Answer(2, "dormir", True),
            )
        ),
        Allowed("dormy"),
        Rolled("BLN"),
    ]
    people = {1: "Łucja", 2: "李雷", 3: "Noé", 4: "Zoé"}
    members = ((0, 1), (0, 2), (1, 3), (1, 4))
    return played(("Lions", "Ours"), events, late=("007",), member_names=people, members=members)


def cells(report, language="en", separator=","):
    text = csv_file(rows(report, language), separator).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator))


def columns(report, *names):
    return [tuple(row[name] for name in names) for row in cells(report)]


def test_the_csv_has_a_row_for_each_pupil_and_each_roll_that_they_were_there_for():
    assert columns(a_class(), "Roll", "Name", "Team", "Answer", "Letters", "Verdict", "Points") == [
        ("1", "Łucja", "Lions", "chat", "4", "right", "3"),
        ("1", "李雷", "Lions", "'=chtx", "4", "not in the dictionary", "3"),
        ("1", "Noé", "Ours", "CHUTE", "5", "right", "1"),
        ("1", "Zoé", "Ours", "", "", "no word", "1"),
        ("2", "'007", "", "dormir", "6", "right", "1"),
        ("2", "Łucja", "Lions", "merde", "5", "right", "3"),
        ("2", "李雷", "Lions", "mur", "3", "letters missing", "3"),
        ("2", "Noé", "Ours", "dormy", "5", "right", "3"),
        ("2", "Zoé", "Ours", "", "", "no word", "3"),
    ]
    first = cells(a_class(), "fr", ";")[0]
    assert first["Sens"] == load("fr").judge("chat").definitions[0]
    assert load("fr").judge(first["Mot à retenir"]).offered


@pytest.mark.parametrize("look", [("fr", "a4", "colour"), ("en", "letter", "saving")])
def test_the_pages_of_words_have_no_name_and_no_wrong_or_unfit_word(look):
    document = pdf(a_class(), DAY, *look)
    words, answers = page_texts(document)
    assert [text for text in ("chat", "chute", "dormir", "dormy") if text not in words] == []
    for private in ("Łucja", "Noé", "Zoé", "Lions", "=chtx", "merde"):
        assert private in answers and private not in words
    assert {"fr": "31/01/2027", "en": DAY}[look[0]] in words
    assert "3. (" in answers  # the name that the font lacks goes by its number in the CSV
    for page in pdfium.PdfDocument(document):
        check_page(page, look[1])


def test_the_longest_game_and_names_fit():
    names = ("W" * 24, "🦊")
    answers = Answered((Answer(0, "W" * 64, False, None, "too_long"), Answer(1, "chat", True)))
    report = played(names, [Rolled("CHT"), answers] * 50)
    document = pdfium.PdfDocument(pdf(report, DAY, "fr", "letter", "saving"))
    for page in (document[0], document[len(document) - 1]):
        check_page(page, "letter")


def test_a_word_typed_without_its_accents_is_the_taught_one_and_not_its_twin():
    events = [Rolled("FRT"), Answered((Answer(0, "foret", True), Answer(1, "forêt", True)))]
    [roll] = played(("Ana", "Bo"), events, settings=Settings(week=Week(("forêt",)))).rolls
    assert [(found.verdict.word, found.times) for found in roll.found] == [("forêt", 2)]


def test_a_race_gives_each_word_that_was_revealed_and_teaches_the_week_s():
    events = [
        *(Rolled("CHT"), Announce(0, 5), Expired(), Reveal(0, "chute"), Judged(True)),
        *(Rolled("BLN"), Announce(1, 4), Expired(), Reveal(1, "blanc")),
        *(Rolled("WXZ"), Impossible(0), Expired()),
        *(Rolled("PRT"), Expired()),
    ]
    report = played(("Ana", "Bo"), events, Options(), settings=Settings(week=Week(("tache",))))
    assert columns(report, "Dice", "Name", "Answer", "Verdict", "Points") == [
        ("C H T", "Ana", "chute", "right", "5"),
        ("B L N", "Ana", "", "no word", "4"),
        ("B L N", "Bo", "blanc", "wrong length", "0"),
        ("W X Z", "Ana", "", "called IMPOSSIBLE", "3"),
        ("P R T", "", "", "", ""),
    ]
    assert report.rolls[0].taught.word == "tache"
    assert "Ana" in page_texts(pdf(report, DAY, "en", "a4", "colour"))[-1]


def test_a_game_with_no_roll_yet_still_has_a_report():
    report = played(("Ana", "Bo"), [])
    assert cells(report) == []
    assert "Bo" in page_texts(pdf(report, DAY, "en", "a4", "colour"))[-1]
