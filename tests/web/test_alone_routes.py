import pytest

from tests.serving import Server

POSITION = "12-5-4-504421-000000000000-12256-22-0"
DAY = {"date": "2027-01-31"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("alone"), "--workers=1") as running:
        yield running


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("puzzle?position=%00", None, "not_a_puzzle"),
        ("puzzle", None, "not_a_puzzle"),
        ("answer", [], "bad_message"),
        ("answer", {"position": POSITION, "move": {"type": "buy_land", "seat": 0}}, "not_due"),
        ("answer", {"position": POSITION, "move": {"type": "reroll", "seat": 9}}, "not_your_turn"),
        ("daily", {"date": "2027-02-30"}, "not_a_day"),
        ("daily", DAY | {"played": "t", "move": {"type": "throw"}}, "not_due"),
        ("daily", DAY | {"move": {"type": "rolled", "own": [6] * 4}}, "bad_message"),
        ("daily", DAY | {"played": "t " * 2000}, "too_large"),
        ("score", DAY | {"played": "t"}, "daily_not_over"),
    ],
)
def test_bad_questions_are_refused_by_name(server, path, body, code):
    assert server.request(f"api/solo/{path}", body).json["error"]["code"] == code


def test_a_player_cannot_bring_dice_to_the_daily(server):
    own, loaded = (
        server.request("api/solo/daily", DAY | {"move": {"type": "throw"} | more}).json
        for more in ({}, {"own": [6] * 4, "white": [1, 1]})
    )
    assert own == loaded and own["played"] == "t"
