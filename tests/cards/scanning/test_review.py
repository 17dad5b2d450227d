import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.collection import counts_of
from cards.models import Card, CardSet, Picture
from cards.scanning.models import Scan
from decks.models import Deck
from ravebuilder.accounts.models import User

HTMX = {"HX-Request": "true"}
SHEET = "Name,Type,Cost,Vibe,Stamina\nGlow Vendor,Being,2,2,2\nOnly a Name,Being,,,"


def peg(**cells):
    return {"name": "Tent Peg", "type": "Being", "cost": "1", "vibe": "1", "stamina": "2"} | cells


def act(client, scan, action="accept", **edits):
    """As the page does: its edits first, and then the action with what the page shows."""
    client.post(f"/scans/{scan.pk}/", edits, headers=HTMX)
    return client.post(f"/scans/{scan.pk}/", {"action": action, **edits}, headers=HTMX)


def owned(user):
    return {Card.objects.get(pk=pk).name: count for pk, count in counts_of(user).items()}


@pytest.fixture
def box(make_set):
    return make_set(SHEET)


def test_accepting_adds_new_cards_and_only_counts_known_ones(browser, owner, box, make_scan):
    known = peg(name="glow vendor", vibe="9", count=3)
    scan = make_scan(box, peg(), known, peg(name="TENT PEG", count=2), peg(name="Stray", count=0))
    assert "has another Cost, Vibe" in browser.get(f"/sets/{box.pk}/scan/").text
    assert "6 cards counted" in act(browser, scan).text
    assert owned(owner) == {"Tent Peg": 3, "Glow Vendor": 3}
    cards = {each.name: each for each in box.cards.all()}
    assert (len(cards), cards["Glow Vendor"].vibe, cards["Glow Vendor"].picture) == (3, 2, "")
    assert (cards["Tent Peg"].stamina, cards["Tent Peg"].picture_is_face) == (2, True)
    assert bytes(Picture.objects.get().webp) == b"Tent Peg"
    assert CardSet.objects.get(pk=box.pk).revision == box.revision + 1
    assert act(browser, scan).status_code == 404  # as from a second tab
    assert owned(owner)["Tent Peg"] == 3


def test_a_match_says_how_many_are_owned(browser, api, box, make_scan, scanning):
    act(browser, make_scan(box, peg(count=3)))
    [card] = api.get(f"/api/v1/scans/{make_scan(box, peg()).pk}/").json()["cards"]
    assert card["match"]["owned"] == 3


def test_a_card_that_had_only_its_name_is_filled_in(browser, box, make_scan):
    act(browser, make_scan(box, peg(name="Only a Name")))
    assert (box.cards.count(), box.cards.get(name="Only a Name").stamina) == (2, 2)


def test_a_fault_adds_nothing_and_keeps_what_was_typed(browser, owner, box, make_scan):
    scan = make_scan(box, peg(), peg(name="Guy Rope", doubtful=["cost", "vibe"]))
    rope = scan.cards.last()
    reply = act(browser, scan, **{f"c{rope.pk}-vibe": "<b>three"})
    assert "Nothing was added" in reply.text
    assert (box.cards.count(), owned(owner)) == (2, {})
    page = browser.get(f"/sets/{box.pk}/scan/").text
    assert 'value="&lt;b&gt;three"' in page
    assert page.count("data-doubtful") == 1


def test_an_edit_keeps_the_other_fields_and_their_marks(browser, box, make_scan):
    scan = make_scan(box, peg(doubtful=["cost", "vibe"]))
    card = scan.cards.get()
    for edit in ({f"c{card.pk}-vibe": "7"}, {f"c{card.pk}-count": "4"}):
        browser.post(f"/scans/{scan.pk}/", edit, headers=HTMX)
    card.refresh_from_db()
    assert (card.cells, card.count, card.doubtful) == (peg(vibe="7"), 4, ["cost"])


