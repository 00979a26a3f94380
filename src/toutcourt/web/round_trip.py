"""How slow a socket's link is, timed with WebSocket pings, which a browser answers by itself."""

from toutcourt.runner.lag import LEAST_LAG
from toutcourt.service import Session
from toutcourt.web.wire import Wire

_PINGS = 3  # the quickest counts, since a phone's radio may have to wake up for the first
_AGAIN_SECONDS = 15


class RoundTrip:
    __slots__ = ("_due", "_session", "_times", "_wire")

    def __init__(self, wire: Wire, session: Session) -> None:
        self._wire = wire
        self._session = session
        self._times: tuple[float, ...] = ()
        self._due = 0.0

    def measure_if_due(self) -> None:
        """Once at the start, then now and again during a race."""
        now = self._wire.heard_at
        if now >= self._due and self._session.greeted:
            if not self._due or self._session.is_racing:
                self._times = ()
                self._wire.ping()
            self._due = now + _AGAIN_SECONDS

    def hear_pong(self, payload: bytes) -> None:
        """A socket that says nothing is pinged for its silence, and that times it just as well."""
        if (seconds := self._wire.round_trip(payload)) is None:
            return
        self._times += (seconds,)
        self._due = self._wire.heard_at + _AGAIN_SECONDS
        lag = min(self._times) / 2
        if lag < LEAST_LAG or len(self._times) > 1:
            self._session.set_lag(lag)
        if lag >= LEAST_LAG and len(self._times) < _PINGS:
            self._wire.ping()
        else:
            self._times = ()
