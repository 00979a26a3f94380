"""The checks that every browser test relies on."""

import pytest

from tests.browser.party import Party


def test_a_page_that_calls_another_host_fails_its_test(browser, server):
    """The browser's own rules refuse the name, so nothing is sent."""
    with pytest.raises(AssertionError, match="another host"), Party(browser, server) as party:
        party.tolerate_outage()
        page = party.phone()
        with page.expect_event("requestfailed"):
            page.evaluate("fetch('http://other.test/').catch(() => {})")
