"""What every test shares."""

import logging

import pytest

from tests.browser import installing


def pytest_addoption(parser):
    parser.addoption(
        "--engine",
        action="append",
        default=[],
        choices=installing.ENGINES,
        help="also test the client in this browser engine (Linux only; may be repeated)",
    )


def pytest_sessionstart(session):
    # Once, before any worker starts.
    if not hasattr(session.config, "workerinput"):
        for name in session.config.getoption("engine"):
            installing.provide(name)


def pytest_report_header(config):
    chosen = config.getoption("engine")
    off = [f"{name} is off (--engine={name})" for name in installing.ENGINES if name not in chosen]
    return "browsers: " + ", ".join(["chromium", *chosen, *off])


@pytest.fixture(autouse=True)
def default_log_level():
    """`serve`, run in this process, would leave its level to whichever test reads logs next."""
    yield
    logging.getLogger("toutcourt").setLevel(logging.NOTSET)
