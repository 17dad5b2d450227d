"""Two small invented sets, a legal deck from one, and lists as people write them."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
SHEET = FOLDER / "realm-cards.csv"
SHEET_TEXT = SHEET.read_text(encoding="utf-8")
BOOM_SHEET = FOLDER / "boom-cards.csv"
DECK = FOLDER / "realm-deck.txt"
DECK_TEXT = DECK.read_text(encoding="utf-8")
DECKLISTS = [
    json.loads(line)
    for line in (FOLDER / "decklists.jsonl").read_text(encoding="utf-8").split("\n")
    if line
]
