"""What a game notes about its cards, for the report."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board
from ravebuilder.engine.core.state import Note

EARLY_CARDS: Final = 4  # from the top of a pile


def note_the_deal(board: Board) -> None:
    """When setup is over: each player's cards, and those that they will have the first use of."""
    if board.is_noting:
        for player in board.players:
            for card in player.battle_deck:
                board.note(Note.DRAWN, player.seat, card.id)
                board.note(Note.EARLY, player.seat, card.id)
            depth: i64 = 0
            for card in player.pile.cards():
                board.note(Note.DRAWN, player.seat, card.id)
                if depth < EARLY_CARDS:
                    board.note(Note.EARLY, player.seat, card.id)
                depth += 1


def note_the_round(board: Board) -> None:
    if board.is_noting:
        for player in board.players:
            card = player.played
            if card is not None:
                board.note(Note.ROUND, player.seat, card.id)
