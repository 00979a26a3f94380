"""The two READMEs and the French guides keep up with the product, and with each other."""

import re
from pathlib import Path

import pytest

from toutcourt import i18n

ROOT = Path(__file__).parent.parent
ENGLISH, FRENCH, GUIDE = "README.md", "README.fr.md", "docs/fr/jouer.md"
CLASS_GUIDE = "docs/fr/classe.md"
TRANSLATED = {"docs/playing.md", "docs/class.md"}


def found(pattern, page):
    matches = re.findall(pattern, (ROOT / page).read_text("utf-8"), re.MULTILINE)
    assert matches
    return matches


def anchors(page):
    headings = found(r"^#+ (.*)", page)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [ENGLISH, FRENCH, GUIDE, CLASS_GUIDE])
def test_links_lead_somewhere(page):
    for path, anchor in found(r"""(?:\]\(|src=")(?!https:)([^)"#]+)#?([^)"]*)""", page):
        target = (ROOT / page).parent / path
        assert target.is_file()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize(
    ("page", "language", "quoted"),
    [
        (ENGLISH, "en", r"\*\*(\w[^*]*)\*\*(?=.*\|$)"),  # in a table
        (FRENCH, "fr", r"«\s(.*?)\s»"),
        (GUIDE, "fr", r"\*\*(.*?)\*\*"),
        (CLASS_GUIDE, "fr", r"\*\*(.*?)\*\*"),
    ],
)
def test_quoted_labels_are_those_of_the_interface(page, language, quoted):
    labels = {text for text in i18n.catalogue(language).values() if isinstance(text, str)}
    assert {label for path in found(quoted, page) for label in path.split(" › ")} - labels == set()


def test_both_readmes_give_the_same_commands_pages_and_figures():
    def facts(page):
        commands = [line.strip() for line in found(r"^(?:python3|toutcourt) [^#\n]*", page)]
        [table] = found(r"^\| \[\w+\]\(docs/figures.md\).*\n((?:\|.*\n)+)", page)
        figures = re.findall(r"\d+", re.sub(r"(?<=\d)[,.\u202f](?=\d)", "", table))
        return commands, figures, set(found(r"docs/[\w-]+\.md", page)) - TRANSLATED

    assert facts(FRENCH) == facts(ENGLISH)
