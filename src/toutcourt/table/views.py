"""What a table shows. Everybody gets the same `room` and `play`; no token or digest is in them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from toutcourt import catalog, engines
from toutcourt.director import LEADER, News
from toutcourt.game import Outcome
from toutcourt.record import Record, as_json
from toutcourt.table import claims, lobby, log, playing
from toutcourt.table.identity import handle
from toutcourt.table.table import Table

Phase = Literal["lobby", "playing", "over"]


class MemberView(Struct):
    id: int
    name: str
    device: str
    present: bool
    wins: int


class SeatView(Struct):
    name: str
    colour: int
    device: str | None  # None for a bot's own seat, and for a team
    bot: str | None  # with a device too, the bot is standing in
    present: bool
    waiting: bool  # sat down late, and is not in the game yet
    profile: Struct
    wins: int
    former: str | None  # the device that may take this seat back at once
    left: bool  # for good: the seat ends with this game
    team: bool = False
    members: list[MemberView] = []


class PauseView(Struct):
    reason: log.PauseReason
    by: int | None
    awaited: list[int]


class UndoView(Struct):
    asker: str
    mover: int  # whose decision would be taken back
    awaited: list[str]
    deadline: float
    steps: tuple[Any, ...]  # that decision


class ClaimView(Struct):
    device: str
    seat: int


class RoomView(Struct):
    code: str
    game: str
    phase: Phase
    number: int  # of this game at this table, from 0
    host: str | None
    owner: str | None  # the host whenever present
    host_is_trusted: bool
    house: log.TableSettings
    settings: Struct
    seats: list[SeatView]
    pause: PauseView | None
    undo: UndoView | None
    claims: list[ClaimView]
    most: int = 0  # seats, in a game with these settings
    first: int = 0  # the number of the first game that has not been erased


class PlayView(Struct):
    turn: str
    can_undo: bool
    outcome: Outcome | None
    view: Struct  # the director's


class Frame(Struct):
    """One step of a replay."""

    play: PlayView
    news: News


class GameView(Struct):
    """What a lobby needs to know of a game."""

    fewest: int
    most: int
    levels: tuple[str, ...]
    strengths: Mapping[str, int]  # of the named levels, if its bots also take a number
    first_strength: int | None  # for somebody with no rating
    quick_play: Mapping[str, Any]
    joins_late: bool
    settings: Struct
    presets: dict[str, dict[str, Any]]
    profile: Struct
    pages: Mapping[str, str]
    own_button: str | None
    variants: dict[str, dict[str, Any]]
    bot_names: tuple[str, ...]
    race: bool
    dictionaries: tuple[str, ...]
    printable: bool
    real_dice: bool
    icons: str | None
    sources: Mapping[str, str]


def phase(table: Table) -> Phase:
    return "lobby" if table.match is None else "playing" if table.running else "over"


def room(table: Table) -> RoomView:
    return RoomView(
        code=table.code,
        game=table.game,
        phase=phase(table),
        number=table.number,
        host=table.host and handle(table.host),
        owner=table.owner and handle(table.owner),
        host_is_trusted=table.is_trusted(table.host),
        house=table.house,
        settings=table.director.shown(table.info.settings),
        seats=_seats(table),
        pause=_pause(table),
        undo=_undo(table),
        claims=[ClaimView(handle(d), claims.claimed_seat(table, d)) for d in table.claims],
        most=table.most_seats,
        first=table.past.first,
    )


def _seats(table: Table) -> list[SeatView]:
    size = table.match.size if table.match else len(table.seats)
    winners = table.winners
    return [
        SeatView(
            name=seat.name,
            colour=seat.colour,
            device=seat.device and handle(seat.device),
            bot=seat.bot,
            present=player.present,
            waiting=index >= size,
            profile=player.profile,
            wins=seat.wins + (index in winners),
            former=seat.former and handle(seat.former),
            left=seat.left,
            team=seat.team,
            members=[
                MemberView(
                    each.id, each.name, handle(each.device), each.device in table.nodes, each.wins
                )
                for each in seat.members
            ],
        )
        for index, (seat, player) in enumerate(zip(table.seats, table.info.players, strict=True))
    ]


def _pause(table: Table) -> PauseView | None:
    if table.pause is None:
        return None
    absent = [device for device in table.pause.awaited if device not in table.nodes]
    seats = [index for device in absent for index in table.seats_of(device)]
    seats = [] if table.leader else [index for index in seats if not table.seats[index].team]
    return PauseView(table.pause.reason, table.pause.by, seats)


def _undo(table: Table) -> UndoView | None:
    poll = table.undo_poll
    if poll is None or table.match is None:
        return None
    awaited = sorted(map(handle, playing.undo_voters(table) - set(poll.agreed)))
    point, deadline = table.match.undo_points[-1], poll.since + table.house.undo_seconds
    return UndoView(handle(poll.agreed[0]), point.mover, awaited, deadline, point.steps)


def play(table: Table) -> PlayView | None:
    match = table.match
    if match is None:
        return None
    view = match.director.view(match.play, table.info)
    outcome = Outcome(()) if match.outcome and table.is_unranked else match.outcome
    return PlayView(table.turn, match.can_undo, outcome, view)


def private(table: Table, device: str) -> dict[int, Mapping[str, Any]]:
    """What only this device may see, by seat."""
    match = table.match
    if match is None:
        return {}
    director, found = match.director, {}
    seats = table.seats_of(device)
    if device == table.host:
        seats += (index for index, seat in enumerate(table.seats) if seat.is_hosts)
    for index in seats:
        if (seat := table.seats[index]).bot:
            continue
        if seat.team:
            member = seat.member_on(device)
            found[index] = director.member_view(match.play, index, member.id if member else None)
        else:
            found[index] = director.private(match.play, index)
    if device == table.leader:
        found[LEADER] = director.leader_view(match.play, table.info)
    return found


def private_by_device(table: Table) -> dict[str, dict[int, Mapping[str, Any]]]:
    return {device: seen for device in table.holdings if (seen := private(table, device))}


def viewers(table: Table, seats: Iterable[int]) -> set[str | None]:
    """The devices that have these seats' private views."""
    found = (table.seats[index] for index in seats)
    return {device for seat in found for device in seat.devices or (table.host,)}


