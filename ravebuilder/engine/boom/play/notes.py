"""What a game notes about the deal, for the report."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board
from ravebuilder.engine.core.notes import Note

EARLY_CARDS: Final = 4  # from the top of a pile


def note_the_deal(board: Board) -> None:
    """When setup is over: each player's cards, and those that they will have the first use of."""
    notes = board.notes
    if notes is not None:
        for player in board.players:
            for card in player.battle_deck:
                notes.add(Note.DRAWN | Note.EARLY, player.seat, card.id)
            for depth in range(player.pile.size):
                early = Note.EARLY * i64(depth < EARLY_CARDS)
                notes.add(Note.DRAWN | early, player.seat, player.pile.at(depth).id)
