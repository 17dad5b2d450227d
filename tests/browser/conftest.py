"""Chromium at a phone's width, against `up`."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.processes import program, wait_for

# The whole result also lists every check that passed, and is slow to bring over.
VIOLATIONS = "async options => (await axe.run(options)).violations"


@pytest.fixture(scope="module")
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-quic"]
        )
        expect.set_options(timeout=15_000)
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


def fits_the_screen(page):
    width = page.evaluate("document.documentElement?.scrollWidth ?? 0")
    assert width <= page.viewport_size["width"]


def tap(page, name, role="button"):
    target = page.get_by_role(role, name=name, exact=role == "button").first
    target.wait_for()
    page.wait_for_load_state()
    fits_the_screen(page)
    target.click()
    # A form that holds typed work leaves a moment after its tap. The next step is not for its page.
    page.locator("form[data-sending]").wait_for(state="detached")


class Held:
    """Keeps the next request for `url` waiting, so that a test decides what happens meanwhile."""

    def __init__(self, page, url):
        self.page, self.routes = page, []
        page.route(url, lambda route: self.routes.append(route), times=1)

    def release(self):
        wait_for(lambda: self.page.evaluate("true") and self.routes, seconds=15)
        self.routes[0].continue_()


def forgive(page, expected):
    """Chromium logs each request that fails, even where the page expects it to."""
    page.errors[:] = [error for error in page.errors if expected not in error]


def audit(page):
    """No serious finding of axe in either theme, and nothing wider than the screen."""
    page.wait_for_load_state()
    fits_the_screen(page)
    page.evaluate(Axe().axe_script)
    for theme, options in (("light", {"runOnly": ["color-contrast"]}), ("dark", {})):
        page.evaluate(f"document.documentElement.dataset.theme = '{theme}'")
        found = page.evaluate(VIOLATIONS, options | {"resultTypes": ["violations"]})
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(page.url, theme, e["id"], e["nodes"][0]["html"]) for e in serious] == []


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.get_by_label("Username").fill(name)
    for label in ("Password", "Password (again)"):
        page.get_by_label(label, exact=True).fill("glow-sticks-4")
    tap(page, "Sign up")
    page.wait_for_url("/decks/")
