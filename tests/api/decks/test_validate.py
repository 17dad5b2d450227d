import pytest

from tests.examples import DECK_TEXT

URL = "/api/v1/validate/"


@pytest.fixture
def anyone(api_as):
    return api_as(None)


def test_the_shape_of_a_verdict(anyone):
    text = DECK_TEXT.replace("8 Forest", "6 Forest") + "Pin\nSticker"
    verdict = anyone.post(URL, {"format": "rave-realm", "text": text}).json()
    assert verdict.pop("cards")[:2] == [
        {"name": "DJ Moonbeam, First Light", "count": 1, "zone": "headliner"},
        {"name": "Forest Stage", "count": 6, "zone": "main"},
    ]
    problem = {"code": "type_count", "type": "venue", "found": 11, "min": 12, "max": 15}
    assert verdict == {
        "verdict": "illegal",
        "total": 40,
        "counts": dict(headliner=1, venue=11, being=10, drop=12, quest=2, gear=2, token=2),  # noqa: C408
        "problems": [
            problem | {"cards": [], "message": "11 Venues: a deck needs 12 to 15. Add 1."}
        ],
        "warnings": [],
        "house_rules": {},
        "free_slots": -1,  # two Drops and two Tokens over their minimums
    }


def test_text_cards_and_a_plain_body_are_the_same_list(anyone):
    verdict = anyone.post(URL, {"text": DECK_TEXT, "banned": ["Rewind"]}).json()
    assert verdict["verdict"] == "illegal"
    assert anyone.post(URL, {"cards": verdict["cards"], "banned": ["Rewind"]}).json() == verdict
    plain = f"{URL}?format=rave-realm&sets=examples&banned=Rewind"
    assert anyone.post(plain, DECK_TEXT, content_type="text/plain").json() == verdict


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "JSON parse error"),
        ("[]", "Expected a dictionary"),
        ("[" * 100_000, "nested too deeply"),
        ("{}", "either `text` or `cards`"),
        ('{"text": "", "cards": []}', "either `text` or `cards`"),
        ('{"txet": ""}', "not known"),
        ('{"\\ud800": ""}', "not known"),
        ('{"text": "\\ud800"}', "Surrogate"),
        ('{"text": "", "format": "chess"}', "Choose rave-realm"),
        ('{"text": "", "sets": ["absent"]}', "no set 'absent'"),
        ('{"text": "", "house_rules": {"refill": "never"}}', "Choose plus_draw or"),
        ('{"cards": {}}', "a list of"),
        ('{"cards": ["Pin"]}', "Card 1 is not an object"),
        ('{"cards": [{"name": "\\ud800"}]}', "a name is text"),
        ('{"cards": [{"name": "Pin", "count": true}]}', "whole number"),
        ('{"cards": [{"name": "Pin", "count": -1}]}', "whole number"),
        ('{"cards": [{"name": "Pin", "count": 1e400}]}', "whole number"),
        ('{"cards": [{"name": "Pin", "count": 10000}]}', "9,999 copies"),
        ('{"cards": [{"name": "Pin", "zone": []}]}', "a zone is"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_is_a_400_that_names_the_cause(anyone, body, cause):
    reply = anyone.post(URL, body, content_type="application/json")
    assert reply.status_code == 400
    assert cause in reply.json()["errors"][0]["detail"]


def test_other_errors_have_the_same_shape(anyone):
    replies = [
        anyone.get(URL),
        anyone.get("/api/v1/nowhere/"),
        anyone.post(URL, "x" * 2_100_000, content_type="text/plain"),
        anyone.post(URL, "text=Pin", content_type="application/x-www-form-urlencoded"),
        anyone.post(URL, {"text": ""}, headers={"Authorization": "Bearer wrong"}),
    ]
    assert [(reply.status_code, reply.json()["errors"][0]["code"]) for reply in replies] == [
        (405, "method_not_allowed"),
        (404, "not_found"),
        (413, "too_large"),
        (415, "unsupported_media_type"),
        (401, "authentication_failed"),
    ]


def test_a_ban_is_never_ignored_in_silence(anyone):
    misspelt = anyone.post(URL, {"text": DECK_TEXT, "banned": ["Rewnd"]}).json()
    assert [(each["code"], each["cards"]) for each in misspelt["warnings"]] == [
        ("unknown_ban", ["Rewnd"])
    ]
    assert anyone.post(f"{URL}?banned=Rewind", {"text": DECK_TEXT}).status_code == 400


@pytest.mark.parametrize("query", ["a=1&" * 1001, "stater=true"], ids=["too many", "misspelt"])
def test_a_bad_query_string_is_a_400_on_every_route(anyone, query):
    replies = [
        anyone.post(f"{URL}?{query}", "Pin", content_type="text/plain"),
        anyone.get(f"/api/v1/decks/?{query}"),
        anyone.get(f"/api/v1/matchups/?{query}"),
    ]
    assert [reply.status_code for reply in replies] == [400] * 3
