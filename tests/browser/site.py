"""The static site, built once a run and served by a plain file server under a sub-path."""

import gzip
import os
import socket
import threading
from contextlib import suppress
from functools import lru_cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from filelock import FileLock

from tests import services
from toutcourt.site import build

PREFIX = "/some/where/"
TEXT = (".html", ".css", ".js", ".mjs", ".json", ".svg", ".webmanifest")
_gzipped = lru_cache(512)(lambda body: gzip.compress(body, 6))


class Host:
    """Like most static hosts, it compresses text alone, unless given other suffixes.

    `sent` lists each answer's path and bytes. `spoil(path, body)` may return another body: a
    shorter one ends as a dropped connection.
    """

    def __init__(self, folder, compressed=TEXT):
        self.folder, self.compressed = Path(folder), compressed
        self.sent, self.spoil = [], lambda path, body: body
        self.port, self._server, self._connections = 0, None, set()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{PREFIX}"

    def start(self):
        if not self._server:
            self._server = _Server(("127.0.0.1", self.port), _Handler)
            self._server.host, self.port = self, self._server.server_port
            threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
            for connection in list(self._connections):
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.host._connections.add(self.connection)
        with suppress(ConnectionError):
            super().handle()
        self.server.host._connections.discard(self.connection)

    def do_GET(self):
        host, asked = self.server.host, self.path.partition("?")[0]
        path = asked.removeprefix(PREFIX) or "index.html"
        file = host.folder / path
        if not asked.startswith(PREFIX) or ".." in path or not file.is_file():
            return self.send_error(404)
        whole = file.read_bytes()
        body = host.spoil(path, whole)
        self.close_connection = cut = len(body) < len(whole)
        self.send_response(200)
        if not cut and path.endswith(host.compressed):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", len(whole if cut else body))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        host.sent.append((path, len(body)))
        return self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A test that stops it starts it again."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site/site.json").exists():
            services.program("npm")
            build(shared / "site")
    with Host(shared / "site") as host:
        yield host
