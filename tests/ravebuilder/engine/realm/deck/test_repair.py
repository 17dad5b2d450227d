from collections import Counter
from dataclasses import replace

import pytest

from ravebuilder.engine.legality.decklist import Decklist, Entry, UnreadableLine, Zone
from ravebuilder.engine.legality.repair import Repair, Supply
from ravebuilder.engine.realm.deck.legality import check
from ravebuilder.engine.realm.deck.repair.smallest import repair
from tests.ravebuilder.engine.realm.deck.test_legality import deck, entry

RED, BLUE = {"icons": ("Red",)}, {"icons": ("Blue",)}
FURNACE = entry("Furnace", "Venue", colours=("Red",))
LAGOON = entry("Lagoon", "Venue", colours=("Blue",))
STAR = entry("Star", "Being", subtypes="Legendary DJ")
NONSENSE = "Everyone at the table must hum a tune."


def mended(decklist, *offered, owned=None):
    return repair(decklist, Supply([each.card for each in offered], owned))


def moves(found):
    return [(change.count, change.name, change.zone.value) for change in found.changes]


def red_deck(*more, venues=13, **counts):
    return deck(replace(FURNACE, count=venues), *more, venue=0, **counts)


def test_a_legal_deck_is_left_alone():
    assert mended(deck(), STAR) == Repair()


@pytest.mark.parametrize(
    ("decklist", "count", "name", "reason"),
    [
        (deck(entry("Twin", "Gear", 3), gear=1), -2, "Twin", "Only Venues may repeat."),
        (deck(being=12, banned=("BEING 3",)), -1, "being 3", "It is banned here."),
        (deck(Entry("Zap", 2, Zone.MAIN, None, other_game="Boom Ravers")), -2, "Zap", "Boom"),
        (deck(Entry("Zap", 1, Zone.BATTLE, None)), -1, "Zap", "No card of this name"),
        (red_deck(venues=900, being=10, drop=10), -885, "Furnace", "Too many Venues"),
    ],
)
def test_what_cannot_stay_goes_with_its_reason(decklist, count, name, reason):
    found = mended(decklist)
    assert moves(found) == [(count, name, "main")]
    assert reason in found.changes[0].reason


def test_a_legendary_dj_is_promoted_rather_than_a_card_swapped_for_a_new_headliner():
    found = mended(deck(STAR, headliner=0), entry("Bought", "Headliner"))
    assert (found.size, moves(found)) == (2, [(-1, "Star", "main"), (1, "Star", "headliner")])


def test_one_new_headliner_is_fewer_changes_than_a_promotion():
    found = mended(deck(STAR, headliner=0, being=10), entry("Bought", "Headliner"))
    assert moves(found) == [(1, "Bought", "headliner")]


def test_a_card_marked_by_mistake_moves_back_even_if_it_is_retired():
    marked = replace(entry("Zed", "Being", zone=Zone.HEADLINER), is_retired=True)
    found = mended(deck(marked, being=10), entry("Ace", "Being", vibe=9))
    assert moves(found) == [(-1, "Zed", "headliner"), (1, "Zed", "main")]


def test_an_unreadable_line_is_dropped_aloud():
    found = mended(deck(unreadable=(UnreadableLine(7, "???"),)))
    assert (found.size, found.drops_unreadable) == (0, True)
    assert found.notes == ("Line 7, '???', could not be read and is dropped.",)


def test_a_misspelt_name_is_pointed_out_and_its_suggestion_preferred():
    typo = Entry("Zedd", 1, Zone.MAIN, None, suggestions=("Zed",))
    found = mended(deck(typo, being=10), entry("Ace", "Being", vibe=9), entry("Zed", "Being"))
    assert moves(found) == [(-1, "Zedd", "main"), (1, "Zed", "main")]
    assert found.notes == ("'Zedd' may be 'Zed'. If so, it is better to correct it first.",)


@pytest.mark.parametrize("kind", ["Being", "Instant"])
@pytest.mark.parametrize(
    "flaw", [BLUE, {"cost": None}, {"text": NONSENSE}], ids=["colour", "blank", "unread"]
)
def test_a_free_slot_takes_a_sound_card_whatever_its_type(kind, flaw):
    offered = entry("Ace", "Being", vibe=9, **RED | flaw), entry("Zed", kind, **RED)
    found = mended(red_deck(being=10), *offered)
    assert (moves(found), found.notes) == ([(1, "Zed", "main")], ())


