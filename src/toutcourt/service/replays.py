"""Work on whole records. It can take seconds, so it runs in a worker process."""

import gzip
import io

import msgspec

from toutcourt.errors import Refused
from toutcourt.record import Record, parse_record
from toutcourt.table import lobby, log, views

MAX_REPLAY_BYTES = 32_000_000


def packed_replay(source: Record | bytes, shown_as: log.Adjusted | None = None) -> bytes:
    """`{room, frames}` as compressed JSON. Frames repeat each other, so they shrink well."""
    record = parse_record(source) if isinstance(source, bytes) else source
    room, frames = views.replay(record, shown_as)
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3, mtime=0) as file:
        file.write(b'{"room":%b,"frames":[' % msgspec.json.encode(room))
        for index, frame in enumerate(frames):
            file.write(b"," * bool(index) + msgspec.json.encode(frame))
            if file.tell() > MAX_REPLAY_BYTES:
                raise Refused("replay_too_long")
        file.write(b"]}")
    return packed.getvalue()


def opening_of(data: bytes, host: str) -> log.Changes:
    return lobby.opening_from(parse_record(data), host)