def test_an_older_tab_or_a_wrong_count_accepts_nothing(browser, owner, box, make_scan):
    scan = make_scan(box, peg(cost="1 Blue"))
    card = f"c{scan.cards.get().pk}"
    older = browser.post(
        f"/scans/{scan.pk}/", {"action": "accept", f"{card}-cost": "1"}, headers=HTMX
    )
    assert ("another tab" in older.text, 'value="1 Blue"' in older.text) == (True, True)
    assert "from 0 to 99" in act(browser, scan, **{f"{card}-count": "120"}).text
    assert owned(owner) == {}
    # Without scripts, edits come with the action.
    browser.post(f"/scans/{scan.pk}/", {"action": "accept", f"{card}-count": "2"})
    assert owned(owner) == {"Tent Peg": 2}


def test_somebody_elses_set_is_counted_and_never_changed(browser, owner, make_scan):
    samples = CardSet.objects.get(pk="neon-meadow")
    scan = make_scan(samples, peg(name="Kilnmouth"), peg())
    assert "No card is named" in act(browser, scan).text
    act(browser, scan, **{f"c{scan.cards.last().pk}-count": 0})
    assert owned(owner) == {"Kilnmouth": 1}
    assert CardSet.objects.get(pk="neon-meadow").revision == samples.revision


@pytest.mark.parametrize("viewer", ["stranger", "guest"], indirect=True)
def test_a_scan_is_its_owners_alone(client, api_as, viewer, make_set, make_scan, scanning):
    public = make_set(SHEET, visibility="public")
    scan = make_scan(public, peg())
    for end in ("", "photo/", f"{scan.cards.get().pk}/"):
        assert client.get(f"/scans/{scan.pk}/{end}").status_code == 404
    assert act(client, scan, "discard").status_code == 404
    assert "Tent Peg" not in client.get(f"/sets/{public.pk}/scan/").text
    for ask in (api_as(viewer).get, api_as(viewer).delete):
        assert ask(f"/api/v1/scans/{scan.pk}/").status_code == (404 if viewer else 401)
    assert Scan.objects.count() == 1


def test_a_guest_who_signs_in_keeps_their_photos(client, owner, jpeg, scanning):
    client.post("/decks/scan/", {"photo": SimpleUploadedFile("a.jpg", jpeg)})
    assert Scan.objects.get().owner.is_guest
    client.post("/accounts/login/", {"login": "owner", "password": "glow-sticks-4"})
    assert (Scan.objects.get().owner, User.objects.filter(is_guest=True).count()) == (owner, 0)


def test_photos_of_a_deck_add_up_to_a_list_with_its_verdict(browser, api, make_scan, scanning):
    entries = Deck.objects.get(pk="mosh-pit").entries.all()
    cards = [{"name": each.name, "count": each.count} for each in entries]
    first = make_scan(None, *cards[:9], is_deck=True)
    assert 'data-verdict="illegal"' in browser.get("/decks/scan/").text
    assert api.get(f"/api/v1/scans/{first.pk}/").json()["verdict"]["verdict"] == "illegal"
    make_scan(None, *cards[9:], is_deck=True)
    assert 'data-verdict="legal"' in browser.get("/decks/scan/").text

    waiting = make_scan(None, is_deck=True, status="queued")
    assert browser.post("/decks/scan/", {"save": ""}).status_code == 400
    act(browser, waiting, "discard")
    browser.post("/decks/scan/", {"save": ""})
    deck = Deck.objects.get(name="Scanned deck")
    assert sum(each.count for each in deck.entries.all()) == 40
    assert ([each.pk for each in deck.sets], Scan.objects.count()) == (["neon-meadow"], 0)


def test_with_scanning_off_the_pages_and_the_api_say_how_to_turn_it_on(browser, api, box, jpeg):
    for page in ("/cards/scan/", f"/sets/{box.pk}/scan/", "/decks/scan/"):
        assert "up --scan" in browser.get(page).text
    sent = api.post("/api/v1/scans/?game=rave-realm", jpeg, content_type="image/jpeg")
    for reply in (sent, api.get("/api/v1/scans/any/")):
        assert (reply.status_code, reply.json()["errors"][0]["code"]) == (503, "scan_unavailable")
