import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.decks.lists.test_files import CARDS, COD, FILES, ROWS, workbook

VALIDATE, DECKS = "/api/v1/validate/", "/api/v1/decks/"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
TABLE = {
    "name": "Porch",
    "description": "For three.\nOr four.",
    "format": "battle-table",
    "sets": ["boom-examples"],
    "players": 3,
    "house_rules": {"round_limit": 50},
    "banned": ["Power Cut"],
}


def form(data):
    return {"data": {"file": SimpleUploadedFile("list", data)}, "format": "multipart"}


@pytest.mark.parametrize(
    ("make", "content_type"),
    [
        (FILES["arena"].encode, "text/plain; charset=utf-8"),
        (lambda: FILES["csv"].encode("utf-16"), "text/csv"),
        (FILES["export"].encode, "application/json"),
        (FILES["bare list"].encode, "application/json"),
        (COD.encode, "application/xml"),
        (lambda: workbook(List=ROWS), XLSX),
        (lambda: workbook(List=ROWS), "application/octet-stream"),
    ],
)
def test_a_file_as_the_body_or_in_a_form(api, run, file_of, make, content_type):
    data = make()
    verdict = api.post(f"{VALIDATE}?banned=Cafe+Tent", data, content_type=content_type).json()
    assert {"name": "Café Tent", "count": 8, "zone": "main"} in verdict["cards"]
    assert "banned_card" in [problem["code"] for problem in verdict["problems"]]
    assert api.post(f"{VALIDATE}?banned=Cafe+Tent", **form(data)).json() == verdict
    deck = api.post(f"{DECKS}?banned=Cafe+Tent&name=Mine", **form(data)).json()
    assert (deck["name"], deck["legality"]) == ("Mine", verdict)
    path = file_of(data)
    checked = run("check_deck", path, "--ban=Cafe Tent", "--json")
    assert json.loads(checked.out) == {"file": str(path), **verdict}


def test_a_deck_or_its_verdict_imports_to_the_same_deck(api):
    deck = api.post(DECKS, TABLE | {"text": "1.5 Neon DJ\n30 Neon MC\n2 Nobody\n0 Neon DJ"}).json()
    again = api.post(DECKS, deck).json()
    assert {key: again[key] for key in TABLE} == TABLE
    assert again["legality"] == deck["legality"]
    query = "?format=battle-table&banned=Power+Cut"
    assert api.post(VALIDATE + query, deck["legality"]).json() == deck["legality"]


def test_the_callers_options_come_before_the_files(api):
    data = json.dumps(TABLE | {"cards": ["32 Neon DJ"]}).encode()
    assert api.post(VALIDATE, **form(data)).json()["verdict"] == "legal"
    assert api.post(f"{VALIDATE}?players=4", **form(data)).json()["verdict"] == "illegal"
    hand = api.post(f"{DECKS}?format=top-raver-hand", **form(data)).json()
    assert (hand["players"], hand["house_rules"], hand["banned"]) == (None, {}, ["Power Cut"])


def test_a_file_that_changes_a_deck_changes_only_its_cards(api, make_deck):
    url = f"{DECKS}{make_deck().pk}/?revision=1"
    deck = api.patch(url, **form(f"Name: Other\n{FILES['csv']}".encode())).json()
    assert (deck["name"], len(deck["legality"]["cards"])) == ("Sunrise", len(CARDS))


def test_options_in_a_form_are_refused_and_not_ignored(api):
    parts = form(b"Pin")["data"] | {"banned": "Pin"}
    reply = api.post(VALIDATE, parts, format="multipart")
    assert (reply.status_code, "Options go in the URL" in reply.text) == (400, True)


@pytest.mark.parametrize("url", [VALIDATE, f"{VALIDATE}batch/"])
def test_an_empty_body_and_an_empty_file_get_the_same_message(api, url):
    body = api.generic("POST", url, b"", CONTENT_TYPE="text/plain")
    for reply in (body, api.post(url, **form(b""))):
        assert "The file is empty." in reply.text


def test_a_title_names_a_new_deck_and_what_was_set_aside_is_kept(api):
    deck = api.post(DECKS, {"text": "Loud Things\n8 Forest Stage\nThanks!"}, format="json").json()
    kept = [each["text"] for each in deck["legality"]["warnings"] if each["code"] == "set_aside"]
    assert (deck["name"], kept) == ("Loud Things", ["Loud Things", "Thanks!"])


def test_a_declared_charset_is_obeyed(api):
    body = "1 Café Tent".encode("mac-roman")
    reply = api.generic("POST", VALIDATE, body, content_type="text/plain; charset=macintosh")
    assert [card["name"] for card in reply.json()["cards"]] == ["Café Tent"]
