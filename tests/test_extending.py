"""docs/extending.md, carried out."""

from tests.table.driver import Driver
from toutcourt import catalog, record
from toutcourt.table import views


def test_a_third_game_needs_a_folder_and_a_line_in_the_catalog(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "pig", "examples.pig")
    table = Driver.started("pig", ["ana"], ["medium"], target=30)
    while table.table.running:
        table.act("ana", "bank" if table.view.at_stake else "throw")
        table.wait(60)
    saved = record.parse_record(record.dump_record(table.table.record()))
    result = catalog.replay(saved)
    assert result.seats[result.winners[0]]["score"] >= 30
    assert table.shown(table.reloaded()) == table.shown()
    assert views.games()["pig"].most == 4
