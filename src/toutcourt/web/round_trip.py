"""How slow a socket's link is, timed with WebSocket pings, which a browser answers by itself."""

import secrets
import time

from toutcourt.runner.lag import LEAST_LAG
from toutcourt.service import Session
from toutcourt.web.wire import Wire

_PINGS = 3  # the quickest counts, since a phone's radio may have to wake up for the first
_AGAIN_SECONDS = 15


class RoundTrip:
    __slots__ = ("_due", "_payload", "_sent_at", "_session", "_times", "_wire")

    def __init__(self, wire: Wire, session: Session) -> None:
        self._wire = wire
        self._session = session
        self._times: tuple[float, ...] = ()
        self._payload = b""
        self._sent_at = self._due = 0.0

    def measure_if_due(self) -> None:
        """Once at the start, then now and again during a race."""
        now = self._wire.heard_at
        if now >= self._due and self._session.greeted:
            if not self._due or self._session.is_racing:
                self._times = ()
                self._ping()
            self._due = now + _AGAIN_SECONDS

    def hear_pong(self, payload: bytes) -> None:
        if not payload or payload != self._payload:
            return
        self._payload = b""
        self._times += (time.monotonic() - self._sent_at,)
        lag = min(self._times) / 2
        if lag < LEAST_LAG or len(self._times) > 1:
            self._session.set_lag(lag)
        if lag >= LEAST_LAG and len(self._times) < _PINGS:
            self._ping()

    def _ping(self) -> None:
        self._payload, self._sent_at = secrets.token_bytes(4), time.monotonic()
        self._wire.ping(self._payload)
