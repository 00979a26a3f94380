"""One test for each printed rule and each ruling."""

import pytest
from msgspec.structs import replace

from toutcourt.game import Illegal
from toutcourt.versailles import rounds, rules
from toutcourt.versailles.events import (
    BuyLand,
    Favour,
    Options,
    Place,
    Reroll,
    Rolled,
    RolledOff,
)
from toutcourt.versailles.state import (
    GRAND_MAITRE,
    KING,
    MONSIEUR,
    MONTESPAN,
    QUEEN,
    QUEEN_MOTHER,
    Hand,
    Sheet,
    leader,
)

PLAIN, OUT = Sheet(2), Sheet(0)


def play(state, *events):
    for event in events:
        state, _ = rules.apply(state, event)
    return state


def refusal(state, *events):
    state = play(state, *events[:-1])
    with pytest.raises(Illegal) as caught:
        rules.apply(state, events[-1])
    return caught.value.code


def dealt(*sheets, round=1, **options):
    """The start of a round, with seat 0 first."""
    state = replace(rules.start(Options(**options), len(sheets)), sheets=sheets)
    return rounds.start_round(state, round, 0, [])


def placed(board, *sheets, **options):
    """The first favour, once these dice are placed: {face: counts by seat, then white}."""
    state = dealt(*sheets, **options)
    rows = tuple(board.get(face, state.board[0]) for face in range(1, 7))
    return rounds.next_audience(replace(state, board=rows, hands=(Hand(),) * len(sheets)), [])


def won(face, sheet, **options):
    return placed({face: (1, 0, 0, 0)}, sheet, PLAIN, PLAIN, **options)


def gains(face, sheet, take, amount=None, **options):
    return play(won(face, sheet, **options), Favour(0, take, amount=amount)).sheets[0]


def winners(*sheets, **options):
    return rules.outcome(placed({}, *sheets, round=6, **options)).winners


def whole_hand(seat, own=2, white=2, face=1):
    return [Rolled((face,) * own, (face,) * white), Place(seat, face)]


@pytest.mark.parametrize(
    ("face", "gifts"),
    [
        (QUEEN, {"lands": 1, "rerolls": 1}),
        (MONSIEUR, {"fortune": 2, "lands": 1}),
        (MONTESPAN, {"fortune": 1}),
        (GRAND_MAITRE, {"titles": 1, "charges": 1}),
        (QUEEN_MOTHER, {"influence": 1, "rerolls": 1}),
        (KING, {"titles": 2, "charges": 2}),
    ],
)
def test_printed_favours(face, gifts):
    sheet = Sheet(2, lands=4, titles=2)
    for score in Sheet.__struct_fields__:
        if score in gifts:
            raised = {score: getattr(sheet, score) + gifts[score]}
            assert gains(face, sheet, score) == replace(sheet, **raised)
        else:
            assert refusal(won(face, sheet), Favour(0, score)) == "not_offered"


def test_printed_1_the_highest_unmatched_die_starts():
    state = play(rules.start(Options(), 4), RolledOff((6, 2, 6, 3)))
    assert (state.first, state.turn, state.phase) == (3, 3, "throw")


def test_printed_2_a_round_starts_with_two_own_dice_and_two_white():
    assert play(rules.start(Options(), 2), RolledOff((2, 1))).hands == (Hand(2, 2),) * 2
    assert refusal(dealt(PLAIN, PLAIN), Rolled((1, 2, 3), (4,))) == "wrong_dice"
    assert refusal(dealt(PLAIN, PLAIN), Rolled((1, 7), (4, 4))) == "bad_face"


def test_printed_3_every_die_with_the_number_is_placed_and_the_rest_kept():
    thrown = play(dealt(PLAIN, PLAIN), Rolled((5, 2), (5, 5)))
    state = play(thrown, Place(0, 5))
    assert (state.board[4], state.hands[0], state.turn) == ((1, 0, 2), Hand(1, 0), 1)
    assert refusal(thrown, Place(0, 3)) == "face_not_showing"
    assert refusal(thrown, Place(1, 5)) == "not_your_turn"


def test_printed_4_equal_counts_cancel_and_white_wins_for_nobody():
    assert leader((3, 3, 2, 1, 0)) == 2
    state = placed({1: (1, 0, 2), 2: (2, 2, 0), 3: (2, 1, 2), 6: (1, 0, 0)}, PLAIN, PLAIN)
    assert (state.character, state.turn) == (MONTESPAN, 1)
    state = play(state, Favour(1, "nothing"))
    assert (state.character, state.turn) == (KING, 0)


def test_printed_5_no_score_goes_above_6_and_influence_0_is_out():
    assert gains(MONSIEUR, Sheet(2, fortune=5), "fortune").fortune == 6
    state = play(placed({3: (1, 0, 0, 0)}, PLAIN, Sheet(1), PLAIN), Favour(0, "disgrace", 1))
    assert (state.at_court, state.hands[1]) == ([0, 2], Hand(0, 0))


