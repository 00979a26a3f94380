"""The word game in sentences: what has happened, and the position."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toutcourt.director import News
from toutcourt.game import Event, Fact
from toutcourt.mot import events
from toutcourt.mot.checking import check, explain
from toutcourt.mot.letters import JOKER, fold
from toutcourt.mot.play import Line, TableRuled
from toutcourt.mot.veil import VEIL
from toutcourt.mot.view import MotView
from toutcourt.table.table import has_undo
from toutcourt.terminal.front import Lines
from toutcourt.terminal.scene import Scene
from toutcourt.text import printable

_WORDS_SHOWN = 3


class _Told(NamedTuple):
    """How far the story has got."""

    game: int = -1
    grid: Sequence[Line] = ()
    ruling: bool | None = None  # the table's, on the last line


class MotStory(Lines):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._told = self._so_far()
        self._sent: dict[int, list[tuple[int, str]]] = {}  # by line of the grid: seat and word

    @property
    def view(self) -> MotView:
        view: MotView = self.scene.view
        return view

    def tell(self, news: News) -> Iterator[str]:
        if has_undo(news):
            self._sent.clear()  # a word that was taken back is not late
        yield from super().tell(news)
        self._told = self._so_far()

    def _so_far(self) -> _Told:
        if not self.scene.play:
            return _Told()
        result = self.view.result
        return _Told(self.scene.room.number, self.view.grid, result.ruling if result else None)

    def note_words(self, seat: int, *words: str) -> None:
        """Those that were sent to the table, in that order."""
        if self.scene.is_remote:
            self._sent.setdefault(len(self.view.grid), []).extend((seat, word) for word in words)

    def narrate(self, item: Event | Fact) -> Iterator[str]:
        match item:
            case events.Rolled():
                yield self._dice()
            case events.Announce(seat, letters):
                yield self.say("log.announce", seat, letters=letters)
            case events.Impossible(seat):
                yield self.say("log.impossible", seat)
            case events.Expired() if self.view.state.phase == "reveal":
                yield self.say("log.stop")
            case TableRuled(accepted, overruled):
                yield self._ruling(accepted=accepted, overruled=overruled)
            case events.RollEnded():
                yield from self._lost_word(len(self.view.grid) - 1)
                yield from self._result(item)
            case events.TieBreak(seats):
                yield self.say("status.tie_break", names=", ".join(map(self.name, seats))) + "."
            case events.Won(seat):
                yield self.say("status.won", seat)

    def catch_up(self) -> Iterator[str]:
        grid, result = self.view.grid, self.view.result
        told = self._told
        if told.game != self.scene.room.number:
            told, self._sent = _Told(), {}
        if self._was_undone(told):
            yield self.scene.say("terminal.undone")
        for index, line in enumerate(grid):
            if line in told.grid[index : index + 1]:
                continue
            yield from self._lost_word(index)
            is_on_show = result and result.ruling is None and line is grid[-1]
            yield from self._result(line) if is_on_show else self._recall(line)
        # An accepted word has been told as such. A refusal alone would hide who refused it.
        if result and result.ruling is False and told != self._so_far():
            is_a_word = bool(result.verdict and result.verdict.accepted)
            yield self._ruling(accepted=False, overruled=is_a_word)

    def _was_undone(self, told: _Told) -> bool:
        """A vote changes how a roll ended. Only an undo changes who claimed what."""
        grid, result = self.view.grid, self.view.result
        had_ruling = told.ruling is not None and len(grid) == len(told.grid)
        if had_ruling and result and result.ruling is None:
            return True
        return len(grid) < len(told.grid) or not all(map(_is_same_claim, told.grid, grid))

    def in_play(self) -> Iterator[str]:
        if self.view.state.phase in ("search", "countdown", "reveal"):
            yield self._dice()

    def _lost_word(self, index: int) -> Iterator[str]:
        """The last word sent, if the table judged none, or one that was sent before it."""
        sent = self._sent.pop(index, [])
        if not sent:
            return
        line = self.view.grid[index]
        if line.seat is None or self._may_be_a_team_mates(line, line.seat):
            return
        *earlier, last = [word for seat, word in sent if seat == line.seat] or [""]
        judged = fold(line.word or "")
        is_ours = line.ending == "no_word" or (judged and judged in map(fold, earlier))
        if is_ours and fold(last) not in ("", judged):
            yield self.say("lost_letters", word=last)

    def team_mate_speaks(self, seat: int) -> bool:
        return bool(self.scene.private(seat).get("team_mate_speaks"))

    def _may_be_a_team_mates(self, line: Line, seat: int) -> bool:
        """Of an earlier roll, nothing says which member had the floor."""
        if self.view.result and line is self.view.grid[-1]:
            return self.team_mate_speaks(seat)
        return len(self.scene.room.seats[seat].members) > 1

    def _ruling(self, *, accepted: bool, overruled: bool) -> str:
        refusal = "withdrawn" if overruled else "table_refuses"
        return self.say(f"ending.{'table_accepts' if accepted else refusal}") + "."

    def _recall(self, line: Line) -> Iterator[str]:
        """Of an earlier roll, the view keeps only its line of the grid."""
        if line.word:
            yield f"{self.say('log.reveal', line.seat, word=line.word)} {self._verdict(line)}."
        else:
            yield self.say(f"ending.{line.ending}", line.seat) + "."
        yield from self._gains(line.points, line.totals)

    def _verdict(self, ended: events.RollEnded | Line) -> str:
        return self.say("ending.accepted" if ended.ending == "accepted" else "ending.refused")

    def _dice(self) -> str:
        state = self.view.state
        vowel = self.say("joker") if state.vowel == JOKER else state.vowel
        faces = ", ".join(state.consonants) + (f" + {vowel}" if vowel else "")
        return self.say("log.rolled", faces=faces)

    def _result(self, ended: events.RollEnded | Line) -> Iterator[str]:
        state, result = self.view.state, self.view.result
        if result is None:  # the table has moved on, from another device
            return
        if ended.ending in ("impossible", "silence", "no_word"):
            yield self.say(f"ending.{ended.ending}", ended.seat) + "."
        elif result.ruling is None and result.verdict and state.claim and state.word:
            dictionary = self.scene.settings.dictionary()
            verdict = check(
                dictionary, state.word, state.need(state.claim.seat), state.claim.letters
            )
            yield printable(explain(verdict, self.scene.language)) + "."
        elif result.ruling is None and state.word == VEIL:
            yield self._verdict(ended) + "."
        yield from self._gains(ended.points, state.scores)
        if result.listed:
            yield self.say("week", word=printable(result.listed.word))
        for role, solution in result.solutions.items():
            words = solution.known_words or ((solution.best.word,) if solution.best else ())
            key = "shortest" if solution.known_words else "shortest_rare"
            if not words:
                key = "none_offered" if solution.words else "no_word"
            whom = "" if role == "normal" else " " + self.say(f"for.{role}")
            yield self.say(key, whom=whom, words=", ".join(words[:_WORDS_SHOWN]))

    def _gains(self, points: Sequence[int], totals: Sequence[int]) -> Iterator[str]:
        gains = {seat: gain for seat, gain in enumerate(points) if gain}
        if len(gains) > 1 and len(set(gains.values())) == 1:
            yield self.say("all_gain", count=max(points))
        else:
            for seat, gain in gains.items():
                yield self.say("gains", seat, count=gain, total=totals[seat])

    def setting(self) -> str:
        options = self.view.state.options
        race = self.say("race_to", target=options.target)
        return f"{self.say(f'words.{options.language}')} · {race}"

    def describe(self) -> Iterator[str]:
        state = self.view.state
        scores = ", ".join(f"{self.name(seat)} {score}" for seat, score in enumerate(state.scores))
        yield f"{self.setting()}. {scores}."
        for seat, role in enumerate(state.roles):
            if role != "normal":
                yield self.say(f"plays.{role}", seat)
        yield from self.in_play()
        if self.scene.play and (outcome := self.scene.play.outcome):
            yield from (self.say("status.won", seat) for seat in outcome.winners)


def _is_same_claim(one: Line, other: Line) -> bool:
    if (one.consonants, one.seat, one.letters) != (other.consonants, other.seat, other.letters):
        return False
    return VEIL in (one.word, other.word) or fold(one.word or "") == fold(other.word or "")
