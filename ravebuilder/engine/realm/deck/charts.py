"""A Rave Realm deck's curve, colours and reach."""

from collections import Counter

from ravebuilder.engine.legality.charts import Bar, Chart
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.deck.reach import reach
from ravebuilder.engine.realm.text.reader import read_card
from ravebuilder.engine.realm.vocabulary import vocabulary_of

DEAREST = 7


def charts(deck: Decklist[RealmCard]) -> list[Chart]:
    return [curve(deck), colours(deck), reach(deck)]


def curve(deck: Decklist[RealmCard]) -> Chart:
    free = (CardType.VENUE, CardType.TOKEN)
    priced = [(c, e.count) for c, e in deck.known if c.type not in free and c.cost is not None]
    copies: Counter[tuple[int, bool]] = Counter()
    for card, count in priced:
        copies[min(card.total_cost, DEAREST), card.is_being] += count
    bars = tuple(
        Bar(f"{cost}+" if cost == DEAREST else str(cost), (copies[cost, True], copies[cost, False]))
        for cost in range(DEAREST + 1)
    )
    energy = sum(card.total_cost * count for card, count in priced)
    note = f"{energy / copies.total():.1f} Energy on average." if priced else ""
    return Chart("curve", "Energy curve", ("Beings", "Others"), bars, note, is_histogram=True)


def colours(deck: Decklist[RealmCard]) -> Chart:
    """A card that can make several colours counts for each."""
    cards = [card for card, _ in deck.known]
    vocabulary = vocabulary_of(cards)
    sources = [
        (definition.makes, entry.count)
        for card, entry in deck.known
        if (definition := read_card(card, vocabulary).definition).source is not None
    ]
    icons: Counter[str] = Counter()
    for card, entry in deck.known:
        for colour in card.icons:
            icons[colour] += entry.count
    bars = []
    for colour in sorted({each for card in cards for each in card.hues}):
        made = sum(count for makes, count in sources if makes & vocabulary.bit(colour))
        text = f"{counted(made, 'source')}, {counted(icons[colour], 'icon')}"
        bars.append(Bar(colour, (made, icons[colour]), text))
    note = "Its share of the sources, and of the icons in costs." if bars else "No colours yet."
    return Chart("colours", "Colours", ("Made", "Needed"), tuple(bars), note, in_shares=True)
