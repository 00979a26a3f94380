"""Write what goes over the wire as TypeScript declarations, for `tsc` to hold the client to.

`#wire/shell` has what every table shares, and `#wire/GAME` a game's own shapes. Only JSDoc
comments import them, so the browser still needs no build. `npm run check` runs this, then `tsc`.
"""

import inspect
import json
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Union, get_args, get_type_hints

import msgspec
from msgspec import Struct
from msgspec.inspect import StructType, Type, multi_type_info

from toutcourt import catalog
from toutcourt.director import Action
from toutcourt.game import Event, Fact
from toutcourt.runner.outgoing import Outgoing, Patched
from toutcourt.service import File, Route, session, tables
from toutcourt.table import messages, views

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / ".wire-types"
# tsconfig.json lists this file, so that `tsc` alone says what it lacks.
MARKER = "run-npm-run-check-to-write-these.d.ts"
EXAMPLES = {
    path.parent.name: f"examples.{path.parent.name}" for path in ROOT.glob("examples/*/__init__.py")
}
# Shared code does not know what each game puts in these.
_ANY = "Record<string, any>"
OPEN = {Struct: _ANY} | dict.fromkeys((Event, Fact), f"{{ type: string }} & {_ANY}")

Schema = dict[str, Any]


def shell_schema() -> Schema:
    # The connection has made an ordinary update of it before anything else sees it.
    heard = [kind for kind in Outgoing.__subclasses__() if kind is not Patched]
    unions = {
        "Request": messages.Message,
        "Outgoing": _union([*heard, session.Pong]),
    }
    asked = [messages.Message, session.Hello]
    return _schema(unions, tables.ROUTES, [views.Frame], asked)


def game_schema(game: str) -> Schema:
    director = catalog.part(game, "director")
    routes = catalog.part(game, "routes") if game in catalog.having("routes") else ()
    package = f"{catalog.GAMES[game]}."
    facts = [fact for fact in Fact.__subclasses__() if fact.__module__.startswith(package)]
    steps = get_args(director.steps) or [director.steps]
    names = {
        "GameView": get_type_hints(director.view)["return"],
        "GameSettings": director.settings,
        "GameAction": director.actions,
        "GameNews": _union([director.rules.events, *facts]),
        "GameStep": _union(step for step in steps if step not in director.secrets),
    }
    return _schema(names, routes, [*_encoded_early(routes, package)], [director.actions])


def _union(members: Iterable[Any]) -> Any:
    return Union[tuple(members)]  # noqa: UP007


def _encoded_early(routes: Iterable[Route], package: str) -> Iterator[type]:
    """A route that returns a `File` hides its shape: take the structs of the modules it uses."""
    for route in routes:
        for _, module in inspect.getmembers(inspect.getmodule(route.function), inspect.ismodule):
            if module.__name__.startswith(package):
                for _, found in inspect.getmembers(module, inspect.isclass):
                    if issubclass(found, Struct) and found.__module__ == module.__name__:
                        yield found


def _schema(
    names: Mapping[str, Any], routes: Iterable[Route], sent: list[Any], asked: list[Any]
) -> Schema:
    """`names`, `Routes` (each path's answer), and every struct in these, `sent` and `asked`."""
    hints = {route.path: get_type_hints(route.function)["return"] for route in routes}
    answers = {path: answer for path, answer in hints.items() if answer is not File}
    roots = [*names.values(), *answers.values(), *sent, *asked]
    structs = [*_structs(multi_type_info(roots))]
    references, components = msgspec.json.schema_components([*roots, *structs])
    requests = _structs(multi_type_info(asked))
    for struct, reference in zip(structs, references[len(roots) :], strict=True):
        component = components[reference["$ref"].rpartition("/")[2]]
        if issubclass(struct, Action):
            component["title"] += "Action"  # an event often has the same name
        if struct in OPEN:
            component["tsType"] = OPEN[struct]
        elif struct not in requests and not struct.__struct_config__.omit_defaults:
            # A default excuses the client from sending a field, but the server always sends it.
            fields = msgspec.structs.fields(struct)
            component["required"] += [
                field.encode_name for field in fields if field.default is not msgspec.UNSET
            ]
    found = iter(references)
    named = {name: {"title": name, "allOf": [next(found)]} for name in names}
    by_path = {path: next(found) for path in answers}
    return {
        "title": "Routes",
        "type": "object",
        "properties": by_path,
        "required": [*by_path],
        "$defs": components | named,
    }


def _structs(parts: Iterable[Any], found: dict[type[Struct], None] | None = None) -> Any:
    """Every struct that these types hold, at any depth, in a steady order."""
    found = {} if found is None else found
    for part in parts:
        if isinstance(part, StructType):
            if part.cls not in found:
                found[part.cls] = None
                _structs([field.type for field in part.fields], found)
        elif isinstance(part, Type):
            _structs(msgspec.structs.astuple(part), found)
        elif isinstance(part, tuple):
            _structs(part, found)
    return found


def main() -> None:
    catalog.GAMES.update(EXAMPLES)
    schemas = {game: game_schema(game) for game in catalog.GAMES} | {"shell": shell_schema()}
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, schema in schemas.items():
        (FOLDER / f"{name}.json").write_text(json.dumps(schema), encoding="utf-8")
    paths = [FOLDER / f"{name}.json" for name in schemas]
    subprocess.run(["node", ROOT / "tools" / "declarations.js", *paths], check=True)
    (FOLDER / MARKER).touch()


if __name__ == "__main__":
    main()
