import io
import json
import zipfile

import pytest
from django.core.exceptions import ValidationError

from cards.edits import save_card
from cards.models import Card
from decks.matchups.models import Study
from decks.models import Deck, DeckVersion
from decks.writes import edits, versions
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.templatetags.notes import markdown
from tests.decks.views.test_editor import tap


@pytest.fixture
def deck(make_deck):
    return make_deck(visibility="public")


@pytest.fixture
def url(deck):
    return f"/api/v1/decks/{deck.pk}/"


def swap(deck, out, into):
    edits.change_count(deck, out, Zone.MAIN, -1)
    return edits.change_count(deck, into, Zone.MAIN, 1)


def names(verdict):
    return {card["name"] for card in verdict["cards"]}


def test_an_illegal_deck_cannot_be_published(api, browser, deck, url):
    deck = edits.change_count(deck, "Rewind", Zone.MAIN, -1)
    refusal = api.post(f"{url}versions/")
    assert (refusal.status_code, refusal.json()["problems"][0]["code"]) == (400, "deck_size")
    page = browser.post(f"/decks/{deck.pk}/versions/", {"notes": "My words", "revision": 2})
    assert (page.status_code, "My words" in page.text, deck.versions.count()) == (400, True, 0)


def test_publishing_from_a_stale_page_keeps_the_notes(api, browser, deck, url):
    swap(deck, "Rewind", "Mist Fan")
    page = browser.post(f"/decks/{deck.pk}/versions/", {"notes": "My words", "revision": 1})
    assert (page.status_code, "My words" in page.text) == (409, True)
    assert api.post(f"{url}versions/", {"revision": 1}).status_code == 409
    assert not deck.versions.exists()


def test_no_edit_or_erratum_changes_a_version(api, browser, deck, url):
    published = api.post(f"{url}versions/", {"notes": "First"}).json()
    proxies = api.get(f"{url}export/?as=json&version=1").content
    swap(deck, "Rewind", "Mist Fan")
    save_card(Card.objects.get(name="Glow Vendor"), {"Name": "Glow Van", "Type": "Headliner"})
    later = api.get(f"{url}versions/1/").json()
    assert later["legality"] == published["legality"]
    assert (later["legality"]["verdict"], later["legality_today"]["verdict"]) == (
        "legal",
        "illegal",
    )
    assert "Glow Van" in names(later["legality_today"])
    assert api.get(f"{url}export/?as=json&version=1").content == proxies
    page = " ".join(browser.get(f"/decks/{deck.pk}/versions/1/").text.split())
    for words in ('Today <span class="badge illegal"', "1 of its cards changed", "Rewind"):
        assert words in page


def test_any_two_versions_can_be_compared(api, browser, deck, url):
    versions.publish(deck)
    versions.publish(swap(deck, "Rewind", "Mist Fan"))
    edits.change_house_rules(deck, {"mulligans": "one_only"})
    save_card(Card.objects.get(name="Glow Vendor"), {"Name": "Glow Van"})
    versions.publish(deck)
    assert api.get(f"{url}diff/?from=1&to=3").json() == {
        "cards": [
            {"name": "Mist Fan", "zone": "main", "count": 1},
            {"name": "Rewind", "zone": "main", "count": -1},
        ],
        "errata": [
            {
                "name": "Glow Van",
                "change": "renamed",
                "differences": [{"column": "Name", "before": "Glow Vendor", "after": "Glow Van"}],
            }
        ],
        "settings": [{"name": "mulligans", "before": "first_free", "after": "one_only"}],
    }
    assert api.get(f"{url}diff/?from=3").json() == {"cards": [], "errata": [], "settings": []}
    page = browser.get(f"/decks/{deck.pk}/versions/compare/?from=2&to=1").text
    assert (
        page.index("<ins>+1")
        < page.index("Rewind")
        < page.index("<del>−1")
        < page.index("Mist Fan")
    )
    assert api.get(f"{url}diff/?from=9").status_code == 404


def test_restoring_a_version_can_be_undone(api, browser, deck, url):
    versions.publish(deck)
    swap(deck, "Rewind", "Mist Fan")
    assert api.post(f"{url}versions/1/restore/", {"revision": 1}).status_code == 409
    restored = api.post(f"{url}versions/1/restore/", {"revision": 3}).json()
    assert names(restored["legality"]) & {"Rewind", "Mist Fan"} == {"Rewind"}
    tap(browser, deck, "undo")
    assert names(api.get(url).json()["legality"]) & {"Rewind", "Mist Fan"} == {"Mist Fan"}


def test_a_fork_of_a_version_gives_credit(api_as, client, stranger, deck, url):
    versions.publish(deck)
    swap(deck, "Rewind", "Mist Fan")
    fork = api_as(stranger).post(f"{url}fork/", {"version": 1}).json()
    assert "Rewind" in names(fork["legality"])
    assert fork["forked_from"] == {
        "id": deck.pk,
        "name": "Sunrise",
        "author": "owner",
        "version": 1,
    }
    client.force_login(stranger)
    assert "Sunrise, version 1</a>, by owner" in " ".join(client.get(fork["url"]).text.split())


