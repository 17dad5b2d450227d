"""What a report needs beyond the wins: how long games took, mulligans, and what each card did."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ravebuilder.engine.core.state import NOTE_BITS, SEAT_BITS, Note, Result, State, Table

# A card has two figures for each kind of note. The first three kinds count once a game.
FIGURES: Final = 8
_KIND_MASK: Final = (1 << NOTE_BITS) - 1
_SEAT_MASK: Final = (1 << SEAT_BITS) - 1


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
        # By seat and card: the last game's stamp, above a bit for each kind of note seen in it.
        self._seen: Final = vec[i64]([0] * (seats * len(self.names)))

    def add(self, game: i64, state: State, result: Result) -> None:
        outcome = (int(result.winner), result.ending, int(result.length))
        self.outcomes.setdefault(outcome, [0, game])[0] += 1
        for seat, taken in enumerate(state.mulligans()):
            record = self.mulligans.setdefault((seat, taken), [0, 0])
            record[0] += 1
            record[1] += int(seat == result.winner)
        self._add_notes(state.notes, (game + 1) << Note.ROUND, result.winner)

    def _add_notes(self, notes: vec[i64], stamp: i64, winner: i64) -> None:
        """A card counts only for a seat that drew it, and not for one that won it from them."""
        figures = self._figures
        seen = self._seen
        cards: i64 = len(self.names)
        for note in notes:
            kind = note & _KIND_MASK
            seat = note >> NOTE_BITS & _SEAT_MASK
            card = note >> (NOTE_BITS + SEAT_BITS)
            cell = seat * cards + card
            bits = seen[cell]
            if bits < stamp:
                if kind != Note.DRAWN:
                    continue
                bits = stamp
            first = (card if self.is_pooled else cell) * FIGURES
            if kind >= Note.ROUND:
                figures[first + Note.ROUND + kind] += 1
                kind = Note.PLAYED
            if not bits >> kind & 1:
                seen[cell] = bits | 1 << kind
                figures[first + 2 * kind] += 1
                figures[first + 2 * kind + 1] += i64(seat == winner)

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
