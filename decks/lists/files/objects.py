"""Our JSON: an export, the API's deck, a verdict, a request's body, or a bare list of cards."""

from typing import Any

from cards.tables.objects import parsed
from decks.lists.files import plain
from decks.lists.files.rows import card_line, column_of
from decks.lists.limits import MOST_LINES, check_lines
from decks.lists.lines import SIDEBOARD, Line, Written, place_among
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_NESTED = "{…}"


def is_a_file(document: object) -> bool:
    """Whether this is something that we wrote, or a bare list, and not a request's fields."""
    if isinstance(document, dict):
        return not document.keys().isdisjoint(("legality", "verdict", "left_out"))
    return isinstance(document, list) and bool(document)


def said(text: str) -> dict[str, Any]:
    deck = _deck(text)
    table = deck.get("table")
    return {"players": table.get("players")} | deck if isinstance(table, dict) else deck


def lines(text: str) -> list[Written]:
    deck = _deck(text)
    if isinstance(deck.get("text"), str):
        rows = deck["text"].splitlines()
        check_lines(len(rows))
        return plain.lines([*map(_whole_characters, rows)])
    cards = _list(deck, "cards")
    left_out = _list(deck, "left_out") + [
        name for warning in _coded(deck, "warnings", "left_out") for name in _list(warning, "cards")
    ]
    unreadable = _list(deck, "unreadable") + _coded(deck, "problems", "unreadable_line")
    set_aside = _list(deck, "set_aside") + [
        warning.get("text") for warning in _coded(deck, "warnings", "set_aside")
    ]
    check_lines(len(cards) + len(left_out) + len(unreadable) + len(set_aside))
    cards += [f"{plain.SET_ASIDE}{text}" for text in set_aside]
    cards += [{"name": name, "zone": SIDEBOARD} for name in left_out]
    return [*(_card(*each) for each in enumerate(cards, 1)), *map(_unreadable, unreadable)]


def _deck(text: str) -> dict[str, Any]:
    document = parsed(text)
    deck: dict[str, Any] = {"cards": document} if isinstance(document, list) else document
    if isinstance(deck.get("legality"), dict):
        deck = deck["legality"] | deck
    if ("cards" in deck) == isinstance(deck.get("text"), str):
        raise RefusalError("A JSON decklist has either `cards` or `text`.", "file")
    for key, value in deck.items():
        if value and place_among([fold(key)]):
            message = f"Put the cards of {quoted(key)} in `cards`, each with its `zone`."
            raise RefusalError(message, "file")
    return deck


def _list(holder: dict[str, Any], key: str) -> list[Any]:
    value = holder.get(key, [])
    if not isinstance(value, list):
        raise RefusalError(f"In a JSON decklist, `{key}` is a list.", "file")
    return list(value)


def _coded(verdict: dict[str, Any], key: str, code: str) -> list[dict[str, Any]]:
    return [e for e in _list(verdict, key) if isinstance(e, dict) and e.get("code") == code]


def _card(number: int, card: object) -> Written:
    if isinstance(card, str):
        return plain.line_of(number, _whole_characters(card))
    values = card if isinstance(card, dict) else {"": card}
    parts = [(column_of(key), _cell(value)) for key, value in values.items()]
    written = ", ".join(cell for _, cell in parts if cell.strip())
    if not isinstance(card, dict) or any(column and cell == _NESTED for column, cell in parts):
        return number, tidy(written) or _NESTED, Line()
    return card_line(number, parts, written or _NESTED)


def _cell(value: object) -> str:
    if isinstance(value, list | dict):
        return _NESTED
    return "" if value is None else _whole_characters(str(value))


def _unreadable(line: object) -> Written:
    match line:
        case {"line": int(number), "text": str(text)} if 0 < number <= MOST_LINES:
            return int(number), tidy(_whole_characters(text)), Line()
    raise RefusalError("In a JSON decklist, an unreadable line has a `line` and a `text`.", "file")


def _whole_characters(text: str) -> str:
    """JSON can hold half a character, which no database can."""
    return text.encode(errors="replace").decode()
