"""Stopping the clock gains no time."""

import msgspec
import pytest

from tests.mot.tables import claim, table_of, throw
from toutcourt.mot import timing
from toutcourt.mot.director import DIRECTOR
from toutcourt.mot.settings import Settings


def resumed(table, after=100):
    play, info = table.table.match.play, table.table.info
    return DIRECTOR.resume(play, info, table.now, table.now + after), info


def left_after_a_stop(table):
    return timing.next_alarm(*resumed(table)).at - table.now - 100


def searching():
    return throw(table_of())


def counting():
    table = searching()
    table.act("ana", "announce", letters=6)
    return table


def in_the_grace():
    table = counting()
    table.ring()
    return table


def voting():
    table = claim(table_of(), "ana", "chtu")
    table.act("ana", "appeal")
    return table


def buzzing():
    table = throw(table_of(mode="shared"))
    table.act("ana", "announce", letters=6)
    table.wait(2)
    table.act("bo", "buzz")
    return table


def between_rolls():
    return claim(table_of(), "ana", "chat")


WAITS = {searching: 60, counting: 6, in_the_grace: 3, voting: 20, buzzing: 4, between_rolls: 10}


@pytest.mark.parametrize("moment", WAITS)
def test_every_wait_goes_on_from_where_it_stopped_with_at_least_one_count(moment):
    table = moment()
    table.wait(1.5)
    assert left_after_a_stop(table) == pytest.approx(WAITS[moment] - 1.5)
    table.wait(WAITS[moment] - 1.6)
    assert left_after_a_stop(table) == pytest.approx(1)


def test_the_countdown_behind_a_buzz_keeps_its_place():
    table = buzzing()
    table.wait(3.9)
    play, info = resumed(table)
    assert timing.deadline(play, info).at - play.floor.since == pytest.approx(4)


def test_bots_and_impossible_keep_their_place():
    table = throw(table_of("ana", bots=["child"]))
    speaks_in = timing.next_alarm(table.table.match.play, table.table.info).at - table.now
    table.wait(2)
    assert left_after_a_stop(table) == pytest.approx(speaks_in - 2)
    assert timing.impossible_at(*resumed(table)) == pytest.approx(table.now + 100 + 3)


@pytest.mark.parametrize("moment", WAITS)
def test_points_hang_on_every_wait_but_the_search_and_the_next_roll(moment):
    is_counting = DIRECTOR.is_counting(moment().table.match.play)
    assert is_counting == (moment not in (searching, between_rolls))


def test_the_pace_is_the_waits_the_bots_speed_and_how_a_class_is_led():
    names = {field.name for field in msgspec.structs.fields(Settings)}
    waits = {name for name in names if name.endswith("_seconds")}
    assert DIRECTOR.pace == waits | {"bot_pace", "auto_roll", "hide_ranking"}
