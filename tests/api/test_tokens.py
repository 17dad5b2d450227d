import re

import pytest
from rest_framework.test import APIClient

from ravebuilder.accounts.models import Token
from tests.api.test_errors import error_in
from tests.decks.views.test_leaks import addresses

PAGE = "/accounts/tokens/"


def holding(secret):
    return APIClient(headers={"Authorization": f"Bearer {secret.strip()}"})


@pytest.mark.parametrize(("access", "forking"), [("read", 403), ("write", 201)])
def test_a_token_is_shown_once_and_works_until_it_is_revoked(browser, access, forking):
    assert PAGE in browser.get("/accounts/").text
    form = {"name": "<b>Bot", "access": access}
    secret = re.search(r"rb_[\w-]+", browser.post(PAGE, form).text)[0]
    assert browser.post(PAGE, form).status_code == 400  # a reload makes no second one
    page = browser.get(PAGE).text
    assert secret not in page + str([*Token.objects.values(), *browser.session.items()])
    assert ("&lt;b&gt;Bot" in page, "last used" in page) == (True, False)
    assert holding(secret).post("/api/v1/decks/mosh-pit/fork/").status_code == forking
    assert "last used" in browser.get(PAGE).text
    browser.post(f"{PAGE}{Token.objects.get().pk}/revoke/")
    assert holding(secret).get("/api/v1/formats/").status_code == 401


@pytest.mark.parametrize("viewer", ["stranger", "guest"], indirect=True)
def test_nobody_else_sees_or_revokes_it(client, viewer, owner):
    secret = Token.issue(owner, "Xyzzy")
    assert "Xyzzy" not in client.get(PAGE, follow=True).text
    client.post(f"{PAGE}{Token.objects.get().pk}/revoke/")
    assert Token.holder(secret) == owner


def test_a_read_only_token_reads_and_checks_but_changes_nothing(run, make_deck):
    api = holding(run("issue_token", "owner", "--read-only").out)
    assert api.get(f"/api/v1/decks/{make_deck().pk}/").status_code == 200
    harmless = {"validate/", "validate/batch/", "repair/"}
    for route in ("validate/", "repair/"):
        assert api.post(f"/api/v1/{route}", {"text": "Pin"}, format="json").status_code == 200
    routes = {each[8:] for each in addresses() if each.startswith("/api/v1/")}
    assert len(routes) > 40
    for route in routes - harmless - {"", "docs/"}:
        for method in (api.post, api.put, api.patch, api.delete):
            reply = method(f"/api/v1/{re.sub('{[^}]+}', '1', route)}")
            assert error_in(reply) == (403, "read_only_token"), route
