"""The pictures that the browser and the PDFs share, as SVG files. Each game adds its own."""

from pathlib import Path

from toutcourt import catalog

FOLDER = Path(__file__).parent


def folders() -> list[Path]:
    return [FOLDER, *(catalog.folder(game) / "art" for game in catalog.GAMES)]


def find(name: str) -> Path:
    """Every picture has a name of its own, whichever folder holds it."""
    return next((folder / name for folder in folders() if (folder / name).is_file()), FOLDER / name)
