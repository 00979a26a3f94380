"""What a running server is made of."""

from dataclasses import dataclass

from aiohttp import web

from toutcourt.native import NativeRunner
from toutcourt.service import Service
from toutcourt.web import network
from toutcourt.web.limits import Guards
from toutcourt.web.metrics import Metrics
from toutcourt.web.settings import Settings
from toutcourt.web.sharing import Sharing


@dataclass
class Context:
    settings: Settings
    runner: NativeRunner
    guards: Guards
    metrics: Metrics
    port: int
    service: Service
    sharing: Sharing
    through_tunnel: bool = False  # this is the server as a tunnel's visitors see it

    def own_url(self) -> str:
        """The address for a browser on this machine."""
        return self._url(None)

    def shared_url(self) -> str:
        """The address to give other devices. Asked each time, since a laptop changes networks."""
        return self.sharing.link or self.settings.public_url or self._url(network.home_address())

    def _url(self, any_interface: str | None) -> str:
        host = self.settings.host
        if not host or host in ("0.0.0.0", "::"):
            host = any_interface or "127.0.0.1"
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


CONTEXT = web.AppKey("context", Context)
