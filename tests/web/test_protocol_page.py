"""docs/protocol.md keeps up with the code."""

import asyncio
import json
import re
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

import toutcourt
from toutcourt import catalog, engines
from toutcourt.game import Fact
from toutcourt.mot.everybody.view import EverybodyView
from toutcourt.mot.view import MotView
from toutcourt.record import as_json
from toutcourt.runner import outgoing
from toutcourt.service.summaries import Summary
from toutcourt.service.tables import Info
from toutcourt.table import messages, views
from toutcourt.versailles.favours import Offer
from toutcourt.versailles.view import CourtView
from toutcourt.web.app import make_app

DOCS = Path(__file__).parents[2] / "docs"
SOURCE = Path(toutcourt.__file__).parent


def page(*names):
    return "\n".join((DOCS / f"{name}.md").read_text(encoding="utf-8") for name in names)


def quoted(*names):
    return set(re.findall(r"`(\w+)\??`", page(*names)))


def wire_names(*shapes):
    """Every field, tag and constant that these types can put on the wire."""
    _, components = msgspec.json.schema_components(shapes)
    return {
        name
        for component in components.values()
        for field, schema in component.get("properties", {}).items()
        for name in (field, *schema.get("enum", ()))
    }


async def test_the_example_client_plays_a_game(hosted):
    script = re.findall(r"```python\n(.*?)```", page("protocol"), re.DOTALL)[0]
    client = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, hosted.url, stdout=asyncio.subprocess.PIPE
    )
    assert (await client.communicate())[0].strip() == b"Winners: []"


def test_every_message_action_view_and_fact_is_described():
    directors = [engines.director_of(game) for game in catalog.GAMES]
    ours = [fact for fact in Fact.__subclasses__() if fact.__module__.startswith("toutcourt.")]
    names = wire_names(messages.Message, MotView, EverybodyView, CourtView, Summary, *ours)
    for director in directors:
        names |= wire_names(director.actions, director.settings, director.profile)
    for shape in (
        views.RoomView,
        views.SeatView,
        views.MemberView,
        views.PlayView,
        views.GameView,
        Info,
        *outgoing.Outgoing.__subclasses__(),
    ):
        names |= set(shape.__struct_fields__)
    names |= wire_names(views.log.TableSettings, views.PauseView, views.UndoView, views.ClaimView)
    assert names - quoted("protocol", "formats", "words", "rules") == set()


def rows_under(heading):
    """The cells of the page's table whose first column has this heading."""
    rows = re.search(rf"\| {heading} \|.*\n.*\n((?:\|.*\n)+)", page("protocol"))[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]


def values_of(kind):
    """What a type allows, as the page words it."""
    match kind:
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType(values=values):
            return sorted(values)
        case inspect.IntType() | inspect.FloatType() if (kind.gt, kind.lt) == (None, None):
            whole = "whole, " * isinstance(kind, inspect.IntType)
            return f"{whole}{kind.ge} " + ("or more" if kind.le is None else f"to {kind.le}")
        case inspect.StrType(max_length=longest):
            return f"up to {longest} characters"
        case inspect.UnionType(types=(first, inspect.NoneType())):
            return f"{values_of(first)}, or null"
        case inspect.StructType():
            return "an object"
        case inspect.VarTupleType(item_type=inspect.StrType(max_length=longest)):
            return f"up to {kind.max_length} strings of up to {longest} characters"
    raise AssertionError(f"The page has no wording for {kind}")


SETTINGS = {"`house`": views.log.TableSettings} | {
    f"`{game}` {heading}": shape
    for game in catalog.GAMES
    for heading, shape in (
        ("setting", engines.director_of(game).settings),
        ("profile", engines.director_of(game).profile),
    )
    if shape.__struct_fields__
}


@pytest.mark.parametrize("heading", SETTINGS)
def test_every_setting_has_the_range_and_default_of_the_code(heading):
    written = {
        name.strip("`"): (
            sorted(re.findall(r"`(\w+)`", values)) or values,
            json.loads(default.strip("`")),
        )
        for name, values, default, _ in rows_under(f"{heading} \\| Values")
    }
    defaults = as_json(SETTINGS[heading]())
    fields = inspect.type_info(SETTINGS[heading]).fields
    assert written == {f.name: (values_of(f.type), defaults[f.name]) for f in fields}


@pytest.mark.parametrize(
    ("heading", "shape"), [("An offer", Offer), ("`play`", views.PlayView)], ids=["offer", "play"]
)
def test_a_table_of_fields_has_exactly_those_of_the_code(heading, shape):
    assert {row[0].strip("`") for row in rows_under(heading)} == set(shape.__struct_fields__)


@pytest.mark.parametrize(
    "pattern",
    ["table/*.py", "runner/*.py", "service/*.py", "web/*.py", "*/director.py", "*/routes.py"],
)
def test_every_error_is_listed(pattern):
    files = [path for path in SOURCE.glob(pattern) if path.name != "server.py"]  # start-up's
    codes = {
        code
        for path in files
        for code in re.findall(r'Refused\(\s*"(\w+)"', path.read_text(encoding="utf-8"))
    }
    assert codes and codes - quoted("protocol", "formats") == set()


async def test_every_api_route_is_listed(hosted):
    paths = {resource.canonical for resource in make_app(hosted.context, None).router.resources()}
    text = page("protocol", "words", "printing").replace("{mot|versailles}", "{game}")
    assert [path for path in paths if path.startswith("/api/") and path[1:] not in text] == []
