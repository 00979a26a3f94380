"""The pytest plugin behind --on-site, which gives the static site to every test of one device.

A test needs a server if it is marked `needs_server`, or as soon as it asks its party for something
that the site lacks. Either way it is counted as deselected, and the run's end says why.
"""

from collections import Counter

import pytest


class NeedsServer(Exception):
    """Its message names what the site lacks. Without --on-site it fails the test."""


def _can_have_the_site(item):
    chosen = item.callspec.params.get("party") if hasattr(item, "callspec") else None
    return chosen != "server" and not {"party", "site"}.isdisjoint(item.fixturenames)


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _can_have_the_site(item)])
    items[:] = filter(_can_have_the_site, items)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if marker := item.get_closest_marker("needs_server"):
        raise NeedsServer(*marker.args)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.excinfo and call.excinfo.errisinstance(NeedsServer):
        report.needs_server = str(call.excinfo.value)
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, report.needs_server)
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_report_teststatus(report):
    if why := getattr(report, "needs_server", None):
        return "deselected", "d", f"DESELECTED (needs {why})"
    return None


def pytest_terminal_summary(terminalreporter):
    left_out = terminalreporter.stats.get("deselected", ())
    reasons = Counter(each.needs_server for each in left_out if hasattr(each, "needs_server"))
    terminalreporter.section(f"{reasons.total()} deselected because they need a server")
    for why, count in reasons.most_common():
        terminalreporter.line(f"{count:4} {why}")