def test_printed_6_a_reroll_throws_part_of_the_dice_again():
    thrown = play(dealt(Sheet(2, rerolls=1), PLAIN), Rolled((1, 2), (3, 4)))
    state = play(thrown, Reroll(0, (1,), ()), Rolled((6,), ()))
    assert (state.own, state.white, state.sheets[0].rerolls) == ((2, 6), (3, 4), 0)


def test_printed_7_fortune_makes_up_the_price_and_is_spent():
    assert gains(KING, Sheet(2, fortune=3, lands=1), "titles") == Sheet(2, 2, 1, 2)
    assert gains(KING, Sheet(2, fortune=3, titles=1), "charges") == Sheet(2, 2, 0, 1, 2)


def test_printed_8_charges_then_titles_then_fortune_or_everybody_loses():
    assert winners(Sheet(2, titles=6, charges=1), Sheet(2, charges=2)) == (1,)
    assert winners(Sheet(2, titles=1), Sheet(2, fortune=6)) == (0,)
    assert winners(Sheet(6, lands=6), Sheet(2, fortune=1)) == (1,)
    assert winners(Sheet(6, charges=1, lands=6), Sheet(2, charges=1), PLAIN) == ()
    assert rules.outcome(placed({}, PLAIN, PLAIN, round=5)) is None


def test_printed_9_easy():
    assert rules.start(Options(setup="easy"), 2).sheets == (Sheet(4),) * 2


def test_printed_9_difficult():
    assert rules.start(Options(setup="difficult"), 2).sheets == (Sheet(1, lands=1, titles=1),) * 2


def test_printed_9_blitz():
    assert placed({}, PLAIN, PLAIN, round=4, rounds=4).phase == "over"


def test_printed_9_solo():
    ten, twelve = Sheet(4, titles=6, charges=4), Sheet(4, titles=6, charges=6)
    assert rules.start(Options(), 1).hands == (Hand(4, 2),)
    assert (winners(ten), winners(replace(ten, charges=3))) == ((0,), ())
    assert (winners(ten, setup="difficult"), winners(twelve, setup="difficult")) == ((), (0,))
    assert winners(Sheet(4, titles=3), target=3) == (0,)


def test_printed_9_vengeance():
    assert dealt(OUT, PLAIN, PLAIN, vengeance=True).hands[0] == Hand(0, 4)


def test_ruling_start():
    assert rules.start(Options(), 6).sheets == (Sheet(2, 0, 0, 0, 0, 0),) * 6
    for seats in (0, 7):
        with pytest.raises(Illegal):
            rules.start(Options(), seats)


def test_ruling_hand():
    sheets = [Sheet(influence) for influence in range(1, 7)]
    assert [hand.own for hand in dealt(*sheets).hands] == [1, 2, 3, 4, 5, 6]
    assert [hand.white for hand in dealt(*sheets).hands] == [3, 2, 2, 2, 2, 2]
    assert [hand.white for hand in dealt(*sheets, white_dice="fill").hands] == [3, 2, 1, 0, 0, 0]
    assert dealt(Sheet(4), white_dice="fill").hands == (Hand(4, 2),)


def test_ruling_roll_off():
    assert play(rules.start(Options(), 4), RolledOff((2, 5, 5, 2))).phase == "roll_off"
    assert refusal(rules.start(Options(), 3), RolledOff((1, 2))) == "one_die_each"
    assert refusal(rules.start(Options(), 1), RolledOff((1,))) == "not_due"


def test_ruling_turn_order_skips_empty_hands_and_nobody_passes():
    state = play(dealt(PLAIN, PLAIN), *whole_hand(0), Rolled((1, 2), (3, 4)))
    assert all(isinstance(move, Place) for move in rules.legal(state, 1))
    assert play(state, Place(1, 2)).turn == 1
    assert placed({}, PLAIN, PLAIN).first == 0


def test_ruling_rotate_first_goes_to_the_next_seat_even_one_that_is_out():
    state = placed({}, PLAIN, OUT, PLAIN, rotate_first=True)
    assert (state.first, state.turn) == (1, 2)
    assert play(state, *whole_hand(2), *whole_hand(0)).first == 2


def test_ruling_white_dice_are_one_colour():
    state = play(dealt(PLAIN, PLAIN), *whole_hand(0), Rolled((2, 2), (1, 1)), Place(1, 1))
    assert state.board[0] == (2, 0, 4)


def test_ruling_rerolls():
    thrown = play(dealt(Sheet(2, rerolls=2), PLAIN), Rolled((1, 2), (3, 3)))
    twice = [Reroll(0, (2, 1), (3,)), Rolled((4, 4), (5,)), Reroll(0, (), (3,)), Rolled((), (6,))]
    assert (play(thrown, *twice).own, play(thrown, *twice).white) == ((4, 4), (5, 6))
    assert refusal(thrown, *twice, Reroll(0, (4,), ())) == "no_reroll"
    assert refusal(thrown, Reroll(0)) == "empty_reroll"
    assert refusal(thrown, Reroll(0, (3,), ())) == "face_not_showing"
    assert refusal(thrown, Reroll(0, (1, 1), ())) == "face_not_showing"
    assert refusal(thrown, Reroll(0, (1,), ()), Place(0, 2)) == "not_due"


