"""What a report needs beyond the wins: how long games took, mulligans, and what each card did."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note, Notes
from ravebuilder.engine.core.state import Result, State, Table

FIGURES: Final = 8  # of a card


@final
class Ledger:
    def __init__(self, table: Table, seats: i64) -> None:
        self.names: Final = table.card_names()
        self.is_pooled: Final = table.is_pooled()
        self.decks: Final[i64] = i64(1) if self.is_pooled else seats
        # By winner, ending and length: the games, and the number of the first.
        self.outcomes: Final[dict[tuple[int, str, int], list[int]]] = {}
        # By seat and number of mulligans: the games, and the wins.
        self.mulligans: Final[dict[tuple[int, int], list[int]]] = {}
        # By deck and card: the games and wins for DRAWN, EARLY and PLAYED, the rounds, those won.
        self._figures: Final = vec[i64]([0] * (self.decks * len(self.names) * FIGURES))
        self.notes: Final = Notes(seats, len(self.names))

    def add(self, game: i64, state: State, result: Result) -> None:
        outcome = (int(result.winner), result.ending, int(result.length))
        self.outcomes.setdefault(outcome, [0, game])[0] += 1
        for seat, taken in enumerate(state.mulligans()):
            record = self.mulligans.setdefault((seat, taken), [0, 0])
            record[0] += 1
            record[1] += int(seat == result.winner)
        self._add_notes(result.winner)

    def _add_notes(self, winner: i64) -> None:
        figures = self._figures
        cards = self.notes.cards
        for place in self.notes.drawn:
            cell = self.notes.cells[place]
            first = (place % cards if self.is_pooled else place) * FIGURES
            won = i64(place >= winner * cards) & i64(place < (winner + 1) * cards)
            rounds = (cell & (Note.ROUND_WON - 1)) // Note.ROUND
            early = i64(cell & Note.EARLY != 0)
            played = i64(cell >= Note.PLAYED)
            figures[first] += 1
            figures[first + 1] += won
            figures[first + 2] += early
            figures[first + 3] += early & won
            figures[first + 4] += played
            figures[first + 5] += played & won
            figures[first + 6] += rounds
            figures[first + 7] += cell // Note.ROUND_WON

    def cards(self) -> dict[tuple[int, str], list[int]]:
        """The figures of each deck's cards that were drawn."""
        found: dict[tuple[int, str], list[int]] = {}
        first: i64 = 0
        for deck in range(self.decks):
            for name in self.names:
                if self._figures[first]:
                    found[int(deck), name] = [self._figures[first + n] for n in range(FIGURES)]
                first += FIGURES
        return found
