"""What a player should know before accepting a repair."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ravebuilder.engine.legality.repair import notes_on_lines, notes_on_names
from ravebuilder.engine.legality.verdict import Verdict
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.cards import Slot
from ravebuilder.engine.realm.deck.repair.palette import Palette, mask
from ravebuilder.engine.realm.deck.repair.stock import Candidate, Stock
from ravebuilder.engine.realm.setup import unread_among


def notes(
    stock: Stock, palette: Palette, chosen: Sequence[Candidate], after: Verdict
) -> Iterator[str]:
    yield from notes_on_names(stock.deck)
    yield from notes_on_lines(stock.deck)
    yield from _off_colour(stock, palette, chosen)
    yield from (
        w.message for w in after.warnings if w.code in ("missing_colour", "incomplete_card")
    )
    unread = unread_among([each.card for each in chosen])
    if names := sorted({each.card.name for each in chosen if each.is_new and unread(each.card)}):
        yield f"Some text is not simulated on {listed(names)}."
    if stock.owned is not None:
        lacking = Counter(each.card.name for each in chosen) - Counter(stock.owned)
        if lacking:
            cards = listed(f"{count} {name}" for name, count in sorted(lacking.items()))
            yield f"Already in the deck, and left there, but not in your collection: {cards}."


def _off_colour(stock: Stock, palette: Palette, chosen: Sequence[Candidate]) -> Iterator[str]:
    if not palette.own:
        return
    needed = palette.own | mask(bit for each in chosen for bit in each.icons)
    strays = {
        each.card.name: each.card.hues
        for each in chosen
        if each.is_new and _is_off_colour(palette, each, needed)
    }
    if strays:
        bit = stock.vocabulary.bit
        colours = {hue for hues in strays.values() for hue in hues if not bit(hue) & palette.own}
        yield (
            f"Too few cards are to be had in the deck's colours, so it takes "
            f"{listed(sorted(colours))} too: {listed(sorted(strays))}."
        )


def _is_off_colour(palette: Palette, added: Candidate, needed: int) -> bool:
    if added.slot is Slot.VENUE:
        return bool(added.card.colours) and not palette.makes(added) & needed
    return bool(mask(added.icons) & ~palette.own)
