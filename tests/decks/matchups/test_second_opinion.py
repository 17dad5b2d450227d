import pytest

from decks.matchups.models import Status, Study
from decks.matchups.queue import quotas, second_opinions
from decks.matchups.queue.submission import Order, queue_matchup
from decks.matchups.reports.agreement import compare
from decks.matchups.reports.summary import Report
from decks.matchups.working import work
from decks.models import Deck
from ravebuilder.accounts.quotas import Quota

API = "/api/v1/matchups"
QUICK = {"games": 2, "seed": 5, "house_rules": {"round_limit": 2}}


def starters(*names):
    return [Deck.objects.get(pk=name) for name in names or ("all-style", "all-skill")]


@pytest.fixture
def first(owner):
    study = queue_matchup(owner, starters(), **QUICK)
    work()
    return study


def ask(api, study):
    return api.post(f"{API}/{study.pk}/second-opinion/")


def done(owner, decks, **order):
    """Without playing it."""
    study = queue_matchup(owner, decks, **order)
    study.end(Status.DONE)
    return Study.objects.get(pk=study.pk)


def test_experts_play_it_once_and_each_matchup_names_the_other(api, browser, first):
    reply, again = ask(api, first), ask(api, first)
    second = reply.json()
    assert (reply.status_code, again.status_code, again.json()["id"]) == (202, 202, second["id"])
    assert api.get(f"{API}/{first.pk}/").json()["agreement"] is None
    assert "played 0 of 2 games" in browser.get(first.get_absolute_url()).text
    work()
    ours, theirs = (api.get(url).json() for url in (f"{API}/{first.pk}/", reply["Location"]))
    assert (ours["second_opinion"], theirs["second_opinion_of"]) == (second["id"], first.pk)
    assert [deck["bot"] for deck in theirs["result"]["decks"]] == ["expert"] * 2
    same = ("games", "seed", "format", "house_rules")
    assert [theirs["result"][key] for key in same] == [ours["result"][key] for key in same]
    says = ours["agreement"]["says"]
    assert says in browser.get(first.get_absolute_url()).text
    assert says in api.get(f"{API}/{first.pk}/export/").text
    assert first.get_absolute_url() in browser.get(theirs["url"]).text
    assert ask(api, first).json()["id"] == second["id"]


def test_they_play_the_decks_as_they_were(owner, make_deck):
    deck = make_deck()
    first = done(owner, [deck, *starters("mosh-pit")], house_rules={"stomp_defends": False})
    played = [each.contender for each in first.entrants.all()]
    deck.delete()
    second = second_opinions.ask(first)
    assert [each.contender for each in second.entrants.all()] == played
    assert first.entrants.count() == 2


@pytest.mark.parametrize(
    ("decks", "players", "is_guest", "games"),
    [((), None, False, 400), ((), None, True, 200), (("house-party",), 3, True, 198)],
)
def test_how_many_games_they_play(owner, decks, players, is_guest, games):
    owner.is_guest = is_guest
    owner.save()
    second = second_opinions.ask(done(owner, starters(*decks), players=players))
    assert (second.games, len(second.design.bots)) == (games, players or 2)


@pytest.mark.parametrize(
    ("status", "said"), [(Status.CANCELLED, "was cancelled"), (Status.FAILED, "failed. No luck.")]
)
def test_one_that_stopped_can_be_asked_for_again(browser, first, status, said):
    url = f"{first.get_absolute_url()}second-opinion/"
    browser.post(url)
    stopped = Study.objects.get(second_opinion_of=first)
    stopped.end(status, "No luck." if status == Status.FAILED else "")
    polled = browser.get(url, headers={"HX-Request": "true"}).text
    assert (said in polled, "hx-trigger" in polled, "Get a second" in polled) == (True, False, True)
    browser.post(url)
    assert Study.objects.active().get().second_opinion_of == first


def test_what_cannot_have_one(api, owner):
    studies = {
        "no_result": queue_matchup(owner, starters()),
        "already_expert": done(owner, starters(), bots=["expert"]),
        "not_a_matchup": Order(owner).grid(starters()),
    }
    for code, study in studies.items():
        reply = api.post(f"/api/v1/studies/{study.pk}/second-opinion/")
        assert (reply.status_code, reply.json()["errors"][0]["code"]) == (400, code)
    assert Study.objects.count() == 3


def test_a_full_queue_is_explained_on_the_page(browser, owner, first, monkeypatch):
    monkeypatch.setattr(quotas, "CAP", (5_000_000, 1))
    queue_matchup(owner, starters())
    page = browser.post(f"{first.get_absolute_url()}second-opinion/", follow=True).text
    assert ("Wait for one, or cancel one" in page, Study.objects.count()) == (True, 2)


def test_it_is_refused_when_the_owners_storage_is_full(api, first, monkeypatch):
    monkeypatch.setattr("ravebuilder.accounts.quotas.STORAGE", Quota(1, 1))
    assert (ask(api, first).json()["errors"][0]["code"], Study.objects.count()) == ("quota", 1)


