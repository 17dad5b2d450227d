from collections.abc import Sequence
from typing import Any

from django import forms

from cards.models import CardSet
from decks.models import LONGEST_NAME
from ravebuilder.accounts.models import User
from ravebuilder.engine.format import Format, Game
from ravebuilder.forms import ChangesForm
from ravebuilder.sharing import Visibility


class DeckForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)
    sets = forms.MultipleChoiceField(label="Card sets", widget=forms.CheckboxSelectMultiple)

    def __init__(
        self, *args: Any, game: Game, user: User | None, chosen: Sequence[CardSet], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        listed = CardSet.objects.at_hand(user).filter(game=game.slug)
        # The chosen ones first, since their order decides between cards of the same name.
        self.offered = {each.pk: each for each in (*chosen, *listed) if each.game == game.slug}
        self.other_games = [each for each in chosen if each.game != game.slug]
        field = self.fields["sets"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = [(pk, each.name) for pk, each in self.offered.items()]
        field.initial = [each.pk for each in chosen if each.pk in self.offered]
        field.error_messages["required"] = "Choose at least one set to take cards from."

    def clean_sets(self) -> list[CardSet]:
        ticked = [each for pk, each in self.offered.items() if pk in self.cleaned_data["sets"]]
        return ticked + self.other_games


class ListField(forms.CharField):
    widget = forms.Textarea(attrs={"rows": 14, "spellcheck": "false", "autocapitalize": "off"})

    def __init__(self, label: str) -> None:
        hint = "One card a line, with any count before its name."
        super().__init__(label=label, required=False, strip=False, help_text=hint)


class NewDeckForm(DeckForm):
    players = forms.IntegerField(initial=2, required=False)
    text = ListField("Paste a list, or leave this empty")

    def __init__(self, *args: Any, deck_format: Format, **kwargs: Any) -> None:
        super().__init__(*args, game=deck_format.game, **kwargs)
        if spotlight := deck_format.spotlight:
            self.fields["text"].help_text += f" “{spotlight.heading}” works as a heading."
        if not deck_format.is_dealt_out:
            del self.fields["players"]


class DetailsForm(ChangesForm, DeckForm):
    visibility = forms.ChoiceField(label="Who can see it", choices=Visibility.choices)

    field_order = ["name", "visibility", "sets"]


class TextForm(forms.Form):
    text = ListField("The list")
    revision = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=2**31 - 1)
