"""Tabletop Simulator's saved object: https://kb.tabletopsimulator.com/custom-content/save-file-format/"""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cards.models import Card
from cards.printing.card_sheets import CardSheet
from cards.printing.faces import face_of

_PILES_APART = 3  # a card is a little over 2 wide
# What it would take as formatting, such as [b] or the colour [ff0000].
_BB_CODE = re.compile(r"\[(/?(?:[biusc]|su[bp]|url(?:=[^][]*)?)|-|(?:[0-9a-f]{2}){1,4})\]", re.I)


class Pile(NamedTuple):
    name: str
    cards: list[Card | str]  # every copy, from the top
    is_face_up: bool = False


class HostedSheet(NamedTuple):
    sheet: CardSheet
    url: str


def saved_object(
    title: str, piles: Sequence[Pile], sheets: Sequence[HostedSheet], back_url: str
) -> bytes:
    """A card's id is its sheet's number times 100, plus its place on that sheet."""
    ids = {
        card: 100 * number + place
        for number, (sheet, _) in enumerate(sheets, 1)
        for place, card in enumerate(sheet.cards)
    }
    described = {number: _sheet(each, back_url) for number, each in enumerate(sheets, 1)}

    def sheets_for(cards: Sequence[Card | str]) -> dict[int, dict[str, Any]]:
        return {ids[card] // 100: described[ids[card] // 100] for card in cards}

    objects = []
    for place, pile in enumerate(piles):
        transform = _transform(place * _PILES_APART, is_face_up=pile.is_face_up)
        cards = [
            _object("Card", str(card), "\n".join(face_of(card).lines), transform)
            | {"CardID": ids[card], "CustomDeck": sheets_for([card]), "Hands": True}
            for card in pile.cards
        ]
        deck = _object("DeckCustom", pile.name, "", transform) | {
            "DeckIDs": [ids[card] for card in pile.cards],
            "CustomDeck": sheets_for(pile.cards),
            "ContainedObjects": cards,
        }
        objects.append(deck if len(cards) > 1 else cards[0])  # it has no decks of one card
    saved = {"SaveName": _plain(title), "ObjectStates": objects}
    return json.dumps(saved, indent=1).encode()


def _sheet(hosted: HostedSheet, back_url: str) -> dict[str, Any]:
    return {
        "FaceURL": hosted.url,
        "BackURL": back_url,
        "NumWidth": hosted.sheet.across,
        "NumHeight": hosted.sheet.down,
        "BackIsHidden": True,
        "UniqueBack": False,
        "Type": 0,  # a rectangle with round corners
    }


def _object(kind: str, name: str, description: str, transform: dict[str, int]) -> dict[str, Any]:
    return {
        "Name": kind,
        "Transform": transform,
        "Nickname": _plain(name),
        "Description": _plain(description),
        "ColorDiffuse": {"r": 0.7, "g": 0.7, "b": 0.7},
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
    }


def _transform(x: int, *, is_face_up: bool) -> dict[str, int]:
    position = {"posX": x, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 0 if is_face_up else 180}
    return position | rotation | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}


def _plain(text: str) -> str:
    return _BB_CODE.sub(r"(\1)", text)
