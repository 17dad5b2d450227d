from dataclasses import replace
from html import unescape
from statistics import fmean

import pytest
from django.template.loader import render_to_string

from cards.edits import save_card
from cards.models import Card
from decks.matchups.queue import submission
from decks.matchups.reports import plain_text, spreadsheet
from decks.matchups.reports.card_tables import CardTable
from decks.matchups.reports.lengths import Lengths
from decks.matchups.reports.summary import Report
from decks.matchups.working import work
from decks.models import Deck
from decks.writes import edits
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.rates import Share
from ravebuilder.engine.simulation.breakdown import record
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.tally import Tally
from tests.examples import DECK_TEXT

EVERY_FORMAT = [
    ("mosh-pit", "mosh-pit"),
    ("house-party",),
    ("short-fuses", "bag-of-tricks", "deck-wreckers"),
    ("car-share",),
    ("all-style", "all-skill"),
]


def arranged(names, games, **more):
    decks = [Deck.objects.get(pk=name).contender() for name in names]
    return Matchup.arrange(decks, games=games, seed=1, **more)


def result_of(matchup):
    return matchup.result(sum(matchup.play(0, matchup.games), Tally()))


def shown(report):
    page = render_to_string("matchups/_report.html", {"report": report})
    return unescape(page), "\n".join(plain_text.lines(report)), str(spreadsheet.rows(report))


def test_over_many_mirror_matchups_the_interval_holds_the_truth_about_95_times_in_100(db):
    mirror = replace(
        arranged(["all-style"] * 2, 30, house_rules={"round_limit": 3}), detailed=False
    )
    results = [
        mirror.result(sum(replace(mirror, seed=seed).play(0, 30), Tally())) for seed in range(400)
    ]
    # Equal decks share whatever is not drawn.
    truth = (1 - fmean(result["draws"] / 30 for result in results)) / 2
    intervals = [result["decks"][0]["interval"] for result in results]
    assert fmean(low <= truth <= high for low, high in intervals) == pytest.approx(0.95, abs=0.025)
    false_leads = fmean("is ahead" in Report(result).headline for result in results)
    assert false_leads == pytest.approx(0.05, abs=0.025)


@pytest.mark.parametrize("names", EVERY_FORMAT, ids=lambda names: names[0])
def test_the_page_the_text_and_the_rows_have_every_card_and_chart(db, names):
    matchup = arranged(names, 3)
    result = result_of(matchup)
    report = Report(result)
    for output in shown(report):
        assert [c.name for c in matchup.cards if c.name not in output] == []
        assert ("Wins by condition" in output, "Game length" in output) == (True, True)
        assert ("Mulligans" in output) == (result["format"] == "rave-realm")
    headings, *rows = spreadsheet.rows(report)
    cells = [dict(zip(headings, row, strict=True)) for row in rows]
    counts = {(c["Section"], c["Deck"], c["Card"], c["Measure"]): c["Count"] for c in cells}
    card, deck = result["decks"][0]["cards"][0], report.card_tables[0].name
    assert len(counts) == len(rows)
    assert counts["Cards", deck, card["name"], "Played"] == card["played"]
    assert sum(n for (section, *_), n in counts.items() if section == "Games") == 3
    assert sum(n for (section, *_), n in counts.items() if section == "Game length") == 3


@pytest.mark.parametrize("names", EVERY_FORMAT[:2], ids=lambda names: names[0])
def test_a_result_without_details_still_shows(db, names):
    for output in shown(Report(result_of(replace(arranged(names, 1), detailed=False)))):
        assert ("Wins by condition" in output, "Game length" in output) == (True, False)


def test_the_page_says_which_revision_played(client, owner, make_deck):
    deck = make_deck(DECK_TEXT, visibility="public")
    study = submission.queue_matchup(owner, [deck, deck.contender()], games=1, visibility="public")
    work()
    client.force_login(owner)
    revision = f"(revision {deck.revision}"
    page = client.get(study.get_absolute_url()).text
    assert (f"{revision})" in page, "(an unsaved list)" in page) == (True, True)
    deck = edits.revise(deck, visibility="unlisted")
    assert f"{revision})" in client.get(study.get_absolute_url()).text
    edits.swap(deck, [("Rewind", "Mist Fan", Zone.MAIN)])
    assert f"{revision}, edited since)" in client.get(study.get_absolute_url()).text


def table_of(*cards):
    """Each is a name, the games of 1,000 that it was drawn and played in, and its gain."""
    rows = []
    for name, drawn, played, effect, margin, flag in cards:
        row = {"name": name, "copies": 1, "drawn": drawn, "played": played, "effect": effect}
        for key in ("drawn", "early", "played"):
            row |= {f"when_{key}": record(0, drawn), f"when_not_{key}": record(0, 1000 - drawn)}
        interval = margin and [effect - margin, effect + margin]
        rows.append(row | {"interval": interval, "flag": flag})
    return CardTable("Deck", rows, FORMATS["top-raver-hand"])


