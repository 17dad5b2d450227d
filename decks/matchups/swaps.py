"""Applying the swaps that the tuner confirmed."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.http import Http404

from cards.catalogue import Catalogue
from decks.matchups.models import Study
from decks.models import Deck
from decks.suggestions import supply_of
from decks.writes import edits
from ravebuilder.accounts.models import User
from ravebuilder.engine.legality.decklist import Decklist, Zone
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

Swaps = Sequence[dict[str, Any]]


def apply_swap(study: Study, number: int, user: User) -> Deck:
    return _apply(study, (study.result or {}).get("swaps", [])[number : number + 1], user)


def apply_steps(study: Study, user: User) -> Deck:
    """All the swaps of a tuning that went on, as one edit."""
    return _apply(study, (study.result or {}).get("steps", []), user)


def _apply(study: Study, swaps: Swaps, user: User) -> Deck:
    """To the current draft, or to a new copy if the deck is somebody else's."""
    if not swaps:
        raise Http404
    entrant = study.entrants.all()[0]
    deck = Deck.objects.visible_to(user).with_lists().filter(pk=entrant.deck_id or "").first()
    if deck is None:
        raise RefusalError("The deck that was tuned has been deleted, or made private.")
    is_a_copy = not deck.is_owned_by(user)
    if is_a_copy:
        deck = deck.fork(user, version=deck.version(entrant.deck_version))
    rules, was_legal = deck.rules, deck.verdict(user).is_legal

    def check(swapped: Decklist[Any], catalogue: Catalogue) -> None:
        if was_legal and (problems := rules.check(swapped).problems):
            message = "The deck has changed, and the swap would make it illegal."
            raise RefusalError(f"{message} {problems[0].message}", "stale_swap")
        if (study.result or {})["owned"]:
            for swap in swaps:
                _refuse_unless_owned(swapped, catalogue, swap["in"])

    try:
        return edits.swap(deck, [(s["out"], s["in"], Zone(s["zone"])) for s in swaps], check)
    except RefusalError:
        if is_a_copy:
            deck.delete()
        raise


def applied_to(study: Study, deck: Deck | None, changes: Sequence[Swaps]) -> list[Deck | None]:
    """For each change, the draft that has it now: the tuned deck, or a copy made since."""
    drafts = Deck.objects.visible_to(study.owner).owned_by(study.owner).with_lists()
    if deck is None:
        drafts = drafts.none()
    elif deck.is_owned_by(study.owner):
        drafts = drafts.filter(pk=deck.pk)
    else:
        drafts = drafts.filter(forked_from=deck, created_at__gt=study.created_at)
    before = study.design.contenders[0].deck.copies()
    held = [(each, each.decklist(study.owner).copies()) for each in drafts]

    def holder(swaps: Swaps) -> Deck | None:
        outs, ins = (Counter(swap[key] for swap in swaps) for key in ("out", "in"))
        return next((d for d, now in held if outs <= before - now and ins <= now - before), None)

    return [holder(swaps) for swaps in changes]


def _refuse_unless_owned(decklist: Decklist[Any], catalogue: Catalogue, name: str) -> None:
    """Check the collection again, since an earlier swap may have used the only spare copy."""
    found = catalogue.find(name)
    name = found.card.name if found else name
    owned = (supply_of(catalogue, owned=True).owned or {}).get(name, 0)
    if sum(each.count for card, each in decklist.known if card.name == name) > owned:
        message = f"You own {owned} of {quoted(name)}, and have none to spare now. Tune again."
        raise RefusalError(message, "stale_swap")
