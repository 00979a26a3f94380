"""Worksheets. No test says which word a roll has, since the dictionaries may change."""

import itertools

import pypdfium2 as pdfium
import pytest
from click.testing import CliRunner

from tests.printing.reading import check_page, page_texts
from toutcourt.cli import main
from toutcourt.mot import worksheets
from toutcourt.mot.letters import Need, fold
from toutcourt.mot.lexicon import LANGUAGES, load
from toutcourt.mot.printing.worksheet import pdf
from toutcourt.mot.worksheets import LEVELS, MAX_SHEETS, Order, sheets

LIST = ("eau", "école", "porte-clés", "anticonstitutionnellement", "cœur", "Paris", "yoyo")


def answers(found):
    return [exercise.answer.word for sheet in found for exercise in sheet.exercises]


@pytest.mark.parametrize(("language", "level"), list(itertools.product(LANGUAGES, LEVELS)))
def test_every_word_is_on_offer_at_that_level_and_fills_its_boxes(language, level):
    lexicon = load(language).with_house_rules(vocabulary=LEVELS[level].vocabulary)
    found = sheets(Order(language, level, sheets=MAX_SHEETS))
    assert len(found) == MAX_SHEETS
    for sheet in found:
        assert len(set(answers([sheet]))) == worksheets.ROLLS
        for exercise in sheet.exercises:
            boxes = len(fold(exercise.answer.word))
            assert boxes in LEVELS[level].lengths and exercise.answer.definitions
            for word in (exercise.answer.word, *exercise.others):
                assert lexicon.judge(word).offered, word
                assert len(fold(word)) == boxes and not Need(exercise.roll).missing(fold(word))


def test_the_seed_alone_decides_and_more_sheets_share_no_word():
    assert pdf(Order(seed=4), "fr", "a4", "colour") == pdf(Order(seed=4), "fr", "a4", "colour")
    assert answers(sheets(Order(seed=4))) != answers(sheets(Order(seed=5)))
    assert len(set(answers(sheets(Order(sheets=3))))) == 30


def test_a_list_gets_enough_sheets_for_every_word():
    long = tuple(
        itertools.islice(load("en").with_house_rules(vocabulary="child").offered_words(), 23)
    )
    found = sheets(Order("en", words=long))
    assert [len(sheet.exercises) for sheet in found] == [8, 8, 7]
    assert sorted(map(fold, answers(found))) == sorted(map(fold, long))


def test_vowel_dice_stand_in_for_the_consonants_that_a_word_lacks():
    [sheet] = sheets(Order(words=LIST))
    rolls = {fold(each.answer.word): "".join(sorted(each.roll)) for each in sheet.exercises}
    assert (len(rolls), rolls["EAU"], rolls["ECOLE"]) == (len(LIST), "AEU", "CEL")


@pytest.mark.parametrize(
    ("order", "look"),
    [
        (Order("fr", "child"), ("fr", "a4", "colour")),
        (Order("en", "hard", seed=worksheets.MAX_SEED), ("en", "letter", "saving")),
        (Order("fr", "child", LIST), ("en", "a4", "saving")),
        (Order("fr", "easy", LIST), ("fr", "letter", "colour")),
    ],
)
def test_the_key_has_every_answer_and_both_pages_are_clean(order, look):
    document = pdf(order, *look)
    for page in pdfium.PdfDocument(document):
        check_page(page, look[1])
    questions, key = page_texts(document)
    assert str(order.seed) in questions
    for word in answers(sheets(order)):
        assert word in key and (word in questions or not order.words)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = {"LC_ALL": "en_GB.UTF-8", "TOUTCOURT_LANG": None}
    return lambda line: CliRunner().invoke(main, ["print", *line.split()], env=environment)


def test_the_command_makes_the_sheets_that_its_flags_ask_for(run, tmp_path):
    assert run("mot --level hard --dictionary fr --seed 0 --sheets 2").exit_code == 0
    expected = pdf(Order("fr", "hard", seed=0, sheets=2), "en", "a4", "colour")
    assert (tmp_path / "mot-hard-0-en-a4.pdf").read_bytes() == expected


def test_the_command_says_which_words_of_a_list_it_left_out(run, tmp_path):
    (tmp_path / "list.txt").write_bytes("forêt\r\nzzxqk\r\n".encode("cp1252"))
    result = run("mot --list list.txt --dictionary fr -o -")
    assert result.stderr == "list.txt: Not in this dictionary: zzxqk\n"
    assert "forêt" in page_texts(result.stdout_bytes)[0]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("mot --seed 3", "need --level or --list"),
        ("versailles --level easy", "no worksheets"),
        (f"mot --level easy --sheets {MAX_SHEETS + 1}", f"<={MAX_SHEETS}"),
        (f"mot --level easy --seed {worksheets.MAX_SEED + 1}", f"<={worksheets.MAX_SEED}"),
        ("mot --list empty.txt", "No word of this list"),
        ("mot --list unknown.txt", "No word of this list"),
    ],
)
def test_the_command_explains_what_it_cannot_do(run, tmp_path, line, said):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "unknown.txt").write_text("zzxqk")
    result = run(line)
    assert result.exit_code and said in result.stderr and not list(tmp_path.glob("*.pdf"))
