"""A chat's messages, gathered into each sender's list."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from decks.events.intake import marks
from decks.events.intake.cuts import CHAT, Cut, Piece, piece_of
from decks.events.intake.marks import Mark
from decks.events.intake.stamps import Stamp
from decks.lists.changes import FEWEST_BULLETS

Size = tuple[int, int | None]  # the fewest and the most cards that a legal list has

_FEWEST_CARDS = 3
_FEWEST_NAMES = 7  # if none of them is known
_CARDS_TO_A_CHANGE = 3
_TOO_MANY = 1.25  # as a share of the most cards


@dataclass
class _Draft:
    """A list that its sender may still add to."""

    messages: list[Piece] = field(default_factory=list)
    copies: int = 0
    names: set[str] = field(default_factory=set)
    afterwords: list[int] = field(default_factory=list)

    def as_piece(self) -> Piece:
        return replace(
            self.messages[0],
            rows=tuple(row for each in self.messages for row in each.rows),
            copies=self.copies or 1,
            breaks=tuple(each.rows[0] for each in self.messages[1:]),
            afterwords=tuple(self.afterwords),
        )


def cut(stamps: Mapping[int, Stamp], lines: Sequence[Mark], size: Size) -> Cut:
    """A message that is no part of a list becomes a piece with no copies."""
    drafts: list[_Draft] = []
    chatter: list[Piece] = []
    latest: dict[str, _Draft] = {}  # by sender
    for message in _messages(stamps, lines):
        draft = latest.get(message.sender) if message.label is None else None
        body = [lines[n] for n in message.rows]
        if not (draft and _continues(draft, body, size)):
            if message.label is None and not _holds_cards(body):
                chatter.append(replace(message, copies=0))
                if draft:
                    draft.afterwords += message.rows
                continue
            draft = latest[message.sender] = _Draft()
            drafts.append(draft)
        draft.messages.append(message)
        draft.copies += message.copies
        draft.names |= _names_in(body)
    return Cut(CHAT, [*(draft.as_piece() for draft in drafts), *chatter])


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
    changes = sum(line.kind == marks.CHANGE for line in body)
    if changes >= FEWEST_BULLETS:  # a list with a plus before each card
        return True
    if changes and sum(len(line.names) for line in cards) <= _CARDS_TO_A_CHANGE * changes:
        return False  # `cut Pin`, and under it `1 Sticker`
    return (
        any(line.is_counted and line.is_known for line in cards)
        or sum(len(line.names) for line in cards) >= _FEWEST_CARDS
        or len(cards) + sum(line.kind == marks.BARE for line in body) >= _FEWEST_NAMES
    )


def _names_in(body: Sequence[Mark]) -> set[str]:
    return {name for line in body for name in line.names}


def _continues(draft: _Draft, body: Sequence[Mark], size: Size) -> bool:
    """Otherwise it is chatter, or the list sent again, whole or in part."""
    least, most = size
    if all(line.kind == marks.HEADING for line in body):  # `Sideboard`, and then its cards
        return True
    if not _holds_cards(body):
        return draft.copies < least and any(line.is_known for line in body)
    copies, names = sum(line.copies for line in body), _names_in(body)
    # One name alone is another copy.
    repeats = len(names) > 1 and 2 * len(names & draft.names) > min(len(names), len(draft.names))
    if repeats or min(draft.copies, copies) >= least:
        return False
    return not most or draft.copies + copies <= _TOO_MANY * most
