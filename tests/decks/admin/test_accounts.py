from datetime import timedelta

import pytest
from django.utils import timezone

from cards.edits import save_card
from cards.models import CardSet
from cards.pictures import as_webp
from decks.matchups.models import Status, Study
from decks.matchups.queue.submission import queue_matchup
from decks.models import Deck
from ravebuilder.accounts.guests import remove_absent_guests
from ravebuilder.accounts.models import User
from tests.decks.admin.conftest import drawing
from tests.ravebuilder.accounts.conftest import is_signed_in, sign_in


@pytest.fixture
def default_set(make_set, press):
    box = make_set("Name,Type\nHush Money,Gear", visibility="public")
    press(box, "default")
    return box


def test_an_account_that_is_off_can_do_nothing_but_what_it_published_stays(
    browser, api, press, owner, make_deck
):
    deck = make_deck(visibility="public")
    queue_matchup(owner, [deck, deck], games=2)
    press(owner, "off")
    assert (is_signed_in(browser), api.get("/api/v1/decks/").status_code) == (False, 401)
    sign_in(browser, "glow-sticks-4", "owner")
    assert not is_signed_in(browser)
    assert Study.objects.get().status == Status.CANCELLED
    assert browser.get(deck.get_absolute_url()).status_code == 200
    press(owner, "on")
    sign_in(browser, "glow-sticks-4", "owner")
    assert (is_signed_in(browser), api.get("/api/v1/decks/").status_code) == (True, 200)


def test_a_guest_that_is_off_loses_their_session(client, press):
    editor = client.post("/decks/mosh-pit/fork/").url
    press(User.objects.get(is_guest=True), "off")
    assert client.get(editor).status_code == 404


def test_hiding_all_that_an_account_shares(press, owner, make_deck, default_set):
    shared, private = make_deck(visibility="unlisted"), make_deck()
    queue_matchup(owner, [private, private], games=2, visibility="public")
    press(owner, "hide")
    assert list(Deck.objects.hidden_from(None)) == [shared]
    assert (Study.objects.get().visibility, CardSet.objects.hidden().count()) == ("private", 0)


def test_only_a_superuser_acts_on_staff_and_never_on_themselves(staff, press, owner):
    boss, volunteer = User.objects.create_superuser("boss"), User.objects.get(username="volunteer")
    for user, button in ((boss, "off"), (boss, "delete"), (volunteer, "off"), (owner, "promote")):
        assert "does not apply" in press(user, button)
    staff.force_login(boss)
    assert "does not apply" in press(boss, "demote")
    press(owner, "promote")
    press(volunteer, "demote")
    assert set(User.objects.filter(is_staff=True)) == {boss, owner}


@pytest.mark.parametrize("how", ["itself", "moderator", "expiry"])
def test_a_default_set_outlives_its_owner(browser, api_as, press, owner, default_set, how):
    card = save_card(default_set.cards.get(), {}, webp=as_webp(drawing()))
    if how == "itself":
        browser.post("/accounts/delete/", {"password": "glow-sticks-4"})
    elif how == "moderator":
        press(owner, "delete")
    else:
        long_ago = timezone.now() - timedelta(days=91)
        User.objects.filter(pk=owner.pk).update(is_guest=True, last_seen=long_ago)
        remove_absent_guests()
    assert not User.objects.filter(pk=owner.pk).exists()
    assert api_as(None).get("/api/v1/cards/named/?name=hush money").status_code == 200
    assert browser.get(card.picture_url).status_code == 200


def test_a_set_is_a_default_only_while_it_is_public(api, press, default_set):
    for button in ("hide", "delete"):
        assert "Stop it being one first" in press(default_set, button)
    api.patch(f"/api/v1/sets/{default_set.pk}/", {"visibility": "unlisted"})
    assert api.get("/api/v1/cards/named/?name=hush money").status_code == 404
    assert "does not apply" in press(default_set, "default")


def test_each_game_keeps_a_default_set(press):
    first, last = CardSet.objects.filter(is_default=True, game="boom-ravers")
    assert "Done" in press(first, "ordinary")
    assert "the only default set" in press(last, "ordinary")


def test_an_account_s_page_gives_no_advice_on_usernames(staff, owner):
    page = staff.get(f"/admin/accounts/user/{owner.pk}/change/").text
    assert ("Username:" in page, "150 characters" in page) == (True, False)
