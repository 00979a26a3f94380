"""The game record, format 1: a JSON file that holds every die and every verdict of one game."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from toutcourt import text
from toutcourt.errors import Refused
from toutcourt.game import Event, Fact, Rules, StateT
from toutcourt.i18n import translate

FORMAT = 1
MAX_BYTES = 4_000_000
_QUOTED_REASON = 200

T = TypeVar("T")


class Record(Struct, frozen=True, kw_only=True):
    """Options and events are plain JSON here: only the game knows what they mean."""

    format: int = FORMAT
    game: str
    seats: tuple[str, ...]
    options: dict[str, Any] = {}
    events: tuple[Any, ...] = ()


def make_record(
    game: str, seats: Sequence[str], options: Struct, events: Sequence[Event]
) -> Record:
    return Record(
        game=game, seats=tuple(seats), options=as_json(options), events=tuple(as_json(events))
    )


def parse_record(data: bytes | str) -> Record:
    """Read a record as an editor may have saved it. Its events are checked by `walk`."""
    if len(data) > MAX_BYTES:
        raise Refused("too_large", limit=MAX_BYTES)
    source = (text.decode(data) if isinstance(data, bytes) else data).lstrip("\ufeff")
    try:
        document = msgspec.json.decode(source)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise _not_json(str(error), source) from error
    if not isinstance(document, dict) or "format" not in document:
        raise Refused("not_a_record")
    # A later format may have any shape, so this comes before the shape is checked.
    if type(document["format"]) is int and document["format"] != FORMAT:
        raise Refused("unknown_format", found=document["format"], known=FORMAT)
    return convert(document, Record, "bad_record")


class _NotJson(Refused):
    """Programs see one code. People are told what `kind` of file it is, where that is plain."""

    def text(self, language: str) -> str:
        return translate(language, f"error.{self.code}.{self.details['kind']}", **self.details)


def _not_json(error: str, source: str) -> Refused:
    reason, start = _with_line(error, source), source.lstrip()
    kinds = {
        "empty": not start,
        "page": start.startswith("<"),
        "document": start.startswith(("{\\rtf", "%PDF")),
        "cut": start.startswith("{") and _is_cut(start),
        "several": "trailing characters" in error and re.search(r"}\s*{", start),
        "quotes": re.search(r"[“”«»]\s*format", start),
    }
    for kind, fits in kinds.items():
        if fits:
            return _NotJson("not_json", reason=reason, kind=kind)
    return Refused("not_json", reason=reason)


def _is_cut(source: str) -> bool:
    # A cut inside a number or `true`, or a line end added after it, reads as another fault.
    try:
        msgspec.json.decode(source.rstrip().rstrip("-+.").rstrip("truefalsn"))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        return "truncated" in str(error)
    return False


def _with_line(reason: str, source: str) -> str:
    """msgspec counts bytes, and editors count lines."""

    def line(offset: re.Match[str]) -> str:
        number = source.encode(errors="replace").count(b"\n", 0, int(offset[1])) + 1
        return f"(line {number}, byte {offset[1]})"

    return re.sub(r"\(byte (\d+)\)$", line, reason.removeprefix("JSON is malformed: "))


def read_record(path: str | Path) -> Record:
    return parse_record(text.read_bytes(path, MAX_BYTES))


def dump_record(record: Record) -> bytes:
    """UTF-8 with one event a line, so that it reads and compares well."""
    head = msgspec.json.encode(msgspec.structs.replace(record, events=()))
    lines = b",".join(b"\n " + msgspec.json.encode(event) for event in record.events)
    return head.removesuffix(b"]}") + lines + b"\n]}\n"


def walk(
    rules: Rules[Any, StateT], record: Record
) -> Iterator[tuple[Event | None, StateT, Sequence[Fact]]]:
    """The start, then each event with its state and facts. A refusal names the event at fault."""
    if record.game != rules.name:
        raise Refused("other_game", found=record.game[:40], wanted=rules.name)
    state = rules.start(convert(record.options, rules.options, "bad_options"), len(record.seats))
    yield None, state, ()
    for index, written in enumerate(record.events):
        try:
            event: Event = convert(written, rules.events, "bad_event")
            state, facts = rules.apply(state, event)
        except Refused as refusal:
            refusal.event = index
            raise
        yield event, state, facts


def final_state(rules: Rules[Any, StateT], record: Record) -> StateT:
    for _, state, _ in walk(rules, record):
        last = state
    return last


def convert(value: object, shape: type[T], code: str) -> T:
    """Plain JSON as a typed value, or a refusal with this code that says what does not fit."""
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Refused(code, reason=str(error)[:_QUOTED_REASON]) from error


def as_json(value: object) -> Any:
    """A typed value as it would be read back from a file: dicts, lists, strings and numbers."""
    return msgspec.json.decode(msgspec.json.encode(value))
