"""What is missing, where no legal deck can be made."""

from collections.abc import Iterator

from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.cards import Slot
from ravebuilder.engine.realm.deck.legality import DECK_SIZE, LIMITS, outside_the_forty
from ravebuilder.engine.realm.deck.repair.stock import Stock


def shortages(stock: Stock) -> Iterator[str]:
    found = {slot: len(stock.kept[slot]) + len(stock.spare[slot]) for slot in Slot}
    found[Slot.HEADLINER] = len(stock.headliners)
    a_being_headlines = {each.slot for each in stock.headliners} == {Slot.BEING}
    found[Slot.BEING] -= a_being_headlines
    short = [slot for slot in Slot if found[slot] < LIMITS[slot][0]]
    for slot in short:
        cards = counted(found[slot], slot.label, slot.plural)
        if slot is Slot.BEING and a_being_headlines:
            cards += " besides the Headliner"
        yield f"{_describe_supply(stock, cards)}; a deck needs {LIMITS[slot][0]}."
    inside = [slot for slot in Slot if slot not in outside_the_forty(stock.deck)]
    filled = {slot: min(max(found[slot], LIMITS[slot][0]), LIMITS[slot][1]) for slot in inside}
    if (gap := DECK_SIZE - sum(filled.values())) > 0:
        kinds = listed((slot.plural for slot in inside if filled[slot] < LIMITS[slot][1]), "or")
        more = f"{counted(gap, 'more card')} from among {kinds}"
        if short:
            yield f"To reach {DECK_SIZE} it then needs {more}."
        else:
            cards = _describe_supply(stock, f"{DECK_SIZE - gap} cards that fit in one deck")
            yield f"{cards}; a deck needs {DECK_SIZE}. That takes {more}."


def _describe_supply(stock: Stock, cards: str) -> str:
    bans = ", leaving out what is banned" if stock.deck.banned else ""
    if stock.owned is None:
        return f"These sets have {cards}{bans}"
    holder = "Your collection and this deck have" if stock.lacking else "Your collection has"
    return f"{holder} {cards} in these sets{bans}"
