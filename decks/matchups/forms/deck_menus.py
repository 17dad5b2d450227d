"""The decks that a form offers."""

from typing import Any

from django import forms
from django.db.models import Sum

from decks.models import Deck
from ravebuilder.accounts.models import User

OWN_DECKS_OFFERED = 200


class DeckField(forms.Field):
    """The menu offers the visitor's decks and the starters, but any visible deck is accepted."""

    def __init__(self, user: User | None, menu: list[Any], **kwargs: Any) -> None:
        super().__init__(widget=forms.Select(choices=menu), **kwargs)
        self.user = user

    def to_python(self, value: Any) -> Deck | None:
        if not value:
            return None
        deck = Deck.objects.visible_to(self.user).with_lists().filter(pk=value).first()
        if deck is None:
            raise forms.ValidationError("That deck no longer exists, or is private.")
        return deck


def offered_decks(user: User | None, named: list[str]) -> dict[str, list[Deck]]:
    decks = Deck.objects.visible_to(user).annotate(size=Sum("entries__count"))
    mine: list[Deck] = list(decks.owned_by(user).order_by("-updated_at")[:OWN_DECKS_OFFERED])
    starters: list[Deck] = list(decks.starters())
    others: list[Deck] = [d for d in decks.filter(pk__in=named) if d not in mine + starters]
    return {"Your decks": mine, "Starter decks": starters, "Other decks": others}


def size_of(deck: Deck) -> int:
    return getattr(deck, "size", None) or 0


def menu_of(groups: dict[str, list[Deck]]) -> list[Any]:
    def label(deck: Deck) -> str:
        return f"{deck.name} ({size_of(deck)})" if deck.rules.variant else deck.name

    return [(title, [(d.pk, label(d)) for d in decks]) for title, decks in groups.items() if decks]