def games() -> dict[str, GameView]:
    return {name: _game(name) for name in catalog.GAMES}


def _game(name: str) -> GameView:
    director, game = engines.director_of(name), catalog.descriptor(name)
    scale = director.scale
    as_declared = ("pages", "bot_names", "race", "dictionaries", "real_dice", "icons", "sources")
    return GameView(
        fewest=director.rules.seats[0],
        most=director.most_seats(director.settings()),
        levels=director.levels,
        strengths=scale.named if scale else {},
        first_strength=scale.first if scale else None,
        quick_play=game.quick_play,
        own_button=game.own_button,
        joins_late=director.joins_late,
        settings=director.settings(),
        presets=lobby.preset_settings(name),
        profile=director.profile(),
        variants={key: variant._asdict() for key, variant in game.variants.items()},
        printable=bool(game.booklet),
        **{field: getattr(game, field) for field in as_declared},
    )


def presentation(table: Table, listed: log.Listed) -> log.Adjusted:
    """What its record does not tell of how a game was shown, and what the table now hides."""
    game, house = listed.game, table.house
    director, settings = engines.director_of(game), as_json(table.settings[game])
    kept = {key: settings[key] for key in director.standing} | listed.settings
    kept |= director.unranked if listed.unranked else {}
    return log.Adjusted(game, kept, {"led": True, "mode": house.mode} if house.led else {})


def replay(
    record: Record, shown_as: log.Adjusted | None = None
) -> tuple[RoomView, Iterator[Frame]]:
    """A record as a table would have shown it: at the start, then after each event."""
    changes = lobby.opening_from(record, host="")
    table = Table("")
    table.apply(log.Entry(0, [c for c in changes if not isinstance(c, log.Played | log.Paused)]))
    steps = [step for c in changes if isinstance(c, log.Played) for step in c.steps]

    def frame(news: News) -> Frame:
        shown = play(table)
        assert shown
        return Frame(shown, news)

    def frames() -> Iterator[Frame]:
        yield frame(())
        for step in steps:
            yield frame(table.apply(log.Entry(0, [log.Played((step,))])).news)

    house = table.house
    if shown_as:
        table.apply(log.Entry(0, [shown_as]))
    start = replace(room(table), house=house)
    for seat in start.seats:
        seat.present, seat.waiting = True, False
    return start, frames()
