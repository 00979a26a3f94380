"""The screens round the games: home, lobby, and the table's own sheets and overlays."""

from tests.browser.party import tap
from tests.browser.scenes import scene


@scene("home")
def home(party, page):
    party.visit(page)


@scene("mot-menu")
def mot_menu(party, page):
    party.visit(page, "#/mot")


@scene("lobby", on=("phone", "tv"))
def lobby(party, page):
    party.open_table("mot", ["Ana", "Léa"], bots=["medium"], start=False).show(page)
