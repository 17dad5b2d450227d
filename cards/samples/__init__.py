"""The bundled sets. Every card is an original sample, not one of the publishers'."""

import hashlib
from dataclasses import replace
from pathlib import Path

from cards import errata
from cards.models import CardSet
from cards.sheets.importer import Sheet
from ravebuilder.sharing import Visibility

SAMPLE_SETS = {"neon-meadow": "Neon Meadow", "bass-bunker": "Bass Bunker"}


def load_sample_sets() -> None:
    """Import each bundled sheet that is new or has changed since it was last loaded."""
    for slug, name in SAMPLE_SETS.items():
        data = Path(__file__).with_name(f"{slug}.csv").read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        card_set = CardSet.objects.filter(pk=slug).first() or CardSet(
            pk=slug, name=name, visibility=Visibility.PUBLIC, is_default=True, is_sample=True
        )
        if card_set.is_sample and card_set.sample_digest != digest:
            _import_unread(data, card_set)
            card_set.change(sample_digest=digest)


def _import_unread(data: bytes, card_set: CardSet) -> None:
    """An ordinary import reads every card's text, which would delay the first page by 2 s."""
    sheet = Sheet(data, card_set)
    sheet.layout = replace(sheet.layout, notes=lambda cards: iter(()))
    plan = sheet.plan()
    errata.revise(card_set, plan.new, plan.changed, plan.moved)
