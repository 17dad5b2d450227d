from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from django import forms

from cards.models import CardSet
from decks.lists.limits import MOST_COPIES
from decks.models import LONGEST_DESCRIPTION, LONGEST_NAME, LONGEST_NOTES, Deck, format_choices
from decks.search import LONGEST_SEARCH
from ravebuilder.accounts.models import User
from ravebuilder.engine.interface import Format, Game
from ravebuilder.sharing import Visibility
from ravebuilder.web.forms import ChangesForm, FileOrPasteForm, given_bytes

FILE_KINDS = "text, CSV, xlsx, ods, Cockatrice or JSON"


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
        field.choices = [(pk, each.name_for(user)) for pk, each in self.offered.items()]
        field.initial = [each.pk for each in chosen if each.pk in self.offered]
        field.error_messages["required"] = "Choose at least one set to take cards from."

    def clean_sets(self) -> list[CardSet]:
        ticked = [each for pk, each in self.offered.items() if pk in self.cleaned_data["sets"]]
        return ticked + self.other_games


class ListField(forms.CharField):
    def __init__(self, label: str, rows: int = 14) -> None:
        box = forms.Textarea({"rows": rows, "spellcheck": "false", "autocapitalize": "off"})
        hint = "One card a line, with any count before its name."
        super().__init__(label=label, required=False, strip=False, help_text=hint, widget=box)


class NewDeckForm(DeckForm):
    players = forms.IntegerField(initial=2, required=False)
    text = ListField("Paste a list, or leave this empty", rows=6)
    file = forms.FileField(label=f"Or choose a file: {FILE_KINDS}", required=False)

    def __init__(self, *args: Any, deck_format: Format, **kwargs: Any) -> None:
        super().__init__(*args, game=deck_format.game, **kwargs)
        if spotlight := deck_format.spotlight:
            self.fields["text"].help_text += f" “{spotlight.heading}” works as a heading."
        if not deck_format.is_dealt_out:
            del self.fields["players"]

    def clean(self) -> None:
        if self.cleaned_data.get("file") and self.cleaned_data.get("text", "").strip():
            raise forms.ValidationError("Either choose a file or paste, not both.")

    def read(self) -> bytes:
        return given_bytes(self.cleaned_data)


class DetailsForm(ChangesForm, DeckForm):
    description = forms.CharField(
        max_length=LONGEST_DESCRIPTION, required=False, widget=forms.Textarea({"rows": 2})
    )


class RevisionField(forms.IntegerField):
    def __init__(self) -> None:
        super().__init__(widget=forms.HiddenInput, min_value=0, max_value=2**31 - 1)


class TextForm(forms.Form):
    text = ListField("The list")
    revision = RevisionField()


class ImportForm(FileOrPasteForm):
    file_label = f"A file: {FILE_KINDS}"
    placeholder = "1 Kilnmouth\n7x Furnace Hangar"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [("replace", "Replace the deck’s cards"), ("add", "Add to them")]
        self.fields["mode"] = forms.ChoiceField(
            label="What to do", choices=choices, initial="replace", widget=forms.RadioSelect
        )


class PublishForm(forms.Form):
    notes = forms.CharField(
        required=False,
        max_length=LONGEST_NOTES,
        widget=forms.Textarea({"rows": 5}),
        help_text="What changed, or how to play it. Markdown works: **bold**, lists and links.",
    )
    revision = RevisionField()


class ShareForm(forms.Form):
    """It refuses to show private cards that its page did not name."""

    visibility = forms.ChoiceField(
        label="Who can see it", choices=Visibility.choices, widget=forms.RadioSelect
    )
    told = forms.CharField(required=False)

    def __init__(self, data: Any, *, deck: Deck, exposed: dict[str, list[str]]) -> None:
        super().__init__(data, initial={"visibility": deck.visibility})
        self.digest = sha256(repr(exposed).encode()).hexdigest()[:16] if exposed else ""

    def clean(self) -> None:
        shares = self.cleaned_data.get("visibility", Visibility.PRIVATE) != Visibility.PRIVATE
        if shares and self.digest not in ("", self.cleaned_data.get("told")):
            raise forms.ValidationError("Not shared yet: check the private cards below first.")


class FindForm(forms.Form):
    q = forms.CharField(label="Deck name", max_length=LONGEST_SEARCH, required=False)
    format = forms.ChoiceField(choices={"": "Any format"} | format_choices(), required=False)
    headliner = forms.CharField(max_length=LONGEST_SEARCH, required=False)
    card = forms.CharField(label="With the card", max_length=LONGEST_SEARCH, required=False)
    author = forms.CharField(max_length=LONGEST_SEARCH, required=False)


class OddsForm(forms.Form):
    least = forms.IntegerField(label="At least", min_value=0, max_value=MOST_COPIES)
    most = forms.IntegerField(label="At most", min_value=0, max_value=MOST_COPIES, required=False)

    def __init__(self, data: Any, *, groups: dict[str, int]) -> None:
        super().__init__(data)
        choices = [(name, f"{name} ({copies})") for name, copies in groups.items()]
        self.fields["of"] = forms.ChoiceField(choices=choices)
