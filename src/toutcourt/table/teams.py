"""Teams. A team is one seat with several members, and any of them may act for it."""

from itertools import count
from random import Random

from msgspec.structs import replace

from toutcourt.errors import Refused
from toutcourt.table import checks, log, messages, names
from toutcourt.table.identity import clean_name
from toutcourt.table.log import Changes, Member, Seat
from toutcourt.table.table import Table

MOST_TEAMS = 30


def open_teams(table: Table) -> list[int]:
    return [index for index, seat in enumerate(table.seats) if seat.team and not seat.left]


def join(table: Table, device: str, name: str, wanted: int | None) -> Changes:
    """A newcomer plays at once, since the team is in the game already."""
    if wanted is None or not _may_choose(table):
        index = min(open_teams(table), key=lambda index: len(table.seats[index].members))
    else:
        index = wanted
    team = _team(table, index)
    checks.room_for_one_more(table)
    member = Member(table.next_member, name, device)
    return [log.SeatSet(index, replace(team, members=(*team.members, member)))]


def _may_choose(table: Table) -> bool:
    return not table.house.led or table.house.players_choose


def _team(table: Table, index: int) -> Seat:
    if index not in open_teams(table):
        raise Refused("no_such_team")
    return table.seats[index]


def find(table: Table, number: int) -> tuple[int, Member]:
    """A member, and their team's seat."""
    for index, seat in enumerate(table.seats):
        for member in seat.members:
            if member.id == number:
                return index, member
    raise Refused("no_such_member")


def _without(team: Seat, member: Member) -> Seat:
    return replace(team, members=tuple(other for other in team.members if other is not member))


def move(table: Table, device: str, request: messages.MoveMember) -> Changes:
    index, member = find(table, request.member)
    if member.device != device or not _may_choose(table) or table.running:
        checks.trusted_host(table, device)
    team = _team(table, request.seat)
    if index == request.seat:
        return []
    return [
        log.SeatSet(index, _without(table.seats[index], member)),
        log.SeatSet(request.seat, replace(team, members=(*team.members, member))),
    ]


def rename(table: Table, device: str, number: int, name: str) -> Changes:
    index, member = find(table, number)
    if member.device != device:
        checks.trusted_host(table, device)
    taken = (other for other in names.taken(table) if other != member.name)
    renamed, team = replace(member, name=clean_name(name, taken)), table.seats[index]
    members = tuple(renamed if other is member else other for other in team.members)
    return [log.SeatSet(index, replace(team, members=members))]


def remove(table: Table, device: str, number: int) -> Changes:
    index, member = find(table, number)
    if member.device != device:
        checks.trusted_host(table, device)
    return [log.SeatSet(index, _without(table.seats[index], member))]


def deal(table: Table, device: str, request: messages.DealTeams, rng: Random) -> Changes:
    """Bots, programs and the seats that a leader holds stay as they are."""
    checks.trusted_host(table, device)
    if table.match:
        raise Refused("already_started")
    dealt = [index for index, seat in enumerate(table.seats) if _is_dealt(table, seat)]
    kept = [seat for seat in table.seats if not _is_dealt(table, seat)]
    most = min(table.most_seats - len(kept), MOST_TEAMS)
    if request.teams > most:
        raise Refused("too_many_teams", most=max(most, 0))
    people = _people(table, dealt)
    used = {seat.colour for seat in kept}
    colours = (colour for colour in count() if colour not in used)
    if request.teams:
        rng.shuffle(people)
        seats = [
            Seat(name, next(colours), team=True, members=tuple(people[n :: request.teams]))
            for n, name in enumerate(names.for_teams(table, request.teams))
        ]
    else:
        seats = [
            Seat(each.name, next(colours), each.device, profile=each.profile, wins=each.wins)
            for each in sorted(people, key=lambda person: person.id)
        ]
    added = (log.SeatSet(index, seat) for index, seat in enumerate(seats, len(kept)))
    return [*map(log.SeatRemoved, reversed(dealt)), *added]


def _is_dealt(table: Table, seat: Seat) -> bool:
    return seat.team or not (seat.device in (None, table.leader) or seat.program)


def _people(table: Table, indices: list[int]) -> list[Member]:
    numbers = count(table.next_member)
    people: list[Member] = []
    for seat in (table.seats[index] for index in indices):
        people += seat.members
        if seat.device:
            people.append(Member(next(numbers), seat.name, seat.device, seat.profile, seat.wins))
    return people
