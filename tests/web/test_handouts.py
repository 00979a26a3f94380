"""The teacher's routes: who may read them, and what they refuse."""

import csv
import io

import pytest

from tests.printing.reading import page_texts
from tests.web.hosted import eventually
from toutcourt.mot.veil import VEIL
from toutcourt.table.identity import digest, new_token, reading_key

WEEK = {"words": ["jardin", "eau"], "keep_long": True}


def key(device):
    return reading_key(digest(device.token), device.code)


async def two_teams_at_a_roll(hosted, names, **settings):
    token = new_token()
    code = await hosted.open_table("mot", token)
    teacher, *pupils = hosted.device(code, token), *(hosted.device(code) for _ in names)
    await teacher.connect()
    await teacher.do("configure", settings={"variant": "everybody"} | settings, house={"led": True})
    for pupil, name in zip(pupils, names, strict=True):
        await pupil.connect()
        await pupil.do("sit", name=name)
    await teacher.do("deal_teams", teams=2)
    await teacher.do("start")
    if teacher.play["view"]["stage"] == "ready":
        await teacher.act(-1, "next")
    return code, teacher, pupils


async def test_only_the_leader_reads_the_list_and_a_team_s_answers(hosted):
    names = ("Ana", "=Bo", "李雷")
    code, teacher, pupils = await two_teams_at_a_roll(hosted, names, week=WEEK, answer_seconds=600)
    for pupil, word in zip(pupils, ("jardin", "zzxqk", ""), strict=True):
        await pupil.until(lambda p=pupil: p.play and p.play["view"]["stage"] == "answer")
        seats = enumerate(pupil.room["seats"])
        seat = next(n for n, s in seats if pupil.handle in (m["device"] for m in s["members"]))
        await pupil.act(seat, "hand_in", word=word)
    live = hosted.runner.live_tables[code]
    await eventually(lambda: live.table.match.play.state.phase == "reveal")
    assert pupils[0].room["settings"]["week"] == {"words": [], "keep_long": True, "size": 2}

    async def read(what, device=teacher, query=""):
        return await hosted.request(f"api/tables/{code}/{what}?key={key(device)}&{query}")

    for what in ("week", "report.pdf", "report.csv"):
        assert (await read(what, pupils[0])).error == "host_only"
        assert (await hosted.request(f"api/tables/{code}/{what}")).error == "host_only"
    listed = (await read("week")).json
    assert (listed["words"], listed["fit"]["left_out"][0]["word"]) == (WEEK["words"], "eau")
    sheet = await read("report.csv", query="lang=fr")
    assert sheet.headers["Content-Type"] == "text/csv; charset=utf-8"
    rows = csv.DictReader(io.StringIO(sheet.body.decode("utf-8-sig")), delimiter=";")
    assert {row["Nom"]: (row["Réponse"], row["Mot à retenir"]) for row in rows} == {
        "Ana": ("jardin", "jardin"),
        "'=Bo": ("zzxqk", "jardin"),
        "李雷": ("", "jardin"),
    }
    assert "zzxqk" in page_texts((await read("report.pdf")).body)[-1]
    for what, query, error in (
        ("report.csv", "separator=tab", "not_a_choice"),
        ("report.csv", "lang=de", "not_a_choice"),
        ("report.pdf", "paper=a3", "print_choice"),
        ("report.pdf", "game=1", "no_such_game"),
    ):
        assert (await read(what, query=query)).error == error
    await teacher.do("erase")
    assert (await read("report.csv")).error == "no_such_game"


async def test_an_earlier_game_s_report_lists_a_team_mate_who_never_answered(hosted):
    code, teacher, pupils = await two_teams_at_a_roll(hosted, ("Ana", "Bo", "Cy"))
    for pupil in pupils:
        await pupil.close()
    await teacher.until(lambda: not any(seat["present"] for seat in teacher.room["seats"]))
    await teacher.act(-1, "end_roll")
    await teacher.do("to_lobby")
    await teacher.do("deal_teams", teams=3)
    sheet = await hosted.request(f"api/tables/{code}/report.csv?key={key(teacher)}&game=0")
    rows = csv.DictReader(io.StringIO(sheet.body.decode("utf-8-sig")))
    assert sorted(row["Name"] for row in rows) == ["Ana", "Bo", "Cy"]


