"""A small invented set, a legal deck from it, and lists as people write them."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
SHEET = FOLDER / "realm-cards.csv"
DECK = FOLDER / "realm-deck.txt"
DECK_TEXT = DECK.read_text(encoding="utf-8")
DECKLISTS = [
    json.loads(line)
    for line in (FOLDER / "decklists.jsonl").read_text(encoding="utf-8").split("\n")
    if line
]
