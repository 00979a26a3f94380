"""Checking a secret that whoever hosts the server has chosen."""

import hashlib
import hmac
import unicodedata

from toutcourt.web.limits import Allowances


def is_right(given: str, secret: str, guesses: Allowances, address: str) -> bool:
    """Count a wrong one. Past the limit a right one is refused too, or guessing would go on."""
    guesses.check(address)
    right = hmac.compare_digest(_digest(given), _digest(secret))
    if not right:
        guesses.spend(address)
    return right


def _digest(typed: str) -> bytes:
    """Keyboards add a space after a word, and have two ways to write an accent."""
    text = unicodedata.normalize("NFC", typed.strip())
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()