async def test_worksheets_are_a_download_and_a_bad_order_is_refused(hosted):
    reply = await hosted.request("api/worksheets?lang=fr", {"words": ["eau", "zzxqk"], "seed": 8})
    assert reply.headers["Content-Disposition"] == 'attachment; filename="mot-list-8.pdf"'
    assert reply.headers["Content-Type"] == "application/pdf"
    assert "Corrigé" in page_texts(reply.body)[1]
    for order, error in (
        ({"words": ["zzxqk"]}, "no_usable_words"),
        ({"words": ["chat"] * 201}, "bad_message"),
        ({"sheets": 21}, "bad_message"),
        ({"language": "de"}, "bad_message"),
        (b"\xff", "bad_message"),
    ):
        assert (await hosted.request("api/worksheets", order)).error == error


@pytest.mark.parametrize("variant", ["race", "everybody"])
async def test_a_replay_hides_what_its_table_hides(hosted, variant):
    token = new_token()
    code = await hosted.open_table("mot", token)
    teacher, pupil = hosted.device(code, token), hosted.device(code)
    await teacher.connect()
    await pupil.connect()
    settings = {"variant": variant, "hide_ranking": True, "count_seconds": 0.01, "grace_seconds": 0}
    await teacher.do("configure", settings=settings, house={"led": True})
    await pupil.do("sit", name="Ana")
    await teacher.do("sit", name="Bo")
    await teacher.do("start")
    if variant == "race":
        await pupil.until(lambda: pupil.play and pupil.play["view"]["state"]["phase"] == "search")
        await pupil.act(0, "announce", letters=5, text="zzxqk")
        await pupil.until(lambda: pupil.play["view"]["result"])
    frames = (await hosted.request(f"api/tables/{code}/replay")).json["frames"]
    assert (await hosted.request(f"api/tables/{code}/record")).error == "host_only"
    shown = [frame["play"]["view"] for frame in frames]
    if variant == "race":
        assert shown[-1]["grid"][0]["word"] == VEIL and "zzxqk" not in str(shown)
    else:
        assert {view["scores"] for view in shown} == {None}
        await teacher.do("to_lobby")
        await teacher.do("configure", settings={"hide_ranking": False})
        later = (await hosted.request(f"api/tables/{code}/replay?game=0")).json["frames"]
        assert {frame["play"]["view"]["scores"] for frame in later} == {None}
        assert (await hosted.request(f"api/tables/{code}/games")).json[0]["unranked"]


async def taught_in_report(hosted, code, teacher):
    sheet = await hosted.request(f"api/tables/{code}/report.csv?key={key(teacher)}&game=0&lang=fr")
    rows = csv.DictReader(io.StringIO(sheet.body.decode("utf-8-sig")), delimiter=";")
    return {row["Mot à retenir"] for row in rows}


async def test_a_replay_and_a_report_teach_the_words_of_their_own_game(hosted):
    week = {"words": ["champignon", "printemps"]}
    code, teacher, _ = await two_teams_at_a_roll(hosted, ("Ana", "Bo"), week=week)

    async def replay():
        reply = await hosted.request(f"api/tables/{code}/replay?game=0")
        return reply.json, [word for word in week["words"] if word in str(reply.json)]

    assert (await replay())[1] == []  # the roll is still open
    await teacher.act(-1, "end_roll")
    await teacher.until(lambda: teacher.play["view"]["showing"])
    taught = teacher.play["view"]["showing"]["taught"]
    assert (await replay())[1] == [taught["word"]]

    await teacher.do("to_lobby")
    await teacher.do("configure", settings={"week": {"words": ["jardin"]}, "vocabulary": "child"})
    found, told = await replay()
    assert found["frames"][-1]["play"]["view"]["showing"]["taught"] == taught
    assert told == [taught["word"]] and found["room"]["settings"]["vocabulary"] == "all"
    assert await taught_in_report(hosted, code, teacher) == {taught["word"]}


async def test_the_reports_of_two_games_of_one_day_have_different_names(hosted):
    code, teacher, _ = await two_teams_at_a_roll(hosted, ("Ana", "Bo"))
    await teacher.do("to_lobby")
    await teacher.do("start")
    path = f"api/tables/{code}/report.csv?key={key(teacher)}&game="
    first, second = [(await hosted.request(path + n)).headers["Content-Disposition"] for n in "01"]
    assert first.endswith('.csv"') and second.endswith('-2.csv"') and len(second) == len(first) + 2


async def test_a_report_finds_the_week_s_word_by_its_game_s_rule_on_doubles(hosted):
    settings = {"week": {"words": ["carotte"]}, "doubles": "once"}  # CRT, and otherwise CTT
    code, teacher, _ = await two_teams_at_a_roll(hosted, ("Ana", "Bo"), **settings)
    await teacher.act(-1, "end_roll")
    await teacher.until(lambda: teacher.play["view"]["showing"])
    assert await taught_in_report(hosted, code, teacher) == {"carotte"}
