"""The lobby of a class, from the leader's screen and from a pupil's phone."""

import pytest
from playwright.sync_api import expect

from tests.browser import classes
from tests.browser.led_tables import open_class, show
from tests.browser.party import LAPTOP, TV, control, join, tap, text
from tests.browser.site_party import on_both
from toutcourt import i18n

_ALL_THAT_IS_KEPT = """async () => {
  const answer = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const found = [{ ...localStorage }, { ...sessionStorage }];
  for (const { name } of await indexedDB.databases()) {
    const database = await answer(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      found.push(await answer(database.transaction(store).objectStore(store).getAll()));
    }
    database.close();
  }
  return JSON.stringify(found).toLowerCase();
}"""

_SIZES = """() => {
  const box = document.querySelector(".class-names");
  const size = (element) => parseFloat(getComputedStyle(element).fontSize) / innerHeight;
  const fits = (it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth;
  const card = document.querySelector(".class-join");
  return {
    fits: [box, card].every(fits),
    name: Math.min(...[...box.querySelectorAll("bdi")].map(size)),
    code: size(card.querySelector(".table-code")),
    qr: card.querySelector(".qr").clientHeight / innerHeight,
  };
}"""


def name_tag(page, name):
    return page.locator("dialog[open], body:not(:has(dialog[open]))").get_by_role(
        "button", name=name, exact=True
    )


def test_a_pupil_joins_and_the_leader_deals_renames_and_removes(party):
    table = open_class(party, 3, settings={})
    leader = show(table, party.phone(LAPTOP), table.host)
    pupil = show(table, party.phone(language="fr"))
    expect(pupil.get_by_label(text(pupil, "group.first_name"))).to_be_focused()
    pupil.keyboard.type("Zorro\n")
    expect(pupil.locator(".own-name")).to_have_text("Zorro")

    tap(leader, "group.teams")
    tap(leader, "group.teams.deal")
    expect(leader.locator(".team")).to_have_count(2)
    name_tag(leader, "Zorro").click()
    leader.get_by_label(text(leader, "seat.name")).fill("Diego")
    tap(leader, "seat.rename")
    expect(pupil.locator(".own-name bdi")).to_have_text("Diego")

    tap(leader, "lobby.start")
    expect(pupil.locator(".top-bar")).to_contain_text("Diego")
    for key in ("pause.ask", "undo.ask"):
        expect(control(leader, key)).to_have_count(1)
        expect(control(pupil, key)).to_have_count(0)
    tap(leader, "pause.ask")
    expect(pupil.locator(".hold")).to_be_visible()
    expect(control(pupil, "pause.resume")).to_have_count(0)

    tap(leader, "menu.title")
    tap(leader, "people.title")
    name_tag(leader, "Diego").click()
    tap(leader, "seat.remove")
    expect(leader.locator("dialog")).to_contain_text(
        text(leader, "group.remove.text", name="Diego")
    )
    tap(leader, "seat.remove")
    expect(control(pupil, "join.watching")).to_be_visible()


@pytest.mark.needs_server("a table to join")
def test_with_names_handed_out_scanning_is_enough_and_a_projector_takes_no_seat(party):
    table = open_class(party, 0, given_names=True, language="fr")
    projector = show(table, party.phone(TV, has_touch=False))
    pupil = show(table, party.phone())
    name = pupil.locator(".own-name").inner_text().strip()
    assert name in i18n.translate("fr", "names.players").split(", ")
    tap(projector, "group.projector", role="link")
    expect(projector.locator(".name-tag")).to_have_text([name])
    table.host.do("remove", seat=0)
    expect(control(pupil, "group.join")).to_be_visible()
    expect(projector.locator(".name-tag")).to_have_count(0)


def test_sixty_names_the_code_and_the_qr_code_are_large_on_a_projector(party):
    table = open_class(party, 60)
    page = show(table, party.phone(TV, language="fr", has_touch=False), table.host)
    for teams in (0, 12):
        table.host.do("deal_teams", teams=teams)
        expect(page.locator(".name-tag")).to_have_count(60 + teams)
        for size, smallest_name in ((TV, 0.025), ({"width": 1024, "height": 768}, 0.02)):
            page.set_viewport_size(size)
            page.wait_for_function(
                f"() => (({_SIZES})().fits && ({_SIZES})().name >= {smallest_name})"
            )
            sizes = page.evaluate(_SIZES)
            assert sizes["code"] > 0.07
            assert sizes["qr"] > 0.45


def test_a_party_with_no_leader_plays_in_teams(party):
    table = party.open_table("mot", ["Ana", "Bo", "Cy"], start=False)
    host = table.show(party.phone(language="fr"))
    tap(host, "people.teams")
    tap(host, "group.teams.deal")
    expect(host.locator(".team")).to_have_count(2)
    expect(host.locator("#announce")).not_to_contain_text("Cy")
    guest = table.show(party.phone(), seat=None)
    join(guest, "Di")
    expect(host.locator(".team li")).to_have_count(4)
    table.sync()
    assert [len(seat["members"]) for seat in table.host.room["seats"]] == [2, 2]
    in_french = i18n.translate("fr", "names.teams").split(", ")
    assert [seat["name"] for seat in table.host.room["seats"]] == in_french[:2]


def test_a_pupil_who_has_typed_nothing_when_the_game_starts_is_still_asked_to_join(party):
    table = open_class(party, 2)
    pupil = show(table, party.phone())
    table.host.do("start")
    pupil.locator("dialog[open] #pupil").fill("Zoé")
    tap(pupil, "group.join")
    table.host.until(lambda: table.host.room["seats"][-1]["name"] == "Zoé")


def test_a_pupil_who_came_between_two_games_is_asked_to_join_the_next(party):
    table = classes.class_table(party, 2, rolls=1)
    leader = show(table, party.phone(LAPTOP), table.host)
    classes.throw(table)
    classes.hand_in(table.players, ["chat"])
    tap(leader, "mot.all.next.end")
    leader.locator(".end-actions").wait_for()
    pupil = show(table, party.phone())
    tap(leader, "end.rematch")
    expect(pupil.locator("dialog[open] #pupil")).to_be_visible()


@on_both
def test_erasing_leaves_nothing_in_the_leaders_browser(party):
    table = open_class(party, 0, settings={"variant": "everybody", "rolls": 1}, mode="shared")
    page = show(table, party.phone(LAPTOP), table.host)
    for count, name in enumerate(("Zorglub", "Zorglub junior"), 1):
        page.get_by_label(text(page, "group.add")).fill(name)
        tap(page, "join.add")
        expect(page.locator(".name-tag")).to_have_count(count)
    tap(page, "lobby.start")
    page.locator(".table").wait_for()
    words = [(seat, "hand_in", {"word": "zorglubs"}) for seat in (0, 1)]
    for seat, kind, fields in [(-1, "next", {}), *words, (-1, "end_roll", {}), (-1, "next", {})]:
        table.host.sync()
        assert table.host.act(seat, kind, **fields)["type"] != "error"
    expect(control(page, "group.erase.short")).to_be_visible()
    assert ("zorglub" in page.evaluate(_ALL_THAT_IS_KEPT)) == party.on_site

    tap(page, "group.erase.short")
    tap(page, "group.erase.yes")
    expect(page.locator(".class-empty")).to_be_visible()
    assert "zorglub" not in page.evaluate(_ALL_THAT_IS_KEPT)
    page.reload()
    expect(page.locator(".class-empty")).to_be_visible()
