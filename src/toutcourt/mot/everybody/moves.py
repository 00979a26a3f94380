"""The steps that follow from a pupil's action, a leader's command or the clock."""

from random import Random
from typing import Any

from toutcourt.director import Actor, Step
from toutcourt.errors import Refused
from toutcourt.mot import bots, rolling
from toutcourt.mot.actions import Appeal, Draft
from toutcourt.mot.events import Joined, Rolled
from toutcourt.mot.everybody import actions, rules, timing, words
from toutcourt.mot.everybody.events import Allowed, Answered, Ended
from toutcourt.mot.everybody.play import (
    Asked,
    Called,
    EverybodyPlay,
    Extended,
    Handed,
    Opened,
    Ranked,
    Wrote,
    advance,
)
from toutcourt.mot.everybody.timing import Info
from toutcourt.mot.letters import fold


def request(play: EverybodyPlay, info: Info, action: Any, actor: Actor) -> list[Step]:
    writer = (actor.seat, actor.member)
    is_open = play.state.phase == "answer" and not _is_late(play, info, actor)
    match action:
        case Draft(text):
            # A keystroke that comes too late is dropped quietly: there is nothing to tell.
            before = play.written.get(writer)
            is_new = text != (before.text if before else "")
            return (
                [Wrote(*writer, text)] if is_open and is_new and writer not in play.handed else []
            )
        case actions.HandIn() | actions.TakeBack() if not is_open:
            raise Refused("time_is_up")
        case actions.HandIn(word):
            return _hand_in(play, info, word, actor)
        case actions.TakeBack():
            return [Handed(*writer, done=False)] if writer in play.handed else []
        case Appeal():
            return _ask(play, info, actor)
    raise Refused("not_due")


def _is_late(play: EverybodyPlay, info: Info, actor: Actor) -> bool:
    """Only a roll that waits for words on paper outlasts its time. Others close by the clock."""
    on_paper = timing.by_hand(play, info)
    return bool(on_paper) and actor.seat not in on_paper and actor.now > timing.deadline(play, info)


def _hand_in(play: EverybodyPlay, info: Info, word: str, actor: Actor) -> list[Step]:
    writer = (actor.seat, actor.member)
    answer = words.judged(play.state, info.settings.dictionary(), *writer, word)
    wrote = Wrote(*writer, answer.word, answer)
    steps: list[Step] = [wrote, Handed(*writer)]
    if timing.awaited(play, info).keys() - {writer} or timing.by_hand(play, info):
        return steps
    return [*steps, *reveal(advance(play, wrote, actor.now)[0], info)]


def _ask(play: EverybodyPlay, info: Info, actor: Actor) -> list[Step]:
    if info.led:
        raise Refused("leader_only")
    word = refused_words(play, info).get((actor.seat, actor.member))
    if word is None:
        raise Refused("nothing_to_dispute")
    return [] if word in play.asked else [Asked(word)]


def refused_words(play: EverybodyPlay, info: Info) -> dict[tuple[int, int | None], str]:
    """The words of the roll just revealed that could be allowed, by writer."""
    state, dictionary = play.state, info.settings.dictionary()
    return {
        (answer.seat, answer.member): word
        for answer in (state.rounds[-1].answers if state.phase == "reveal" else ())
        if (word := words.allowable(state, dictionary, answer))
    }


def command(play: EverybodyPlay, info: Info, action: Any, actor: Actor) -> list[Step]:
    match play.state.phase, action:
        case "answer", actions.EndRoll():
            return _end_roll(play, info, actor.now)
        case "answer", actions.MoreTime():
            overdue = max(0, actor.now - timing.deadline(play, info))
            return [Extended(timing.MORE_SECONDS + overdue)]
        case "reveal", actions.Allow(word):
            if fold(word) not in map(fold, refused_words(play, info).values()):
                raise Refused("nothing_to_dispute")
            return [Allowed(fold(word).lower())]
        case "reveal", actions.Finish():
            return [Ended()]
        case "roll" | "reveal", actions.Next(consonants, vowel):
            if info.mode == "referee":
                return go_on(play, info, actor.rng, Rolled(consonants or "", vowel))
            if consonants or vowel:
                raise Refused("table_rolls")
            return go_on(play, info, actor.rng)
    raise Refused("not_due")


def _end_roll(play: EverybodyPlay, info: Info, now: float) -> list[Step]:
    on_paper = timing.by_hand(play, info)
    waiting = timing.awaited(play, info).items()
    someone_writes = any(person.present or seat in on_paper for (seat, _), person in waiting)
    if not someone_writes or now >= timing.deadline(play, info):
        return reveal(play, info)
    return [Called(timing.LAST_CALL_SECONDS)] if play.clock.called is None else []


def reveal(play: EverybodyPlay, info: Info) -> list[Step]:
    """What was typed counts, handed in or not. Seat order hides who was quickest."""
    dictionary = info.settings.dictionary()
    still_in = {writer for writer, _ in timing.writers(play, info)}
    answers = [
        each.judged or words.judged(play.state, dictionary, each.seat, each.member, each.text)
        for each in sorted(play.written.values(), key=lambda each: (each.seat, each.member or 0))
        if (each.seat, each.member) in still_in
        or (each.member is None and not info.players[each.seat].left)
    ]
    return [Answered(tuple(answer for answer in answers if answer.word)), Opened()]


def go_on(play: EverybodyPlay, info: Info, rng: Random, given: Rolled | None = None) -> list[Step]:
    if timing.shows_ranking_next(play, info):
        return [Ranked()]
    if not play.state.may_roll:
        return [Ended()]
    state, settings = play.state, info.settings
    steps: list[Step] = []
    for player in info.players[len(state.scores) :]:
        role = player.profile.role
        steps.append(joined := Joined(player.name, None if role == "normal" else role))
        state, _ = rules.apply(state, joined)
    earlier = [event for event in play.events if isinstance(event, Rolled)]
    rolled = given or rolling.draw(info, earlier, state.uses_vowel, rng)
    state, _ = rules.apply(state, rolled)
    steps.append(Rolled(state.rounds[-1].consonants, state.rounds[-1].vowel))
    for seat, player in enumerate(info.players):
        if player.bot and (word := _bot_word(state, info, seat, player.bot, rng)):
            answer = words.judged(state, settings.dictionary(), seat, None, word)
            steps.append(Wrote(seat, None, word, answer))
    return steps


def _bot_word(state: rules.EverybodyState, info: Info, seat: int, level: str, rng: Random) -> str:
    """The best that it would find in a whole roll, so that answering early harms no bot."""
    settings = info.settings
    ideas = bots.think(level, settings.dictionary(), state.need(seat), rng).ideas
    in_time = [idea for idea in ideas if idea.at * settings.bot_pace <= settings.answer_seconds]
    return in_time[-1].word if in_time else ""
