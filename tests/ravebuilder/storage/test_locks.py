"""No slow work is done inside a transaction, and an edit that is overtaken is made again."""

import re
import sys

import pytest
from django.db import transaction

from cards import edits as card_edits
from cards.catalogue import shelf_of
from cards.models import CardSet
from decks.models import Deck, StaleRevisionError
from decks.writes import edits, versions
from decks.writes.saving import apply_once
from ravebuilder.races import ATTEMPTS, ConflictError
from tests.ravebuilder.storage.writes import WRITES

# Reading card text, lists, sheets or pictures, judging a deck, loading a set and suggesting names.
SLOW = re.compile(
    r"ravebuilder\.engine\.(\w+\.)?(text|deck)\.|decks\.lists\.|cards\.(tables|sheets\.rows|pictures)"
    r"|cards\.catalogue\.(shelf_of|Catalogue\.suggestions)"
)


@pytest.fixture
def called_under_lock(monkeypatch):
    """Gives a function that sends a request, and names all that its transactions called."""
    enter, leave, called = transaction.Atomic.__enter__, transaction.Atomic.__exit__, set()

    def note(frame, event, argument):
        if event == "call" and not frame.f_globals.get("__name__", "").startswith("django"):
            called.add(f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}")

    def entering(self):
        enter(self)
        sys.setprofile(note)

    def leaving(self, *error):
        if len(transaction.get_connection().atomic_blocks) == 1:
            sys.setprofile(None)
        leave(self, *error)

    def send(request):
        monkeypatch.setattr(transaction.Atomic, "__enter__", entering)
        monkeypatch.setattr(transaction.Atomic, "__exit__", leaving)
        assert request().status_code in (200, 201, 302)
        return called

    return send


@pytest.mark.parametrize("name", WRITES)
def test_a_transaction_only_checks_and_writes(name, make_things, called_under_lock):
    things = make_things()
    request = things.request(name)
    if "set" in vars(things):
        shelf_of.cache.pop(shelf_of.cache_key(things.set), None)
    assert not sorted(filter(SLOW.match, called_under_lock(request)))


def overtaken(deck, by, times=1):
    """An edit that renames the deck, while `by` happens after it has been loaded."""
    attempts = []

    def edit(loaded):
        attempts.append(loaded.revision)
        if len(attempts) <= times:
            by(Deck.objects.filter(pk=deck.pk))
        return edits.revise(loaded, name="Mine")

    return edit, attempts


def another_edit(decks):
    decks.update(revision=decks.get().revision + 1, description="Theirs")


def test_an_overtaken_edit_is_made_again_and_counts_once(make_deck):
    deck = make_deck()
    edit, attempts = overtaken(deck, another_edit)
    for _ in range(2):
        deck = apply_once(deck, edit, "tap")
    assert (deck.name, deck.description, deck.revision, attempts) == ("Mine", "Theirs", 3, [1, 2])


def test_an_overtaken_edit_of_a_revision_is_stale(make_deck):
    deck = make_deck()
    with pytest.raises(StaleRevisionError):
        apply_once(deck, overtaken(deck, another_edit)[0], revision=1)


def test_an_edit_that_never_wins_gives_up(make_deck):
    deck = make_deck()
    with pytest.raises(ConflictError):
        apply_once(deck, overtaken(deck, another_edit, ATTEMPTS)[0])


def test_an_edit_does_not_bring_back_a_deck_that_was_just_deleted(make_deck):
    deck = make_deck()
    assert apply_once(deck, overtaken(deck, lambda decks: decks.get().discard())[0]).deleted_at


def test_a_draft_that_changes_while_it_is_checked_is_not_published(make_deck, monkeypatch):
    deck, face = make_deck(), versions._face

    def after_an_edit(card):
        Deck.objects.filter(pk=deck.pk).update(revision=2)
        return face(card)

    monkeypatch.setattr(versions, "_face", after_an_edit)
    with pytest.raises(StaleRevisionError):
        versions.publish(deck, revision=1)
    assert not deck.versions.exists()


def test_two_changes_to_a_card_at_once_are_both_kept(make_things, monkeypatch):
    card, draft = make_things().card, card_edits.draft

    def after_another(*arguments):
        monkeypatch.setattr(card_edits, "draft", draft)
        same = CardSet.objects.get(pk=card.card_set_id).cards.get(pk=card.pk)
        card_edits.save_card(same, {"Flavour": "Bright."})
        return draft(*arguments)

    monkeypatch.setattr(card_edits, "draft", after_another)
    card_edits.save_card(card, {"Cost": "4"})
    card.refresh_from_db()
    assert (card.flavour, card.cost, card.changes.count()) == ("Bright.", 4, 2)
