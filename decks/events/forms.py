from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from cards.models import CardSet
from decks.events import limits
from decks.events.intake.files import Parcel
from decks.events.models import Event
from decks.events.set_choices import EventSetsForm
from decks.forms import FILE_KINDS, ListField
from decks.lists.limits import MOST_LINES
from decks.lists.lines import LONGEST_LINE
from decks.models import format_choices
from decks.rule_fields import HouseRulesForm
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.interface import MOST_PLAYERS_ASKED, Format
from ravebuilder.engine.legality.house_rules import read_changes
from ravebuilder.engine.names import tidy


class _ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    def clean(self, data: Any, initial: Any = None) -> list[Parcel]:
        return [_parcel(file) for file in data or ()]


def _parcel(file: "UploadedFile[bytes]") -> Parcel:
    return Parcel(file.name or "file", file.read())


class ListsForm(forms.Form):
    uploads = FilesField(
        label="Choose or drop files",
        required=False,
        help_text=f"One for each player ({FILE_KINDS}), a zip of them, or a form’s responses.",
        widget=_ManyFiles(
            {"data-most-files": limits.MOST_LISTS, "data-most-bytes": limits.MOST_BYTES}
        ),
    )
    text = ListField("Or paste lists", rows=7)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["text"].help_text = "Put “Player: NAME” above each list."
        example = "Player: Ann\n1 Kilnmouth\n7 Furnace Hangar\n…\nPlayer: Bo\n…"
        self.fields["text"].widget.attrs["placeholder"] = example

    def clean(self) -> None:
        if not self.errors and not self.parcels:
            raise forms.ValidationError("Choose files, or paste lists.")

    @property
    def parcels(self) -> list[Parcel]:
        text = self.cleaned_data["text"]
        return [*self.cleaned_data["uploads"], *([Parcel("", text)] if text.strip() else [])]


class PlayerListForm(forms.Form):
    player = forms.CharField(max_length=limits.LONGEST_NAME, required=False)
    text = ListField("The list")
    file = forms.FileField(label="Or replace it with a file", required=False)

    @property
    def parcels(self) -> list[Parcel]:
        """None, if the list is as it was."""
        if self.cleaned_data["file"]:
            return [_parcel(self.cleaned_data["file"])]
        text = self.cleaned_data["text"]
        is_same = text.strip().splitlines() == self.initial["text"].strip().splitlines()
        return [] if is_same else [Parcel("", text)]


class CorrectionForm(forms.Form):
    old = forms.CharField(max_length=2 * LONGEST_LINE)
    new = forms.CharField(max_length=LONGEST_LINE, required=False)


class TableForm(EventSetsForm):
    """The sets and players of one format."""

    players = forms.IntegerField(min_value=2, max_value=MOST_PLAYERS_ASKED, required=False)

    def __init__(self, data: Any, deck_format: Format, event: Event, user: User | None) -> None:
        game = deck_format.game
        defaults = CardSet.objects.for_lookup((), user)
        chosen = [each for each in event.open_sets() if each.rules is game]
        # Another game's sets explain a stray card.
        strangers = [each for each in defaults if each.game != game.slug]
        super().__init__(
            data,
            prefix=deck_format.slug,
            initial={"players": event.players or 2},
            game=game,
            user=user,
            chosen=[*chosen, *strangers] if chosen else defaults,
        )
        del self.fields["name"]
        if not deck_format.is_dealt_out:
            del self.fields["players"]


@dataclass(frozen=True)
class FormatFields:
    format: Format
    table: TableForm
    rules: HouseRulesForm


class ConditionsForm(forms.Form):
    """Every format's fields are on the page, so that choosing one loses no chosen file."""

    name = forms.CharField(label="Event’s name", max_length=limits.LONGEST_NAME, required=False)
    format = forms.ChoiceField(choices=format_choices)
    banned = ListField("Banned cards", rows=2)

    def __init__(self, data: Any, event: Event, user: User | None) -> None:
        initial = {"name": event.name, "format": event.format, "banned": "\n".join(event.banned)}
        super().__init__(data, initial=initial)
        self.fields["banned"].help_text = "One a line, or with commas. It covers Headliners too."
        self.formats = {}
        for slug, each in FORMATS.items():
            own = data if data and data.get("format") == slug else None
            changes = event.house_rules if slug == event.format else {}
            rules = HouseRulesForm(own, each, changes, {}, f"{slug}-rule")
            self.formats[slug] = FormatFields(each, TableForm(own, each, event, user), rules)

    def clean_banned(self) -> list[str]:
        names = [*dict.fromkeys(filter(None, map(tidy, self.cleaned_data["banned"].splitlines())))]
        if len(names) > MOST_LINES or any(len(name) > LONGEST_LINE for name in names):
            message = (
                f"At most {MOST_LINES:,} names of up to {LONGEST_LINE} characters, one a line."
            )
            raise forms.ValidationError(message)
        return names

    def clean(self) -> None:
        chosen = self.formats.get(self.cleaned_data.get("format", ""))
        if chosen and not chosen.table.is_valid():
            raise forms.ValidationError("Check the sets and players below.")

    def fill(self, event: Event) -> list[str]:
        """Gives the fields that it set."""
        asked = self.cleaned_data
        chosen = self.formats[asked["format"]]
        rules = read_changes(chosen.format.house_rules, chosen.rules.given, chosen.format.name)
        fields = asked | {
            "name": tidy(asked["name"]),
            "sets": chosen.table.set_ids,
            "players": chosen.table.cleaned_data.get("players"),
            "house_rules": rules,
        }
        for name, value in fields.items():
            setattr(event, name, value)
        return list(fields)
