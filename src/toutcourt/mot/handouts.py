"""The routes for a teacher: this week's words, worksheets, and what a game leaves afterwards."""

from datetime import UTC, datetime

import msgspec
from msgspec import Struct

from toutcourt.errors import Refused
from toutcourt.i18n import LANGUAGES
from toutcourt.mot import week, worksheets
from toutcourt.mot.afterwards.report import Played, report_of
from toutcourt.mot.afterwards.rows import rows
from toutcourt.mot.checking import one_of
from toutcourt.mot.lexicon import MAX_LIST_BYTES
from toutcourt.mot.settings import Settings
from toutcourt.service import Call, File, Route
from toutcourt.service.calls import decode
from toutcourt.service.tables import AtTable
from toutcourt.spreadsheet import SEPARATORS, csv_file
from toutcourt.table import views
from toutcourt.table.table import Table

_ORDER = msgspec.json.Decoder(worksheets.Order)


class Ordered(Struct):
    body: bytes
    lang: str = "en"  # of the page, not of its words
    paper: str = "a4"
    ink: str = "colour"


class ReportWanted(AtTable):
    lang: str = "en"
    paper: str = "a4"
    ink: str = "colour"
    separator: str = ""  # by default, what a spreadsheet in that language expects


class Listed(Struct):
    words: tuple[str, ...]
    fit: week.Fit


async def read_week(call: Call, asked: AtTable) -> Listed:
    settings = _settings(await call.table_to_read(asked.code, asked.key))
    fit = await call.service.runner.in_loader(week.fit, settings)
    return Listed(settings.week.words if settings.week else (), fit)


async def fit_to_paper(call: Call, asked: Ordered) -> week.Fit:
    order = decode(asked.body, _ORDER)
    return await call.in_worker(worksheets.fit, order.language, order.words)


async def make_worksheets(call: Call, asked: Ordered) -> File:
    order = decode(asked.body, _ORDER)
    call.visitor.spend("slow_requests", order.sheets / 4)
    async with call.service.answers.one_at_a_time():
        document = await call.in_worker(_worksheets, order, asked.lang, asked.paper, asked.ink)
    return File(document, f"mot-{'list' if order.words else order.level}-{order.seed}.pdf")


async def report_as_pdf(call: Call, asked: ReportWanted) -> File:
    played, day, name = await _played(call, asked)
    async with call.service.answers.one_at_a_time():
        document = await call.in_worker(_pdf, played, day, asked.lang, asked.paper, asked.ink)
    return File(document, f"{name}.pdf")


async def report_as_csv(call: Call, asked: ReportWanted) -> File:
    language = one_of("lang", asked.lang, LANGUAGES)
    usual = "semicolon" if language == "fr" else "comma"
    separator = SEPARATORS[one_of("separator", asked.separator or usual, tuple(SEPARATORS))]
    played, _, name = await _played(call, asked)
    return File(await call.in_worker(_csv, played, language, separator), f"{name}.csv")


async def _played(call: Call, asked: AtTable) -> tuple[Played, str, str]:
    """And its day, and a name for its files."""
    table = await call.table_to_read(asked.code, asked.key)
    game, record = await call.record(table, asked.number())
    if record.game != "mot":
        raise Refused("no_such_game")
    settings = msgspec.convert(views.presentation(table, game).settings, Settings)
    played = Played(record, settings, game.names, dict(game.member_names), game.members)
    started_at = game.started_at or table.changed_at
    day = datetime.fromtimestamp(started_at, UTC).astimezone().date().isoformat()
    return played, day, f"mot-{day}{game.file_suffix}"


def _settings(table: Table) -> Settings:
    settings = table.settings.get("mot")
    return settings if isinstance(settings, Settings) else Settings()


def _csv(played: Played, language: str, separator: str) -> bytes:
    return csv_file(rows(report_of(played), language), separator)


# What draws is imported late: it is slow to load, and the static site has to download it.


def _pdf(played: Played, day: str, *look: str) -> bytes:
    from toutcourt.mot.printing.report import pdf

    return pdf(report_of(played), day, *look)


def _worksheets(order: worksheets.Order, *look: str) -> bytes:
    from toutcourt.mot.printing.worksheet import pdf

    return pdf(order, *look)


ROUTES = (
    Route("api/tables/{code}/week", read_week),
    Route("api/tables/{code}/report.pdf", report_as_pdf),
    Route("api/tables/{code}/report.csv", report_as_csv),
    Route("api/worksheets", make_worksheets, MAX_LIST_BYTES),
    Route("api/worksheets/words", fit_to_paper, MAX_LIST_BYTES),
)
