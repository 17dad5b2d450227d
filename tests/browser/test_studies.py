from playwright.sync_api import expect

from tests.browser.conftest import audit, forgive, tap


def test_a_grid_opens_its_pairings_and_a_tuning_can_be_cancelled(page):
    page.goto("/matchups/?deck=mosh-pit")
    page.get_by_label("Games", exact=True).fill("200")
    tap(page, "Grid", "link")
    page.get_by_label("Deck", exact=True).select_option("all-style")
    expect(page.get_by_role("checkbox", name="All Skill")).to_be_checked()
    expect(page.get_by_label("Games a pairing")).to_have_value("200")
    audit(page)
    tap(page, "Play the grid")
    expect(page.locator(".heat a")).to_have_count(6)
    audit(page)
    page.locator(".heat a").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("All Style vs All Skill")
    audit(page)

    page.goto("/matchups/new/tune/?deck=mosh-pit")
    tap(page, "Look for swaps")
    expect(page.locator("#matchup")).to_contain_text("of up to")
    page.route(page.url, lambda route: route.fulfill(body="Sign in to the Wi-Fi"))
    expect(page.locator("#unreachable")).to_be_visible()
    page.unroute(page.url)
    expect(page.locator("#unreachable")).to_be_hidden()
    forgive(page, "Response Status Error Code 200")
    tap(page, "Cancel")
    expect(page.locator("#matchup")).to_have_attribute("data-status", "cancelled")
