"""Write every game's PDFs into a folder, for a release: `python tools/print_all.py FOLDER`."""

import itertools
import sys
from pathlib import Path

from toutcourt import catalog, i18n, printing


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    choices = (catalog.having("booklet"), i18n.LANGUAGES, printing.PAPERS, printing.INKS)
    for variant in itertools.product(*choices):
        (folder / printing.file_name(*variant)).write_bytes(printing.pdf(*variant))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
