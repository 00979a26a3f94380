"""What differs between two views, as the folded JSON Patch that docs/protocol.md describes.

It compares the structs themselves. Whatever a move leaves alone is the same object as before, so
a long game costs no more than a short one.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import ne
from typing import Any, NamedTuple

from msgspec import NODEFAULT, UNSET, Struct
from msgspec.structs import astuple, fields

Patch = dict[str, Any]

ADD, REMOVE, REPLACE = "+", "-", "="
_PLAIN = frozenset({str, int, float, bool, type(None)})
_ARRAYS = (tuple, list)


class _Member(NamedTuple):
    name: str
    short: str
    omitted: Any  # the value with which msgspec leaves it out


def between(old: Struct, new: Struct) -> Patch:
    """Both are of one type, and neither has been changed in place since it was sent."""
    patch: Patch = {}
    members, olds, news = _members(type(new)), astuple(old), astuple(new)
    for index in compress(count(), map(ne, olds, news)):
        (name, short, omitted), before, after = members[index], olds[index], news[index]
        if after is UNSET or (omitted is not NODEFAULT and _is_omitted(after, omitted)):
            patch[REMOVE + short] = 0
        elif before is UNSET or (omitted is not NODEFAULT and _is_omitted(before, omitted)):
            patch[ADD + name] = after
        elif type(after) in _PLAIN:  # as most are
            patch[short] = after
        else:
            _change(patch, short, before, after)
    return patch


def _change(patch: Patch, key: str, before: Any, after: Any) -> None:
    kind = type(after)
    if kind in _PLAIN:
        patch[key] = after
    elif kind in _ARRAYS:
        inner = _between_arrays(before, after) if type(before) in _ARRAYS else None
        patch[key] = after if inner is None else inner
    elif (
        kind is type(before)
        and isinstance(after, Struct)
        and not after.__struct_config__.array_like
    ):
        patch[key] = between(before, after)
    else:
        patch[REPLACE + key] = after


def _between_arrays(old: Sequence[Any], new: Sequence[Any]) -> Patch | None:
    """None if the new array is as short to send whole."""
    if not old or not new:
        return None
    changed, growth = [*compress(count(), map(ne, old, new))], len(new) - len(old)
    if type(new[0]) in _PLAIN and 3 * (len(changed) + abs(growth)) > len(new):
        return None
    patch: Patch = {}
    for index in changed:
        _change(patch, str(index), old[index], new[index])
    if growth > 0:
        patch |= {f"{ADD}{index}": new[index] for index in range(len(old), len(new))}
    elif growth < 0:
        patch |= {f"{REMOVE}{index}": 0 for index in reversed(range(len(new), len(old)))}
    return patch


def _is_omitted(value: Any, default: Any) -> bool:
    return value is default or (type(value) in (list, dict, set) and value == default)


@cache
def _members(kind: type[Struct]) -> tuple[_Member, ...]:
    config = kind.__struct_config__
    names = [*kind.__struct_encode_fields__, config.tag_field or ""]
    found = []
    for field in fields(kind):
        default = (
            field.default_factory() if field.default_factory in (list, dict, set) else field.default
        )
        name = field.encode_name
        found.append(
            _Member(name, _shortened(name, names), default if config.omit_defaults else NODEFAULT)
        )
    return tuple(found)


def _shortened(name: str, names: Sequence[str]) -> str:
    """Its shortest beginning that no other name shares."""
    starts = (name[:length] for length in range(1, len(name)))
    return next((s for s in starts if sum(each.startswith(s) for each in names) == 1), name)
