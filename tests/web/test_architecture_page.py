"""docs/architecture.md names only files that exist."""

import re
from pathlib import Path

from toutcourt import catalog

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src" / "toutcourt"


def test_every_path_on_the_page_exists():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = re.findall(r"`([\w./-]+(?:/[\w.-]*|\.py|\.js))`", page)
    homes = [ROOT, SOURCE, *map(catalog.folder, catalog.GAMES)]
    assert paths
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []
