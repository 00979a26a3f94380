"""The parts of the word game's screen, each as lines of text."""

import math
from collections.abc import Mapping

from rich.text import Text

from toutcourt.mot.letters import JOKER, JOKER_VOWELS, Need, fold
from toutcourt.mot.terminal import glyphs
from toutcourt.mot.terminal.lines import MotLines
from toutcourt.terminal import look

_COUNT_WIDTH = 23
_FIELD_WIDTH = 50


def scores(lines: MotLines, buzzers: Mapping[int, str]) -> list[Text]:
    """Up to eight seats race along bars. More are packed four to a line."""
    scene, state = lines.scene, lines.view.state
    columns = 2 if len(state.scores) <= 8 else 4
    width = (look.WIDTH + 2) // columns - 2
    cells = []
    for seat, score in enumerate(state.scores):
        role = {"normal": "", "easier": "↓", "harder": "↑"}[state.roles[seat]]
        cell = Text()
        if buzzers:
            key = buzzers.get(seat)
            cell += Text(f" {key} ", f"reverse {look.colour(scene, seat)}") if key else Text("   ")
            cell += " "
        name_width = (20 if columns == 2 else width - 3) - cell.cell_len - len(role)
        name = look.badge(scene, seat)
        name.truncate(name_width, overflow="ellipsis")
        cell += look.fit(name + role, name_width + len(role)) + Text(f"{score:3}", "bold")
        if columns == 2:
            share = score / state.options.target
            cell += Text(" ") + look.bar(share, width - 24, look.colour(scene, seat))
        if seat not in state.playing and state.phase != "over":
            cell.stylize("strike")
        cells.append([cell])
    starts = range(0, len(cells), columns)
    return [Text(), *(look.beside(cells[start : start + columns], 2)[0] for start in starts)]


def mat(lines: MotLines, now: float) -> list[Text]:
    """The dice, and beside them the countdown. Neither moves when the other appears."""
    state = lines.view.state
    dice = [_block(glyphs.consonant_die(face), look.IVORY) for face in state.consonants or "   "]
    if state.uses_vowel:
        dice.append(_block(glyphs.vowel_die(state.vowel or " "), look.GILT))
    count = [Text()] * glyphs.HEIGHT
    if (number := lines.count(now)) and state.claim:
        count = _block(glyphs.numeral(number), look.colour(lines.scene, state.claim.seat))
    elif state.phase == "reveal":
        count = _block(glyphs.word("STOP"), look.VERMILION)
    return [
        look.fit(left, look.WIDTH - _COUNT_WIDTH, True) + look.fit(right, _COUNT_WIDTH, True)
        for left, right in zip(look.beside(dice, 1 if state.uses_vowel else 3), count, strict=True)
    ]


def _block(rows: list[str], style: str) -> list[Text]:
    return [Text(row, style) for row in rows]


def time_left(lines: MotLines, now: float) -> Text:
    view = lines.view
    if view.deadline is None or view.deadline <= view.since:
        return Text()
    left = max(0, view.deadline - (view.buzz.since if view.buzz else now))
    urgent = view.state.phase in ("countdown", "reveal")
    style = look.VERMILION if urgent else look.FADED
    bar = look.bar(left / (view.deadline - view.since), look.WIDTH - 6, style)
    return bar + Text("" if urgent else f"{math.ceil(left):4} s", look.FADED)


def field(lines: MotLines, word: str, need: Need | None) -> list[Text]:
    """The word being typed, or else the one last shown, with the dice's letters lit."""
    state = lines.view.state
    cursor = "▏" if need else ""
    if need is None:
        word = (state.word or "") if state.phase in ("roll", "over") else ""
        need = state.need(state.claim.seat) if state.claim else Need("")
    wanted = need.consonants
    if need.role != "normal":
        wanted += JOKER_VOWELS if need.vowel == JOKER else need.vowel or ""
    shown = Text()
    for character in word.upper()[-(_FIELD_WIDTH - 8) :]:
        lit = bool(fold(character)) and fold(character) in wanted
        shown.append(character, f"bold underline {look.GILT}" if lit else "bold")
    length = str(len(fold(word))) if word else ""
    inside = look.fit(shown + cursor, _FIELD_WIDTH - 7) + Text(f"{length:>3}", look.FADED)
    edge = look.GILT if cursor else "#3f7a60"
    rows = [
        Text(f"╭{'─' * (_FIELD_WIDTH - 2)}╮", edge),
        Text.assemble(("│ ", edge), inside, (" │", edge)),
        Text(f"╰{'─' * (_FIELD_WIDTH - 2)}╯", edge),
    ]
    return [look.fit(row, look.WIDTH, centred=True) for row in rows]
