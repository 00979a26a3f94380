"""Overruling the dictionary. Its verdict is scored at once, so an undisputed roll never waits."""

from toutcourt.director import Actor, Step, TableInfo
from toutcourt.errors import Refused
from toutcourt.mot.events import Joined
from toutcourt.mot.play import Appealed, MotPlay, Ruled, Voted
from toutcourt.mot.settings import Settings


def voters(play: MotPlay, info: TableInfo[Settings]) -> list[int]:
    return [seat for seat in range(len(play.state.scores)) if not info.players[seat].bot]


def can_appeal(play: MotPlay) -> bool:
    return bool(play.before_verdict) and play.grid[-1].ending == "refused"


def conceder(play: MotPlay, info: TableInfo[Settings]) -> int | None:
    """The person who could withdraw the word that was just accepted."""
    if not play.before_verdict or play.grid[-1].ending != "accepted":
        return None
    seat = play.grid[-1].seat
    return seat if seat in voters(play, info) else None


def appeal(play: MotPlay, info: TableInfo[Settings], actor: Actor) -> list[Step]:
    if not can_appeal(play):
        raise Refused("nothing_to_dispute")
    return [] if play.voting else [Appealed(actor.seat)]


def vote(play: MotPlay, info: TableInfo[Settings], actor: Actor, yes: bool) -> list[Step]:
    """A vote can be changed for as long as the question is open."""
    if not play.voting:
        raise Refused("nothing_to_answer")
    return [] if play.votes.get(actor.seat) == yes else _count(play, info, Voted(actor.seat, yes))


def _count(play: MotPlay, info: TableInfo[Settings], cast: Voted) -> list[Step]:
    votes = play.votes | {cast.seat: cast.yes}
    ballots = [votes.get(seat) for seat in voters(play, info)]
    # Anybody with the code can take many seats late, so latecomers alone carry nothing.
    starters = len(play.state.scores) - sum(isinstance(event, Joined) for event in play.events)
    theirs = [votes.get(seat) for seat in voters(play, info) if seat < starters] or [True]
    if 2 * ballots.count(True) > len(ballots) and any(theirs):
        return [cast, Ruled(accepted=True)]
    if 2 * ballots.count(False) >= len(ballots) or set(theirs) == {False}:
        return [cast, Ruled(accepted=False)]
    return [cast]


def show_of_hands(
    play: MotPlay, info: TableInfo[Settings], actor: Actor, accepted: bool
) -> list[Step]:
    if info.mode == "phones":
        raise Refused("vote_by_seat")
    if not actor.is_host:
        raise Refused("host_only")
    if not can_appeal(play):
        raise Refused("nothing_to_dispute")
    return [Ruled(accepted)]


def concede(play: MotPlay, info: TableInfo[Settings], actor: Actor) -> list[Step]:
    if actor.seat != conceder(play, info):
        raise Refused("nothing_to_dispute")
    return [Ruled(accepted=False, withdrawn=True)]
