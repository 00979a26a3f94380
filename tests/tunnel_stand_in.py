"""Stands in for `cloudflared` or `tailscale funnel`, on loopback alone.

It prints the lines by which the real program reports a link or a failure. It then relays requests
from a port of its own as that service does, which it writes to `running.json` with its process id.
A caller names the address that it pretends to come from in `Stand-In-Visitor`.
"""

import json
import os
import re
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

HOSTS = {
    "cloudflared": "fourteen-remarkably-quiet-tournaments.trycloudflare.com",
    "tailscale": "den.tail12.ts.net",
}
APPROVAL = "https://login.tailscale.com/f/funnel?node=n123CNTRL"


class StandIns:
    """A folder for --tunnel-folder, so that no test can find a real program."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)

    def install(self, program, behaviour="works"):
        """`behaviour` is works, fails, hangs, needs_approval or ignores_sigterm."""
        script = self.folder / program
        run = f'exec "{sys.executable}" -IS "{__file__}" "{self.folder}" {program} {behaviour} "$@"'
        script.write_text(f"#!/bin/sh\n{run}\n")
        script.chmod(0o755)
        return self

    def approve(self):
        (self.folder / "approved").touch()

    @property
    def running(self):
        return json.loads((self.folder / "running.json").read_text())

    @property
    def has_started(self):
        return (self.folder / "running.json").exists()

    @property
    def url(self):
        """What the public link leads to."""
        return f"http://127.0.0.1:{self.running['port']}/"

    def is_alive(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.running["port"])) == 0

    def crash(self):
        os.kill(self.running["pid"], signal.SIGKILL)


def log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)


def cloudflared(behaviour, arguments, folder):
    assert arguments[0] == "tunnel" and arguments[-2] == "--url", arguments
    log("ERR", f"Configuration file {arguments[arguments.index('--config') + 1]} was empty")
    log("INF", "Terms of Use (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if behaviour == "fails":
        asked = 'Post "https://api.trycloudflare.com/tunnel"'
        sys.exit(f"failed to request quick Tunnel: {asked}: no such host")
    box = ("Your quick Tunnel has been created! Visit it at", f"https://{HOSTS['cloudflared']}")
    for line in (f"+{'-' * 74}+", *(f"|  {text:70}  |" for text in box), f"+{'-' * 74}+"):
        log("INF", line)
    if behaviour == "hangs":
        log("WRN", 'Failed to create new quic connection error="timeout" connIndex=0')
    else:
        log("INF", "Registered tunnel connection connIndex=0 location=cdg01 protocol=quic")


def tailscale(behaviour, arguments, folder):
    assert arguments[0] == "funnel" and len(arguments) == 2, arguments
    if behaviour == "fails":
        sys.exit("sending serve config: Unable to turn on Funnel while shields-up is enabled")
    if behaviour == "needs_approval":
        print("Funnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print(f"         {APPROVAL}\n", flush=True)
        while not (folder / "approved").exists():
            time.sleep(0.02)
        print("Success.")
    print(f"Available on the internet:\n\nhttps://{HOSTS['tailscale']}/")
    print(f"|-- proxy {arguments[-1]}\n\nPress Ctrl+C to exit.", flush=True)


def forwarded(head, program):
    """Cloudflare adds the visitor to X-Forwarded-For, and Tailscale replaces those headers."""
    first, *lines = head.decode().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    visitor = headers.pop("stand-in-visitor", "198.51.100.7")
    claimed = headers.get("x-forwarded-for") if program == "cloudflared" else None
    headers["x-forwarded-for"] = f"{claimed},{visitor}" if claimed else visitor
    headers |= {"host": HOSTS[program], "x-forwarded-proto": "https"}
    if program == "tailscale":
        headers["x-forwarded-host"] = HOSTS[program]
    return "\r\n".join([first, *map(": ".join, headers.items()), "", ""]).encode()


def pour(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def relay(visitor, port, program):
    """One request, or one WebSocket."""
    with visitor, suppress(OSError):
        received = b""
        while b"\r\n\r\n" not in received:
            if not (more := visitor.recv(65536)):
                return
            received += more
        head, _, body = received.partition(b"\r\n\r\n")
        with socket.create_connection(("127.0.0.1", port)) as origin:
            origin.sendall(forwarded(head, program) + body)
            threading.Thread(target=pour, args=(visitor, origin), daemon=True).start()
            pour(origin, visitor)


def main(folder, program, behaviour, *arguments):
    folder = Path(folder)
    origin = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)", arguments[-1])[1])
    if behaviour == "ignores_sigterm":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    edge = socket.create_server(("127.0.0.1", 0))
    running = {"pid": os.getpid(), "port": edge.getsockname()[1], "origin": origin}
    (folder / "draft.json").write_text(json.dumps(running))
    (folder / "draft.json").replace(folder / "running.json")
    {"cloudflared": cloudflared, "tailscale": tailscale}[program](behaviour, arguments, folder)
    while True:
        visitor, _ = edge.accept()
        threading.Thread(target=relay, args=(visitor, origin, program), daemon=True).start()


if __name__ == "__main__":
    main(*sys.argv[1:])
