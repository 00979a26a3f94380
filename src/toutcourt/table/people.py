"""The part of a table's state that says who is there, and what each of them holds."""

import msgspec
from msgspec import Struct

from toutcourt.director import ABSENT_SECONDS, Member, Player
from toutcourt.table import log

MOST_PEOPLE = 60
_REMEMBERED = 200  # devices that were sent away, and personal links of those with no seat


class People:
    def __init__(self) -> None:
        self.owner: str | None = None  # see roles.py
        self.host: str | None = None
        self.trusted: set[int] = set()  # seats, by colour
        self.trusted_members: set[int] = set()
        self.member_names: dict[int, str] = {}  # of all who have been in a team in this game
        self.next_member = 1
        self.sent_away: list[str] = []  # handles
        self.seats: list[log.Seat] = []
        self.nodes: dict[str, set[str]] = {}  # where each present device is connected
        self.left_at: dict[str, float] = {}
        self.claims: dict[str, tuple[int, float]] = {}  # device: colour, since
        self.passes: dict[str, tuple[str, float]] = {}  # device: digest, since
        self.links: dict[str, str] = {}  # digest: device
        self.has_had_players = False
        self._holdings: dict[str, list[int]] | None = None

    def _player(self, seat: log.Seat, profile: type[Struct]) -> Player:
        # A device acts as the first of its members, so nobody should wait for a second.
        present = [seat.member_on(device) for device in seat.devices if device in self.nodes]
        members = tuple(
            Member(each.id, each.name, each in present, self.left_at.get(each.device, 0))
            for each in seat.members
        )
        own, is_there = msgspec.convert(seat.profile, profile), self.attended(seat)
        since = max((self.left_at.get(device, 0) for device in seat.devices), default=0)
        return Player(seat.name, seat.bot, is_there, own, seat.team, members, seat.left, since)

    def attended(self, seat: log.Seat) -> bool:
        if devices := seat.devices:
            return any(device in self.nodes for device in devices)
        return self.host in self.nodes if seat.is_hosts else seat.bot is not None

    def lately_present(self, now: float) -> frozenset[str]:
        """The devices that are there, or may only be reloading."""
        just_gone = (device for device, at in self.left_at.items() if now < at + ABSENT_SECONDS)
        return frozenset((*self.nodes, *just_gone))

    @property
    def holdings(self) -> dict[str, list[int]]:
        """The seats of each device, its teams' too. A class asks at every keystroke."""
        if self._holdings is None:
            self._holdings = {}
            for index, seat in enumerate(self.seats):
                for device in dict.fromkeys(seat.devices):
                    self._holdings.setdefault(device, []).append(index)
        return self._holdings

    def seats_of(self, device: str) -> list[int]:
        return list(self.holdings.get(device, ()))

    def devices(self) -> list[str]:
        """Those that hold a seat, in seat order."""
        return list(self.holdings)

    def is_member(self, device: str) -> bool:
        return device in (self.host, self.owner) or device in self.holdings

    def is_trusted(self, device: str | None) -> bool:
        """See roles.py."""
        if device is None or device == self.owner:
            return device is not None
        for index in self.holdings.get(device, ()):
            seat = self.seats[index]
            member = seat.member_on(device)
            if member.id in self.trusted_members if member else seat.colour in self.trusted:
                return True
        return False

    def _change_people(self, change: log.AnyChange, now: float) -> None:
        match change:
            case log.HostChanged(device, acting):
                self.host, self.owner = device, self.owner if acting else device
                if device and device not in self.nodes:
                    self.left_at[device] = now
            case log.SeatSet(index, seat):
                self.seats[index : index + 1] = [seat]
                self.member_names |= {member.id: member.name for member in seat.members}
                self.next_member = max([self.next_member, *(each.id + 1 for each in seat.members)])
                self.has_had_players = True
            case log.SeatRemoved(index):
                gone = self.seats.pop(index).colour
                self.trusted.discard(gone)
                self.claims = {d: claim for d, claim in self.claims.items() if claim[0] != gone}
            case log.Arrived(device, node):
                self.nodes.setdefault(device, set()).add(node)
            case log.Left(device, node):
                self.nodes[device].discard(node)
                if not self.nodes[device]:
                    del self.nodes[device]
                    self.left_at[device] = now

    def _change_access(self, change: log.AnyChange, now: float) -> None:
        match change:
            case log.Claimed(device, colour):
                self.claims[device] = (colour, now)
            case log.ClaimClosed(device):
                del self.claims[device]
            case log.PassSet(device, None):
                self.passes.pop(device, None)
            case log.PassSet(device, str(digest)):
                self.passes[device] = (digest, now)
            case log.LinkSet(digest, None):
                self.links.pop(digest, None)
            case log.LinkSet(digest, str(device)):
                self.links[digest] = device
            case log.SentAway(name) if name not in self.sent_away:
                self.sent_away = [*self.sent_away, name][-_REMEMBERED:]

    def _forget_the_departed(self) -> None:
        """Between games, so that a table where people come and go for years does not grow."""
        former = (seat.former for seat in self.seats)
        known = {self.owner, self.host, *self.holdings, *self.claims, *former}
        self.left_at = {device: at for device, at in self.left_at.items() if device in known}
        self.passes = {device: each for device, each in self.passes.items() if device in known}
        self.member_names = {each.id: each.name for seat in self.seats for each in seat.members}
        strays = [secret for secret, device in self.links.items() if device not in known]
        for secret in strays[:-_REMEMBERED]:
            del self.links[secret]
