"""One scale for how well a word is known, which orders solutions and sets a bot's vocabulary."""

from toutcourt.mot.lexicon.word_group import WELL_KNOWN


def fame(zipf: float, known: bool) -> int:
    """Below 30 for a word that is not well known. Otherwise 30 at Zipf 2 and 45 at Zipf 4.5."""
    if known:
        return WELL_KNOWN + max(0, round(6 * (zipf - 2)))
    return max(0, min(WELL_KNOWN - 1, round(7 * zipf)))


def zipf_of(spelling: str, table: dict[str, float]) -> float:
    """wordfreq counts the parts of a compound, so the whole is put well below its rarest part."""
    word = spelling.lower()
    parts = word.replace("-", " ").split()
    if len(parts) == 1:
        return table.get(word, 0)
    return max(0, min(3, min(table.get(part, 0) for part in parts) - 1.5))
