from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cards.models import Card, CardSet, Holding
from decks.matchups.models import Study
from decks.models import Deck
from ravebuilder.accounts.guests import remove_absent_guests
from ravebuilder.accounts.models import Token, User
from tests.ravebuilder.accounts.conftest import PASSWORD


@pytest.fixture
def guest_deck(client, db):
    client.post("/decks/mosh-pit/fork/")
    return Deck.objects.get(owner__is_guest=True)


def test_looking_around_makes_no_user(client, db):
    for path in ("/", "/cards/", "/decks/", "/decks/mosh-pit/", "/decks/new/", "/matchups/"):
        assert client.get(path).status_code == 200
    assert "Nothing is stored" in client.get("/accounts/").text
    assert not User.objects.exists()


def test_a_guest_is_one_user_and_is_told_of_the_ninety_days(client, guest_deck):
    client.post("/decks/all-hands/fork/")
    assert Deck.objects.filter(owner=guest_deck.owner).count() == 2
    assert "90 days" in client.get("/decks/").text
    assert Client().get(guest_deck.get_absolute_url()).status_code == 404


@pytest.mark.parametrize(
    ("path", "form", "username"),
    [
        ("signup", {"username": "new", "password1": PASSWORD, "password2": PASSWORD}, "new"),
        ("login", {"login": "owner", "password": PASSWORD}, "owner"),
    ],
)
def test_signing_up_or_in_adopts_what_the_guest_made(
    client, guest_deck, owner, path, form, username
):
    bots = {"bot": "random", "opponent_bot": "random"}
    client.post("/matchups/", {"deck": guest_deck.pk, "opponent": "mosh-pit", "games": 5, **bots})
    client.post("/new-set/", {"name": "Shoebox", "game": "rave-realm", "visibility": "private"})
    card = Card.objects.get(name="Pin")
    client.post(f"/cards/{card.card_set_id}/{card.pk}/count/", {"change": 1})
    assert client.post(f"/accounts/{path}/", form).url == "/decks/"
    assert CardSet.objects.get(name="Shoebox").owner.username == username
    assert list(Holding.objects.values_list("user__username", "card")) == [(username, card.pk)]
    guest_deck.refresh_from_db()
    assert guest_deck.owner.username == Study.objects.get().owner.username == username
    assert not User.objects.filter(is_guest=True).exists()
    client.post("/accounts/logout/")
    assert client.get(guest_deck.get_absolute_url()).status_code == 404


def test_a_wrong_password_adopts_nothing(client, guest_deck, owner):
    page = client.post("/accounts/login/", {"login": "owner", "password": "wrong"})
    assert "not correct" in page.text
    assert not Deck.objects.filter(owner=owner).exists()


@pytest.mark.parametrize(("days", "visits", "kept"), [(89, 0, True), (91, 0, False), (91, 1, True)])
def test_a_guest_unseen_for_ninety_days_is_removed(client, guest_deck, owner, days, visits, kept):
    User.objects.update(last_seen=timezone.now() - timedelta(days=days))
    if visits:
        client.get("/decks/")
    remove_absent_guests()
    assert Deck.objects.filter(pk=guest_deck.pk).exists() == kept
    assert User.objects.filter(pk=owner.pk).exists()


def test_issue_token_prints_a_token_that_is_stored_only_as_a_hash(run, owner):
    secret = run("issue_token", "owner").out.removesuffix("\n")
    assert Token.holder(secret) == owner
    assert secret not in str(Token.objects.values())


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["nobody"], "--create-user"), (["a b", "--create-user"], "username")]
)
def test_issue_token_refuses_a_bad_user(run, arguments, cause):
    outcome = run("issue_token", *arguments)
    assert (outcome.status, outcome.out, cause in outcome.err) == (2, "", True)
    assert not User.objects.exists()
