"""Whole categories of names and new words that no source has. The lists are model-written.

A file holds one category, for one language or for both, parted by commas or lines. After a slash,
`n` gives a word its plural, `v` a verb's forms and `a` a French adjective's. A verb is regular.
"""

from collections.abc import Iterator
from pathlib import Path


def read_written(language: str, category: str = "*") -> Iterator[tuple[str, str]]:
    """Each word, with the letters after its slash."""
    for folder in (language, "both"):
        for path in sorted(Path(__file__).with_name(folder).glob(f"{category}.txt")):
            for line in path.read_text("utf-8").splitlines():
                for item in filter(str.strip, line.partition("#")[0].split(",")):
                    word, _, parts = item.strip().partition("/")
                    yield word, parts
