from datetime import timedelta
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cards.models import CardSet, Holding, Picture, Upload
from cards.uploads import remove_expired_uploads
from decks.matchups.models import Study
from decks.models import Deck
from ravebuilder.accounts import metering, quotas
from ravebuilder.accounts.models import StorageTally, User
from ravebuilder.accounts.quotas import MB, Quota
from tests.ravebuilder.storage.writes import NEW_ROWS, WRITES


def stored(user):
    return quotas.usage_of(user)["size"]


@pytest.fixture
def fill(monkeypatch):
    def leave_room(user, room=-1):
        quotas.measure_again(user)
        most = StorageTally.objects.get(user=user).stored + room
        monkeypatch.setattr(quotas, "STORAGE", Quota(most, most))

    return leave_room


def test_every_table_that_a_visitor_can_fill_is_counted():
    ours = ("cards", "decks", "events", "matchups", "games")
    tables = {each._meta.label for each in apps.get_models() if each._meta.app_label in ours}
    counted = {label for kind in quotas.KINDS for label in kind.tables}
    assert tables - counted == {"matchups.Worker", "cards.HiddenPicture", "decks.Complaint"}


def test_the_manual_has_the_numbers():
    rows = [f"| {k.most.guest:,} | {k.most.account:,} |" for k in quotas.KINDS if k.most]
    rows.append(f"| {quotas.STORAGE.guest // MB} MB | {quotas.STORAGE.account // MB} MB |")
    manual = (Path(__file__).parents[3] / "docs/quotas.md").read_text()
    assert [row for row in rows if row not in manual] == []


@pytest.mark.parametrize("name", WRITES)
def test_past_the_quota_nothing_more_is_stored(name, make_things, owner, fill):
    request = make_things().request(name)
    fill(owner)
    before, reply = StorageTally.objects.get().stored, request()
    assert (reply.status_code, "An account may store" in reply.text) == (400, True)
    assert stored(owner) == before


def test_a_matchup_and_a_game_need_room(api, owner, fill):
    fill(owner)
    for route, more in (("matchups", {"games": 10}), ("games", {})):
        reply = api.post(f"/api/v1/{route}/", {"decks": ["mosh-pit", "mosh-pit"], **more})
        assert reply.json()["errors"][0]["code"] == "quota"


@pytest.mark.parametrize("large", [1, MB])
@pytest.mark.parametrize("letter", ["a", "é"])
def test_writes_add_up_in_bytes(make_things, api, owner, fill, monkeypatch, large, letter):
    monkeypatch.setattr(metering, "LARGE", large)
    url = f"/api/v1/sets/{make_things().set.pk}/cards/"
    fill(owner, 14_000)
    cards = ({"name": f"Card {n}", "type": "Gear", "flavour": letter * 2000} for n in range(4))
    statuses = [api.post(url, card).status_code for card in cards]
    assert (statuses[0], statuses[-1]) == (201, 400)
    assert stored(owner) <= quotas.STORAGE.account


def test_one_file_larger_than_the_room_is_refused(make_things, browser, owner, fill):
    url = f"/sets/{make_things().set.pk}/import/"
    fill(owner, 1000)
    refused = browser.post(url, {"text": NEW_ROWS + "\nA,Gear,1" * 200})
    assert (refused.status_code, refused.text.count("A,Gear,1")) == (400, 200)
    assert browser.post(url, {"text": NEW_ROWS}).status_code == 302


def test_past_the_quota_things_can_be_taken_away(make_things, api, browser, owner, fill):
    things = make_things()
    for name in ("picture", "count", "correct"):
        things.request(name)()
    deck, card_set = f"/api/v1/decks/{things.deck.pk}/", f"/api/v1/sets/{things.set.pk}/"
    card = f"{card_set}cards/{things.card.pk}/"
    fill(owner, -MB)
    replies = [
        api.get(deck),
        api.patch(deck, {"visibility": "private", "revision": 1}),
        browser.post(f"/decks/{things.deck.pk}/edit/change/", {"edit": "remove\tForest Stage"}),
        api.put(f"{card}owned/", {"count": 1}),
        api.delete(f"{card}picture/"),
        browser.post(f"/decks/events/{things.event.pk}/corrections/", {"old": "Staje"}),
    ]
    assert [each.status_code for each in replies] == [200, 200, 302, 200, 204, 302]
    assert (things.deck.steps.count(), Picture.objects.count()) == (0, 0)
    for url in (card, deck, card_set):
        assert [api.delete(url + how).status_code for how in ("", "?forever=true")] == [204, 204]
    browser.post(f"/decks/events/{things.event.pk}/delete/")
    assert stored(owner) == StorageTally.objects.get().stored == 0


