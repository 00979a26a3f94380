"""The parts of Versailles' screen, each as lines of text."""

from collections.abc import Collection, Sequence

from rich.text import Text

from toutcourt.terminal import look
from toutcourt.versailles.rules import board_after
from toutcourt.versailles.state import FACES, MAX_SCORE, cancelled, leader
from toutcourt.versailles.terminal.lines import SCORES, CourtLines

FRAME = "#8f7a45"
HAND_HEIGHT = 4
WHITE_EMBLEM = "○"

_CARD = 26
_NAME, _SCORE = 18, 10
_DIE_FACES = "·⚀⚁⚂⚃⚄⚅"
_PIPS = (
    ("     ", "  ?  ", "     "),
    ("     ", "  ●  ", "     "),
    ("    ●", "     ", "●    "),
    ("    ●", "  ●  ", "●    "),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)


def board(lines: CourtLines, picked: int | None) -> list[Text]:
    """The six characters. The one that is picked shows what placing there would do."""
    state = lines.view.state
    lit = picked or (state.character if state.phase == "favour" else None)
    counts = board_after(state, picked) if picked else state.board
    cards = [_card(lines, face, counts[face - 1], face == lit) for face in FACES]
    return [*look.beside(cards[:3], 0), *look.beside(cards[3:], 0)]


def _card(lines: CourtLines, face: int, counts: Sequence[int], lit: bool) -> list[Text]:
    corners, rule, side = ("┏┓┗┛", "━", "┃") if lit else ("╭╮╰╯", "─", "│")
    style, inside = look.GILT if lit else FRAME, _CARD - 2

    def edge(ends: str, label: Text) -> Text:
        label.truncate(inside - 1, overflow="ellipsis")
        rest = rule * (inside - 1 - label.cell_len)
        return Text.assemble((ends[0] + rule, style), label, (rest + ends[1], style))

    def row(text: Text) -> Text:
        return Text.assemble((side, style), look.fit(text, inside, centred=True), (side, style))

    name = Text(f" {lines.say(f'name.{face}')} ", f"bold {look.GILT}")
    title = Text.assemble((f" {face} ", f"bold reverse {look.GILT}"), name)
    colour = leader(counts)
    tint = look.FADED if colour is None else _mark(lines, colour)[1]
    standing = Text(f" {lines.standing(counts)} " if any(counts) else "", tint)
    favours = lines.favours(face)
    divider = " / " if len(" / ".join(favours)) <= inside else "/"
    return [
        edge(corners[:2], title),
        row(Text(divider.join(favours), look.FADED)),
        row(_dice_placed(lines, counts, inside)),
        edge(corners[2:], standing),
    ]


def _mark(lines: CourtLines, colour: int) -> tuple[str, str]:
    """A colour's emblem and tint."""
    if colour == len(lines.view.state.sheets):
        return WHITE_EMBLEM, "#ffffff"
    return look.emblem(lines.scene, colour), look.colour(lines.scene, colour)


def _dice_placed(lines: CourtLines, counts: Sequence[int], width: int) -> Text:
    """One emblem a die, or a count if the card is crowded. Cancelled dice are struck out."""
    piles = {colour: count for colour, count in enumerate(counts) if count}
    crowded = 2 * (sum(counts) + len(piles)) > width
    groups = []
    for colour, count in piles.items():
        emblem, tint = _mark(lines, colour)
        dice = f"{count}{emblem}" if crowded else " ".join(emblem * count)
        groups.append(Text(dice, f"strike {tint}" if colour in cancelled(counts) else tint))
    return Text(" " if crowded else "   ").join(groups)


def sheets(lines: CourtLines) -> list[Text]:
    scene, state = lines.scene, lines.view.state
    heading = "".join(lines.score(score).ljust(_SCORE) for score in SCORES)
    rows = [Text(" " * _NAME + heading, look.GILT)]
    for seat, sheet in enumerate(state.sheets):
        playing = seat == state.turn and state.phase not in ("roll_off", "over")
        name = look.badge(scene, seat)
        if not sheet.influence:
            name.stylize("strike")
        row = look.fit(Text("▸" if playing else " ") + name, _NAME - 1) + " "
        for score in SCORES:
            value = getattr(sheet, score)
            cell = Text(f"{value} ")
            if scene.flags.get("no_pencil"):
                cell.append(_DIE_FACES[value], look.colour(scene, seat))
            else:
                cell.append("●" * value, look.colour(scene, seat))
                cell.append("·" * (MAX_SCORE - value), look.FADED)
            row += look.fit(cell, _SCORE)
        rows.append(row)
    return rows


def hand(lines: CourtLines, lifted: Collection[int], keys: str) -> list[Text]:
    """The dice of whoever is playing. Under each is its colour's emblem, and its key if any."""
    state = lines.view.state
    held = state.hands[state.turn]
    faces = state.own + state.white if state.phase == "place" else (0,) * (held.own + held.white)
    dice = []
    for place, face in enumerate(faces):
        emblem, tint = _mark(lines, state.turn if place < held.own else len(state.sheets))
        label = f"{emblem} {keys[place].upper() if keys else face or ''}".strip()
        label = f"[{label}]" if place in lifted else label
        die = [Text(f" {pips} ", f"reverse {tint}") for pips in _PIPS[face]]
        style = f"bold {look.GILT}" if place in lifted else tint
        dice.append([*die, look.fit(Text(label, style), 7, centred=True)])
    return [look.fit(row, look.WIDTH, centred=True) for row in look.beside(dice, 2)]


def menu(lines: CourtLines, picked: str) -> list[Text]:
    entries = []
    for number, choice in lines.menu().items():
        key = (f" {number} ", f"reverse {look.GILT}" if choice.possible else look.FADED)
        style = f"bold {look.GILT}" if number == picked else "" if choice.possible else look.FADED
        entry = Text.assemble("▸" if number == picked else " ", key, (f" {choice.words}", style))
        entries.append(entry)
    left, right = entries[:HAND_HEIGHT], entries[HAND_HEIGHT:]
    width = max(entry.cell_len for entry in left)
    rows = look.beside([[look.fit(entry, width) for entry in left], right])
    return [look.fit(row, look.WIDTH) for row in rows]


def finale(lines: CourtLines) -> list[Text]:
    ending = lines.view.state.ending
    assert ending
    ornament = Text("❦  ♛  ❦" if ending.winners else "·  ☾  ·", look.GILT)
    why = map(Text, look.wrap(lines.ending(ending)[1]))
    return [look.fit(row, look.WIDTH, centred=True) for row in (Text(), ornament, *why)]
