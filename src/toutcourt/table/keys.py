"""The keys of a table's latest requests, so that one which is sent again is applied once."""

from functools import lru_cache
from hashlib import sha256

REMEMBERED = 256
_BYTES = 12


class Keys:
    """It keeps a short digest of each, end to end, which takes far less memory than the keys."""

    __slots__ = ("digests",)

    def __init__(self, digests: bytes = b"") -> None:
        self.digests = digests

    def __contains__(self, key: str) -> bool:
        if not key:
            return False
        digest = _digest(key)
        at = self.digests.find(digest)
        while at > 0 and at % _BYTES:  # the end of one and the start of the next
            at = self.digests.find(digest, at + 1)
        return at >= 0

    def add(self, key: str) -> None:
        self.digests = self.digests[(1 - REMEMBERED) * _BYTES :] + _digest(key)


@lru_cache(maxsize=256)  # a key is looked for before its commit, and added after
def _digest(key: str) -> bytes:
    return sha256(key.encode(errors="surrogatepass")).digest()[:_BYTES]
