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
            label="Copies", min_value=0, max_value=MOST_COPIES, required=False
        )
        self.initial = dict(scanned.cells) | {"count": scanned.count}
        self.fields["name"].widget.attrs["autofocus"] = scanned.cells == {"name": ""}
        for key, field in self.fields.items():
            field.show_hidden_initial = False
            field.widget.attrs.pop("placeholder", None)  # which would look like a reading
            if key in scanned.doubtful:
                field.widget.attrs |= {"data-doubtful": True, "aria-describedby": "doubt-key"}

    def save(self) -> None:
        """A field that has been changed has been checked."""
        self.is_valid()
        scanned = self.scanned
        sent = {k: v for k, v in self.cleaned_data.items() if self.add_prefix(k) in self.data}
        if (count := sent.pop("count", None)) is None:
            count = scanned.count
        cells = {key: cell.replace("\r\n", "\n")[: LONGEST_TEXT + 1] for key, cell in sent.items()}
        changed = {key: cell for key, cell in cells.items() if cell != scanned.cells.get(key, "")}
        if changed or count != scanned.count:
            scanned.cells, scanned.count = scanned.cells | changed, count
            scanned.doubtful = [key for key in scanned.doubtful if key not in changed]
            scanned.save(update_fields=["cells", "doubtful", "count"])
