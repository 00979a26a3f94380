"""A real PostgreSQL, nginx and Caddy: found or installed, then started on loopback. Also npm."""

import atexit
import itertools
import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import psycopg
import pytest

from tests.serving import PATIENCE

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0

# Where packages put programs that are not on PATH.
_FOLDERS = (
    "usr/sbin",
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)
_PACKAGES = {  # for apt, Homebrew and winget
    "initdb": ("postgresql", "postgresql@17", "PostgreSQL.PostgreSQL.17"),
    "nginx": ("nginx", "nginx", "nginxinc.nginx"),
    "caddy": ("caddy", "caddy", "CaddyServer.Caddy"),
    "npm": ("npm", "node", "OpenJS.NodeJS.LTS"),
}


def program(name):
    if not _find(name) and _may_install():
        _apt_install(name)
    if not (found := _find(name)):
        pytest.fail(f"These tests need {name}. Install it with: {_by_hand(name)}", pytrace=False)
    return Path(found).resolve()


def plans():
    """Each missing program, and how it would be installed."""
    for name, (package, _, _) in _PACKAGES.items():
        if not _find(name):
            by_user = f"its tests fail until you run {_by_hand(name)}"
            yield package, f"apt-get install {package}" if _may_install() else by_user


def _may_install():
    return IS_ROOT and shutil.which("apt-get")


def _by_hand(name):
    apt, brew, winget = _PACKAGES[name]
    commands = {"darwin": f"brew install {brew}", "win32": f"winget install {winget}"}
    return commands.get(sys.platform, f"sudo apt-get install {apt}")


def _find(name):
    root = Path(Path(sys.executable).anchor)
    known = (str(folder) for pattern in _FOLDERS for folder in sorted(root.glob(pattern))[::-1])
    return shutil.which(name, path=os.pathsep.join([os.environ.get("PATH", ""), *known]))


def _apt_install(name):
    """Twice, since another test process may hold apt's lock, or be installing the same thing."""
    apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=200"]
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    install = ["install", "--yes", "--no-install-recommends", _PACKAGES[name][0]]
    for command in (["update"], install) * 2:
        if not _find(name):
            subprocess.run([*apt, *command], env=quiet, check=False)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(is_ready, process, log):
    deadline = time.monotonic() + PATIENCE
    while not is_ready():
        assert process.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.02)


class Postgres:
    """A scratch cluster. PostgreSQL refuses to run as root, so root runs it as `nobody`."""

    def __init__(self, fsync=False):
        self.port = free_port()
        self._fsync = fsync
        self._programs = program("initdb").parent
        self._folder = Path(tempfile.mkdtemp(prefix="toutcourt-postgres-"))
        self._log = self._folder / "log"
        self._how = {"cwd": self._folder} | ({"user": "nobody"} if IS_ROOT else {})
        self._numbers = itertools.count()
        if IS_ROOT:
            shutil.chown(self._folder, "nobody")
        options = ["--no-sync", "--auth=trust", "--username=tester", "--no-locale", "-E", "UTF8"]
        self._run("initdb", *options)
        self.start()

    def _run(self, name, *arguments):
        command = [self._programs / name, "-D", "data", *arguments]
        done = subprocess.run(command, capture_output=True, text=True, **self._how)
        assert done.returncode == 0, done.stderr

    @property
    def pid(self):
        return self._process.pid

    def url(self, database):
        return f"postgresql://tester:hunter2@127.0.0.1:{self.port}/{database}"

    def start(self):
        settings = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", f"fsync={self._fsync}"]
        with self._log.open("ab") as log:
            command = [self._programs / "postgres", "-D", "data", *settings]
            self._process = subprocess.Popen(command, stdout=log, stderr=log, **self._how)
        wait_for(self._answers, self._process, self._log)

    def _answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def crash(self):
        if self._process.poll() is None:
            self._run("pg_ctl", "stop", "--mode=immediate", "--no-wait")
            self._process.wait(PATIENCE)

    def new_database(self):
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)


@cache
def postgres():
    """The one cluster of this test process."""
    cluster = Postgres()
    atexit.register(cluster.remove)
    return cluster


def new_location(kind, folder):
    """What `--db` takes, for an empty store of this kind."""
    return postgres().new_database() if kind == "postgres" else str(folder / "games.db")


@contextmanager
def nginx(folder, locations, upstreams="", connections=512):
    """Yields the URL of an nginx that serves these `location` blocks."""
    port, log = free_port(), folder / "nginx.log"
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""
        {"user root;" if IS_ROOT else ""}
        daemon off; master_process off; pid nginx.pid; error_log stderr;
        events {{ worker_connections {connections}; }}
        http {{
            access_log off;
            {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            {upstreams}
            server {{ listen 127.0.0.1:{port} backlog={connections}; {locations} }}
        }}
        """
    )
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with log.open("wb") as output, subprocess.Popen(command, stderr=output) as process:
        try:
            wait_for((folder / "nginx.pid").exists, process, log)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.send_signal(signal.SIGTERM)


@contextmanager
def caddy(folder, sites):
    """Yields the URL of a Caddy that serves these sites at `{$DOMAIN}`, and its authority's file.

    It signs its own certificate, asks nobody for one, and leaves the machine's trust as it is.
    """
    port, log = free_port(), folder / "caddy.log"
    options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
    options += ["auto_https disable_redirects", "ocsp_stapling off"]
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", sites]))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    how = {"cwd": folder, "env": os.environ | homes | {"DOMAIN": f"localhost:{port}"}}
    command = [program("caddy"), "run", "--config", "Caddyfile", "--adapter", "caddyfile"]
    authority = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"

    def shakes_hands():
        try:
            trusting = ssl.create_default_context(cafile=authority)
            with socket.create_connection(("127.0.0.1", port), PATIENCE) as plain:
                trusting.wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True

    with log.open("wb") as output, subprocess.Popen(command, stderr=output, **how) as process:
        try:
            wait_for(shakes_hands, process, log)
            yield f"https://localhost:{port}/", authority
        finally:
            process.kill()
