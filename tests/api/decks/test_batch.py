import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.decks.events.lists import (
    HEADLINER,
    LEGAL,
    PASTE,
    SELF_SERVING,
    THREE,
    TYPO,
    VERDICTS,
    rows_of,
    zipped,
)
from tests.examples import DECKLISTS

URL = "/api/v1/validate/batch/"


@pytest.fixture
def post(api_as):
    return api_as(None).post


def test_each_result_is_what_validate_gives(post):
    decks = [{k: each[k] for k in ("format", "text", "players") if k in each} for each in DECKLISTS]
    decks.append({"cards": [{"name": "Pin", "count": 2}], "banned": ["Pin"]})
    alone = [post("/api/v1/validate/", each).json() for each in decks]
    assert post(URL, {"decks": decks}).json()["results"] == alone


def test_a_bad_entry_gets_the_usual_error_in_its_place(post):
    bad = [{"text": "Pin", "format": "chess"}, {"txt": ""}, {}, {"text": "Pin\n" * 2001}]
    *errors, odd, good = post(URL, {"decks": [*bad, None, {"text": LEGAL}]}).json()["results"]
    assert errors == [post("/api/v1/validate/", each).json() for each in bad]
    assert (odd["type"], good["verdict"]) == ("validation_error", "legal")


def test_the_batchs_conditions_win(post):
    decks = [{"text": SELF_SERVING}, {"text": TYPO, "banned": [], "format": "battle-hand"}]
    asked = {
        "format": "rave-realm",
        "banned": [HEADLINER],
        "corrections": {"Glow Vender": "Rewind"},
    }
    results = post(URL, asked | {"decks": decks}).json()["results"]
    codes = [{problem["code"] for problem in each["problems"]} for each in results]
    assert codes == [{"deck_size", "banned_card"}, {"banned_card", "duplicate_card", "type_count"}]
    assert [each["code"] for each in results[1]["warnings"][:2]] == [
        "ignored_settings",
        "corrected_name",
    ]


def test_another_set_is_named_however_many_misspellings_came_before(post, make_set):
    card_set = make_set("Name,Type\nFar Card,Gear", visibility="public")
    decks = [{"text": f"1 Absent {letter}"} for letter in "ABCDEFGHIJKLMN"] + [{"text": "Far Card"}]
    last = post(URL, {"decks": decks}).json()["results"][-1]
    assert last["problems"][-1]["sets"] == [card_set.pk]


def test_pastes_and_files(post):
    archive = zipped({f"{name}.txt": text for name, text in THREE.items()})
    for reply in (
        post(URL, {"text": PASTE}),
        post(URL, PASTE, content_type="text/plain"),
        post(URL, {"file": SimpleUploadedFile("all.zip", archive)}, format="multipart"),
    ):
        assert [(each["name"], each["verdict"]) for each in reply.json()["results"]] == VERDICTS
        assert reply.json()["unknown_names"][0]["suggestions"][0] == "Glow Vendor"
    reply = post(
        f"{URL}?as=csv&corrections=Glow Vender=Glow Vendor", PASTE, content_type="text/plain"
    )
    assert [row["Verdict"] for row in rows_of(reply.content)] == ["legal", "illegal", "legal"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "Send the lists"),
        ([], "Expected a dictionary"),
        ({"decks": [{}] * 501}, "500 lists"),
        ({"decks": [{"text": "Pin\n" * 2000}] * 51}, "100,000 lines"),
        ({"decks": [{"text": "Pin"}], "house_rules": {"x": 1}}, "no house rule"),
        ({"decks": [{"text": "Pin"}], "corrections": {"Rewind": "Pin"}}, "is a card"),
    ],
)
def test_a_bad_request_is_refused_whole(post, body, cause):
    reply = post(URL, body)
    assert (reply.status_code, cause in reply.json()["errors"][0]["detail"]) == (400, True)