ACE, DUD = ("Ace", 500, 500, 0.1, 0.05, "strong"), ("Dud", 500, 0, -0.1, 0.05, "weak")
FLUKE, RARE = ("Fluke", 30, 30, 0.2, 0.3, None), ("Rare", 2, 2, None, None, None)


def test_cards_that_are_never_played_are_named_and_luck_is_not_sorted_first():
    table = table_of(RARE, DUD, FLUKE, ACE, ("Absent", 0, 0, None, None, None))
    assert (table.never_played, table.never_drawn) == (["Dud"], ["Absent"])
    assert [card.name for card in table.rows] == ["Ace", "Fluke", "Dud", "Rare"]


@pytest.mark.parametrize(
    ("cards", "summary"),
    [
        (
            (DUD, FLUKE, ACE),
            "The best card is Ace (+10.0 ± 5.0 points), and the worst is Dud (−10.0 ± 5.0 points).",
        ),
        ((FLUKE, ACE), "The best card is Ace (+10.0 ± 5.0 points), and none is clearly the worst."),
        ((DUD, FLUKE), "No card is clearly the best, and the worst is Dud (−10.0 ± 5.0 points)."),
        ((FLUKE, RARE), "No card is clearly better or worse than the rest."),
        ((RARE,), "These games are not enough to compare the cards."),
    ],
)
def test_only_marked_cards_are_called_the_best_or_the_worst(cards, summary):
    assert table_of(*cards).summary == summary


def test_the_page_the_text_and_the_rows_give_the_results_gains(db):
    result = result_of(arranged(["mosh-pit", "all-hands"], 3))
    card = next(each for each in result["decks"][0]["cards"] if each["drawn"])
    card |= {"effect": 0.125, "interval": [0.05, 0.2], "flag": "strong"}
    for output in shown(Report(result)):
        assert f"The best opening card is {card['name']} (+12.5 ± 7.5 points)" in output
    gains = [row[2:] for row in spreadsheet.rows(Report(result)) if row[3] == "Gain"]
    assert gains == [
        [card["name"], "Gain", None, None, "0.125000", "0.050000", "0.200000", "strong"]
    ]


def test_text_with_no_effect_is_named_on_its_card_its_deck_and_a_result(db, client):
    text, why = "Your Beings get +2 Crew until end of turn.", "ends before the win is checked"
    card = Card.objects.get(card_set="neon-meadow", name="Hands Up")
    save_card(card, {"Text": text})
    urls = (card.get_absolute_url(), "/decks/mosh-pit/", "/api/v1/decks/mosh-pit/cards/")
    assert [why in client.get(url).text for url in urls] == [True] * 3
    result = result_of(arranged(["mosh-pit"] * 2, 1))
    assert [(each["card"], each["text"]) for each in result["no_effect"]] == [("Hands Up", text)]
    assert [why in output for output in shown(Report(result))] == [True] * 3
    at_once = arranged(["mosh-pit"] * 2, 1, house_rules={"win_timing": "immediate"})
    assert result_of(at_once)["no_effect"] == []


def test_cards_from_before_gains_are_shown_and_not_judged(db):
    result = result_of(arranged(["mosh-pit", "all-hands"], 3))
    del result["no_effect"]
    for card in (card for deck in result["decks"] for card in deck["cards"]):
        del card["effect"], card["interval"], card["flag"]
    page, text, rows = shown(Report(result))
    assert ["an earlier release" in each for each in (page, text)] == [True, True]
    assert ["not enough" in each for each in (page, text, rows)] == [False] * 3


def test_a_few_very_long_games_share_the_last_band():
    rows = [{"length": n, "games": 100, "wins": [60, 40]} for n in range(7, 21)]
    lengths = Lengths([*rows, {"length": 900, "games": 1, "wins": [0, 0]}], ["A", "B"], "round")
    bands = [(band.games.label, band.games.count, band.wins) for band in lengths.bands]
    assert bands[:2] == [("7", 100, [60, 40]), ("8–9", 200, [120, 80])]
    assert (bands[-1], lengths.median) == (("20–900", 101, [60, 40]), 14)


@pytest.mark.parametrize(
    ("wins", "games", "text"),
    # 1.96 * sqrt(0.57 * 0.43 / games); with no losses Wilson's ends at games / (games + 3.84).
    [(5700, 10_000, "57% ± 1"), (57_000, 100_000, "57.0% ± 0.3"), (20, 20, "100% ± 16")],
)
def test_an_estimate_has_no_more_digits_than_are_known(wins, games, text):
    assert Share("", wins, games).estimate == text
