import json

import pytest
from click.testing import CliRunner

from toutcourt.cli import main


def odds(*flags, language="en"):
    return CliRunner().invoke(main, ["odds", *flags], env={"TOUTCOURT_LANG": language})


def test_json_is_one_line_with_the_chance():
    result = odds("--target", "4", "--rounds", "2", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout)["win"] == pytest.approx(0.640438928993, abs=1e-12)


def test_options_change_the_game():
    short = ("--target", "4", "--rounds", "2", "--json")
    flags = [(), ("--no-king-may-give-one",), ("--land-price", "1")]
    plain, strict, cheap = (json.loads(odds(*short, *more).stdout)["win"] for more in flags)
    assert strict < plain < cheap


def test_people_get_a_sentence_in_their_language():
    assert odds().stdout == "Perfect play reaches 10 in 6 rounds in 99.44% of games.\n"
    assert "dans 87,43\u202f% des parties" in odds("--target", "12", language="fr").stdout


def test_a_slim_chance_is_not_rounded_to_nothing():
    assert " 0.0014% " in odds("--target", "12", "--rounds", "4").stdout


@pytest.mark.parametrize("flags", [("--rounds", "0"), ("--rounds", "13"), ("--target", "0")])
def test_numbers_out_of_range_are_wrong_usage(flags):
    result = odds(*flags, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
