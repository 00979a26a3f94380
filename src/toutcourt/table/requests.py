"""What a device's message changes. Nothing here alters the table: store the changes, then apply."""

from collections.abc import Callable
from random import Random
from typing import Any

from toutcourt.errors import Refused
from toutcourt.table import lobby, log, messages, playing, seating
from toutcourt.table.identity import Caller
from toutcourt.table.log import Changes
from toutcourt.table.table import Table

MAX_ENTRIES = 200_000

_HANDLERS: dict[type, Callable[[Table, str, Any], Changes]] = {
    messages.Sit: seating.sit,
    messages.AddBot: seating.add_bot,
    messages.EditSeat: seating.edit_seat,
    messages.Remove: seating.remove,
    messages.StandIn: seating.stand_in,
    messages.TakeBack: seating.take_back,
    messages.ClaimSeat: seating.claim,
    messages.AnswerClaim: seating.answer_claim,
    messages.OfferPass: seating.offer_pass,
    messages.Configure: lobby.configure,
    messages.Start: lobby.start,
    messages.ToLobby: lobby.to_lobby,
    messages.Pause: playing.pause,
    messages.Resume: playing.resume,
    messages.AskUndo: playing.ask_undo,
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
    if table.length >= MAX_ENTRIES:
        raise Refused("table_worn_out", limit=MAX_ENTRIES)
    if isinstance(message, messages.Act):
        changes = playing.act(table, caller.device, message, now, rng)
    elif isinstance(message, messages.UsePass):
        changes = seating.use_pass(table, caller.device, message, now)
    else:
        changes = _HANDLERS[type(message)](table, caller.device, message)
    if not changes:
        return None
    # A spectator's presence is not stored until they take part.
    if caller.node not in table.nodes.get(caller.device, ()):
        changes = [log.Arrived(caller.device, caller.node), *changes]
    return log.Entry(now, changes, key)
