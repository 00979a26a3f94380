"""Finding a bot by its name: a built-in level, or somebody's own as `module:Class`."""

import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from toutcourt import strength
from toutcourt.errors import Refused
from toutcourt.strength import Level, Scale
from toutcourt.table.identity import fit_name

Entrant = Level | Callable[[], Any]
"""A level or a strength, `module:Class`, `file.py:Class`, or the class itself."""

_QUOTED = 200


def name_of(entrant: Entrant) -> str:
    return getattr(entrant, "__name__", str(entrant))


def as_given(typed: str) -> str:
    """A level may be typed in any case, and a file's or a class's name may not."""
    return typed if is_own(typed) else typed.lower()


def is_own(entrant: str) -> bool:
    return ":" in entrant


def seat_name(entrant: str) -> str:
    if strength.number(entrant):  # "40: 12" would be a poor way to give a score
        return f"Robot-{entrant}"
    return fit_name(entrant.rpartition(":")[2] if is_own(entrant) else entrant.title(), ())


def is_level(entrant: Entrant, levels: Sequence[str], scale: Scale | None = None) -> bool:
    if callable(entrant) or is_own(str(entrant)):
        return False
    if entrant in levels or (scale and scale.of(entrant)):
        return True
    known = strength.choices(levels, scale)
    raise Refused("unknown_entrant", found=str(entrant)[:_QUOTED], known=known)


def own_bot(entrant: Entrant, method: str) -> Any:
    """A new bot, which must have this method."""
    with blamed_on(entrant, "bot_not_loaded"):
        bot = (entrant if callable(entrant) else _load(entrant))()
    if not callable(getattr(bot, method, None)):
        raise Refused("not_a_bot", bot=name_of(entrant), method=method)
    return bot


@cache
def _load(name: str) -> Any:
    where, _, attribute = name.rpartition(":")
    if where.endswith(".py"):
        return getattr(_import_file(Path(where).resolve(strict=True)), attribute)
    _search_first(Path.cwd())
    return getattr(importlib.import_module(where), attribute)


def _import_file(file: Path) -> ModuleType:
    """That very file, even if a module has its name already, as `old/bot.py` has `new/bot.py`'s."""
    name = file.stem
    while taken := sys.modules.get(name):
        if Path(getattr(taken, "__file__", None) or "").resolve() == file:
            return taken
        name += "_"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    _search_first(file.parent)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _search_first(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


@contextmanager
def blamed_on(entrant: Entrant, code: str, **details: str | int) -> Iterator[None]:
    """Turn whatever somebody's own code raises into a refusal that says what and where."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise Refused(code, bot=name_of(entrant), reason=_explain(error), **details) from error


def _explain(error: BaseException) -> str:
    reason = f"{type(error).__name__}: {error}"[:_QUOTED]
    libraries = (Path(__file__).parents[1], Path(traceback.__file__).parent)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        if file.is_file() and not any(map(file.is_relative_to, libraries)):
            return f"{reason} ({file.name}:{frame.lineno})"
    return reason