def test_ruling_price_of_titles():
    assert gains(GRAND_MAITRE, Sheet(2, 1, lands=5), "titles") == Sheet(2, 1, 5, 1)
    assert gains(GRAND_MAITRE, Sheet(2, 2, lands=1, titles=2), "titles") == Sheet(2, 0, 1, 3)
    assert refusal(won(GRAND_MAITRE, PLAIN), Favour(0, "titles")) == "cannot_pay"


def test_ruling_price_of_charges():
    assert gains(GRAND_MAITRE, Sheet(2, 1, titles=4), "charges") == Sheet(2, 1, 0, 4, 1)
    assert refusal(won(GRAND_MAITRE, Sheet(2, lands=6)), Favour(0, "charges")) == "cannot_pay"


def test_ruling_the_king():
    assert gains(KING, Sheet(2, 2, lands=4, titles=5), "titles") == Sheet(2, 0, 4, 6)
    assert gains(KING, Sheet(2, lands=6), "titles", 1).titles == 1
    assert gains(KING, Sheet(2, lands=1), "titles", 1).titles == 1
    assert refusal(won(KING, Sheet(2, lands=1)), Favour(0, "titles")) == "cannot_pay"
    assert refusal(won(KING, Sheet(2, lands=6)), Favour(0, "titles", amount=3)) == "not_offered"
    strict = won(KING, Sheet(2, lands=6), king_may_give_one=False)
    assert refusal(strict, Favour(0, "titles", amount=1)) == "not_offered"


def test_ruling_which_favours_can_be_taken():
    assert refusal(won(QUEEN, Sheet(2, lands=6)), Favour(0, "lands")) == "at_maximum"
    assert rules.legal(won(KING, PLAIN), 0) == [Favour(0, "nothing")]
    assert gains(QUEEN, PLAIN, "nothing") == PLAIN
    both = placed({QUEEN: (1, 0, 0), KING: (1, 0, 0)}, Sheet(2, lands=1), PLAIN)
    assert play(both, Favour(0, "lands"), Favour(0, "titles")).sheets[0].titles == 2


def test_ruling_montespan_hits_a_rival_who_is_still_at_court():
    state = placed({MONTESPAN: (1, 0, 0, 0, 0)}, PLAIN, OUT, PLAIN, PLAIN)
    assert play(state, Favour(0, "disgrace", 2)).sheets[2].influence == 1
    for target in (0, 1, 4, -1, None):
        assert refusal(state, Favour(0, "disgrace", target)) == "bad_target"
    assert refusal(won(QUEEN, PLAIN), Favour(0, "disgrace", 1)) == "not_offered"


def test_ruling_buying_lands():
    rich = Sheet(2, fortune=5)
    state = play(won(KING, rich), BuyLand(0), BuyLand(0))
    assert (state.sheets[0], state.character) == (Sheet(2, 1, 2), KING)
    assert refusal(state, BuyLand(0)) == "cannot_pay"
    assert play(won(KING, rich, land_price=3), BuyLand(0)).sheets[0] == Sheet(2, 2, 1)
    assert refusal(won(KING, rich, land_price=0), BuyLand(0)) == "no_sale"
    assert refusal(won(KING, Sheet(2, 6, 6)), BuyLand(0)) == "at_maximum"
    assert refusal(dealt(rich, PLAIN), Rolled((1, 1), (1, 1)), BuyLand(0)) == "not_due"


def test_ruling_going_out():
    board = {3: (1, 0, 0, 0), 4: (0, 2, 1, 0), 5: (0, 1, 1, 0), 6: (1, 2, 2, 0)}
    state = play(placed(board, PLAIN, Sheet(1), PLAIN), Favour(0, "disgrace", 1))
    assert (state.character, state.turn) == (KING, 0)
    assert winners(Sheet(0, charges=6), Sheet(2, fortune=1), PLAIN) == (1,)


def test_ruling_one_courtier_left_wins_at_once():
    state = placed({3: (1, 0, 0), 6: (1, 0, 0)}, PLAIN, Sheet(1, charges=6), vengeance=True)
    assert rules.outcome(play(state, Favour(0, "disgrace", 1))).winners == (0,)
    assert refusal(state, Favour(0, "disgrace", 1), Favour(0, "nothing")) == "game_over"


def test_ruling_vengeance_has_no_rerolls():
    state = dealt(Sheet(0, rerolls=3), PLAIN, PLAIN, vengeance=True)
    thrown = play(state, Rolled((), (1, 1, 2, 3)))
    assert refusal(thrown, Reroll(0, (), (2,))) == "no_reroll"
    assert play(thrown, Place(0, 1)).board[0] == (0, 0, 0, 2)


def test_ruling_solo_plays_every_round_and_montespan_gives_only_fortune():
    assert rules.outcome(placed({}, Sheet(4, titles=6, charges=6), round=5)) is None
    assert rules.start(Options(setup="difficult"), 1).sheets == (Sheet(4),)
    state = placed({MONTESPAN: (1, 0)}, Sheet(4))
    assert rules.legal(state, 0) == [Favour(0, "fortune"), Favour(0, "nothing")]
