"""This week's words in a lobby, worksheets, and the files that a game leaves."""

from playwright.sync_api import expect

from tests.browser.checks import check_screen
from tests.browser.led_tables import open_class, show
from tests.browser.party import LAPTOP, SMALL_PHONE, control, tap, text
from tests.browser.site_party import on_both
from tests.browser.word_tables import act, claim, word_table
from tests.printing.reading import page_texts


def saved(page, key):
    with page.expect_download() as download:
        tap(page, key)
    return download.value.suggested_filename, download.value.path().read_bytes()


@on_both
def test_a_list_becomes_worksheets(party):
    page = party.visit(party.phone(SMALL_PHONE, language="fr"), "#/mot/worksheets")
    page.get_by_role("radio", name=text(page, "sheets.list")).check()
    field = page.locator("[name=week]")
    field.fill("école, zzxqk")
    field.press("Enter")
    expect(page.locator(".week-fit")).to_contain_text("Absent de ce dictionnaire\u00a0: zzxqk")
    check_screen(page)
    field.fill("jardin")  # and never added
    name, document = saved(page, "sheets.download")
    questions, key = page_texts(document)
    assert name.startswith("mot-list-") and "école • jardin" in questions and "Corrigé" in key


def test_the_week_s_word_is_taught_and_the_host_takes_the_answers_away(party):
    settings = {"variant": "everybody", "rolls": 1, "answer_seconds": 600, "result_seconds": 600}
    table = party.open_table("mot", ("Ana", "=Bo"), settings=settings, start=False)
    page, host = table.show(party.phone(SMALL_PHONE)), table.host
    tap(page, "mot.week.add")
    lines = "Semaine 3\r\n1. le jardin\r\n2. l'eau\r\n3. anticonstitutionnellement"
    file = {"name": "mots.txt", "mimeType": "text/plain", "buffer": lines.encode("cp1252")}
    page.locator("fieldset:has([name=week]) [type=file]").set_input_files(file)
    expect(page.locator(".week-fit")).to_contain_text(
        text(page, "week.why.few_consonants") + " eau"
    )
    check_screen(page)
    tap(page, "word_list.remove", word="anticonstitutionnellement")
    host.until(
        lambda: (
            host.room["settings"]["week"]["size"] == 2 if host.room["settings"]["week"] else False
        )
    )
    page.reload()
    control(page, "mot.week.show").wait_for()
    expect(page.locator("body")).not_to_contain_text("jardin")
    host.do("configure", settings={"week": {"words": ["jardin"], "keep_long": True}})
    tap(page, "mot.week.show")
    expect(page.locator(".week-fit")).to_have_text(text(page, "week.used", count=1))

    host.do("start")
    host.do("configure", settings={"result_seconds": 0.01})
    host.until(lambda: host.play["view"]["stage"] == "answer")
    act(table, 0, "hand_in", word="jardin")
    act(table, 1, "hand_in", word="zzxqk")
    expect(page.locator(".all-met")).to_contain_text("jardin")
    tap(page, "mot.report")
    control(page, "report.pdf").wait_for()
    check_screen(page)
    assert "zzxqk" in page_texts(saved(page, "report.pdf")[1])[-1]
    tap(page, "report.separator.semicolon", "radio")
    name, sheet = saved(page, "report.csv")
    assert name.endswith(".csv") and '"\'=Bo";"";"zzxqk"' in sheet.decode()

    host.do("to_lobby")
    tap(page, "earlier.title")
    tap(page, "mot.report")
    assert saved(page, "report.csv") == (name, sheet)


def test_clearing_the_week_s_list_leads_back_to_its_sheet(party):
    table = open_class(party, 0, settings={"week": {"words": ["jardin"]}})
    page = show(table, party.phone(LAPTOP), table.host)
    tap(page, "group.game")
    tap(page, "mot.week.show")
    for answer in ("Escape", "shell.close", "shell.cancel", "word_list.clear"):
        tap(page, "word_list.clear")
        control(page, "shell.cancel").wait_for()
        page.keyboard.press(answer) if answer == "Escape" else tap(page, answer)
        expect(page.locator("dialog[open] [name=week]")).to_be_visible()
    table.host.until(lambda: table.host.room["settings"]["week"] is None)


def test_the_week_s_word_is_shown_once_and_large_whatever_the_roles(party):
    week = {"words": ["château"], "keep_long": True}
    roles = {0: "easier", 1: "harder"}
    table = word_table(party, faces="CHTE", roles=roles, language="fr", week=week)
    claim(table, 0, "chat")
    page = table.show(party.phone(LAPTOP), seat=None)
    expect(page.locator(".mot-entry .mot-label")).to_have_text([text(page, "mot.week.word")])
    expect(page.locator(".mot-headword b")).to_have_text("château")
    expect(page.locator(".mot-headword")).to_have_css("font-size", "32px")


def test_the_week_s_word_is_defined_once_when_a_player_finds_it(party):
    table = word_table(party, faces="CHT", language="fr", week={"words": ["château"]})
    claim(table, 0, "château")
    page = table.show(party.phone(LAPTOP), seat=None)
    expect(page.locator(".mot-entry .mot-definition")).to_have_count(2)
    expect(page.locator(".mot-reasons .mot-definition")).to_have_count(0)
