"""Deleting a card that nothing uses. Matchups and games keep copies, so they use none."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.dispatch import Signal

from cards import errata
from cards.models import Card
from ravebuilder.accounts.quotas import unlimited
from ravebuilder.engine.phrases import counted
from ravebuilder.sharing import Shared

uses_wanted = Signal()  # with `card`. Each receiver returns a list of `Use`


@dataclass(frozen=True)
class Use:
    """`description` and `url` are for the eyes of the holder's owner."""

    holder: Shared
    description: str
    url: str


def uses_of(card: Card) -> list[tuple[str, str]]:
    """A description and a link for each of its owner's. Other people's are only counted."""
    answers: list[Any] = uses_wanted.send(Card, card=card)
    uses: list[Use] = [use for _, found in answers for use in found]
    own = [use for use in uses if use.holder.is_owned_by(card.card_set.owner)]
    others = Counter(use.holder._meta.verbose_name for use in uses if use not in own)
    return [
        *((use.description, use.url) for use in own),
        *(
            (counted(n, f"{kind} of somebody else", f"{kind}s of other people"), "")
            for kind, n in others.items()
        ),
    ]


def delete_card(card: Card) -> list[tuple[str, str]]:
    """With its counts, picture and errata. If it is in use it stays, and this gives its uses.

    Reading events is too slow for a lock. A deck that takes the card meanwhile keeps its name.
    """
    uses = uses_of(card)
    if not uses:
        with unlimited():
            errata.revise(card.card_set, deleted=[card])
    return uses
