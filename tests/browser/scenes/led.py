"""The lobby of a class."""

from tests.browser.led_tables import open_class, show
from tests.browser.scenes import scene


@scene("class-lobby", on=("phone", "tv"))
def class_lobby(party, page):
    table = open_class(party, 60 if page.is_tv else 9, teams=0 if page.is_tv else 3)
    show(table, page, table.host)


@scene("class-join")
def class_join(party, page):
    show(open_class(party, 2, teams=2, players_choose=True), page)
