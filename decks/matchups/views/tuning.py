"""What a tuning's page shows of its swaps, and the buttons that apply them."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from decks.matchups.models import Study
from decks.matchups.swaps import applied_to, apply_steps, apply_swap
from decks.models import Deck
from decks.views.context import DeckDisplay
from ravebuilder.accounts.guests import owner_for, visitor
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError


def swaps_context(study: Study, result: dict[str, Any], deck: Deck | None) -> dict[str, Any]:
    """The swaps, each with the current cards of those names. Steps are applied all together."""
    card_named = DeckDisplay(deck, study.owner).card_named if deck else lambda name: None
    steps = result.get("steps")
    changes = [steps] if steps else [[swap] for swap in result["swaps"]]

    def with_cards(swap: dict[str, Any]) -> dict[str, Any]:
        return swap | {"out_card": card_named(swap["out"]), "in_card": card_named(swap["in"])}

    return {
        "owns_the_deck": deck is not None and deck.is_owned_by(study.owner),
        "changes": [
            ([*map(with_cards, swaps)], holder)
            for swaps, holder in zip(changes, applied_to(study, deck, changes), strict=True)
        ],
    }


@require_POST
def swap(request: HttpRequest, study_id: str, number: int | None = None) -> HttpResponse:
    """Without a number, it applies all the steps."""
    study = get_object_or_404(Study.objects.owned_by(visitor(request)), pk=study_id)
    user, result = owner_for(request), study.result or {}
    try:
        deck = apply_steps(study, user) if number is None else apply_swap(study, number, user)
    except RefusalError as error:
        messages.error(request, str(error))
        return redirect(study)
    if number is None:
        swapped = f"{counted(len(result['steps']), 'card')} in {deck.name}."
    else:
        made = result["swaps"][number]
        swapped = f"{made['in']} is now in {deck.name}, in place of {made['out']}."
    messages.success(request, f"Swapped: {swapped} The editor’s Undo takes it back.")
    return redirect(deck)
