"""This week's words, in the race and in Everybody answers."""

from collections import Counter
from itertools import islice
from random import Random

import msgspec
import pytest

from tests.table.driver import Driver
from toutcourt.mot import week
from toutcourt.mot.events import Announce, Rolled
from toutcourt.mot.letters import Need, fold
from toutcourt.mot.lexicon import load
from toutcourt.mot.settings import Settings, Week
from toutcourt.mot.solver import shortest_offered
from toutcourt.table import messages, views

WORDS = ("jardin", "cheval", "forêt", "chat", "blanc", "vendredi")


def listed(*words, keep_long=False, **settings):
    return Settings(week=Week(words, keep_long), **settings)


def drawn(settings, count, with_vowel=False):
    rolls, rng = [], Random(3)
    for _ in range(count):
        rolls.append(week.draw(settings, rolls, with_vowel, rng))
    return [(roll, week.word_for(settings, rolls[: n + 1]).word) for n, roll in enumerate(rolls)]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_word_is_used_only_on_a_roll_that_it_answers_well(language):
    childs = load(language).with_house_rules(vocabulary="child")
    words = Random(1).sample(list(childs.offered_words()), 200)
    fit = week.fit(listed(*words, language=language))
    assert len(fit.used) + len(fit.left_out) == 200 and len(fit.used) > 40
    for target in fit.used:
        letters, need = fold(target.word), Need(target.roll)
        assert not need.missing(letters)
        assert len(letters) <= shortest_offered(childs, need)[0] + week.NEAR


def test_each_word_that_cannot_be_used_has_its_reason():
    words = ("zzxqk", "eau", "merde", "Tchad", "cheval", "anticonstitutionnellement", "FORET")
    fit = week.fit(listed(*words, banned=("cheval",), proper_nouns=False))
    reasons = ["unknown", "few_consonants", "unfit", "name", "banned", "outdone"]
    assert [(entry.word, entry.why) for entry in fit.left_out] == [
        *zip(words, reasons, strict=False)
    ]
    assert len(fold(fit.left_out[-1].shorter)) < 25 - week.NEAR
    assert [fold(target.word) for target in fit.used] == ["FORET"]


def test_a_teacher_can_keep_a_long_word_a_house_word_and_one_that_no_child_knows():
    childs = load("fr").with_house_rules(vocabulary="child")
    rare = (word for word in load("fr").offered_words() if not childs.judge(word).offered)
    words = (
        "anticonstitutionnellement",
        "zzxqk",
        next(w for w in rare if week.fit(listed(w)).used),
    )
    settings = listed(*words, keep_long=True, added=("zzxqk",), vocabulary="child")
    assert tuple(target.word for target in week.fit(settings).used) == words


def test_a_fit_word_is_used_although_the_game_would_not_volunteer_it():
    dictionary = load("fr")
    withheld = (w for w in dictionary.words() if not dictionary.judge(w).offered)
    fit = week.fit(listed(*islice(withheld, 200), keep_long=True))
    assert fit.used
    assert all(dictionary.is_unfit(each.word) for each in fit.left_out if each.why == "unfit")


def test_no_word_comes_again_before_all_have_come_even_if_they_share_a_roll():
    words = (*WORDS, "tache", "hâte", "haut")
    words = tuple(target.word for target in week.fit(listed(*words, keep_long=True)).used)
    assert {"chat", "tache"} <= set(words)  # both have only C, H and T
    turns = [word for _, word in drawn(listed(*words, keep_long=True), 3 * len(words))]
    for start in range(0, len(turns), len(words)):
        assert Counter(turns[start : start + len(words)]) == Counter(words)


def test_the_word_also_has_the_vowel_die():
    for roll, word in drawn(listed(*WORDS, "lynx", keep_long=True), 21, with_vowel=True):
        assert not Need(roll.consonants, roll.vowel, "harder").missing(fold(word))


