"""Damaging a SQLite file as a disk would."""

from pathlib import Path

_SIZE = 4096
_LEAF = 0x0A


def leaves(path, holding=b""):
    """Where the pages start that hold rows, and these bytes among them."""
    data = Path(path).read_bytes()
    starts = range(0, len(data), _SIZE)
    return [at for at in starts if data[at] == _LEAF and holding in data[at : at + _SIZE]]


def zero(path, *starts):
    with Path(path).open("r+b") as file:
        for start in starts:
            file.seek(start)
            file.write(bytes(_SIZE))
