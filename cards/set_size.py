"""How much a set may hold, however many saves it takes. A request may load all of it."""

from collections.abc import Iterable, Sequence

from cards.models import Card, CardSet
from ravebuilder.engine.refusal import RefusalError

MOST_CHARACTERS = 15_000_000
MOST_OTHER_CELLS = 200_000
_TEXTS = ("text", "plays_as", "flavour")


def size_of(cards: Iterable[Card]) -> tuple[int, int]:
    """The characters of their texts and other columns, and the cells in those columns."""
    characters = cells = 0
    for card in cards:
        characters += sum(len(getattr(card, name)) for name in _TEXTS)
        characters += sum(len(heading) + len(cell) for heading, cell in card.extra)
        cells += len(card.extra)
    return characters, cells


def check_growth(card_set: CardSet, before: Sequence[Card], after: Sequence[Card]) -> None:
    """A set that is already past a limit can still be changed in any way that adds nothing."""
    growth = [new - old for old, new in zip(size_of(before), size_of(after), strict=True)]
    if max(growth) <= 0:
        return
    stored = size_of(Card.objects.filter(card_set=card_set.pk).only(*_TEXTS, "extra").iterator())
    limits = (MOST_CHARACTERS, MOST_OTHER_CELLS)
    if any(
        more > max(most - held, 0) for more, held, most in zip(growth, stored, limits, strict=True)
    ):
        raise RefusalError(
            f"A set holds at most {MOST_CHARACTERS:,} characters of text, and "
            f"{MOST_OTHER_CELLS:,} filled cells in other columns. Split it into several sets.",
            "limit",
        )
