"""What a device's message changes. Nothing here alters the table: store the changes, then apply."""

from collections.abc import Callable
from random import Random
from typing import Any

from toutcourt.errors import Refused
from toutcourt.table import claims, erasing, lobby, log, messages, playing, presence, seating, teams
from toutcourt.table.identity import Caller, handle
from toutcourt.table.log import Changes
from toutcourt.table.table import Table

# However much guests have spent, a player who lost a seat can ask for it.
_WAYS_BACK = (messages.ClaimSeat, messages.AnswerClaim, messages.UsePass)

_HANDLERS: dict[type, Callable[[Table, str, Any], Changes]] = {
    messages.MoveMember: teams.move,
    messages.AddBot: seating.add_bot,
    messages.EditSeat: seating.edit_seat,
    messages.Remove: seating.remove,
    messages.StandIn: seating.stand_in,
    messages.TakeBack: seating.take_back,
    messages.ClaimSeat: claims.claim,
    messages.OfferPass: claims.offer_pass,
    messages.HandOver: seating.hand_over,
    messages.SendAway: seating.send_away,
    messages.Start: lobby.start,
    messages.ToLobby: lobby.to_lobby,
    messages.Pause: playing.pause,
    messages.Resume: playing.resume,
    messages.AnswerUndo: playing.answer_undo,
    messages.React: playing.react,
}


def decide(
    table: Table, caller: Caller, message: messages.Message, now: float, rng: Random
) -> log.Entry | None:
    """The entry to store, or None if there is nothing (more) to do. Raises `Refused`."""
    key = table.key_for(caller.device, message.key)
    if table.has_applied(key):
        return None
    if table.sent_away and handle(caller.device) in table.sent_away:
        raise Refused("sent_away")
    by_guest = not table.is_trusted(caller.device)
    if isinstance(message, messages.Erase):  # even a table that is worn out can be erased
        changes = erasing.erase(table, caller)
        return log.Entry(now, changes, key) if changes else None
    table.budget.check(
        now,
        by_guest=by_guest and not isinstance(message, _WAYS_BACK),
        ends_the_game=isinstance(message, messages.ToLobby | messages.Start),
    )
    changes = _changes(table, caller, message, now, rng)
    if not changes:
        return None
    # A spectator's presence is not stored until they take part.
    if caller.node not in table.nodes.get(caller.device, ()):
        changes = [*presence.arrival(table, caller), *changes]
    return log.Entry(now, changes, key, by_guest)


def _changes(
    table: Table, caller: Caller, message: messages.Message, now: float, rng: Random
) -> Changes:
    match message:
        case messages.Act():
            return playing.act(table, caller.device, message, now, rng)
        case messages.AskUndo():
            return playing.ask_undo(table, caller.device, now)
        case messages.UsePass():
            return claims.use_pass(table, caller.device, message, now)
        case messages.AnswerClaim():
            return claims.answer_claim(table, caller, message)
        case messages.Configure():
            return lobby.configure(table, caller, message, rng)
        case messages.Sit():
            return seating.sit(table, caller.device, message, rng)
        case messages.DealTeams():
            return teams.deal(table, caller.device, message, rng)
    return _HANDLERS[type(message)](table, caller.device, message)
