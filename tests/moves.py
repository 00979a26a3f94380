"""What a client would send next, chosen from the views alone."""

from random import Random
from typing import Any

Request = dict[str, Any]


def court_request(play: Any, rng: Random) -> tuple[int, Request] | None:
    """A legal request and the seat that makes it. Seat 0 is the host, and asks for rematches."""
    view = play["view"]
    state = view["state"]
    match state["phase"]:
        case "over":
            return 0, {"type": "start"}
        case "throw":
            action: Request = {"type": "throw"}
        case "place":
            action = {"type": "place", "face": rng.choice(state["own"] + state["white"])}
        case "favour":
            offers = (offer for offer in view.get("offers", ()) if not offer["obstacle"])
            offer = next(offers, {"take": "nothing"})
            amount = 1 if offer.get("smaller") else None
            action = {"type": "favour", "take": offer["take"], "amount": amount}
        case _:
            return None
    seat = state["turn"]
    return seat, {"type": "act", "seat": seat, "turn": play["turn"], "action": action}
