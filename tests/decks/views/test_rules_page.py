import re

import pytest

from ravebuilder.engine.formats import FORMATS, GAMES
from ravebuilder.engine.rulebook import all_rules
from tests.processes import CHECKOUT

IDS = [rule.id for rule in all_rules()]


def test_every_ruling_that_the_code_or_a_test_cites_is_in_the_rulebook():
    sources = [*CHECKOUT.glob("ravebuilder/engine/**/*.py"), *CHECKOUT.glob("tests/**/test_*.py")]
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    cited = set(re.findall(r"\b(?:R[DWSTCHKGX]|B[GTBDSX])\d+\b", text))
    assert len(cited) > 100
    assert cited <= set(IDS)
    assert len(IDS) == len(set(IDS))
    assert {rule.ruling for each in FORMATS.values() for rule in each.house_rules} <= set(IDS)


@pytest.mark.parametrize("game", GAMES)
def test_the_page_and_the_api_have_the_same_rulings_marked_as_ours(client, db, game):
    page = client.get(f"/rules/{game}/").text
    rulings, url = [], f"/api/v1/rulings/?game={game}"
    while url:
        reply = client.get(url).json()
        rulings, url = rulings + reply["results"], reply["next"]
    assert re.findall(r'<div id="([A-Z]{2}\d+)"', page) == [each["id"] for each in rulings]
    assert "not the publishers" in page
    assert "not the publishers" in rulings[0]["source"]


def test_the_page_answers_from_both_games_and_links_to_each_rule(client, db):
    page = client.get("/rules/?q=what happens when Boom Scores tie").text
    assert re.findall(r'<dl>\s*<div id="([\w-]+)"', page) == ["a-boom-score-tie"]
    assert "each tied player keeps only their bottom card" in page
    assert 'href="/rules/boom-ravers/#a-boom-score-tie"' in page
    assert "Nothing in the rules" in client.get("/rules/?q=<b>zebra").text
    assert client.get("/rules/chess/").status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_no_two_places_on_a_page_have_one_id(client, db, game):
    ids = re.findall(r' id="([^"]+)"', client.get(f"/rules/{game}/").text)
    assert len(ids) == len(set(ids))


def test_the_api_ranks_the_rulings_and_adds_the_printed_rules_when_asked(client, db):
    def found(query):
        return client.get(f"/api/v1/rulings/?{query}").json()["results"]

    heals = found("q=FATIGUE+heal")[0]
    assert (heals["id"], heals["doubtful"]) == ("RC9", True)
    assert heals["house_rules"] == ["fatigue_heals"]
    assert found("q=Boom Scores tie")[0]["id"] == "BS8"
    tie = found("q=Boom Scores tie&printed=true")[0]
    assert (tie["id"], tie["printed"]) == ("a-boom-score-tie", True)
    assert {each["game"] for each in found("q=block&game=rave-realm")} == {"rave-realm"}
    assert client.get("/api/v1/rulings/?game=chess").status_code == 400
