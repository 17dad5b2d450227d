from decks.models.complaints import LONGEST_REASON, Complaint
from decks.models.decks import (
    LONGEST_DESCRIPTION,
    LONGEST_NAME,
    Deck,
    DeckEntry,
    DeckQuerySet,
    DeckSet,
    StaleRevisionError,
    format_choices,
    usual_sets,
)
from decks.models.history import LONGEST_EDIT_ID, LONGEST_NOTES, DeckVersion, UndoStep, VersionCard
from decks.models.tabletop import TabletopSheet

__all__ = [
    "LONGEST_DESCRIPTION",
    "LONGEST_EDIT_ID",
    "LONGEST_NAME",
    "LONGEST_NOTES",
    "LONGEST_REASON",
    "Complaint",
    "Deck",
    "DeckEntry",
    "DeckQuerySet",
    "DeckSet",
    "DeckVersion",
    "StaleRevisionError",
    "TabletopSheet",
    "UndoStep",
    "VersionCard",
    "format_choices",
    "usual_sets",
]