def test_with_no_usable_word_the_dice_are_ordinary():
    table = Driver.started("mot", week={"words": ["eau"]})
    assert race_roll(table).listed is None


def race_roll(table):
    table.act(table.room.seats[table.view.throwers[0]].name.lower(), "roll")
    for who in ("ana", "bo"):
        table.act(who, "give_up")
    while table.view.result is None:
        table.ring()
    return table.view.result


def test_the_race_teaches_each_word_and_no_view_holds_one_before_its_roll():
    table = Driver.started("mot", week={"words": WORDS, "keep_long": True})
    assert table.room.settings.week == Week((), keep_long=True, size=len(WORDS))
    shown = msgspec.json.encode([table.shown(), views.private(table.table, "")]).decode()
    assert [word for word in WORDS if word in shown] == []
    assert sorted(race_roll(table).listed.word for _ in WORDS) == sorted(WORDS)
    assert table.shown(table.reloaded()) == table.shown()


def test_a_rematch_goes_on_with_the_words_that_have_not_come_yet():
    table = Driver.started("mot", week={"words": WORDS, "keep_long": True})
    taught = []
    for _ in range(3):
        taught += [race_roll(table).listed.word for _ in range(2)]
        table.send("ana", messages.ToLobby())
        table.table = table.reloaded()
        table.send("ana", messages.Start())
    assert sorted(taught) == sorted(WORDS)


@pytest.mark.parametrize("later", [None, {"words": ["maison"]}])
def test_a_list_that_is_changed_once_a_game_is_over_is_not_taken_for_that_games(later):
    table = Driver.started("mot", variant="everybody", rolls=1, week={"words": WORDS})
    while table.table.running:
        table.ring()
    table.send("ana", messages.Configure(settings={"week": later}))
    table.send("ana", messages.ToLobby())
    assert table.game(0).settings["week"]["words"] == list(WORDS)
    assert table.reloaded().recalled == {"mot": table.record(0).events[0]["consonants"]}


def test_a_table_recalls_only_its_latest_rolls():
    recalled = week.recall("BCD " * 400, [Rolled("CHT"), Announce(0, 4), Rolled("RDN", "A")])
    assert recalled.split() == ["BCD"] * 398 + ["CHT", "RDN"]


def test_everybody_answers_teaches_each_word():
    settings = {"variant": "everybody", "rolls": 6, "week": {"words": WORDS, "keep_long": True}}
    table = Driver.started("mot", **settings)
    taught = []
    while table.view.stage != "over":
        if table.view.stage == "words":
            taught.append(table.view.showing.taught.word)
        if table.view.stage == "answer":
            for who in ("ana", "bo"):
                table.act(who, "hand_in", word="zut")
        if table.view.stage != "words" or taught[-1:] == [table.view.showing.taught.word]:
            table.ring()
    assert [each.taught.word for each in table.view.met] == taught
    assert sorted(taught) == sorted(WORDS)


def test_changing_another_setting_keeps_the_list():
    table = Driver("mot")
    table.send("ana", messages.Configure(settings={"week": {"words": WORDS}}))
    table.send("ana", messages.Configure(preset="family", settings={"target": 20}))
    assert table.table.info.settings.week.words == WORDS


def test_by_default_a_word_that_a_shorter_one_beats_is_played_after_the_others():
    settings = Settings(week=Week(("château", "jardin", "forêt", "blanc")))
    assert [target.shorter for target in week.fit(settings).used] == ["chat", None, None, None]
    turns = [word for _, word in drawn(settings, 8)]
    assert (turns[3], turns[7], len(set(turns))) == ("château", "château", 4)


def test_a_word_whose_senses_nobody_has_checked_is_taught_without_one():
    dictionary = load("fr")
    assert dictionary.judge("porte-clés").definitions
    for word, is_defined in (("porte-clés", False), ("jardin", True)):
        settings = listed(word, keep_long=True)
        roll = week.draw(settings, [], False, Random(1))
        assert bool(week.word_for(settings, [roll]).definitions) == is_defined
