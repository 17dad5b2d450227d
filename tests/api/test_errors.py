import re

import pytest

from tests.processes import CHECKOUT

MANUAL = (CHECKOUT / "docs" / "api.md").read_text()
BIG = "x" * (2 * 1024 * 1024 + 1)
JSON = "application/json"


def error_in(reply):
    assert reply["Content-Type"] == JSON
    [error] = reply.json()["errors"]
    assert list(reply.json()) == ["type", "errors"]
    assert list(error) == ["code", "detail", "attr"]
    assert re.search(rf"\| {reply.status_code} \|.*`{error['code']}`", MANUAL)
    return reply.status_code, error["code"]


@pytest.mark.parametrize(
    ("method", "path", "sent", "expected"),
    [
        ("POST", "v1/validate/", {"data": "{", "content_type": JSON}, (400, "parse_error")),
        ("POST", "v1/validate/", {"data": "null", "content_type": JSON}, (400, "null")),
        ("GET", "v1/formats/", {"HTTP_HOST": "elsewhere.test"}, (400, "unknown_host")),
        ("POST", "v1/decks/", {}, (401, "not_authenticated")),
        ("GET", "v1/decks/", {"HTTP_AUTHORIZATION": "Bearer x"}, (401, "authentication_failed")),
        ("GET", "v1/decks/none/", {}, (404, "not_found")),
        ("POST", "v1/validate", {}, (404, "not_found")),
        ("POST", "v2/validate/", {}, (404, "not_found")),
        ("GET", "", {}, (404, "not_found")),
        ("GET", "v1/validate/", {}, (405, "method_not_allowed")),
        ("POST", "v1/docs/", {}, (405, "method_not_allowed")),
        ("GET", "v1/formats/", {"HTTP_ACCEPT": "text/csv"}, (406, "not_acceptable")),
        ("POST", "v1/validate/", {"data": BIG, "content_type": JSON}, (413, "too_large")),
        (
            "POST",
            "v1/repair/",
            {"data": "x", "content_type": "a/b"},
            (415, "unsupported_media_type"),
        ),
    ],
)
def test_every_error_has_one_shape_and_a_listed_code(client, db, method, path, sent, expected):
    assert error_in(client.generic(method, f"/api/{path}", **sent)) == expected


@pytest.mark.parametrize(
    "place", ["api.decks.views.rules._described", "rest_framework.renderers.JSONRenderer.render"]
)
def test_a_crash_has_that_shape_too_and_tells_nothing(client, db, monkeypatch, caplog, place):
    monkeypatch.setattr(place, lambda *args: {}["a secret"])
    client.raise_request_exception = False
    reply = client.get("/api/v1/formats/", headers={"Origin": "https://bot.test"})
    assert error_in(reply) == (500, "error")
    assert ("a secret" in reply.text, "a secret" in caplog.text) == (False, True)
    assert reply["Access-Control-Allow-Origin"] == "*"


def test_a_file_may_be_asked_for_by_its_media_type(client, db):
    reply = client.get("/api/v1/decks/mosh-pit/export/?as=csv", headers={"Accept": "text/csv"})
    assert (reply.status_code, reply["Content-Type"]) == (200, "text/csv; charset=utf-8")


def test_other_origins_may_use_the_api_but_no_page_and_no_cookie(browser, make_deck):
    origin = {"Origin": "https://bot.test"}
    asking = origin | {"Access-Control-Request-Method": "POST"}
    allowed = browser.options("/api/v1/matchups/", headers=asking)
    assert {"authorization", "idempotency-key"} <= set(
        allowed["Access-Control-Allow-Headers"].split(", ")
    )
    reply = browser.get(f"/api/v1/decks/{make_deck().pk}/", headers=origin)
    assert reply.status_code == 404  # though its owner's cookie was sent
    assert {"Location", "Retry-After"} <= set(reply["Access-Control-Expose-Headers"].split(", "))
    assert "Access-Control-Allow-Credentials" not in reply
    assert "Access-Control-Allow-Origin" not in browser.get("/decks/", headers=origin)
