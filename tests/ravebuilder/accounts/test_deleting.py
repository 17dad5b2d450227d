import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client

from cards import collection
from cards.models import CardSet, Holding
from decks.matchups.models import Study
from decks.models import Deck
from ravebuilder.accounts.models import Token, User
from ravebuilder.sharing import Shared
from tests.ravebuilder.accounts.conftest import NEW, is_signed_in, sign_in


def everything_stored():
    rows = [list(model._base_manager.values()) for model in apps.get_models()]
    return str([rows, [session.get_decoded() for session in Session.objects.all()]])


def run_matchup(client, deck):
    bots = {"bot": "random", "opponent_bot": "random"}
    form = {"deck": deck.pk, "opponent": "mosh-pit", "games": 5, **bots}
    return client.post("/matchups/", form).url


def test_deleting_leaves_no_trace_of_the_user_and_spares_other_people(
    client, stranger, make_set, make_deck
):
    client.post("/accounts/signup/", {"username": "zephyrine", "email": "z@gone.example", **NEW})
    leaver, phone, theirs = User.objects.get(username="zephyrine"), Client(), Client()
    sign_in(phone, NEW["password1"], "zephyrine")
    theirs.force_login(stranger)
    shared = make_set(owner=leaver, visibility="public", description="Drawn by Z")
    make_set("Name,Type\nUnseen Venue,Venue", owner=leaver, name="Secret Box")
    deck = make_deck(owner=leaver, sets=[shared], visibility="public")
    make_deck(owner=leaver, name="Binned Idea").discard()
    collection.set_counts(leaver, {shared.cards.first().pk: 2})
    token, fork, before = Token.issue(leaver), deck.fork(stranger), deck.verdict(leaver).to_json()
    run_matchup(client, deck)
    their_matchup = run_matchup(theirs, deck)
    traces = [
        "zephyrine",
        "gone.example",
        "Drawn by Z",
        "Secret Box",
        "Unseen Venue",
        "Binned Idea",
    ]
    stored = everything_stored()
    assert [each for each in traces if each in stored] == traces

    page = client.post("/accounts/delete/", {"password": NEW["password1"]}, follow=True)

    assert "Your account is deleted." in page.text
    stored = everything_stored()
    assert [each for each in [*traces, deck.pk] if each in stored] == []
    assert (Token.holder(token), Holding.objects.count()) == (None, 0)
    assert [is_signed_in(each) for each in (client, phone, theirs)] == [False, False, True]
    assert Study.objects.get().owner == stranger
    assert Deck.objects.get(pk=fork.pk).verdict(stranger).to_json() == before
    for path in (fork.get_absolute_url(), f"/decks/{fork.pk}/edit/", their_matchup):
        assert theirs.get(path).status_code == 200
    assert theirs.get(shared.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("form", [{}, {"password": "wrong"}])
def test_nothing_goes_without_the_password(browser, make_deck, form):
    deck = make_deck()
    assert "What stays" in browser.get("/accounts/delete/").text
    assert "password" in browser.post("/accounts/delete/", form).context["form"].errors
    assert Deck.objects.filter(pk=deck.pk).exists()


def test_the_page_names_every_kind_of_thing_that_goes(browser):
    goes = (
        browser.get("/accounts/delete/").text.partition("What goes")[2].partition("What stays")[0]
    )
    owned = [each for each in apps.get_models() if issubclass(each, Shared)]
    words = {str(each._meta.verbose_name_plural).replace("ys", "ies") for each in owned}
    assert "events" in words
    assert [word for word in words if f" {word}" not in goes] == []


def test_a_guest_deletes_their_own_data_only(client, db):
    other = Client()
    other.post("/decks/all-hands/fork/")
    client.post("/decks/mosh-pit/fork/")
    client.post("/new-set/", {"name": "Shoebox", "game": "rave-realm", "visibility": "private"})
    assert "Delete my data" in client.get("/accounts/").text
    client.get("/accounts/delete/")
    assert CardSet.objects.filter(name="Shoebox").exists()
    client.post("/accounts/delete/")
    assert not CardSet.objects.filter(name="Shoebox").exists()
    assert Deck.objects.get(owner=User.objects.get()).forked_from_id == "all-hands"
    assert Session.objects.get().pk == other.session.session_key


@pytest.mark.parametrize("path", ["/accounts/", "/accounts/delete/", "/accounts/password/change/"])
def test_a_form_sent_after_the_sign_in_expired_asks_for_it_again(client, db, path):
    assert client.post(path).url == f"/accounts/login/?next={path}"
