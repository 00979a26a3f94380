"""Views kept by patches are equal to whole ones."""

import json

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import UNSET, Struct, UnsetType

from tests.runner.patching import Watched, applied, stirred, unfold
from tests.runner.test_runner import Guest, until
from tests.table.driver import handle_of
from toutcourt.mot import lexicon, solver
from toutcourt.native import NativeRunner
from toutcourt.runner import outgoing, patches, telling
from toutcourt.runner.audience import Visit
from toutcourt.store import open_store
from toutcourt.table import lobby, messages, views


def plain(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("seed", range(8))
async def test_patched_views_are_the_whole_ones_whatever_happens(seed, size, monkeypatch):
    monkeypatch.setattr(telling, "CROWD", 1 if seed % 4 < 2 else 100)
    count = version = 0
    for twins in stirred(seed, size(2000, quick=1000)):
        for message, whole, expected in twins.steps():
            if message["type"] == "welcome":
                held = {"room": message["room"], "play": message["play"]}
            else:
                assert message.get("base", message["version"] - 1) == version
                assert (message["version"], message["news"]) == (whole["version"], whole["news"])
                assert set(whole) <= {"type", "now", "version", "news", "room", "play", "ack"}
                held = applied(held, message["patch"])
                count += 1
            version = message["version"]
            assert held == expected
    assert count > 50


class Leaf(Struct, omit_defaults=True, tag_field="kind", tag="leaf"):
    roll: int = 0
    rolls: tuple[int, ...] = ()
    keys: dict[str, int] = {}
    maybe: int | UnsetType = UNSET


class Pair(Struct, array_like=True):
    first: int
    second: int


class Branch(Struct, rename={"right": "left_over"}):
    left: object
    right: object


few = st.integers(2, 4)
trees = st.recursive(
    st.none()
    | st.booleans()
    | few
    | st.builds(Pair, few, few)
    | st.builds(
        Leaf,
        st.integers(0, 2),
        st.lists(few, max_size=8).map(tuple),
        st.dictionaries(st.sampled_from(["+a", "-", "a/b", "__proto__"]), few),
        few | st.just(UNSET),
    ),
    lambda inner: st.lists(inner, max_size=4) | st.builds(Branch, inner, inner),
    max_leaves=8,
)


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(trees, min_size=2, max_size=4))
def test_any_view_that_a_new_game_might_have_can_be_patched(shapes):
    for before in shapes:
        for after in shapes:
            old, new = Branch(before, 0), Branch(after, 0)
            assert applied(plain(old), plain(patches.between(old, new))) == plain(new)


def test_one_patch_serves_everybody_and_only_the_asker_is_acknowledged():
    table, heard = Watched.started("versailles"), {}
    for who in ("ana", "bo", "cy"):
        table.watch(who).clients[1].listener = heard.setdefault(who, []).append
    for key in ("first", "second"):
        table.send("ana", messages.Pause(key=key) if key == "first" else messages.Resume(key=key))
    ana, bo, cy = (each[-1] for each in heard.values())
    assert bo is cy and ana.patch is bo.patch
    assert (ana.ack, bo.ack) == (f"{handle_of('ana')}:second", UNSET)


def test_spectators_who_came_one_by_one_share_a_patch():
    table, heard = Watched.started("mot"), {}
    for who in ("cy", "di"):
        table.watch(who).clients[1].listener = heard.setdefault(who, []).append
    table.act("ana", "roll")
    table.act("ana", "announce", letters=5)
    assert heard["cy"][-1] is heard["di"][-1]


def test_a_late_roll_of_the_word_game_sends_one_line_of_the_grid():
    table = Watched.started("mot", target=999)
    twins = table.watch("cy")
    for _ in range(30):
        table.act(("ana", "bo")[table.view.throwers[0]], "roll")
        words = solver.solve(lexicon.load("fr"), table.state.need(0)).words
        table.act("ana", "announce", letters=5, text=words[0] if words else "")
        while table.state.phase != "roll":
            table.ring()
    *_, (_, _, before), (last, _, after) = twins.steps()
    steps = [step for step in unfold(before, last["patch"]) if "/grid" in step["path"]]
    line = after["play"]["view"]["grid"][29]
    assert steps == [{"op": "add", "path": "/play/view/grid/29", "value": line}]


async def test_patches_follow_what_another_node_writes(tmp_path):
    db, heard = str(tmp_path / "games.db"), []
    async with NativeRunner(open_store(db)) as one, NativeRunner(open_store(db)) as other:
        code = await one.open_table(lobby.opening("versailles", "ana"))
        client = await other.join(code, "ana", heard.append, Visit(wants_patches=True))
        await until(lambda: heard)
        ana = await Guest().join(one, code, "ana")
        await ana.ask(messages.Sit("Ana"), messages.Start(), messages.Pause(key="last"))
        await until(lambda: getattr(heard[-1], "ack", "") == "ana:last")
        held = plain({"room": heard[0].room, "play": heard[0].play})
        for message in heard[1:]:
            if isinstance(message, outgoing.Patched):
                held = applied(held, plain(message.patch))
        table = client.live.table
        assert held == plain({"room": views.room(table), "play": views.play(table)})
        assert held["room"]["pause"]
