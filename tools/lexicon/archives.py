"""Fetches the pinned source packages and reads them as archives. None of their code is run."""

import io
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec import Struct, toml

_AR_MAGIC_BYTES, _AR_HEADER_BYTES = 8, 60


class BuildError(Exception):
    pass


class Source(Struct, frozen=True):
    client: Literal["apt", "pip", "npm"]
    package: str
    version: str
    sha256: str
    licence: str
    notice: str | None = None

    def command(self) -> list[str]:
        """Downloads the archive to the current folder, from whatever registry the client uses."""
        if self.client == "apt":
            return ["apt-get", "download", f"{self.package}={self.version}"]
        if self.client == "npm":
            return ["npm", "pack", "--silent", "--ignore-scripts", f"{self.package}@{self.version}"]
        pip = [sys.executable, "-m", "pip", "download", "--quiet"]
        return [*pip, "--no-deps", "--only-binary=:all:", f"{self.package}=={self.version}"]


SOURCES = toml.decode(Path(__file__).with_name("sources.toml").read_bytes(), type=dict[str, Source])


class Archives:
    """The sources, kept in a folder. A file there is recognised by its hash, whatever its name."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        held = {_digest(path): path for path in folder.iterdir() if path.is_file()}
        self._paths = {
            name: held.get(source.sha256) or _fetch(source, folder)
            for name, source in SOURCES.items()
        }
        self._unpacked: dict[str, dict[str, bytes]] = {}

    def read(self, name: str, member: str) -> bytes:
        if SOURCES[name].client == "pip":
            with zipfile.ZipFile(self._paths[name]) as wheel:
                return wheel.read(member)
        return self.members(name)[member]

    def members(self, name: str) -> dict[str, bytes]:
        """Every file of a Debian or npm package, by its path."""
        if name not in self._unpacked:
            data = self._paths[name].read_bytes()
            is_deb = SOURCES[name].client == "apt"
            self._unpacked[name] = dict(_tar_files(_deb_payload(data) if is_deb else data))
        return self._unpacked[name]


def _fetch(source: Source, folder: Path) -> Path:
    command = source.command()
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        try:
            subprocess.run(command, cwd=scratch, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise BuildError(
                f"`{' '.join(command)}` failed: {error}. "
                f"Get {source.package} {source.version} another way and put it in {folder}."
            ) from error
        for path in Path(scratch).iterdir():
            if _digest(path) == source.sha256:
                return path.replace(folder / path.name)
    raise BuildError(f"{source.package} {source.version} does not have the pinned hash.")


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _deb_payload(deb: bytes) -> bytes:
    """A .deb is an `ar` archive, which the standard library does not read."""
    at = _AR_MAGIC_BYTES
    while True:
        header, at = deb[at : at + _AR_HEADER_BYTES], at + _AR_HEADER_BYTES
        size = int(header[48:58])
        if header.startswith(b"data.tar"):
            return deb[at : at + size]
        at += size + size % 2


def _tar_files(data: bytes) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(data)) as tar:
        for member in tar:
            if member.isfile() and (file := tar.extractfile(member)):
                yield member.name.removeprefix("./"), file.read()
