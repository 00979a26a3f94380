"""A person's rating, on the bots' own scale: it is the strength of an even opponent."""

from collections.abc import Iterable

from msgspec import Struct

from toutcourt.strength import STRONGEST, WEAKEST, Scale

_DRIFT = 2.0  # by how many points somebody may have changed since their last game
# Past the scale's ends, so that one lucky game does not move somebody off them.
_OVERSHOOT = 0.4  # of a game's `luck`
_WIDEST_LEAD = 2.0
_LONGEST_STEP = 25  # or one lucky first game would seat a child against the best bot


class Rating(Struct, frozen=True):
    mu: float
    sigma: float  # the doubt about it

    @property
    def strength(self) -> int:
        return min(STRONGEST, max(WEAKEST, round(self.mu)))


def first(scale: Scale) -> Rating:
    return Rating(scale.first, scale.doubt)


def after(rating: Rating, scale: Scale, bouts: Iterable[tuple[int, float]]) -> Rating:
    """Each bout is a bot's strength and the person's lead over it, as `Director.lead` gives it."""
    for strength, lead in bouts:
        if lead:
            rating = _after_bout(rating, scale, strength, lead)
    return rating


def _after_bout(rating: Rating, scale: Scale, strength: int, lead: float) -> Rating:
    from openskill.models import ThurstoneMostellerFull

    # A bot's strength is known, so the whole lesson of a game (`gamma`) goes to the person.
    model = ThurstoneMostellerFull(beta=scale.luck / 2**0.5, tau=_DRIFT, gamma=lambda *_: 1.0)
    sides = [[model.rating(rating.mu, rating.sigma)], [model.rating(strength, 0.01)]]
    (person,), _ = model.rate(sides, ranks=[1, 2] if lead > 0 else [2, 1])
    # The margin speeds up the first games. Later it fades, because it is wins that should be even,
    # and some people win narrowly and lose widely.
    trust = min(1.0, rating.sigma / scale.luck) ** 2
    weight = 1 + trust * (min(abs(lead), _WIDEST_LEAD) - 1)
    step = min(_LONGEST_STEP, max(-_LONGEST_STEP, weight * (person.mu - rating.mu)))
    mu, room = rating.mu + step, _OVERSHOOT * scale.luck
    return Rating(min(STRONGEST + room, max(WEAKEST - room, mu)), min(person.sigma, scale.doubt))
