import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import toutcourt
from tests.extras import why_left_out

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
PUBLIC = {
    "toutcourt": "Record Refused advise check_word dump_record make_bot make_record parse_record "
    "read_record replay review rules_of simulate solo solve_roll throw",
    "simulate": "Game Rate Simulation run run_variants to_csv to_html",
    "solo": "best_move can_answer move_values odds win_chance",
}


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names_are_these_and_each_is_documented(name):
    module = toutcourt if name == "toutcourt" else getattr(toutcourt, name)
    assert module.__all__ == PUBLIC[name].split()
    page = PAGE.read_text(encoding="utf-8")
    for public in module.__all__:
        assert getattr(module, public)
        assert f"`{public}`" in page or f"`{public}(" in page


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(toutcourt, "nothing_of_the_kind")


def test_importing_the_package_loads_nothing_else():
    script = """
import importlib, sys
before = set(sys.modules)
import toutcourt
print(set(sys.modules) - before)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.strip() == "{'toutcourt'}"


@pytest.mark.parametrize("page", [PAGE, PAGE.with_name("simulation.md")], ids=["api", "simulation"])
def test_the_examples_in_the_docs(page):
    if page != PAGE and (reason := why_left_out("pettingzoo", "pettingzoo")):
        pytest.skip(reason)
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
