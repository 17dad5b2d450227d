"""Whatever the supply, a drafter either says what is lacking or draws only legal decks."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.drafter import Brief, at_random, avoiding, by_worth
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.realm.cards import CardType, RealmCard
from tests.ravebuilder.engine.studies.made_up_sets import being, boom_set, realm_set

ODD_REALM = [
    being("Rainbow", 0, 3, 3, icons=("Red", "Green", "Blue")),
    being("Orphan", 0, 3, 3, icons=("Teal",)),
    being("Poet", 1, 1, 1, text="Whenever you sneeze, draw a card."),
    being("Resident", 2, 2, 2, subtypes="Legendary DJ"),
    being("Unfinished", None, 1, 1),
    RealmCard("Twin Stage", CardType.VENUE, colours=("Red", "Blue"), text="This enters tapped."),
    RealmCard("Car Park", CardType.VENUE),
    *(RealmCard(f"Trinket {n}", CardType.TOKEN) for n in range(3)),
]
SPECIALS = [BoomCard(f"Trick {n}", kind="Special", text="Go again.") for n in range(20)]
SUPPLIES = {
    "rave-realm": (
        [*realm_set(("Red", "Green", "Blue")), *ODD_REALM],
        [{}, {"headliner_in_deck": False}, {"token_cards": "outside_deck"}],
    ),
    "battle-hand": ([*boom_set(8), *SPECIALS], [{}]),
    "top-raver-hand": ([*boom_set(16), *SPECIALS[:4]], [{}, {"specials": True}]),
}


@pytest.mark.parametrize("slug", SUPPLIES)
@given(seed=st.integers(0, 2**32), share=st.sampled_from([0.6, 0.75, 0.9, 1]), owns=st.booleans())
def test_every_deck_is_legal_owned_and_has_what_it_must(slug, seed, share, owns):
    dice, (everything, rules), deck_format = Random(seed), SUPPLIES[slug], FORMATS[slug]
    cards = [card for card in everything if dice.random() < share]
    owned = {card.name: dice.choice([1, 2, 7]) for card in cards} if owns else None
    drafter = deck_format.drafter(Brief(Supply(cards, owned), dice.choice(rules)))
    if drafter.shortages():
        return
    held = [dice.choice([n for n in range(len(cards)) if n not in drafter.untested])]
    rankings = [at_random(dice), avoiding({0, 1}, by_worth(lambda n: n))]
    for palette in drafter.palettes(held, or_fewer=owns):
        for rank in rankings:
            drawn = drafter.draw(palette, rank, held)
            deck = drafter.decklist([cards[n] for n in drawn])
            assert not deck_format.check(replace(deck, wants_warnings=False)).problems
            assert held[0] in drawn
            assert not (owns and deck.copies() - Counter(owned))


def test_venues_follow_the_icons_and_pay_for_every_card():
    cards = realm_set(("Red", "Green", "Blue"))
    drafter = FORMATS["rave-realm"].drafter(Brief(Supply(cards)))
    assert [drafter.colours(each) for each in drafter.palettes()] == [
        ["Blue", "Green"],
        ["Blue", "Red"],
        ["Green", "Red"],
    ]
    mostly_red = by_worth(lambda n: cards[n].icons == ("Red",))
    deck = [cards[n] for n in drafter.draw(drafter.palettes()[2], mostly_red)]
    venues = Counter(colour for card in deck for colour in card.colours)
    assert venues.keys() == {icon for card in deck for icon in card.icons} == {"Red", "Green"}
    assert venues["Red"] > 2 * venues["Green"]
