"""The parts of the dictionary build that can be tried without its sources."""

import io
import sys
import tarfile
from hashlib import sha256

import pytest

from tools.lexicon import archives, hunspell, packing
from tools.lexicon.entry import Draft, Entry, has_inner_capital, is_playable
from tools.lexicon.manners import mark_rude
from tools.lexicon.offering import Offer
from tools.lexicon.review import read_review
from toutcourt.mot.lexicon import LANGUAGES
from toutcourt.mot.lexicon.dictionary import unpack_lexicon

AFFIXES = """\
SFX X. Y 2
SFX X. 0 0/L' . is:sg
SFX X. l ux al is:pl
SFX S. Y 1
SFX S. 0 s [^sxz] is:pl
PFX Um Y 2
PFX Um 0 kilo/S. .
PFX Um 0 l' .
"""


def test_hunspell_stems_are_expanded_without_elisions():
    forms = hunspell.forms(AFFIXES, "3\ncheval/X.() po:nom\nwatt/Um() po:nom\nyeux st:œil\n")
    assert [(form.spelling, form.stem) for form in forms] == [
        ("cheval", "cheval"),
        ("chevaux", "cheval"),
        ("kilowatt", "kilowatt"),
        ("kilowatts", "kilowatt"),
        ("yeux", "œil"),
    ]


def test_the_shapes_of_words():
    assert all(map(is_playable, ["cœur", "Saint-Malo", "aujourd'hui", "New York"]))
    assert not any(map(is_playable, ["os", "mp3", "qu'", "Dʳᵉ", "anti-", "Ωmega"]))
    assert all(map(has_inner_capital, ["SNCF", "kWh", "Louis XIV"]))
    assert not any(map(has_inner_capital, ["McCartney", "Saint-Malo", "Côte d'Ivoire"]))


def test_a_packed_draft_is_read_back_and_packs_the_same_in_any_order():
    entries = [
        Entry("chevaux", "cheval", "plural", fame=40),
        Entry("zut", rude=True),
        Entry("Zut", extra=True),
        Entry("côte", fame=30),
        Entry("côté", fame=50),
        Entry("Brel", extra=True),
    ]
    drafts = (
        Draft({e.spelling: e for e in order}, {"TGV": "acronym"}, set(), {})
        for order in (entries, entries[::-1])
    )
    first, second = (packing.pack("fr", draft, Offer({"côté"}, set())) for draft in drafts)
    assert first == second
    lexicon = unpack_lexicon("fr", lambda name: first[f"{name}.bin"])
    assert list(lexicon.words()) == ["côté", "Brel", "chevaux"]
    assert list(lexicon.offered_words()) == ["côté"]
    assert lexicon.judge("CHEVAUX").lemma == "cheval"
    assert [lexicon.judge(word).reason for word in ("brel", "tgv")] == ["name", "acronym"]


def test_rudeness_follows_lemmas_and_so_does_clearing():
    entries = {word: Entry(word) for word in ("darn", "darned", "black", "blacks")}
    lemmas = {"darned": {"darn"}, "blacks": {"black"}}
    mark_rude(entries, lemmas, {"darn", "blacks"}, read_review("en"))
    assert [word for word, entry in entries.items() if entry.rude] == ["darn", "darned"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_review_does_not_contradict_itself(language):
    review = read_review(language)
    assert not review.rude & review.harmless
    assert [word for word in review.words if review.denies(word)] == []


def pin(monkeypatch, content, command):
    source = archives.Source("apt", "words", "1", sha256(content).hexdigest(), "MIT")
    monkeypatch.setattr(archives, "SOURCES", {"words": source})
    monkeypatch.setattr(archives.Source, "command", lambda _: [sys.executable, "-c", command])


def test_a_debian_package_is_found_by_its_hash_and_read_as_an_archive(tmp_path, monkeypatch):
    payload, member = io.BytesIO(), tarfile.TarInfo("./usr/words")
    member.size = 4
    with tarfile.open(fileobj=payload, mode="w:xz") as tar:
        tar.addfile(member, io.BytesIO(b"chat"))
    deb = b"!<arch>\n"
    for name, data in (("debian-binary", b"2.0"), ("data.tar.xz", payload.getvalue())):
        deb += f"{name:48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2)
    (tmp_path / "any name").write_bytes(deb)
    pin(monkeypatch, deb, "raise SystemExit(1)")
    assert archives.Archives(tmp_path).read("words", "usr/words") == b"chat"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("open('words.deb', 'w').write('other')", "pinned hash"),
        ("raise SystemExit(1)", "another way"),
    ],
)
def test_a_download_that_fails_or_differs_stops_the_build(tmp_path, monkeypatch, command, message):
    pin(monkeypatch, b"expected", command)
    with pytest.raises(archives.BuildError, match=message):
        archives.Archives(tmp_path)
    assert list(tmp_path.iterdir()) == []
