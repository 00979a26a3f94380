"""What a player can ask for in the word game."""

from toutcourt.director import Action
from toutcourt.mot.settings import Typed


class Roll(Action, frozen=True, tag="roll"):
    """Only a referee gives the faces."""

    consonants: Typed | None = None
    vowel: Typed | None = None


class Draft(Action, frozen=True, tag="draft"):
    """The word as typed so far. The last one received counts at STOP plus the grace."""

    text: Typed


class Announce(Action, frozen=True, tag="announce"):
    letters: int
    text: Typed | None = None  # a draft sent along


class Impossible(Action, frozen=True, tag="impossible"):
    pass


class Buzz(Action, frozen=True, tag="buzz"):
    """Around one screen, stop the clock to give a number."""


class Hold(Action, frozen=True, tag="hold"):
    """Keep a buzz for longer, to find a large number and confirm it."""


class Yield(Action, frozen=True, tag="yield"):
    """Take back a buzz."""


class Reveal(Action, frozen=True, tag="reveal"):
    """Show the word after STOP, without waiting for the grace to end."""

    word: Typed


class GiveUp(Action, frozen=True, tag="give_up"):
    pass


class Appeal(Action, frozen=True, tag="appeal"):
    """Open a vote on the word that the dictionary has just refused. Asking is not voting."""


class Vote(Action, frozen=True, tag="vote"):
    yes: bool


class ShowOfHands(Action, frozen=True, tag="show_of_hands"):
    """Around one screen, the host reports the whole table's vote."""

    accepted: bool


class Concede(Action, frozen=True, tag="concede"):
    """Withdraw your own word although the dictionary accepts it."""


MotAction = (
    Roll
    | Draft
    | Announce
    | Impossible
    | Buzz
    | Hold
    | Yield
    | Reveal
    | GiveUp
    | Appeal
    | Vote
    | ShowOfHands
    | Concede
)
