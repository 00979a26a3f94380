"""What can be asked in Everybody answers, besides the race's `draft` and `appeal`."""

from toutcourt.director import Action
from toutcourt.mot.settings import Typed


class HandIn(Action, frozen=True, tag="hand_in"):
    """Give a word, or "" to pass."""

    word: Typed


class TakeBack(Action, frozen=True, tag="take_back"):
    """Make it a draft again, while the roll lasts."""


class EndRoll(Action, frozen=True, tag="end_roll"):
    """This and those below are the leader's commands."""


class MoreTime(Action, frozen=True, tag="more_time"):
    pass


class Allow(Action, frozen=True, tag="allow"):
    word: Typed


class Next(Action, frozen=True, tag="next"):
    """On to the scores, the next roll or the end. Only a referee gives the faces."""

    consonants: Typed | None = None
    vowel: Typed | None = None


class Finish(Action, frozen=True, tag="finish"):
    """End the game after this roll."""


OwnAction = HandIn | TakeBack | EndRoll | MoreTime | Allow | Next | Finish
