from typing import Any

from django import forms

from cards.forms import CardForm
from cards.models import LONGEST_TEXT, Card, CardSet
from cards.scanning.models import ScannedCard

MOST_COPIES = 99


class ScannedCardForm(CardForm):
    """It takes anything, so that no half-typed card is lost. `review` says what is wrong."""

    def __init__(self, data: Any, scanned: ScannedCard) -> None:
        card = Card(card_set=CardSet(game=scanned.scan.game))
        super().__init__(data, card=card, prefix=f"c{scanned.pk}")
        self.scanned = scanned
        shown = ["name"] if scanned.scan.is_deck else [k for k in self.columns if k != "plays_as"]
        self.fields = {key: self.fields[key] for key in shown}
        self.fields["name"].widget.attrs["list"] = "known-names"
        self.fields["count"] = forms.IntegerField(
            label="Copies", min_value=0, max_value=MOST_COPIES
        )
        self.initial = dict(scanned.cells) | {"count": scanned.count}
        self.fields["name"].widget.attrs["autofocus"] = scanned.cells == {"name": ""}
        for key, field in self.fields.items():
            field.show_hidden_initial = False
            field.widget.attrs.pop("placeholder", None)  # which would look like a reading
            if key in scanned.doubtful:
                field.widget.attrs |= {"data-doubtful": True, "aria-describedby": "doubt-key"}

    @property
    def edits(self) -> dict[str, Any]:
        """The fields that were sent, and are not as they are stored."""
        self.is_valid()
        sent = {k: v for k, v in self.cleaned_data.items() if self.add_prefix(k) in self.data}
        for key in sent.keys() - {"count"}:
            sent[key] = sent[key].replace("\r\n", "\n")[: LONGEST_TEXT + 1]
        return {key: value for key, value in sent.items() if value != self.initial.get(key, "")}

    @property
    def has_a_wrong_count(self) -> bool:
        return self.add_prefix("count") in self.data and "count" in self.errors

    def save(self) -> None:
        """A field that has been changed has been checked."""
        if edits := self.edits:
            scanned = self.scanned
            scanned.count = edits.pop("count", scanned.count)
            scanned.cells |= edits
            scanned.doubtful = [key for key in scanned.doubtful if key not in edits]
            scanned.save(update_fields=["cells", "doubtful", "count"])
