"""One test for each printed rule and each ruling that the engine decides."""

import pytest

from toutcourt.game import Illegal
from toutcourt.mot import rules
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
from toutcourt.mot.letters import FACES, VOWEL_FACES, Need, fold

CHT = Rolled("CHT")


def play(*events, seats=3, state=None, **options):
    state = state or rules.start(Options(**options), seats)
    for event in events:
        state, _ = rules.apply(state, event)
    return state


def refusal(*events, **options):
    state = play(*events[:-1], **options)
    with pytest.raises(Illegal) as caught:
        rules.apply(state, events[-1])
    return caught.value.code


def says(seat, word, letters=None):
    return [Announce(seat, letters or len(fold(word))), Expired(), Reveal(seat, word)]


def wins(seat, word="chat"):
    return [CHT, *says(seat, word), Judged(True)]


def bluffs(seat, letters):
    return [CHT, *says(seat, "", letters)]


def answers(word, consonants, vowel=None, role="normal", doubles="each"):
    return not Need(consonants, vowel, role, doubles).missing(fold(word))


TIE_BREAK = {"state": play(*bluffs(0, 5), target=5)}


def test_printed_1_players_take_turns_to_roll_and_everybody_plays():
    assert [play(*[CHT, Expired()] * rolls).roller for rolls in range(4)] == [0, 1, 2, 0]
    assert rules.pending(play(CHT)).seats == (0, 1, 2)


def test_printed_2_consonants_come_in_any_order_apart_or_repeated():
    assert all(answers(word, "CHT") for word in ("chat", "tache", "thoracique", "chuchoter"))
    assert not answers("chien", "CHT")


def test_printed_3_an_announcement_counts_down_to_stop():
    assert play(CHT, Announce(1, 4)).claim == rules.Claim(1, 4)
    assert rules.pending(play(CHT, Announce(1, 4), Expired())) == rules.Pending("reveal", (1,))


def test_printed_4_a_smaller_number_interrupts_but_not_ones_own():
    assert play(CHT, Announce(0, 6), Announce(1, 5)).claim == rules.Claim(1, 5)
    assert refusal(CHT, Announce(0, 6), Announce(0, 5)) == "already_counting"


def test_printed_5_a_good_word_scores_its_length():
    assert play(*wins(1)).scores == (0, 4, 0)


@pytest.mark.parametrize(
    "events",
    [[*says(1, "chtu"), Judged(False)], says(1, "chats", 4), says(1, "char")],
    ids=["refused", "another length", "a letter missing"],
)
def test_printed_5_a_bad_word_scores_for_every_other_player(events):
    state = play(CHT, *events)
    assert (state.scores, state.phase) == ((4, 0, 4), "roll")


def test_printed_6_impossible_scores_three_and_any_number_interrupts_it():
    assert play(CHT, Impossible(2), Expired()).scores == (0, 0, 3)
    assert play(CHT, Impossible(2), Announce(0, 30)).claim == rules.Claim(0, 30)


def test_printed_7_the_game_ends_at_36():
    assert rules.outcome(play(*wins(0) * 8)) is None
    assert rules.outcome(play(*wins(0) * 9)).winners == (0,)
    assert refusal(*wins(0) * 9, CHT) == "game_over"


def test_printed_7_tied_leaders_play_a_last_roll():
    assert rules.outcome(play(**TIE_BREAK)) is None
    assert rules.outcome(play(*wins(2), **TIE_BREAK)).winners == (2,)


def test_printed_8_easier_players_need_the_vowel_and_two_consonants():
    assert answers("car", "CRT", "A", "easier")
    assert not answers("cor", "CRT", "A", "easier")
    assert not answers("cas", "CRT", "A", "easier")
    assert answers("tronc", "CRT", "A")
    assert play(Rolled("CRT", "A"), *says(0, "car"), easier=(0,)).phase == "verdict"
    assert play(Rolled("CRT", "A"), *says(1, "car"), easier=(0,)).scores == (3, 0, 3)


def test_printed_9_which_words_count_is_the_verdicts_to_say():
    assert play(CHT, *says(0, "Tchad"), Judged(True)).scores == (5, 0, 0)
    assert play(Rolled("NCF"), *says(0, "SNCF"), Judged(False)).scores == (0, 4, 4)


def test_printed_10_scores_are_running_totals():
    assert play(*wins(0), *wins(1, "tache"), *bluffs(1, 3)).scores == (7, 5, 3)


def test_ruling_faces():
    assert (FACES["printed"], VOWEL_FACES) == ("BCDFGHJKLMNPQRSTVWXZ", "AEIOU*")
    assert len(FACES["gentle"]) == 20
    for consonants in ("CHA", "CHY", "CH", "CHTS", "", "ÇHT", "ßT"):
        assert refusal(Rolled(consonants)) == "bad_consonants"
    for vowel in (None, "Y", "", "AE"):
        assert refusal(Rolled("CHT", vowel), easier=(0,)) == "bad_vowel"
    assert refusal(Rolled("CHT", "A")) == "vowel_not_rolled"


def test_ruling_the_joker_is_any_vowel_y_included():
    assert answers("gym", "GMT", "*", "easier")
    assert not answers("brr", "BRT", "*", "easier")


def test_ruling_the_same_consonant_twice():
    assert answers("barbecue", "BBC")
    assert not answers("bac", "BBC")
    assert answers("baba", "BBC", "A", "easier")
    assert answers("bac", "BBC", "A", "easier")
    assert not answers("bas", "BBC", "A", "easier")


