"""Colours and subtypes are data: a set names its own, and a matchup knows those it meets."""

from collections.abc import Iterable, Sequence

from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import RealmCard
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.text.caches import cache_by_size

# Words that are taken for colours even where no Venue makes them.
COMMON_COLOURS = (
    *("Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Pink", "White", "Black", "Brown"),
    *("Gold", "Silver", "Grey", "Gray", "Teal", "Cyan", "Magenta", "Violet", "Indigo", "Lime"),
)
MOST_COLOURS = 60
MOST_COLOURS_IN_A_COST = 6


class Vocabulary:
    """The colours, each with a bit, and the subtypes of some cards that are used together."""

    def __init__(self, colours: Iterable[str] = (), subtypes: Iterable[str] = ()) -> None:
        self.subtypes = frozenset(subtypes)
        self._used = frozenset(map(fold, colours))
        names = self._used.union(map(fold, COMMON_COLOURS))
        if len(names) > MOST_COLOURS:
            extra = MOST_COLOURS - len(COMMON_COLOURS)
            raise RefusalError(f"These cards use over {extra} colours of their own.", "limit")
        # The colours that change the bits, and the one whose use decides what {B} means.
        self._telling = self._used - ({*map(fold, COMMON_COLOURS)} - {"black"})
        self._bits = {name: 1 << place for place, name in enumerate(sorted(names))}

    def narrowed(self, stems: frozenset[str]) -> "Vocabulary":
        """With only what bears on a text of these words, so that other decks share its reading."""
        return _shared(self._telling, self.subtypes & stems)

    def has_colour(self, colour: str) -> bool:
        return fold(colour) in self._bits

    def uses(self, colour: str) -> bool:
        return fold(colour) in self._used

    def bit(self, colour: str) -> int:
        return self._bits[fold(colour)]

    def bits(self, colours: Iterable[str]) -> int:
        return sum({self.bit(colour) for colour in colours})


def vocabulary_of(cards: Sequence[RealmCard]) -> Vocabulary:
    colours = frozenset(colour for card in cards for colour in (*card.icons, *card.colours))
    return _shared(colours, frozenset().union(*(card.subtype_stems for card in cards)))


@cache_by_size(30, lambda _, subtypes: 3000 + 100 * len(subtypes))
def _shared(colours: frozenset[str], subtypes: frozenset[str]) -> Vocabulary:
    return Vocabulary(sorted(colours), subtypes)
