"""A chat's messages, gathered into each sender's list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from decks.events.intake import marks
from decks.events.intake.cuts import CHAT, Cut, Piece, piece_of
from decks.events.intake.marks import Mark
from decks.events.intake.stamps import Stamp

Size = tuple[int, int | None]  # the fewest and the most cards that a legal list has

_FEWEST_CARDS = 3
_FEWEST_NAMES = 7  # if none of them is known
_TOO_MANY = 1.25  # as a share of the most cards


def cut(stamps: Mapping[int, Stamp], lines: Sequence[Mark], size: Size) -> Cut:
    """A message that is no part of a list becomes a piece with no copies."""
    pieces: list[Piece] = []
    latest: dict[str, int] = {}  # the place of each sender's list
    for message in _messages(stamps, lines):
        place = latest.get(message.sender) if message.label is None else None
        body = [lines[n] for n in message.rows]
        if place is not None and _continues(pieces[place], message, body, size):
            first = pieces[place]
            rows, copies = (*first.rows, *message.rows), first.copies + message.copies
            pieces[place] = replace(first, rows=rows, copies=copies)
        elif message.label is not None or _holds_cards(body):
            latest[message.sender] = len(pieces)
            pieces.append(replace(message, copies=message.copies or 1))
        else:
            pieces.append(replace(message, copies=0))
    return Cut(CHAT, pieces)


def _messages(stamps: Mapping[int, Stamp], lines: Sequence[Mark]) -> Iterator[Piece]:
    """A `Player:` line starts another, since one person may send in several lists."""
    players = [n for n, line in enumerate(lines) if line.kind == marks.PLAYER]
    sender = person = ""
    for start, end in pairwise(sorted({0, *stamps, *players, len(lines)})):
        if start in stamps:
            person = stamps[start].sender or person
            sender = "" if stamps[start].sender == "" else person
        if piece := piece_of(range(start, end), lines, [marks.PLAYER]):
            yield replace(piece, sender=sender)


def _holds_cards(body: Sequence[Mark]) -> bool:
    """`Air Horn` may be an answer, and `2 of us are late` has a count."""
    cards = [line for line in body if line.kind == marks.CARD]
    return (
        any(line.is_counted and line.is_known for line in cards)
        or sum(line.names for line in cards) >= _FEWEST_CARDS
        or len(cards) + sum(line.kind == marks.BARE for line in body) >= _FEWEST_NAMES
    )


def _continues(first: Piece, message: Piece, body: Sequence[Mark], size: Size) -> bool:
    """Otherwise it is chatter, or the list sent again."""
    least, most = size
    if not _holds_cards(body):
        return first.copies < least and any(line.is_known for line in body)
    if most:
        return first.copies + message.copies <= _TOO_MANY * most
    return min(first.copies, message.copies) < least
