"""Roughly how an English spelling sounds to a child, who writes *bote* for *boat*."""

import re

# In order. A capital stands for a sound, so that no later rule reads it as a letter.
_RULES = (
    ("ph", "f"),
    ("^wh(?!o)", "w"),
    ("^wr", "r"),
    ("^[kg]n", "n"),
    ("m[bn]$", "m"),
    ("[ts]ion|sh[aeiou]n$", "Sun"),
    ("t?ch", "C"),
    ("sh", "S"),
    ("dg|g(?=e$)", "j"),
    ("s?c(?=[eiy])|(?<=.)z", "s"),
    ("x", "ks"),
    ("qu", "kw"),
    ("ck?", "k"),
    ("(?<=[aeiouy].)(.?.?)(?:ey|ie|y|ee|i)$", r"\1E"),
    ("(?<=[aeiouy][^aeiouy])([^aeiouy]*)(?:[aeiou]r|our|re)$", r"\1R"),
    ("(?<=[aeiouy][^aeiouy])([^aeiouy]*)(?:[aeiou]ll?|le)$", r"\1L"),
    ("(?<=[aeiouy][^aeiouy])([^aeiouy]*)[aeiou]([ndt])$", r"\1u\2"),
    ("eigh|a[iy]|a(?=[^aeiouy]e$)", "A"),
    ("igh|[iy](?=[^aeiouy]e$)|(?:ie|ye?)$", "I"),
    ("e[ea]|ie|e(?=[^aeiouy]e$)", "E"),
    ("oa|o(?=[^aeiouy]e$)|o[ew]?$", "O"),
    ("oo|ew|ue$|u(?=[^aeiouy]e$)", "U"),
    ("ow", "ou"),
    ("aw|augh", "au"),
    ("oy", "oi"),
    ("y", "i"),
    ("[eiu]r(?![aeiour])", "R"),
    ("(?<=...)e$", ""),
    (r"([a-z])\1", r"\1"),
)
_COMPILED = [(re.compile(letters), sound) for letters, sound in _RULES]


def sound_of(word: str) -> str:
    for letters, sound in _COMPILED:
        word = letters.sub(sound, word)
    return word
