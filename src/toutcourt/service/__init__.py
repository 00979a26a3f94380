"""All that a page can ask, as plain functions that know no transport.

An adapter, such as `toutcourt.web`, passes each request to the function that `routes()` names for
it, and each socket's messages to a `Session`.
"""

from toutcourt import catalog
from toutcourt.service import ratings, tables
from toutcourt.service.calls import Call, File, Route, Service, Visitor
from toutcourt.service.session import Session

__all__ = ["Call", "File", "Route", "Service", "Session", "Visitor", "routes"]


def routes() -> list[Route]:
    of_games = (
        route for game in catalog.having("routes") for route in catalog.part(game, "routes")
    )
    return [*tables.ROUTES, *ratings.ROUTES, *of_games]
