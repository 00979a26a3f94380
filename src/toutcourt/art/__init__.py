"""The pictures that the browser and the PDFs share, as SVG files."""

from pathlib import Path

FOLDER = Path(__file__).parent
