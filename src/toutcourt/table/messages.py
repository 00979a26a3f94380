"""What a device can ask of a table."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

MAX_KEY = 40

# A long name gets its own refusal; this only bounds the work.
TypedName = Annotated[str, Meta(max_length=200)]
Reaction = Literal["bravo", "laugh", "wow", "ouch", "think", "hurry"]
# A fraction is let through, to be refused as a level and not as a malformed message.
GivenLevel = str | int | float


class Request(Struct, frozen=True, kw_only=True, tag_field="type"):
    """A request that is sent again with the same `key` is applied once."""

    key: Annotated[str, Meta(max_length=MAX_KEY)] = ""


class Sit(Request, frozen=True, tag="sit"):
    """Take a new seat, or a place in a team. Unless the table is led, a device may hold several."""

    name: TypedName
    profile: dict[str, Any] = {}
    program: bool = False  # no person is behind it, so it never stands in as host
    team: int | None = None  # its seat; by default, the smallest team


class AddBot(Request, frozen=True, tag="add_bot"):
    level: GivenLevel = "medium"
    name: TypedName = "Robot"


class EditSeat(Request, frozen=True, tag="edit_seat"):
    seat: int
    name: TypedName | None = None
    level: GivenLevel | None = None
    profile: dict[str, Any] = {}
    member: int | None = None  # to rename one of a team's members instead


class Remove(Request, frozen=True, tag="remove"):
    """Leave, or as host remove somebody. In a game, a bot keeps the seat."""

    seat: int
    member: int | None = None  # to remove one of a team's members instead


class DealTeams(Request, frozen=True, tag="deal_teams"):
    """Share everybody out among this many teams. With 0, each has a seat again."""

    teams: Annotated[int, Meta(ge=0)]


class MoveMember(Request, frozen=True, tag="move_member"):
    member: int
    seat: int


class Erase(Request, frozen=True, tag="erase"):
    """Remove every name, move and game of this table from the store. Its settings stay."""


class Configure(Request, frozen=True, tag="configure"):
    """Each part is optional. `settings` and `house` change only the keys that they hold."""

    game: str | None = None
    preset: str | None = None
    settings: dict[str, Any] = {}
    house: dict[str, Any] = {}


class Start(Request, frozen=True, tag="start"):
    """Start from the lobby, or a rematch once the game is over."""

    game: str | None = None


class ToLobby(Request, frozen=True, tag="to_lobby"):
    """Go back to the lobby, giving up the game if it is not over."""


class Act(Request, frozen=True, tag="act"):
    """One of the game's own actions, in answer to the `turn` that the table last showed."""

    seat: int  # or `LEADER`
    turn: str
    action: Any


class Pause(Request, frozen=True, tag="pause"):
    pass


class Resume(Request, frozen=True, tag="resume"):
    pass


class AskUndo(Request, frozen=True, tag="ask_undo"):
    pass


class AnswerUndo(Request, frozen=True, tag="answer_undo"):
    yes: bool


class StandIn(Request, frozen=True, tag="stand_in"):
    """Have a bot play for an absent player, or for yourself."""

    seat: int
    level: GivenLevel = "medium"


class TakeBack(Request, frozen=True, tag="take_back"):
    seat: int


class ClaimSeat(Request, frozen=True, tag="claim"):
    """Ask for a seat from another device. Its holder or the host answers."""

    seat: int


class AnswerClaim(Request, frozen=True, tag="answer_claim"):
    device: str  # its handle
    yes: bool


class OfferPass(Request, frozen=True, tag="offer_pass"):
    """Let whoever shows this random secret, once and soon, take over this device's seats."""

    secret: str
    lasting: bool = False  # a personal link: at any time, and as often as needed


class UsePass(Request, frozen=True, tag="use_pass"):
    secret: str


class HandOver(Request, frozen=True, tag="hand_over"):
    """Make the holder of this seat the table's owner."""

    seat: int


class SendAway(Request, frozen=True, tag="send_away"):
    """Disconnect somebody who has no seat, and keep that device out."""

    device: Annotated[str, Meta(max_length=MAX_KEY)]  # its handle


class React(Request, frozen=True, tag="react"):
    seat: int
    reaction: Reaction


Message = (
    Sit
    | AddBot
    | EditSeat
    | Remove
    | Configure
    | Start
    | ToLobby
    | Act
    | Pause
    | Resume
    | AskUndo
    | AnswerUndo
    | StandIn
    | TakeBack
    | ClaimSeat
    | AnswerClaim
    | OfferPass
    | UsePass
    | HandOver
    | SendAway
    | React
    | DealTeams
    | MoveMember
    | Erase
)
