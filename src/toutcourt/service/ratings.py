"""Ratings. The device keeps them, so the service is given numbers and keeps nothing."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from toutcourt import engines, rating
from toutcourt.errors import Refused
from toutcourt.service.calls import Call, Route, decode
from toutcourt.service.tables import AtTable, Upload
from toutcourt.strength import STRONGEST, WEAKEST

_MOST_BOUTS = 32


class Before(Struct):
    mu: Annotated[float, Meta(ge=-100, le=200)]
    sigma: Annotated[float, Meta(ge=0.1, le=100)]


class Bout(Struct):
    """How the one person at a table did against one of its bots."""

    strength: Annotated[int, Meta(ge=WEAKEST, le=STRONGEST)]
    lead: float  # see `Director.lead`


class RatingWanted(Struct):
    game: str
    bouts: Annotated[list[Bout], Meta(max_length=_MOST_BOUTS)]
    before: Before | None = None


class NewRating(Struct):
    mu: float
    sigma: float
    strength: int


_RATING_WANTED = msgspec.json.Decoder(RatingWanted)


async def list_bouts(call: Call, asked: AtTable) -> list[Bout]:
    game = await call.game(await call.table(asked.code), asked.number())
    return [Bout(*each) for each in game.bouts]


async def rate(call: Call, asked: Upload) -> NewRating:
    wanted = decode(asked.body, _RATING_WANTED)
    if not (scale := engines.director_of(wanted.game).scale):
        raise Refused("not_found")
    given = wanted.before
    before = rating.Rating(given.mu, given.sigma) if given else rating.first(scale)
    found = rating.after(before, scale, [(bout.strength, bout.lead) for bout in wanted.bouts])
    return NewRating(round(found.mu, 3), round(found.sigma, 3), found.strength)


ROUTES = (
    Route("api/tables/{code}/bouts", list_bouts),
    Route("api/rating", rate, 100 * _MOST_BOUTS),
)
