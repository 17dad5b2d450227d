"""A result says which cards were played by other text than their own."""

import pytest

from cards.edits import save_card
from cards.models import Card
from decks.matchups.models import Pairing
from decks.matchups.reports import plain_text
from decks.matchups.reports.summary import Report
from decks.models import Deck
from tests.cards.test_plays_as import UNREAD
from tests.decks.matchups.test_studies import SHORT, URL, finished, table

DECKS = ["bag-of-tricks", "short-fuses"]


@pytest.fixture
def name(db):
    """A Special in the first deck."""
    deck = Deck.objects.get(pk=DECKS[0]).contender().deck
    name = next(card.name for card, _ in deck.known if card.is_special)
    card = Card.objects.get(card_set="bass-bunker", name=name)
    save_card(card, {"Text": UNREAD, "Plays As": "Take an extra turn."})
    return name


def test_a_matchup_says_so_everywhere(api, browser, run, name):
    study = finished(api, kind="matchup", decks=DECKS, **SHORT)
    assert study["result"]["plays_as"] == [{"card": name, "text": "Take an extra turn."}]
    assert study["result"]["not_simulated"] == []
    assert "in place of their printed text" in browser.get(study["url"]).text
    rows = [(r["Card"], r["Text"]) for r in table(api, study) if r["Measure"] == "Plays As"]
    assert rows == [(name, "Take an extra turn.")]
    said = run("simulate", *DECKS, "--games=2").out
    assert f'{name} was played as: "Take an extra turn."' in said


def test_a_study_lists_each_card_once(api, browser, name):
    study = finished(
        api, kind="gauntlet", deck=DECKS[0], field=[DECKS[1], "deck-wreckers"], **SHORT
    )
    assert study["result"]["plays_as"] == [{"card": name, "text": "Take an extra turn."}]
    assert {row["Plays As"] for row in table(api, study)} == {name}
    assert "in place of their printed text" in browser.get(study["url"]).text


def test_a_result_of_an_earlier_release_lacks_the_key(api, browser):
    study = finished(api, kind="matchup", decks=DECKS, **SHORT)
    assert study["result"].pop("plays_as") == []
    Pairing.objects.update(result=study["result"])
    assert "was played as" not in "".join(plain_text.lines(Report(study["result"])))
    assert api.get(f"{URL}{study['id']}/export/?as=csv").status_code == 200
    assert "Plays As" not in browser.get(study["url"]).text
