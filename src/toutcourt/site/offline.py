"""The service worker, with the list of one version's files written into it."""

import gzip
import hashlib
import json
from collections.abc import Mapping

from toutcourt.site.pages import POLICY
from toutcourt.site.sources import Files
from toutcourt.web.assets import TYPES

_SOURCE = "client/site/service-worker.js"
_BLANK = 'JSON.parse("{}")'
_TYPES = TYPES | {
    ".mjs": TYPES[".js"],
    ".pdf": "application/pdf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".xz": "application/x-xz",
    ".zip": "application/zip",
}
# Big, and of kinds that many hosts do not compress.
_COMPRESSED_HERE = (".wasm", ".asm.mjs")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def with_service_worker(files: Files, optional: Mapping[str, str]) -> Files:
    """`optional` gives a lasting name to each path that is fetched only when it is wanted."""
    files, listed = dict(files), []
    source = files.pop(_SOURCE).decode()
    for path in sorted(files.keys() - {"index.html"}):
        sent = files[path]
        entry: dict[str, object] = {"path": path, "hash": digest(sent)}
        if path.endswith(_COMPRESSED_HERE):
            # Not ".gz", which some hosts would have the browser unpack.
            entry["gzip"] = f"{path}.packed"
            sent = files[f"{path}.packed"] = gzip.compress(sent, compresslevel=6, mtime=0)
        if path in optional:
            entry["optional"] = optional[path]
        listed.append(entry | {"bytes": len(sent)})
    page = files["index.html"].decode()
    site = {"page": page, "policy": POLICY, "types": _TYPES, "files": listed}
    written = source.replace(_BLANK, json.dumps(site, separators=(",", ":")))
    return files | {"service-worker.js": written.encode()}
