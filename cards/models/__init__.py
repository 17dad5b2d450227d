from cards.models.cards import (
    LONGEST_LABEL,
    LONGEST_TEXT,
    NO_PICTURE,
    Card,
    Holding,
    Picture,
    SearchEntry,
    Snapshot,
)
from cards.models.hidden_pictures import HiddenPicture
from cards.models.history import CardChange, SetRevision
from cards.models.sets import LONGEST_NAME, CardSet, Upload, game_choices

__all__ = [
    "LONGEST_LABEL",
    "LONGEST_NAME",
    "LONGEST_TEXT",
    "NO_PICTURE",
    "Card",
    "CardChange",
    "CardSet",
    "HiddenPicture",
    "Holding",
    "Picture",
    "SearchEntry",
    "SetRevision",
    "Snapshot",
    "Upload",
    "game_choices",
]