def test_ruling_with_doubles_once_one_letter_answers_both_dice():
    assert answers("bac", "BBC", doubles="once")
    assert answers("bas", "BBC", "A", "easier", "once")
    assert not answers("cas", "BBC", "A", "easier", "once")
    assert play(Rolled("BBC"), *says(0, "bac"), doubles="once").phase == "verdict"


@pytest.mark.parametrize(
    ("word", "letters"),
    [
        ("Reçu", "RECU"),
        ("e\u0301te\u0301", "ETE"),
        ("Œil", "OEIL"),
        ("cæcum", "CAECUM"),
        ("c’est-à-dire", "CESTADIRE"),
        ("o\u02bcclock", "OCLOCK"),
        (" New York ", "NEWYORK"),
    ],
)
def test_ruling_counting_letters(word, letters):
    assert fold(word) == letters


def test_ruling_smallest_and_largest_number():
    assert rules.numbers(play(CHT), 0) == range(3, 31)
    assert refusal(CHT, Announce(0, 2)) == refusal(CHT, Announce(0, 31)) == "bad_number"
    assert refusal(Rolled("CHT", "A"), Announce(0, 2), easier=(0,)) == "bad_number"


def test_ruling_who_may_interrupt():
    assert refusal(CHT, Announce(0, 5), Announce(1, 5)) == "not_smaller"
    assert play(CHT, Announce(0, 6), Announce(1, 5), Announce(0, 4)).claim == rules.Claim(0, 4)
    assert refusal(CHT, Announce(3, 5)) == refusal(CHT, Announce(-1, 5)) == "no_such_seat"


def test_ruling_an_interrupted_announcement_never_comes_back():
    assert refusal(CHT, Announce(0, 6), Announce(1, 4), Expired(), Reveal(0, "")) == "not_your_turn"
    assert refusal(CHT, Announce(0, 6), *says(1, "", 4), Expired()) == "not_due"


def test_ruling_after_a_wrong_word_the_roll_is_over_and_no_word_is_wrong():
    assert play(*bluffs(0, 4)).scores == (0, 4, 4)
    assert refusal(*bluffs(0, 4), Announce(1, 3)) == "not_due"
    assert refusal(*bluffs(0, 4), Judged(True)) == "not_due"


def test_ruling_bluff_guard_pays_the_last_interrupted_number():
    race = [CHT, Announce(0, 9), Announce(1, 7), *says(2, "", 3)]
    assert play(*race).scores == (3, 3, 0)
    assert play(*race, bluff_guard=True).scores == (3, 7, 0)
    assert play(CHT, Impossible(0), *says(2, "", 5), bluff_guard=True).scores == (5, 5, 0)
    assert play(*race, *bluffs(0, 4), bluff_guard=True).scores == (3, 11, 4)


def test_ruling_the_word_need_not_be_the_shortest():
    assert play(*wins(0, "chuchoter")).scores == (9, 0, 0)


def test_ruling_impossible():
    assert refusal(CHT, Announce(0, 5), Impossible(1)) == "impossible_too_late"
    assert refusal(CHT, Impossible(0), Impossible(1)) == "impossible_too_late"
    assert refusal(CHT, Impossible(0), Announce(0, 4)) == "already_counting"
    assert play(CHT, Impossible(0), Announce(1, 5), Announce(0, 4)).claim == rules.Claim(0, 4)
    assert refusal(CHT, Impossible(0), Expired(), Judged(True)) == "not_due"


def test_ruling_nobody_speaks():
    state = play(CHT, Expired())
    assert (state.scores, state.phase, state.roller) == ((0, 0, 0), "roll", 1)


def test_ruling_joining_late():
    assert play(*wins(0), Joined("Di"), *bluffs(0, 3)).scores == (4, 3, 3, 3)
    assert refusal(CHT, Joined("Di")) == "not_due"
    assert refusal(Joined("Di"), **TIE_BREAK) == "join_in_tie_break"
    assert refusal(Joined("Di"), seats=24) == "seat_count"
    assert refusal(Joined("Di", "easier"), CHT) == "bad_vowel"


def test_ruling_reaching_36_is_tested_after_all_the_points():
    state = play(*wins(1), *wins(2, "tache"), *bluffs(0, 4), target=8)
    assert (state.scores, rules.outcome(state).winners) == ((0, 8, 9), (2,))


def test_ruling_tie_break():
    assert refusal(CHT, Announce(0, 4), **TIE_BREAK) == "not_in_tie_break"
    assert refusal(CHT, Impossible(1), **TIE_BREAK) == "impossible_in_tie_break"
    assert play(CHT, Expired(), **TIE_BREAK).finalists == (1, 2)
    three_tied = play(*bluffs(0, 5), seats=4, target=5)
    two_left = play(*bluffs(1, 3), state=three_tied)
    assert (two_left.scores, two_left.finalists) == ((0, 5, 8, 8), (2, 3))
    assert rules.outcome(play(*bluffs(2, 3), state=two_left)).winners == (3,)


def test_ruling_harder_players():
    assert answers("carte", "CRT", "A", "harder")
    assert not answers("car", "CRT", "A", "harder")
    assert not answers("tronc", "CRT", "A", "harder")
    with pytest.raises(Illegal, match="both"):
        play(easier=(1,), harder=(1,))


@pytest.mark.parametrize("options", [{"seats": 1}, {"seats": 25}, {"easier": (3,)}])
def test_the_game_seats_2_to_24_and_names_only_those(options):
    with pytest.raises(Illegal):
        play(**options)
