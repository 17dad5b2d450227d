"""Choosing an event's sets: those at hand, other people's public ones, or any by its link."""

import re
from typing import Any

from django import forms

from cards.models import CardSet
from decks.forms import DeckForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.interface import Game

MOST_PUBLIC_SETS = 10
_SET_IN_LINK = re.compile(r"(?:/sets/|/cards/|[?&]set=|^(?=[\w-]+$))([\w-]+)")


class EventSetsForm(DeckForm):
    link = forms.CharField(
        label="Or the link to another set",
        max_length=500,
        required=False,
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "off"}),
        help_text="Anybody’s public or unlisted set.",
    )

    def __init__(self, *args: Any, game: Game, user: User | None, **kwargs: Any) -> None:
        super().__init__(*args, game=game, user=user, **kwargs)
        self.game = game
        self.visible = CardSet.objects.visible_to(user).select_related("owner")
        others = self.visible.filter(game=game.slug).exclude(pk__in=self.offered)
        public = others.visible_to(None, listed=True).order_by("-created_at")[:MOST_PUBLIC_SETS]
        ticked = others.in_bulk(self["sets"].data if self.is_bound else ())
        self.offered |= ticked | {each.pk: each for each in public}
        field = self.fields["sets"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [(pk, _label(each, user)) for pk, each in self.offered.items()]
        field.required = not (self["link"].data or "").strip()
        field.error_messages["invalid_choice"] = "A set that you chose is no longer shared."

    def clean_link(self) -> list[CardSet]:
        if not self.cleaned_data["link"]:
            return []
        match = _SET_IN_LINK.search(self.cleaned_data["link"])
        card_set = self.visible.filter(pk=match[1]).first() if match else None
        if card_set is None:
            raise forms.ValidationError("This is not the link to a public or unlisted set.")
        if card_set.rules is not self.game:
            raise forms.ValidationError(f"{card_set} is a set for {card_set.rules.name}.")
        return [card_set]

    @property
    def set_ids(self) -> list[str]:
        """A name means its first match, so real cards come before samples."""
        sets = dict.fromkeys([*self.cleaned_data["link"], *self.cleaned_data["sets"]])
        return [each.pk for each in sorted(sets, key=lambda each: each.is_sample)]


def _label(card_set: CardSet, user: User | None) -> str:
    is_anothers = card_set.owner_id and not card_set.is_owned_by(user)
    return f"{card_set}, by {card_set.owner}" if is_anothers else card_set.name
