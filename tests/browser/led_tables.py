"""A led table, with a bare socket for each pupil."""

from itertools import cycle, islice

NAMES = (
    *("Léa", "Mohamed", "Inès", "Gabriel", "Jade", "Noé", "Maximilien", "Zoé", "Yanis", "Chloé"),
    *("Marie-Christine", "Tom", "Aïcha", "Raphaël", "Lina", "Arthur", "Éloïse", "Sacha", "Nour"),
    *("Timéo", "Fatoumata", "Hugo", "Alice", "Ibrahim", "Rose", "Nathan", "Mila", "Adam", "Lou"),
)


def open_class(party, pupils, teams=0, settings=None, **house):
    """In its lobby. `table.host` is the leader, and `table.players` are the pupils."""
    settings = {"variant": "everybody"} if settings is None else settings
    table = party.open_table("mot", (), settings=settings, start=False, led=True, **house)
    for name in islice(cycle(NAMES), pupils):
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
