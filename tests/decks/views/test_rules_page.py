import re

import pytest

from ravebuilder.engine.formats import FORMATS, GAMES
from ravebuilder.engine.rulebook import rulebook
from tests.processes import CHECKOUT

IDS = [r.id for game in GAMES.values() for section in rulebook(game) for r in section.rulings]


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


def test_a_search_keeps_what_holds_every_word(client, db):
    [found] = client.get("/api/v1/rulings/?q=FATIGUE+heal").json()["results"]
    assert (found["id"], found["doubtful"], found["house_rules"]) == (
        "RC9",
        True,
        ["fatigue_heals"],
    )
    assert re.findall(r'<div id="(R\w+)"', client.get("/rules/?q=fatigue heal").text) == ["RC9"]
    assert "Nothing in these rules" in client.get("/rules/?q=<b>zebra").text
    assert client.get("/api/v1/rulings/?game=chess").status_code == 400
    assert client.get("/rules/chess/").status_code == 404
