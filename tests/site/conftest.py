from tests.browser.site import site  # noqa: F401
