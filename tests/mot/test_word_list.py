from itertools import islice, product

import pytest

from toutcourt.errors import Refused
from toutcourt.mot.lexicon import MAX_LIST_BYTES, MAX_LIST_WORDS, read_word_list

WORDS = ("cœur", "Saint-Malo", "New York", "aujourd'hui")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", "\n\n  ", ", ", ";\r\n", "\t"])
def test_a_list_reads_the_same_however_it_was_saved(encoding, between):
    assert read_word_list(between.join(WORDS).encode(encoding)) == WORDS


def test_comments_quotes_and_repeats_are_dropped():
    text = '# Nos mots\n"cœur" # préféré\nCOEUR\nl’an\n'
    assert read_word_list(text.encode()) == ("cœur", "l'an")
    assert read_word_list(b"") == ()


@pytest.mark.parametrize("word", ["ok", "mp3", "<b>gras</b>", "a" * 31])
def test_what_is_no_word_is_refused_with_its_line(word):
    with pytest.raises(Refused) as refusal:
        read_word_list(f"chat\n\n{word}\n".encode())
    assert (refusal.value.code, refusal.value.details["line"]) == ("bad_list_word", 3)


def test_the_limits():
    words = list(map("".join, islice(product("abcdef", repeat=4), MAX_LIST_WORDS + 1)))
    assert len(read_word_list("\n".join(words[:-1]).encode())) == MAX_LIST_WORDS
    for data, code in [
        ("\n".join(words).encode(), "too_many_words"),
        (b"\n" * (MAX_LIST_BYTES + 1), "too_large"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0", "not_text"),
    ]:
        with pytest.raises(Refused) as refusal:
            read_word_list(data)
        assert refusal.value.code == code
