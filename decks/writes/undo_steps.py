"""Undo and redo. The steps are stored, so they outlive a reload and cover the API's edits too."""

from collections import Counter
from dataclasses import replace
from functools import partial
from secrets import token_hex
from typing import Any

from cards.catalogue import Catalogue
from decks.models import Deck, UndoStep
from decks.models.contents import Contents, Held
from decks.writes.saving import apply_once, current_edit_id, next_revision
from ravebuilder.engine.legality.decklist import Decklist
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
        label = label or _label(before, after)
        key = current_edit_id.get() or token_hex(8)
        steps.create(deck=deck, key=key, label=label, stored=before.to_json())


def is_the_same(one: Contents, other: Contents) -> bool:
    """Whatever the order of the cards, and whatever errata came between."""
    return _held(one) == _held(other) and _settings(one) == _settings(other)


def _place(card: Held) -> tuple[int | str, str]:
    return card.card_id or card.name, card.zone


def _held(contents: Contents) -> Counter[tuple[int | str, str]]:
    return Counter({_place(each): each.copies for each in contents.cards})


def _settings(contents: Contents) -> dict[str, Any]:
    return vars(contents) | {"cards": None, "sources": [s.card_set for s in contents.sources]}


def _label(before: Contents, after: Contents) -> str:
    old, new = _copies(before), _copies(after)
    added, removed = new - old, old - new
    if not added and not removed:
        return "a move" if _zones(before) != _zones(after) else "a change of settings"
    if len(added) + len(removed) == 1:
        return f"{'adding' if added else 'removing'} {next(iter(added or removed))}"
    return f"a change of {counted(max(added.total(), removed.total()), 'card')}"


def _copies(contents: Contents) -> Counter[str]:
    copies = Counter[str]()
    for each in contents.cards:
        copies[each.name] += each.copies
    return copies


def _zones(contents: Contents) -> set[tuple[str, str]]:
    return {(each.name, each.zone) for each in contents.cards}


def piles(deck: Deck) -> dict[str, list[tuple[str, str]]]:
    """The keys and labels of the steps to `undo` and to `redo`. The next of each is the last."""
    steps = list(deck.steps.values_list("key", "label", "is_undone"))
    return {
        "undo": [(key, label) for key, label, is_undone in steps if not is_undone],
        "redo": [(key, label) for key, label, is_undone in reversed(steps) if is_undone],
    }


def undo(deck: Deck, revision: int | None = None, key: str = "") -> Deck:
    """The last step, or the one with that key, whatever has been done since."""
    return apply_once(deck, partial(_undo, key=key), revision=revision)


def _undo(deck: Deck, key: str) -> Deck:
    done = deck.steps.filter(is_undone=False)
    if not key:
        return _swap(deck, done.last(), "undo")
    step = deck.steps.filter(key=key).last()
    if step is None:
        message = "That edit changed nothing, or is no longer among those that can be undone."
        raise RefusalError(message, "nothing_to_undo")
    if step.is_undone:
        return _already_done(deck)
    *others, step = _moved_last([step, *done.filter(pk__gt=step.pk)], deck.contents)
    return _swap(deck, step, "undo", *others)


def redo(deck: Deck, revision: int | None = None, key: str = "") -> Deck:
    return apply_once(deck, partial(_redo, key=key), revision=revision)


def _redo(deck: Deck, key: str) -> Deck:
    if key and deck.steps.filter(key=key, is_undone=False).exists():
        return _already_done(deck)
    step = deck.steps.filter(is_undone=True).first()
    if key and (step is None or step.key != key):
        message = "The deck has changed since, so that edit can no longer be redone."
        raise RefusalError(message, "nothing_to_undo")
    return _swap(deck, step, "redo")


def _already_done(deck: Deck) -> Deck:
    with next_revision(deck) as row:
        row.save(update_fields=["recent_edits"])
    return row


def _moved_last(steps: list[UndoStep], now: Contents) -> list[UndoStep]:
    """These steps, not yet saved, as if the first had been made after the others."""
    first, *later = steps
    if later:
        before, *since = [*(Contents.from_json(each.stored) for each in steps), now]
        rows = [each.pk for each in steps]
        for step, pk, contents in zip([*later, first], rows, since, strict=True):
            step.pk, step.stored = pk, _without(contents, before, since[0]).to_json()
    return [*later, first]


def _without(contents: Contents, before: Contents, after: Contents) -> Contents:
    """The contents as they would be without the change from `before` to `after`."""
    copies = _held(contents) + _held(before)
    was, became, now = map(_settings, (before, after, contents))
    changed = [name for name in was if was[name] != became[name]]
    if _held(after) - copies or any(now[name] != became[name] for name in changed):
        message = "That edit cannot be undone alone, since a later one changed the same thing."
        raise RefusalError(message, "nothing_to_undo")
    named = {_place(each): each for each in (*before.cards, *contents.cards)}
    cards = [named[place]._replace(copies=n) for place, n in (copies - _held(after)).items()]
    return replace(contents, cards=cards, **{name: getattr(before, name) for name in changed})


def _swap(deck: Deck, step: UndoStep | None, verb: str, *rewritten: UndoStep) -> Deck:
    if step is None:
        raise RefusalError(f"There is nothing to {verb}.", "nothing_to_undo")
    decklist, catalogue = as_of_today(deck, Contents.from_json(step.stored))
    step.stored, step.is_undone = deck.contents.to_json(), not step.is_undone
    with next_revision(deck) as row:
        for each in (*rewritten, step):
            each.save()
        return row.store(decklist, catalogue)


def as_of_today(deck: Deck, contents: Contents) -> tuple[Decklist[Any], Catalogue]:
    """What the deck once held, as `Deck.store` takes it."""
    catalogue = deck.catalogue(deck.owner, contents)
    return contents.list_in(catalogue, deck.rules), catalogue
