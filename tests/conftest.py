"""What every test shares, and the choice between a quick run and a full one."""

import logging
import signal
import sys

import pytest

from tests import services, time_limit
from tests.browser import chromium, installing, site_option

# A test needs a program if it uses one of these fixtures, directly or not, or has "postgres" among
# its parameters.
_PROGRAM_FIXTURES = {"_chromium", "other_engines", "postgres_server", "nginx", "caddy"}


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out what needs a browser, PostgreSQL or a proxy, and shorten the longest tests",
    )
    parser.addoption(
        "--on-site",
        action="store_true",
        help="run only the browser tests that need one device, and all of them on the static site",
    )
    parser.addoption(
        "--engine",
        action="append",
        default=[],
        choices=installing.ENGINES,
        help="also test the client in this browser engine (Linux only; may be repeated)",
    )
    parser.addoption(
        "--lag",
        type=int,
        default=0,
        metavar="MS",
        help="make pages send, hear and draw this late, which shows up a test that does not wait",
    )


def pytest_configure(config):
    config.pluginmanager.register(time_limit)
    # Under `nohup`, the programs that tests hang up on would ignore it. A handler is not inherited.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)
    config.addinivalue_line("markers", "program: needs a browser or a server program (derived)")
    config.addinivalue_line("markers", "needs_server(why): left out of a run with --on-site")
    if config.getoption("quick") and config.getoption("engine"):
        raise pytest.UsageError("--quick opens no browser, so it cannot go with --engine.")
    if config.getoption("on_site"):
        if config.getoption("quick"):
            raise pytest.UsageError("--quick opens no browser, so it cannot go with --on-site.")
        config.pluginmanager.register(site_option)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """A test with a browser often waits for it, so a worker for each core would leave some idle."""
    cores = yield
    return cores if config.getoption("quick") else cores + 1


def pytest_sessionstart(session):
    # Once, before any worker starts.
    if hasattr(session.config, "workerinput") or session.config.getoption("quick"):
        return
    engines = session.config.getoption("engine")
    plans = [*chromium.plans(), *services.plans(), *installing.plans(engines)]
    if plans:
        heading = "These programs are missing. If a test needs one, this is what happens:"
        lines = [f"  {name}: {how}" for name, how in plans]
        print(heading, *lines, "--quick needs none of them.", sep="\n", file=sys.stderr, flush=True)
    for name in engines:
        installing.provide(name)


def pytest_report_header(config):
    if config.getoption("quick"):
        return "quick: no browser, PostgreSQL or proxy, and the longest tests at a smaller size"
    chosen = config.getoption("engine")
    off = [f"{name} is off (--engine={name})" for name in installing.ENGINES if name not in chosen]
    return "browsers: " + ", ".join(["chromium", *chosen, *off])


def _needs_a_program(item):
    values = item.callspec.params.values() if hasattr(item, "callspec") else ()
    parts = (part for value in values for part in (value if type(value) is tuple else [value]))
    names = {part for part in parts if isinstance(part, str)}
    return "postgres" in names or not _PROGRAM_FIXTURES.isdisjoint(item.fixturenames)


@pytest.hookimpl(tryfirst=True)  # before -m reads the markers
def pytest_collection_modifyitems(config, items):
    for item in filter(_needs_a_program, items):
        item.add_marker("program")
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("program")])
        items[:] = [item for item in items if not item.get_closest_marker("program")]


@pytest.fixture(autouse=True)
def _only_declared_programs(request, monkeypatch):
    """So a test that hides its need cannot make a quick run start or install a program."""

    def refuse(name):
        pytest.fail(f"This test needs {name}: have it use the fixture that starts it.")

    if request.config.getoption("quick"):
        monkeypatch.setattr(services, "program", refuse)


@pytest.fixture(scope="session")
def size(pytestconfig):
    """`size(1000, quick=100)`: how many games, kills or steps a long test takes in this run."""
    return lambda full, *, quick: quick if pytestconfig.getoption("quick") else full


@pytest.fixture
def postgres_server():
    return services.postgres()


@pytest.fixture
def nginx():
    return services.nginx


@pytest.fixture
def caddy():
    return services.caddy


@pytest.fixture(autouse=True)
def default_log_level():
    """`serve`, run in this process, would leave its level to whichever test reads logs next."""
    yield
    logging.getLogger("toutcourt").setLevel(logging.NOTSET)
