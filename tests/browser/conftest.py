import asyncio

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.party import Party
from tests.browser.scenes import scene_server


@pytest.fixture(scope="session")
def _chromium():
    # Playwright's sync API leaves its event loop marked as running, which would break any asyncio
    # test that comes later in this worker. So the mark is on only while a test has the browser.
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()
    asyncio._set_running_loop(None)


@pytest.fixture
def browser(_chromium):
    browser, loop = _chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for each worker. A test may restart it."""
    with scene_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def party(browser, server):
    with Party(browser, server) as guests:
        yield guests
