"""Builds the shipped dictionaries, their notices and their manifest from the pinned sources."""

import argparse
import gc
import json
import sys
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from msgspec import to_builtins

from tools.lexicon import english, french, offering, packing
from tools.lexicon.archives import SOURCES, Archives, BuildError
from tools.lexicon.corpora import Corpora
from tools.lexicon.entry import Draft
from tools.lexicon.review import read_review
from toutcourt.mot.lexicon.word_group import WELL_KNOWN

ROOT = Path(__file__).parents[2]
DATA = ROOT / "src" / "toutcourt" / "mot" / "data"
_BUILDERS = {"fr": french.build, "en": english.build}


def build(archives: Archives, languages: Sequence[str] = tuple(_BUILDERS)) -> dict[str, bytes]:
    """Every built file, by its path under the data folder. Other languages stay as shipped."""
    built = {
        f"notices/{name}.txt": archives.read(name, source.notice)
        for name, source in SOURCES.items()
        if source.notice
    }
    corpora, counts = Corpora(archives), {}
    for language, builder in _BUILDERS.items():
        if language not in languages:
            built |= {f"{language}/{p.name}": p.read_bytes() for p in (DATA / language).iterdir()}
            counts[language] = json.loads((DATA / "manifest.json").read_bytes())["counts"][language]
            continue
        review = read_review(language)
        draft = builder(corpora, review)
        offer = offering.finish(draft, corpora, review.labels)
        packed = packing.pack(language, draft, offer)
        built |= {f"{language}/{name}": data for name, data in packed.items()}
        counts[language] = _counts(draft, offer)
    manifest = {
        "files": {path: sha256(data).hexdigest() for path, data in sorted(built.items())},
        "counts": counts,
        "sources": to_builtins(SOURCES),
    }
    return built | {"manifest.json": json.dumps(manifest, indent=2).encode() + b"\n"}


def _counts(draft: Draft, offer: offering.Offer) -> dict[str, int]:
    entries = draft.entries.values()
    return {
        "words": len(entries),
        "proper_nouns": sum(entry.proper for entry in entries),
        "well_known": sum(entry.fame >= WELL_KNOWN for entry in entries),
        "never_volunteered": sum(entry.rude for entry in entries),
        "offered": len(offer.offered),
        "offered_to_children": len(offer.offered & offer.childish),
        "defined": len(draft.definitions),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument(
        "--sources",
        type=Path,
        default=ROOT / "build" / "lexicon-sources",
        help="the folder that keeps the downloaded packages",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a shipped file differs"
    )
    parser.add_argument("--language", choices=_BUILDERS, help="build only this dictionary")
    arguments = parser.parse_args()
    gc.disable()  # millions of objects that all live to the end
    try:
        built = build(
            Archives(arguments.sources),
            [arguments.language] if arguments.language else list(_BUILDERS),
        )
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    changed = {
        DATA / path: data
        for path, data in built.items()
        if not (DATA / path).exists() or (DATA / path).read_bytes() != data
    }
    for path, data in changed.items():
        print("Differs:" if arguments.check else "Writing", path.relative_to(ROOT))
        if not arguments.check:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
    return int(arguments.check and bool(changed))


if __name__ == "__main__":
    sys.exit(main())