def test_a_guest_is_told_to_sign_up_and_keeps_their_work(client, owner, fill):
    new = {"name": "Mine", "game": "rave-realm", "visibility": "private"}
    client.post("/new-set/", new)
    guest = User.objects.get(is_guest=True)
    CardSet.objects.bulk_create(CardSet(owner=guest, **new) for _ in range(19))
    card = CardSet.objects.get(pk="examples").cards.first()
    client.post(f"{card.get_absolute_url()}count/")
    refusal = client.post("/new-set/", new).text
    assert "A guest may store 20 sets" in refusal
    assert "sign up, which keeps your work and allows 200 sets" in refusal
    assert 'value="Mine"' in refusal
    assert "20&nbsp;of&nbsp;20" in client.get("/accounts/").text
    fill(owner)
    client.post("/accounts/login/", {"login": "owner", "password": "glow-sticks-4"})
    assert (CardSet.objects.owned_by(owner).count(), Holding.objects.of(owner).count()) == (20, 1)
    assert StorageTally.objects.get().stored == stored(owner)


def test_a_refused_sheet_pushes_out_no_waiting_one(make_things, owner, fill):
    upload = make_things().request("upload")
    card_set = CardSet.objects.owned_by(owner).get()
    Upload.objects.bulk_create(Upload(card_set=card_set, data=b"Name") for _ in range(3))
    fill(owner)
    assert (upload().status_code, Upload.objects.count()) == (400, 3)


def test_pasted_counts_that_do_not_fit_stay_in_their_form(browser, owner, fill):
    fill(owner)
    refused = browser.post("/collection/import/", {"text": "Name,Quantity\nFern Hollow,3"}).text
    assert "An account may store" in refused
    assert "Fern Hollow,3" in refused


def test_a_button_that_meets_a_quota_offers_ways_on(client, db):
    client.post("/decks/mosh-pit/fork/")
    guest = User.objects.get(is_guest=True)
    Deck.objects.bulk_create(Deck(owner=guest, format="rave-realm") for _ in range(199))
    page = client.post("/decks/mosh-pit/fork/", headers={"Referer": "/decks/mosh-pit/"}).text
    assert "Deleted ones count until" in page
    assert 'href="/accounts/signup/?next=%2Fdecks%2Fmosh-pit%2F"' in page
    assert 'href="/accounts/#storage"' in page


def test_staff_and_commands_are_not_limited(api, owner, fill, make_deck):
    fill(owner)
    make_deck()
    User.objects.update(is_staff=True)
    assert api.post("/api/v1/decks/mosh-pit/fork/", {}).status_code == 201
    assert Deck.objects.owned_by(owner).count() == 2


def test_an_ordinary_save_measures_nothing(make_things, owner):
    request = make_things().request("tap")
    quotas.measure_again(owner)
    with CaptureQueriesContext(connection) as queries:
        request()
    assert not any("SUM(" in each["sql"] for each in queries)
    assert sum("accounts_storagetally" in each["sql"] for each in queries) == 3


def test_an_upload_expires_after_a_day(make_things, owner):
    old, new = make_things().upload, make_things().upload
    Upload.objects.filter(pk=old.pk).update(created_at=timezone.now() - timedelta(hours=25))
    remove_expired_uploads()
    assert list(Upload.objects.all()) == [new]
    assert StorageTally.objects.get().stored == stored(owner)


def test_making_room_deletes_the_older_half_of_ones_own_finished_studies(browser, owner, stranger):
    now = timezone.now()
    made = [(stranger, now), (owner, None), (owner, now), (owner, now), (owner, now)]
    for seed, (user, finished) in enumerate(made):
        Study.objects.create(owner=user, seed=seed, finished_at=finished)
    assert "older half of my matchups and studies" in browser.get("/accounts/").text
    browser.post("/accounts/", {"clear": "matchups and studies"})
    assert {*Study.objects.values_list("seed", flat=True)} == {0, 1, 4}
