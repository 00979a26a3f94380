"""What stops `toutcourt site`, and what it then leaves alone. Nothing here needs Node."""

import hashlib
import shlex
import sys

import pytest
from click.testing import CliRunner

from toutcourt.cli import main
from toutcourt.errors import Refused
from toutcourt.site import folder, sources


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """An empty cache, and a PATH that holds only what a test puts there."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("TOUTCOURT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def add(name, code):
        script = tmp_path / f"{name}.py"
        script.write_text(f"import sys\n{code}")
        run = shlex.join([sys.executable, str(script)])  # a first line cannot hold a space
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\nexec {run} "$@"\n')
        (tmp_path / "bin" / name).chmod(0o755)

    return add


def refusal(*arguments):
    done = CliRunner().invoke(main, ["site", *map(str, arguments)], env={"TOUTCOURT_LANG": "en"})
    assert done.exit_code == 1 and len(done.stderr.splitlines()) == 1
    return done.stderr


def contents(place):
    files = filter(lambda file: file.is_file() and "toutcourt" not in file.name, place.rglob("*"))
    return {file.relative_to(place).as_posix(): file.read_bytes() for file in files}


def test_without_npm_it_says_what_to_install(tmp_path):
    assert "Install Node.js" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_npm_is_quoted_when_it_fails(tmp_path, programs):
    programs("npm", "sys.exit('npm error\\nnetwork is down')")
    assert "npm failed: npm error network is down" in refusal(tmp_path / "site")


def test_a_download_with_another_hash_is_neither_used_nor_kept(tmp_path, programs):
    programs("npm", "open(sys.argv[-1] + '/pyodide.tgz', 'w').write('other')")
    (tmp_path / "cache").mkdir()
    said = refusal(tmp_path / "site")
    assert hashlib.sha256(b"other").hexdigest() in said and sources.PYODIDE.sha256 in said
    assert contents(tmp_path / "cache") == {}


def test_a_damaged_copy_in_the_cache_is_fetched_again(tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / f"cache/pyodide-{sources.PYODIDE.version}.download").write_text("damaged")
    assert "needs npm" in refusal(tmp_path / "site")


@pytest.mark.parametrize(
    "address",
    ["example.org", "javascript:alert(1)", "https://", "http://[", "http://a:b/", "http://a/#/x"],
)
def test_a_server_must_be_a_plain_web_address(tmp_path, address):
    assert "is not a server’s address" in refusal(tmp_path / "site", "--server", address)


@pytest.mark.parametrize("earlier", [{}, {"index.html": b"old"}])
def test_a_folder_with_somebody_elses_file_is_left_as_it_is(tmp_path, earlier):
    place = tmp_path / "site"
    folder.write(place, earlier)
    (place / "notes").mkdir()
    (place / "notes/mine.txt").write_text("mine")
    assert "holds notes/mine.txt" in refusal(place)
    assert contents(place) == earlier | {"notes/mine.txt": b"mine"}


def test_a_build_replaces_the_one_before_and_keeps_the_hosts_own_files(tmp_path):
    place = tmp_path / "site"
    folder.write(place, {"index.html": b"old", "packs/old.zip": b"old"})
    (place / ".git").mkdir()
    own = {".git/HEAD": b"main", "CNAME": b"example.org"}
    for name, data in own.items():
        (place / name).write_bytes(data)
    folder.write(place, {"index.html": b"new"})
    assert contents(place) == own | {"index.html": b"new"}


def test_nothing_is_written_through_a_link(tmp_path):
    folder.write(tmp_path / "site", {})
    (tmp_path / "site/packs").symlink_to(tmp_path / "bin")
    with pytest.raises(Refused, match="holds packs"):
        folder.write(tmp_path / "site", {"packs/core.zip": b""})
