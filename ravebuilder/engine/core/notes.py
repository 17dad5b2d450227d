"""What one game notes about each seat's cards, for the report. A run reuses it for every game."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr


class Note:
    """The parts of a cell: three flags, and above them two counts."""

    DRAWN: Final = 1
    EARLY: Final = 2  # among the cards that the player starts with
    PLAYED: Final = 4
    ROUND: Final = 8  # played in a round
    ROUND_WON: Final = 1 << 32


@final
@mypyc_attr(acyclic=True)
class Notes:
    """A card counts only for a seat that drew it, and not for one that won it from them."""

    def __init__(self, seats: i64, cards: i64) -> None:
        self.cards: Final = cards
        self.cells: Final = vec[i64]([0] * (seats * cards))
        self._nothing: Final = vec[i64](capacity=seats * cards)
        self.drawn = self._nothing  # the places of the cells that count

    def add(self, flags: i64, seat: i64, card_id: i64) -> None:
        place = seat * self.cards + card_id
        cell = self.cells[place]
        if cell & Note.DRAWN:
            self.cells[place] = cell | flags
        elif flags & Note.DRAWN:
            self.cells[place] = flags
            self.drawn = append(self.drawn, place)

    def count_round(self, seat: i64, card_id: i64, won: bool) -> None:
        self.cells[seat * self.cards + card_id] += Note.ROUND + Note.ROUND_WON * i64(won)

    def clear(self) -> None:
        for place in self.drawn:
            self.cells[place] = 0
        self.drawn = self._nothing
