"""Undo and redo. The steps are stored, so they outlive a reload and cover the API's edits too."""

from collections import Counter

from django.db import transaction

from decks.models import Deck, UndoStep
from decks.models.contents import Contents
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError

MOST_STEPS = 50


def remember(deck: Deck, before: Contents, label: str = "") -> None:
    """Inside the transaction that changed the deck."""
    after = deck.contents
    if not is_the_same(before, after):
        steps = UndoStep.objects.filter(deck=deck)
        kept = steps.filter(is_undone=False).order_by("-pk").values("pk")[: MOST_STEPS - 1]
        steps.exclude(pk__in=kept).delete()
        steps.create(deck=deck, label=label or _label(before, after), stored=before.to_json())


def is_the_same(one: Contents, other: Contents) -> bool:
    """Whatever the order of the cards, and whatever errata came between."""

    def essence(contents: Contents) -> object:
        cards = {(each.card_id or each.name, each.copies, each.zone) for each in contents.cards}
        return vars(contents) | {"cards": cards, "sources": [s.card_set for s in contents.sources]}

    return essence(one) == essence(other)


def _label(before: Contents, after: Contents) -> str:
    old, new = _copies(before), _copies(after)
    added, removed = new - old, old - new
    if not added and not removed:
        return "a move" if _zones(before) != _zones(after) else "a change of settings"
    if len(added) + len(removed) == 1:
        return f"{'adding' if added else 'removing'} {next(iter(added or removed))}"
    return f"a change of {counted(max(added.total(), removed.total()), 'card')}"


def _copies(contents: Contents) -> Counter[str]:
    return sum((Counter({each.name: each.copies}) for each in contents.cards), Counter())


def _zones(contents: Contents) -> set[tuple[str, str]]:
    return {(each.name, each.zone) for each in contents.cards}


def labels(deck: Deck) -> tuple[str, str]:
    """Of the edit that would be undone, and of the one that would be redone. Blank for none."""
    steps = list(deck.steps.values_list("label", "is_undone"))
    done = [label for label, is_undone in steps if not is_undone]
    return done[-1] if done else "", steps[len(done)][0] if steps[len(done) :] else ""


@transaction.atomic
def undo(deck: Deck, revision: int | None = None) -> Deck:
    deck = deck.next_revision(revision)
    return _swap(deck, deck.steps.filter(is_undone=False).last(), "undo")


@transaction.atomic
def redo(deck: Deck, revision: int | None = None) -> Deck:
    deck = deck.next_revision(revision)
    return _swap(deck, deck.steps.filter(is_undone=True).first(), "redo")


def _swap(deck: Deck, step: UndoStep | None, verb: str) -> Deck:
    if step is None:
        raise RefusalError(f"There is nothing to {verb}.", "nothing_to_undo")
    other = Contents.from_json(step.stored)
    step.stored, step.is_undone = deck.contents.to_json(), not step.is_undone
    step.save()
    return put_back(deck, other)


def put_back(deck: Deck, contents: Contents) -> Deck:
    catalogue = deck.catalogue(deck.owner, contents)
    return deck.store(contents.list_in(catalogue, deck.rules), catalogue)