def test_the_card_that_cannot_be_paid_for_is_the_one_cut():
    found = mended(red_deck(entry("Ace", "Quest", **BLUE)))
    assert moves(found) == [(-1, "Ace", "main")]


def test_a_free_slot_takes_the_venue_that_a_card_lacks():
    short = red_deck(entry("Ace", "Being", **BLUE), being=9)
    assert moves(mended(short, FURNACE, LAGOON, entry("Zed", "Being"))) == [(1, "Lagoon", "main")]


def test_size_comes_before_colour_and_the_notes_say_so():
    found = mended(red_deck(gear=1), LAGOON, entry("Ace", "Gear", **BLUE))
    assert moves(found) == [(1, "Ace", "main")]
    assert found.notes == (
        "Too few cards are to be had in the deck's colours, so it takes Blue too: Ace.",
        "The deck makes no Blue Energy to pay for Ace.",
    )


def test_venues_are_shared_out_as_the_costs_ask():
    beings = [entry(f"Ace {n}", "Being", **RED if n < 8 else BLUE) for n in range(12)]
    found = mended(deck(*beings, venue=0, being=0), FURNACE, LAGOON)
    assert moves(found) == [(8, "Furnace", "main"), (4, "Lagoon", "main")]


def test_a_large_set_gives_one_colour_a_curve_and_simulated_text():
    pool = [
        entry(f"{colour} {kind} {n}", kind, cost=n % 8, vibe=n % 8, icons=(colour,), text=text)
        for colour in ("Blue", "Red")
        for kind in ("Being", "Instant", "Quest", "Gear")
        for n, text in enumerate([NONSENSE] * 48 + [""] * 48)
    ]
    start = check(Decklist((entry("Star", "Headliner", **RED),))).deck
    cards = {each.name: each.card for each in [*pool, FURNACE, LAGOON]}
    after = mended(start, *pool, FURNACE, LAGOON).applied_to(start, cards.get)
    assert {(*card.hues, card.text) for card, _ in after.known} == {("Red", "")}
    curve = Counter(card.total_cost for card, _ in after.known if card.type == "Being")
    assert set(curve) >= {1, 2, 3, 4}
    assert curve[1] + curve[2] + curve[3] >= 0.6 * curve.total()


def test_only_the_copies_owned_beyond_those_in_the_deck_are_added():
    short = red_deck(venues=10)
    owned = {each.name: 1 for each in short.entries} | {"Furnace": 11, "Lagoon": 9, "gear 0": 0}
    found = mended(short, FURNACE, LAGOON, owned=owned)
    assert moves(found) == [(1, "Furnace", "main"), (2, "Lagoon", "main")]
    assert found.notes[-1].endswith("not in your collection: 1 gear 0.")


@pytest.mark.parametrize(
    ("decklist", "missing"),
    [
        (deck(being=8, venue=15), ["These sets have 8 Beings; a deck needs 10."]),
        (deck(headliner=0), ["These sets have 0 Headliners; a deck needs 1."]),
        (
            deck(STAR, headliner=0, being=9, venue=15),
            ["These sets have 9 Beings besides the Headliner; a deck needs 10."],
        ),
        (
            deck(banned=("gear 0",)),
            ["These sets have 1 Gear, leaving out what is banned; a deck needs 2."],
        ),
        (
            deck(being=10, drop=10, venue=12, quest=4, gear=1),
            [
                "These sets have 1 Gear; a deck needs 2.",
                "To reach 40 it then needs 1 more card from among "
                "Venues, Beings, Drops, Gear or Tokens.",
            ],
        ),
        (
            replace(deck(token=3, being=10), house_rules={"token_cards": "outside_deck"}),
            [
                "These sets have 39 cards that fit in one deck; a deck needs 40. "
                "That takes 1 more card from among Venues, Beings, Drops, Quests or Gear."
            ],
        ),
        (replace(deck(), players=3), ["3 players: Rave Realm is for exactly 2."]),
    ],
)
def test_what_is_missing_is_said_exactly(decklist, missing):
    assert mended(decklist) == Repair(missing=tuple(missing))
