"""Keeps a test's time limit after a failure, for its teardown and its second try.

pytest-timeout stops its timer at any failure, in case a debugger opens, and never starts it again.
"""

import pytest

_LIMIT = pytest.StashKey()


@pytest.hookimpl(tryfirst=True)
def pytest_timeout_set_timer(item, settings):
    item.stash[_LIMIT] = settings


@pytest.hookimpl(wrapper=True)
def pytest_exception_interact(node):
    yield
    if _LIMIT in node.stash:
        node.config.hook.pytest_timeout_set_timer(item=node, settings=node.stash[_LIMIT])
