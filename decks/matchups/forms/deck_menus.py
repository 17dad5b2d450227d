"""The decks and versions that a form offers."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import Sum
from django.http import QueryDict

from decks.models import Deck, DeckVersion
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import FORMATS

OWN_DECKS_OFFERED = 200
MOST_NAMED = 30


def key_of(deck_id: str, version: int | str | None) -> str:
    """What names a draft or a version in a menu and in a link."""
    return f"{deck_id}@{version}" if version else deck_id


def with_version_in_deck(asked: QueryDict) -> QueryDict:
    """The first deck's version may also be given by itself, as on the deck's other pages."""
    joined = asked.copy()
    if version := joined.pop("version", None):
        deck = asked.get("deck", "")
        joined["deck"] = deck if "@" in deck else key_of(deck, version[-1])
    return joined


@dataclass(frozen=True)
class Option:
    """A deck's draft, or one of its versions."""

    deck: Deck
    version: DeckVersion | None = None

    @property
    def key(self) -> str:
        return key_of(self.deck.pk, self.version.number if self.version else None)

    @property
    def player(self) -> Deck | DeckVersion:
        return self.version or self.deck

    @property
    def house_rules(self) -> dict[str, Any]:
        return self.version.contents.house_rules if self.version else self.deck.house_rules

    @property
    def players(self) -> int:
        return (self.version.contents if self.version else self.deck).players or 2

    @property
    def size(self) -> int:
        if self.version:
            return sum(each.copies for each in self.version.contents.cards)
        return getattr(self.deck, "size", None) or 0

    @property
    def label(self) -> str:
        return f"{self.player} ({self.size})" if self.deck.rules.variant else str(self.player)


def _option_named(key: str, user: User | None) -> Option | None:
    if not (parts := re.fullmatch(r"([\w-]+)(?:@([0-9]{1,9}))?", key)):
        return None
    decks = Deck.objects.visible_to(user).annotate(size=Sum("entries__count")).with_lists()
    if (deck := decks.filter(pk=parts[1]).first()) is None:
        return None
    if parts[2] is None:
        return Option(deck)
    version = deck.versions.filter(number=parts[2]).first()
    return Option(deck, version) if version else None


class DeckField(forms.Field):
    """The menu offers the visitor's decks and the starters, but any visible deck is accepted."""

    def __init__(self, user: User | None, menu: list[Any], **kwargs: Any) -> None:
        super().__init__(widget=forms.Select(choices=menu), **kwargs)
        self.user = user

    def to_python(self, value: Any) -> Deck | DeckVersion | None:
        if not value:
            return None
        if (option := _option_named(value, self.user)) is None:
            raise forms.ValidationError("That deck or version no longer exists, or is private.")
        return option.player


def offered_decks(user: User | None, named: list[str]) -> dict[str, list[Option]]:
    """A version is offered only if it is named."""
    decks = Deck.objects.visible_to(user).annotate(size=Sum("entries__count"))
    mine = [Option(d) for d in decks.owned_by(user).order_by("-updated_at")[:OWN_DECKS_OFFERED]]
    starters = [Option(each) for each in decks.starters()]
    usual = {each.key for each in mine + starters}
    rest = [key for key in dict.fromkeys(named) if key not in usual][:MOST_NAMED]
    others = [option for key in rest if (option := _option_named(key, user))]
    return {
        "Versions": [each for each in others if each.version],
        "Your decks": mine,
        "Starter decks": starters,
        "Other decks": [each for each in others if not each.version],
    }


def grouped_by_format(options: Collection[Option]) -> dict[str, list[Option]]:
    return {
        each.name: [one for one in options if one.deck.format == slug]
        for slug, each in FORMATS.items()
    }


def choices_of(options: Iterable[Option]) -> list[tuple[str, str]]:
    return [(each.key, each.label) for each in options]


def menu_of(groups: dict[str, list[Option]]) -> list[Any]:
    return [(title, choices_of(options)) for title, options in groups.items() if options]