def test_a_matchup_plays_a_version_with_its_cards_as_they_were(api, browser, deck):
    versions.publish(deck)
    save_card(Card.objects.get(name="Glow Vendor"), {"Vibe": "9"})
    edits.change_count(deck, "Rewind", Zone.MAIN, -1)
    reply = api.post("/api/v1/matchups/", {"decks": [{"id": deck.pk, "version": 1}, "mosh-pit"]})
    assert reply.json()["decks"][0]["version"] == 1
    form = {"deck": deck.pk, "version": 1, "opponent": "mosh-pit", "games": 10}
    browser.post("/matchups/", form | {"bot": "standard", "opponent_bot": "standard"})
    assert Study.objects.count() == 2
    for study in Study.objects.all():
        cards = {c["card"]["name"]: c["card"] for c in study.entrants.first().contender["cards"]}
        assert ("Rewind" in cards, cards["Glow Vendor"]["vibe"] == 9) == (True, False)
    missing = api.post("/api/v1/matchups/", {"decks": [{"id": deck.pk, "version": 2}, "mosh-pit"]})
    assert missing.status_code == 404


@pytest.mark.parametrize("loss", ["withdrawn", "closed"])
def test_a_version_outlives_somebody_elses_set(client, make_set, make_deck, owner, stranger, loss):
    theirs = make_set(owner=stranger, visibility="public")
    version = versions.publish(make_deck(sets=[theirs]))
    deck = edits.revise(version.deck, sets=version.deck.sets_named(["neon-meadow"]))
    if loss == "withdrawn":
        theirs.change(withdrawn=True)
        client.force_login(stranger)
        assert "still uses" in client.post(f"/sets/{theirs.pk}/delete/", follow=True).text
    else:
        stranger.close()
    version = DeckVersion.objects.get(deck=deck)
    assert version.verdict().is_legal
    assert versions.restore(version).verdict(owner).is_legal


def test_the_archive_holds_every_deck_and_version(api, browser, make_deck, stranger, deck):
    versions.publish(deck, "Go wide")
    twin = make_deck("Pin", name="../Sunrise")
    make_deck(owner=stranger, visibility="public")
    make_deck().discard()
    for reply in (browser.get("/decks/archive/"), api.get("/api/v1/decks/archive/")):
        archive = zipfile.ZipFile(io.BytesIO(reply.content))
        one, other = f"sunrise-{deck.pk[:6]}", f"sunrise-{twin.pk[:6]}"
        files = [f"{folder}/deck.{kind}" for folder in (one, other) for kind in ("txt", "json")]
        assert set(archive.namelist()) == {*files, f"{one}/version-1.json", f"{one}/version-1.md"}
    again = api.post("/api/v1/decks/", json.loads(archive.read(f"{one}/version-1.json"))).json()
    assert again["legality"] == Deck.objects.get(pk=deck.pk).verdict().to_json()


@pytest.mark.parametrize(
    "notes",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "![x](http://example.org/track.png)",
        "[x](javascript:alert(1))",
        "[x](JaVa&#83;cript:alert(1))",
        "[x](data:text/html,hello)",
        '[x](http://example.org "a\\" onclick=\\"alert(1)")',
        "| a |\n|--:|\n| b |",
    ],
)
def test_notes_run_and_load_nothing(notes):
    html = markdown(notes).lower()
    for danger in ("<script", "<img", 'href="java', 'href="data', '" onclick', "style="):
        assert danger not in html


def test_notes_are_markdown():
    assert markdown("# Plan\n- **Go** [wide](https://example.org)").replace("\n", "") == (
        "<h3>Plan</h3><ul><li><strong>Go</strong> "
        '<a href="https://example.org" rel="nofollow ugc noreferrer">wide</a></li></ul>'
    )


@pytest.mark.parametrize("write", [DeckVersion.full_clean, DeckVersion.save])
def test_the_model_refuses_an_illegal_version(make_deck, deck, write):
    illegal = make_deck("Pin").contents.to_json()
    published = versions.publish(deck)
    published.stored = illegal
    new = [DeckVersion(deck=deck, number=2, name="A", stored=each) for each in (illegal, {"a": 1})]
    for version in (published, *new):
        with pytest.raises(ValidationError):
            write(version)
    assert DeckVersion.objects.get().verdict().is_legal


def test_a_version_that_an_erratum_made_illegal_is_kept(deck, owner):
    versions.publish(deck)
    save_card(Card.objects.get(name="DJ Moonbeam, First Light"), {"Type": "Gear"})
    version = DeckVersion.objects.get()
    assert not version.verdict_today(owner).is_legal
    version.notes = "Old"
    version.full_clean()
    version.save()


def test_publishing_an_illegal_deck_blames_no_field(api, make_deck):
    reply = api.post(f"/api/v1/decks/{make_deck('Pin').pk}/versions/").json()
    assert {error["attr"] for error in reply["errors"]} == {None}
    assert "deck_size" in [problem["code"] for problem in reply["problems"]]


def test_a_publish_form_that_is_sent_twice_makes_one_version(browser, deck):
    fields = {"revision": deck.revision, "number": 1, "notes": "Go wide"}
    urls = [browser.post(f"/decks/{deck.pk}/versions/", fields).url for _ in range(2)]
    assert urls == [f"/decks/{deck.pk}/versions/1/"] * 2
