from playwright.sync_api import expect

from tests.browser.conftest import audit, tap
from tests.ravebuilder.accounts.conftest import PASSWORD


def test_a_guest_signs_up_and_deletes_the_account_on_a_phone(page):
    page.goto("/rules/")
    header = page.get_by_role("banner").bounding_box()
    tap(page, "Guest", "link")
    audit(page)
    tap(page, "Sign up", "link")
    page.get_by_label("Username").fill("somebody-with-a-long-name")
    for label in ("Password", "Password (again)"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    tap(page, "Sign up")
    page.wait_for_url("/rules/")
    assert page.get_by_role("banner").bounding_box() == header
    tap(page, "your account", "link")
    audit(page)
    tap(page, "Delete my account", "link")
    audit(page)
    page.get_by_label("Password").fill(PASSWORD)
    tap(page, "Delete my account for good")
    expect(page.get_by_role("status")).to_have_text("Your account is deleted.")
