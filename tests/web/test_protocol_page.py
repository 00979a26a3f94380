"""docs/protocol.md keeps up with the code."""

import asyncio
import re
import sys
from pathlib import Path

import msgspec
import pytest

import toutcourt
from toutcourt import catalog, engines
from toutcourt.game import Fact
from toutcourt.mot.view import MotView
from toutcourt.runner import outgoing
from toutcourt.service.summaries import Summary
from toutcourt.table import messages, views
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
    [script] = re.findall(r"```python\n(.*?)```", page("protocol"), re.DOTALL)
    client = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, hosted.url, stdout=asyncio.subprocess.PIPE
    )
    assert (await client.communicate())[0].strip() == b"Winners: []"


def test_every_message_action_view_and_fact_is_described():
    directors = [engines.director_of(game) for game in catalog.GAMES]
    ours = [fact for fact in Fact.__subclasses__() if fact.__module__.startswith("toutcourt.")]
    names = wire_names(messages.Message, MotView, CourtView, Summary, *ours)
    for director in directors:
        names |= wire_names(director.actions, director.settings, director.profile)
    for shape in (
        views.RoomView,
        views.SeatView,
        views.PlayView,
        *outgoing.Outgoing.__subclasses__(),
    ):
        names |= set(shape.__struct_fields__)
    names |= wire_names(views.log.TableSettings, views.PauseView, views.UndoView, views.ClaimView)
    assert names - quoted("protocol", "formats", "words", "rules") == set()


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
