import pytest

from decks.matchups.models import Study
from decks.matchups.queue.submission import queue_matchup
from decks.matchups.reports.summary import Report
from decks.matchups.working import work

ASKED = {"deck": "mosh-pit", "opponent": "all-hands", "games": 20, "seed": 1}
ASKED |= {"bot": "standard", "opponent_bot": "standard"}


def test_the_form_offers_another_deck_as_the_opponent(client, db):
    form = client.get("/decks/forest-family/matchups/").context["form"]
    assert (form["deck"].value(), form["opponent"].value()) == ("forest-family", "bead-bazaar")


def test_the_page_says_when_no_worker_is_ready_and_stops_polling_when_done(client, db):
    page = client.post("/matchups/", ASKED, follow=True).text
    assert ("No worker is ready" in page, "hx-trigger" in page) == (True, True)
    work()
    page = client.get(Study.objects.get().get_absolute_url()).text
    assert ("Empty the Venue" in page, "hx-trigger" in page) == (True, False)


@pytest.mark.parametrize("hidden", ["deck", "set", None])
def test_a_shared_matchup_says_why_nobody_else_can_open_it(
    browser, owner, make_deck, make_set, hidden
):
    card_set = make_set()
    deck = make_deck(sets=[card_set])
    study = queue_matchup(owner, [deck, deck], games=1, visibility="public")
    work()
    if hidden:
        (deck if hidden == "deck" else card_set).hide()
    page = browser.get(study.get_absolute_url()).text
    blamed = ("a moderator has hidden" in page, "private or deleted" in page)
    assert blamed == (bool(hidden), not hidden)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"games": 20_001}, "at most 20,000 games"),
        ({"games": "many"}, "whole number"),
        ({"seed": 2**53}, "A seed is"),
        ({"opponent": "absent"}, "no longer exists"),
    ],
)
def test_a_bad_request_is_explained_in_the_form(client, db, change, cause):
    page = client.post("/matchups/", ASKED | change)
    assert (page.status_code, cause in page.text, Study.objects.exists()) == (400, True, False)


def test_an_illegal_deck_is_refused_with_its_problems(client, make_deck):
    page = client.post("/matchups/", ASKED | {"deck": make_deck("Pin", visibility="public").pk})
    assert "Sunrise is illegal. 1 card: a deck needs exactly 40." in page.text


@pytest.mark.parametrize(
    ("wins", "headline"),
    [
        # At 95%, a lead over 1,000 decided games needs 500 + 1.96 * sqrt(250) = 531 wins.
        ((469, 531), "B is ahead, 53% ± 3."),
        ((500, 300), "A is ahead, 50% ± 3, to 30% ± 3 for B."),
        ((530, 470), "Too close to call: A 53% ± 3, B 47% ± 3."),
        ((0, 0), "Nobody won a game."),
    ],
)
def test_the_headline_claims_a_lead_only_when_there_is_one(wins, headline):
    rest = {"bot": "", "interval": [], "wins_by": {}, "going_first": {"games": 0, "wins": 0}}
    decks = [{"name": name, "wins": n, **rest} for name, n in zip("AB", wins, strict=True)]
    result = {"format": "rave-realm", "games": 1000, "house_rules": {}, "wins_by_turn_order": []}
    result["unfinished"] = 0
    assert Report(result | {"decks": decks}).headline == headline


@pytest.mark.parametrize(("bot", "most"), [("standard", 20_000), ("expert", 200)])
def test_a_guests_limit_depends_on_the_bots(client, db, bot, most):
    asked = {"deck": "mosh-pit", "opponent": "all-hands", "bot": bot, "opponent_bot": "random"}
    assert client.post("/matchups/", asked | {"games": most}).status_code == 302
    assert "Sign up to play more" in client.post("/matchups/", asked | {"games": most + 1}).text


@pytest.mark.parametrize(
    ("deck_format", "names", "bots", "leading"),
    [
        ("top-raver-table", "ABC", "sss", [50, 30, 20]),
        ("top-raver-table", "ABC", "ess", [33, 33, 34]),
        ("top-raver-hand", "AAA", "sss", [50, 30, 20]),
        ("top-raver-hand", "AAB", "sss", [33, 33, 34]),
    ],
)
def test_identical_seats_give_way_to_the_order_of_play(deck_format, names, bots, leading):
    rest = {"wins_by": {}, "going_first": {"games": 0, "wins": 0}}
    seats = zip(names, bots, (33, 33, 34), strict=True)
    decks = [{"name": name, "bot": bot, "wins": wins, **rest} for name, bot, wins in seats]
    result = {"format": deck_format, "games": 100, "house_rules": {}, "decks": decks}
    report = Report(result | {"wins_by_turn_order": [50, 30, 20]})
    assert [share.count for share, _ in report.leading] == leading
