"""The client's side of patches."""

import json

import pytest
from playwright.sync_api import expect

from tests.runner.patching import stirred

FOLLOW = """async (text) => {
    const { patched } = await import("./client/table/patches.js");
    const frozen = (value) => {
        if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
        return value;
    };
    return JSON.stringify(JSON.parse(text).map(([start, patches]) => {
        let views = start;
        return patches.map((patch) => views = patched(frozen(views), patch));
    }));
}"""
MISFITS = [
    {"x": 1},  # no such member
    {"ro": 1},  # two begin so
    {"roll": {"a": 1}},
    {"n": {"a": 1}},
    {"+roll": 2},
    {"-x": 0},
    {"l": {"2": 0}},
    {"l": {"+3": 0}},
    {"l": {"-0": 0}},
    {"l": {"length": 0}},
    {"l": {"+length": 0}},
    {"__proto__": {"+polluted": 1}},
    {"+__proto__": {"polluted": 1}},
    {"=__proto__": {"polluted": 1}},
    {"constructor": {"prototype": {"+polluted": 1}}},
]


def test_the_servers_patches_give_its_views_and_a_misfit_gives_nothing(party):
    sent, expected = [], []
    for twins in (twins for seed in range(4) for twins in stirred(seed, 600)):
        messages, _, (start, *later) = zip(*twins.steps(), strict=True)
        sent.append([start, [message["patch"] for message in messages[1:]]])
        expected.append(later)
    assert sum(map(len, expected)) > 200
    for misfit in MISFITS:
        sent.append([{"roll": 1, "rolls": 2, "list": [1, 2], "nothing": None}, [misfit]])
        expected.append([None])
    page = party.visit(party.phone(), "#/credits")
    assert json.loads(page.evaluate(FOLLOW, json.dumps(sent))) == expected
    assert page.evaluate("'polluted' in {}") is False


@pytest.mark.parametrize("fault", [{"patch": {"r": {"nothing": 1}}}, {"patch": {}, "base": -1}])
def test_a_patch_that_does_not_fit_brings_whole_views(party, fault):
    table, page, hellos = party.open_table("mot", start=False), party.phone(), []

    def garble(socket):
        def upward(text):
            if '"hello"' in text:
                hellos.append(json.loads(text)["patches"])
            server.send(text)

        server = socket.connect_to_server()
        socket.on_message(upward)
        server.on_message(
            lambda text: socket.send(
                json.dumps(json.loads(text) | fault)
                if '"patch"' in text and "Zoé" in text
                else text
            )
        )

    page.route_web_socket("**/socket", garble)
    table.show(page)
    table.host.do("add_bot", name="Max")
    expect(page.locator(".seat-row")).to_have_count(3)
    table.host.do("add_bot", name="Zoé")
    expect(page.locator(".seat-row")).to_have_count(4)
    assert (hellos[0], hellos[-1]) == (True, False)
