"""Say which modules of a built site's standard library its Python loads, and what the rest weigh.

    python -m tools.site_imports DIR

It plays both games in Chromium. A module that is not loaded may still be needed by rarer work.
"""

import inspect
import json
import sys
import zipfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium, seeded_games
from tests.browser.site import Host
from tests.browser.site_engine import run_python

_LOADED = """
def loaded():
    import sys, toutcourt.service, toutcourt.worker
    toutcourt.service.routes()
    return json.dumps(list(sys.modules))
"""


def main(folder: Path) -> None:
    with Host(folder) as host, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.goto(host.url + "site.json")
        _, loaded = run_python(page, inspect.getsource(seeded_games) + _LOADED, "records", "loaded")
    used: Counter[str] = Counter()
    unused: Counter[str] = Counter()
    with zipfile.ZipFile(folder / json.loads((folder / "site.json").read_bytes())["stdlib"]) as lib:
        for file in lib.infolist():
            name = file.filename.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
            (used if name in loaded else unused)[name.partition(".")[0]] += file.compress_size
    for title, sizes in (("Loaded", used), ("Not loaded", unused)):
        listed = ", ".join(f"{name} {size // 1000}" for name, size in sizes.most_common())
        print(f"{title}, {sizes.total() // 1000} kB: {listed}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
