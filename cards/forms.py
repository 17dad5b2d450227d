"""Forms that only gather text. `cards.sheets` and `cards.edits` say what is wrong with it."""

from secrets import token_hex
from typing import Any

from django import forms

from cards.models import LONGEST_NAME, Card, CardSet, game_choices
from cards.models.sets import LONGEST_DESCRIPTION
from cards.pictures import MOST_BYTES, as_webp
from cards.sheets.columns import LAYOUTS, TEXTS, blank_cells, cells_of, key_of
from cards.sheets.rows import MOST_OWNED, Fault
from cards.tables.delimited import pasted
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.names import tidy
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Visibility
from ravebuilder.web.forms import ChangesForm, FileOrPasteForm


class SetNameForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)

    def clean_name(self) -> str:
        if not tidy(self.cleaned_data["name"]):
            raise forms.ValidationError("A set needs a name.")
        return tidy(self.cleaned_data["name"])


class NewSetForm(SetNameForm):
    game = forms.ChoiceField(
        choices=game_choices, widget=forms.RadioSelect, initial=RAVE_REALM.slug
    )


class SetForm(SetNameForm, ChangesForm):
    description = forms.CharField(
        max_length=LONGEST_DESCRIPTION, required=False, widget=forms.Textarea({"rows": 3})
    )
    visibility = forms.ChoiceField(
        label="Who can see it",
        choices=Visibility.choices,
        help_text="Sharing a set shares its pictures, extra columns and history too. If you make "
        "it private again, other people’s decks keep the cards that they hold.",
    )


class SheetForm(FileOrPasteForm):
    file_label = "A file: xlsx, ods, CSV, TSV or JSON"
    paste_label = "Or paste the cells, with their headings"
    placeholder = "Name\tType\tCost\tQuantity"

    def read(self) -> bytes:
        is_pasted = not self.cleaned_data["file"]
        return pasted(self.cleaned_data["text"]).encode() if is_pasted else super().read()


def _menu(choices: tuple[str, ...], blank: str) -> list[tuple[str, str]]:
    return [("", blank), *((each, each) for each in choices)]


class CardForm(ChangesForm):
    """One field for each of the game's columns."""

    def __init__(self, *args: Any, card: Card, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.card = card
        layout = LAYOUTS[card.card_set.game]
        self.columns = {key_of(column): column for column in blank_cells(card.card_set.game)}
        for key, column in self.columns.items():
            widget: forms.Widget = forms.TextInput({"autocomplete": "off"})
            if column in layout.menus:
                widget = forms.Select(choices=_menu(layout.menus[column], "—"))
            elif column in TEXTS:
                widget = forms.Textarea({"rows": 4 if column == "Text" else 2})
            elif column in layout.numbers:
                widget.attrs["inputmode"] = "numeric"
            widget.attrs["placeholder"] = layout.examples.get(column, "")
            self.fields[key] = forms.CharField(label=column, widget=widget, required=False)
        self.fields[
            "plays_as"
        ].help_text = (
            "Optional. Games use this in place of the Text, which stays on the card’s face."
        )
        self.fields["owned"] = forms.IntegerField(
            label="Copies I own", min_value=0, max_value=MOST_OWNED, required=False
        )
        self.fields["whole"] = forms.BooleanField(
            label="The image is the whole card, not only its art", required=False
        )
        self.remember(
            {key_of(column): cell for column, cell in cells_of(card).items()}
            | {"owned": getattr(card, "owned", 0) or None, "whole": card.picture_is_whole}
        )
        accept = forms.FileInput(
            {"accept": "image/jpeg,image/png,image/webp,image/gif,.heic,.heif"}
        )
        self.fields["picture"] = forms.FileField(required=False, widget=accept)
        if card.picture:
            self.fields["no_picture"] = forms.BooleanField(
                label="Remove the picture", required=False
            )
        if card.picture_is_whole:
            self.fields["still_right"] = forms.BooleanField(
                label="The image shows the card as it reads here", required=False
            )

    @property
    def cells(self) -> dict[str, str]:
        """All of a new card's, and of a stored one's those that were changed here."""
        self.is_valid()
        keys = self.changed_data if self.card.pk else self.columns
        return {self.columns[k]: self.cleaned_data.get(k, "") for k in keys if k in self.columns}

    @property
    def short_fields(self) -> list[forms.BoundField]:
        return [self[key] for key, column in self.columns.items() if column not in ("Name", *TEXTS)]

    def clean_picture(self) -> bytes | None:
        upload = self.cleaned_data["picture"]
        try:
            return as_webp(upload.read(MOST_BYTES + 1)) if upload else None
        except RefusalError as error:
            raise forms.ValidationError(str(error)) from error

    @property
    def webp(self) -> bytes | None:
        return self.cleaned_data["picture"] or (
            b"" if self.cleaned_data.get("no_picture") else None
        )

    @property
    def whole(self) -> bool | None:
        """What to say of the picture now, if anything."""
        if self.is_bound and {"whole", "still_right"} & {*self.changed_data}:
            return bool(self["whole"].data)
        return None

    def add_faults(self, faults: list[Fault]) -> None:
        for fault in faults:
            self.add_error(key_of(fault.column), fault.message)


class QuickAddForm(forms.Form):
    names = forms.CharField(
        widget=forms.Textarea({"rows": 7, "autocapitalize": "words", "spellcheck": "false"}),
        help_text="One a line. For several copies: 4x Forest Stage",
    )
    owned = forms.BooleanField(label="Count them in my collection", required=False)
    send_id = forms.CharField(required=False, initial=token_hex, widget=forms.HiddenInput)

    def __init__(self, *args: Any, card_set: CardSet, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        layout = LAYOUTS[card_set.game]
        self.columns = list(layout.menus)
        for column, choices in layout.menus.items():
            is_required = column in layout.required
            self.fields[key_of(column)] = forms.ChoiceField(
                choices=_menu(choices, "None")[is_required:],
                widget=forms.RadioSelect({"class": "chips"}),
                required=is_required,
                initial="",
            )
        self.order_fields([*map(key_of, self.columns)])

    @property
    def cells(self) -> dict[str, str]:
        return {column: self.cleaned_data[key_of(column)] for column in self.columns}
