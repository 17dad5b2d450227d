"""Cockatrice's .cod files."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from decks.lists.files.rows import card_line
from decks.lists.limits import check_lines
from decks.lists.lines import Written
from ravebuilder.engine.refusal import RefusalError


def said(text: str) -> dict[str, Any]:
    deck = _deck(text)
    return {"name": deck.findtext("deckname"), "description": deck.findtext("comments") or None}


def lines(text: str) -> list[Written]:
    deck = _deck(text)
    zones = {card: zone.get("name", "") for zone in deck.iter("zone") for card in zone.iter("card")}
    cards = list(deck.iter("card"))
    check_lines(len(cards))
    found = []
    for number, card in enumerate(cards, 1):
        parts = {
            "Count": card.get("number", ""),
            "Name": card.get("name", ""),
            "Zone": zones.get(card, ""),
        }
        found.append(card_line(number, parts.items(), ", ".join(parts.values())))
    return found


def _deck(text: str) -> Element:
    try:
        deck: Element = fromstring(text)
    except (ParseError, ValueError) as error:  # defusedxml refuses entities with a ValueError
        raise RefusalError(f"The XML cannot be read: {error}.", "file") from error
    if deck.tag != "cockatrice_deck":
        raise RefusalError("This XML is not a Cockatrice deck. Save it as text or CSV.", "file")
    return deck
