"""What both fronts say and ask of a table outside its game: the lobby and an undo."""

from toutcourt.engines import director_of
from toutcourt.table import messages
from toutcourt.table.views import SeatView
from toutcourt.terminal.scene import Scene


def label(scene: Scene, seat: SeatView) -> str:
    """What the lobby says after a name."""
    notes = {
        "you": scene.speaks_for(seat.device),
        "host": seat.device is not None and seat.device == scene.room.host,
        "bot": seat.bot is not None,
        "away": not seat.present,
    }
    said = ", ".join(scene.say(f"remote.seat.{note}") for note, holds in notes.items() if holds)
    return f" ({said})" if said else ""


def lobby(scene: Scene) -> list[str]:
    names = ", ".join(seat.name + label(scene, seat) for seat in scene.room.seats)
    seated = scene.say("remote.lobby.seated", game=scene.say(f"game.{scene.game}"), names=names)
    return [seated, scene.say("remote.plain.start" if scene.is_host else "remote.lobby.wait")]


def add_bot(scene: Scene) -> messages.AddBot:
    levels = director_of(scene.game).levels
    return messages.AddBot(levels[len(levels) // 2])


def must_answer_undo(scene: Scene) -> bool:
    undo = scene.room.undo
    return scene.is_remote and undo is not None and scene.seen.device in undo.awaited


def hold_up(scene: Scene) -> str:
    """Why a game that is not paused takes no move from this keyboard, if that is so."""
    undo = scene.room.undo
    if undo and must_answer_undo(scene):
        return scene.say("remote.undo.asked", name=scene.name(undo.mover))
    if undo and scene.is_remote:
        return scene.say("error.undo_pending")
    is_late = any(scene.room.seats[seat].waiting for seat in scene.seen.seats)
    return scene.say("error.not_in_yet") if is_late and scene.running else ""


def undo(scene: Scene) -> messages.Message:
    """The same key asks for an undo, and agrees to somebody else's."""
    return messages.AnswerUndo(yes=True) if must_answer_undo(scene) else messages.AskUndo()
