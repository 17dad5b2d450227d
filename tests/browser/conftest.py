"""Chromium at a phone's width, against `up`."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.processes import program


@pytest.fixture(scope="module")
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-quic"]
        )
        expect.set_options(timeout=30_000)
        yield browser
        browser.close()


@pytest.fixture
def page(chromium, site):
    """A test fails on any error in the console, such as a breach of the content security policy."""
    context = chromium.new_context(base_url=site.url, viewport={"width": 375, "height": 740})
    page = context.new_page()
    page.errors = []
    context.on(
        "console", lambda message: message.type == "error" and page.errors.append(message.text)
    )
    context.on("weberror", lambda error: page.errors.append(error.error.message))
    yield page
    context.close()
    assert page.errors == []


def tap(page, name, role="button"):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    page.get_by_role(role, name=name, exact=role == "button").first.click()


def forgive(page, expected):
    """Chromium logs each request that fails, even where the page expects it to."""
    page.errors[:] = [error for error in page.errors if expected not in error]
