"""A led table in its lobby, with a bare socket for each pupil."""

_FIRST_NAMES = (
    "Léa Hugo Chloé Mohamed Inès Gabriel Jade Louis Fatoumata Noah Camille Yanis Zoé Raphaël Manon "
    "Adam Lina Maximilien Sofia Tom Aïcha Jules Emma Kenji Marie-Christine Sacha Nour Ethan "
    "Alice Eli"
)
PUPILS = [name + initial for initial in ("", " B.") for name in _FIRST_NAMES.split()]


def open_class(party, pupils, teams=0, settings=None, **house):
    """`table.host` is the leader, and `table.players` are the pupils."""
    settings = {"variant": "everybody"} if settings is None else settings
    table = party.open_table("mot", (), settings=settings, start=False, led=True, **house)
    for name in PUPILS[:pupils]:
        table.sit(name)
    if teams:
        table.host.do("deal_teams", teams=teams)
    return table


def show(table, page, device=None):
    """On the leader's or a pupil's own browser, or with no device on a newcomer's."""
    if device:
        table.party.become(page, device.token)
    table.party.visit(page, f"#/t/{table.code}" + "/tv" * page.is_tv)
    page.locator(".table, .class-lobby, .pupil-lobby").wait_for()
    return page
