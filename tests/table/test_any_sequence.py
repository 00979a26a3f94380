"""Whatever devices send, in whatever order, the table stays whole."""

import contextlib
import random

import msgspec
import pytest

from tests.table.driver import Driver, device, handle_of
from toutcourt import catalog
from toutcourt.errors import Refused
from toutcourt.table import clock, views
from toutcourt.table import messages as m

PEOPLE = ["ana", "bo", "cy", "di"]


def random_action(table, rng):
    def faces(most):
        return [rng.randint(1, 6) for _ in range(rng.randint(0, most))]

    if table.table.game == "versailles":
        take = rng.choice(["lands", "fortune", "rerolls", "titles", "disgrace", "nothing"])
        return rng.choice(
            [
                {"type": "throw"},
                {"type": "throw", "faces": faces(3), "own": faces(2), "white": faces(2)},
                {"type": "place", "face": rng.randint(1, 6)},
                {"type": "reroll", "own": faces(1), "white": faces(1)},
                {"type": "buy_land"},
                {"type": "favour", "take": take, "target": rng.randint(0, 2)},
            ]
        )
    word = (getattr(table.state, "consonants", "") if table.table.match else "") + "a"
    return rng.choice(
        [
            *({"type": kind} for kind in ("roll", "impossible", "give_up", "appeal", "concede")),
            {"type": "roll", "consonants": "CHT", "vowel": rng.choice([None, "A"])},
            {"type": "announce", "letters": rng.randint(3, 5), "text": word},
            {"type": "reveal", "word": rng.choice([word, "chat"])},
            {"type": "vote", "yes": rng.random() < 0.7},
            {"type": "show_of_hands", "accepted": rng.random() < 0.5},
        ]
    )


def random_message(table, rng):
    seat, yes = rng.randint(-1, len(table.table.seats)), rng.random() < 0.7
    if rng.random() < 0.75:
        return m.Act(seat, table.table.turn, random_action(table, rng))
    game, secret = rng.choice([None, *catalog.GAMES]), rng.choice("ab") * 22
    profile = {"role": rng.choice(["normal", "easier", "harder"])}
    settings = rng.choice([{"target": 8}, {"rounds": 1}, {"turn_seconds": 5}, {}])
    house = {"mode": rng.choice(["phones", "phones", "shared", "referee"])}
    return rng.choice(
        [
            *(m.Sit("Léa", profile), m.AddBot("easy"), m.EditSeat(seat, "Max", None, profile)),
            *(m.Remove(seat), m.StandIn(seat, "easy"), m.TakeBack(seat), m.TakeBack(seat)),
            *(m.Configure(game, None, settings, house), m.Start(game), m.Start(game)),
            *(m.Pause(), m.Resume(), m.Resume(), m.AskUndo(), m.AnswerUndo(yes)),
            *(m.ClaimSeat(seat), m.AnswerClaim(handle_of(rng.choice(PEOPLE)), yes)),
            *(m.OfferPass(secret), m.UsePass(secret), m.ToLobby() if seat < 0 else m.Resume()),
        ]
    )


def random_class_message(table, rng):
    seat, member = rng.randint(-1, len(table.table.seats)), rng.randint(0, table.table.next_member)
    flag = rng.choice(["led", "given_names", "players_pause", "players_undo", "players_choose"])
    variant = {"variant": rng.choice(["race", "everybody"]), "rolls": 2}
    kind = rng.choice(["next", "next", "end_roll", "finish"])
    word = {"type": rng.choice(["hand_in", "allow"]), "word": rng.choice(["chat", "zzz"])}
    return rng.choice(
        [
            *(m.DealTeams(rng.randint(0, 3)), m.MoveMember(member, seat), m.Sit("Eli", team=seat)),
            *(m.EditSeat(seat, "Max", member=member), m.Remove(seat, member), m.HandOver(seat)),
            *(m.Configure(house={flag: rng.random() < 0.7}), m.Configure("mot", None, variant)),
            *(m.Act(-1, table.table.turn, {"type": kind}), m.Act(seat, table.table.turn, word)),
            m.Erase() if rng.random() < 0.05 else m.Start(),
        ]
    )


def stir(table, rng, with_classes=False):
    who, chance = rng.choice(PEOPLE), rng.random()
    if chance < 0.08 and clock.next_alarm(table.table):
        table.ring()
    elif chance < 0.10:
        rng.choice([table.connect, table.connect, table.disconnect])(who)
    elif chance < 0.102:
        table.lose_node()
    else:
        with contextlib.suppress(Refused):
            is_class = with_classes and rng.random() < 0.5
            return table.send(
                who, (random_class_message if is_class else random_message)(table, rng)
            )
    return True


@pytest.mark.parametrize("seed", range(18))
def test_the_stored_log_always_gives_back_the_live_table(seed, size):
    rng = random.Random(seed)
    table = Driver.started(rng.choice(list(catalog.GAMES)), PEOPLE[:3], seed=seed)
    for _ in range(size(4000, quick=1500)):
        if stir(table, rng, with_classes=seed >= 12):
            msgspec.json.encode((table.shown(), views.private_by_device(table.table)))
    assert len(table.stored) > 60
    reloaded = table.reloaded()
    assert table.shown(reloaded) == table.shown()
    assert clock.next_alarm(reloaded) == clock.next_alarm(table.table)
    for number in range(reloaded.past.first, reloaded.number):
        game = table.record(number)
        assert len(list(views.replay(game)[1])) == len(game.events) + 1


class PrivateViewsChecked(Driver):
    skipped = 0

    def commit(self, entry):
        before = self._private_views()
        update = super().commit(entry)
        if update and update.seats is not None:
            redrawn = views.viewers(self.table, update.seats) | {self.table.leader}
            after = self._private_views()
            assert {who for who in after if after[who] != before[who]} <= redrawn
            self.skipped += not update.seats
        return update

    def _private_views(self):
        return {who: views.private(self.table, who) for who in map(device, PEOPLE)}


@pytest.mark.parametrize("seed", range(6))
def test_an_update_names_every_seat_whose_private_view_it_changes(seed, size):
    rng = random.Random(seed)
    table = PrivateViewsChecked.started("mot", PEOPLE[:3], seed=seed)
    for _ in range(size(3000, quick=1000)):
        if rng.random() < 0.1:
            with contextlib.suppress(Refused):
                text = rng.choice(["", "ch", "chat"])
                table.act(rng.choice(PEOPLE), "draft", seat=rng.randrange(3), text=text)
        stir(table, rng, with_classes=seed % 2)
    assert table.skipped