def test_only_the_owner_asks_and_the_two_are_shared_together(api, api_as, client, stranger, first):
    other = api_as(stranger)
    client.force_login(stranger)
    assert ask(other, first).status_code == 404
    api.patch(f"{API}/{first.pk}/", {"visibility": "unlisted"})
    assert ask(other, first).status_code == 403
    assert client.post(f"{first.get_absolute_url()}second-opinion/").status_code == 404
    assert "Get a second" not in client.get(first.get_absolute_url()).text
    both = [f"{API}/{first.pk}/", ask(api, first)["Location"]]
    assert [other.get(url).status_code for url in both] == [200, 200]
    for url, visibility, status in zip(both, ("private", "public"), (404, 200), strict=True):
        api.patch(url, {"visibility": visibility})
        assert [other.get(url).status_code for url in both] == [status] * 2


def test_it_is_as_hidden_as_its_decks(api, browser, owner, stranger, make_deck):
    theirs = make_deck(owner=stranger, visibility="public")
    first = done(owner, [theirs, *starters("mosh-pit")])
    theirs.hide()
    assert ask(api, first).status_code == 404
    assert browser.post(f"{first.get_absolute_url()}second-opinion/").status_code == 404
    theirs.unhide()
    second = ask(api, first)["Location"]
    theirs.hide()
    assert api.get(second).status_code == 404


def test_deleting_either_leaves_the_other(api, first):
    Study.objects.filter(pk=ask(api, first).json()["id"]).delete()
    assert api.get(f"{API}/{first.pk}/").json()["second_opinion"] is None
    second = ask(api, first)["Location"]
    first.delete()
    assert api.get(second).json()["second_opinion_of"] is None


def report(wins, names="ABC", version="1", **more):
    rest = {"bot": "", "wins_by": {}, "going_first": {"games": 0, "wins": 0}}
    decks = [{"name": name, "wins": n, **rest} for name, n in zip(names, wins, strict=False)]
    result = {"format": "top-raver-hand", "games": sum(wins), "house_rules": {}, "decks": decks}
    return Report(result | {"wins_by_turn_order": wins, "engine_version": version} | more)


@pytest.mark.parametrize(
    ("ours", "theirs", "said"),
    [
        # The margin of a gap is 1.96 * sqrt(0.25 / 10,000 + 0.25 / 500) = 4.5 points.
        ((5000, 5000), (272, 228), "agree, within the margins: A wins 54% ± 4 of their games"),
        ((5000, 5000), (250, 250), "A gap of 5 points could be missed."),
        ((5000, 5000), (273, 227), "disagree: A wins 55% ± 4 of their games, against 50% ± 1"),
        ((50, 50), (273, 227), "experts agree"),
        ((5000, 5000), (15, 485), "B is ahead with them."),
        ((6000, 4000), (400, 100), "A is still ahead with them."),
        ((3800, 6200), (255, 245), "With them it is too close to call."),
        ((3000, 3000, 3000), (111, 151, 71), "disagree: B wins 45%"),
        # 2.1 standard errors, where one in 20 among three sides takes 2.4.
        ((3000, 3000, 3000), (130, 102, 101), "experts agree"),
    ],
)
def test_they_disagree_only_beyond_both_margins(ours, theirs, said):
    agreement = compare(report(ours), report(theirs))
    assert said in agreement.says
    assert agreement.agrees == ("disagree" not in agreement.says)


@pytest.mark.parametrize(
    ("ours", "theirs", "games", "agrees", "said"),
    [
        ((1, 0), (0, 1), 1, None, "too few games"),
        ((2, 0), (0, 2), 2, None, "too few games"),
        ((20, 20), (20, 20), 40, None, "too few games"),
        ((0, 0), (0, 0), 400, None, "Most games had no winner"),
        ((90, 80), (85, 85), 400, None, "Most games had no winner"),
        ((0, 0), (300, 100), 400, False, "disagree"),
    ],
)
def test_games_that_cannot_tell_are_not_agreement(ours, theirs, games, agrees, said):
    agreement = compare(report(ours, games=games), report(theirs, games=games))
    assert (agreement.agrees, said in agreement.says) == (agrees, True)


@pytest.mark.parametrize(
    ("wins", "length", "said"),
    [
        ((0, 0), 1000, "unfinished (20 of 20), so the win rates say little. Probably no side can"),
        ((4, 0), 12, "unfinished (16 of 20), so the win rates say little. They stopped early"),
        ((10, 0), 510, "A is ahead"),
    ],
)
def test_the_headline_says_when_most_games_were_unfinished(wins, length, said):
    assert said in report(wins, games=20, unfinished=20 - sum(wins), mean_length=length).headline


def test_identical_seats_are_compared_by_their_order_and_another_engine_is_named():
    says = compare(report((30, 30, 30), "AAA"), report((70, 10, 10), "AAA", version="2")).says
    assert ("whoever is going 1st wins 78%" in says, "another version" in says) == (True, True)
