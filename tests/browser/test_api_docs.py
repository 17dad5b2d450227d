from playwright.sync_api import expect

from tests.browser.conftest import audit, sign_up, tap


def test_a_token_from_the_account_page_works_in_the_schemas_browser(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    sign_up(page, "bot-author")
    page.goto("/accounts/tokens/")
    page.get_by_label("Name").fill("Club bot")
    page.get_by_label("Read-write").check()
    tap(page, "Make token")
    secret = page.locator("#secret").inner_text()
    audit(page)
    tap(page, "the API", "link")
    tap(page, "Authorize")
    page.locator(".modal-ux input").fill(secret)
    tap(page, "Apply credentials")
    tap(page, "Close")
    for operation, said in (("decks-create_deck", "bot-author"), ("decks-list_decks", "Mosh Pit")):
        block = page.locator(f"#operations-{operation}")
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Execute").click()
        expect(block.locator(".live-responses-table")).to_contain_text(said)
    block.get_by_role("tab", name="Schema").first.click()
    expect(block.locator(".model-toggle").first).to_be_visible()
    assert [url for url in asked if not url.startswith((site.url, "blob:"))] == []
