"""Charts, free slots, sample hands and odds."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from decks.models import Deck
from decks.starters import STARTERS
from ravebuilder.engine.realm.deck.draws import sample_hand

SHEET = """Name,Type,Cost,Colour,Vibe,Stamina,Crew,Text
Star,Headliner,4,,2,2,3,
Field,Venue,,Green,,,,
Delta,Venue,,Green/Blue,,,,
Sprite,Being,1 Green,,1,1,1,
Whale,Being,7 Blue Blue,,9,9,2,
Beads,Party Favor,2,,,,,Create 5 Kandi.
Trick,Instant,1,,,,,
Task,Quest,1,,,,,
Pack,Gear,1,,,,,
Chip,Token,,,,,,
"""


@pytest.fixture
def deck_of(make_deck, make_set):
    sets = [make_set(SHEET)]

    def make(text, **house_rules):
        deck = make_deck(text.replace(", ", "\n"), sets)
        Deck.objects.filter(pk=deck.pk).update(house_rules=house_rules)
        return Deck.objects.get(pk=deck.pk)

    return make


def charts(api, deck):
    found = api.get(f"/api/v1/decks/{deck.pk}/charts/").json()["charts"]
    return {c["id"]: {bar["label"]: bar["values"] for bar in c["bars"]} for c in found}


def test_the_charts_count_the_list(api, deck_of):
    found = charts(api, deck_of("Star, 9 Field, 4 Delta, 3 Sprite, 2 Whale, 2 Beads, Chip"))
    assert {k: v for k, v in found["curve"].items() if any(v)} == {
        "2": [3, 2],
        "4": [1, 0],
        "7+": [2, 0],
    }
    assert found["colours"] == {"Blue": [4, 4], "Green": [13, 3]}
    # Both copies of Beads are among 15 of the 21; the Crew needs both Whales and every Sprite.
    assert found["wins"]["PLUR Master"] == [pytest.approx(15 * 14 / (21 * 20))]
    all_five = 15 * 14 * 13 * 12 * 11 / (21 * 20 * 19 * 18 * 17)
    assert found["wins"]["Complete the Crew"] == [pytest.approx(all_five)]


@pytest.mark.parametrize("starter", [each for each in STARTERS if each.aim], ids=lambda s: s.id)
def test_a_starters_likeliest_win_is_the_one_that_it_was_built_for(api, starter):
    deck = Deck.objects.get(pk=starter.id)
    wins = charts(api, deck)["wins"]
    assert max(wins, key=wins.get) == deck.rules.game.endings[starter.aim]


def test_boom_ravers_charts_hold_each_card_with_stats(api):
    deck = Deck.objects.get(pk="all-style")
    pinks = Counter(min(c.pink // 20, 4) for c, e in deck.decklist().known for _ in range(e.count))
    assert charts(api, deck)["pink"] == {f"{20 * band}+": [pinks[band]] for band in range(5)}


def test_49_of_the_1536_counts_in_range_use_exactly_the_free_slots(deck_of):
    deck = deck_of("Star, Field, Sprite, Trick, Task, Pack, Chip")
    decklist = deck.decklist(deck.owner)
    ranges = [(1, 1), (12, 15), (10, 13), (10, 13), (2, 4), (2, 3), (0, 3)]
    rooms = []
    for counts in product(*(range(least, most + 1) for least, most in ranges)):
        entries = [replace(e, count=n) for e, n in zip(decklist.entries, counts, strict=True)]
        rooms.append(deck.rules.check(replace(decklist, entries=tuple(entries))).free_slots.room)
        assert rooms[-1] == 40 - sum(counts)
    assert (len(rooms), rooms.count(0)) == (1536, 49)


@pytest.mark.parametrize(
    ("text", "rules", "left"),
    [
        ("", {}, 3),
        ("14 Field", {}, 1),
        ("14 Field", {"headliner_in_deck": False}, 2),
        ("2 Chip", {"token_cards": "outside_deck"}, 3),
    ],
)
def test_the_free_slots_follow_the_house_rules(deck_of, text, rules, left):
    deck = deck_of(text, **rules)
    assert deck.verdict(deck.owner).to_json()["free_slots"] == left


@pytest.mark.parametrize(
    ("venues", "percent"), {12: 59.74, 13: 61.16, 14: 61.37, 15: 60.45}.items()
)
def test_the_odds_of_two_or_three_venues(api, browser, deck_of, venues, percent):
    deck = deck_of(f"Star, {venues} Field, {39 - venues} Sprite")
    turns = api.get(f"/api/v1/decks/{deck.pk}/odds/?of=Venues&least=2&most=3").json()["turns"]
    assert round(100 * turns[0]["going_first"], 2) == percent
    assert f"{percent}% of hands" in browser.get(f"/decks/{deck.pk}/hands/").text


def test_the_starter_skips_a_draw_and_tokens_set_aside_are_not_drawn(api, deck_of):
    deck = deck_of("Star, Whale, 35 Field, 3 Chip", token_cards="set_aside")
    turns = api.get(f"/api/v1/decks/{deck.pk}/odds/?of=Whale").json()["turns"]
    assert turns[3] == {"turn": 3, "going_first": 9 / 36, "going_second": 10 / 36}


@pytest.mark.parametrize(
    ("rule", "sizes"),
    [
        ("first_free", [7, 7, 6, 5, 4, 3, 2, 1]),
        ("none_free", [7, 6, 5, 4, 3, 2, 1]),
        ("one_only", [7, 7]),
    ],
)
def test_mulligans_follow_the_house_rule(api, deck_of, rule, sizes):
    deck = deck_of("Star, 20 Field, 19 Sprite", mulligans=rule)
    url = f"/api/v1/decks/{deck.pk}/hand/?seed=4&mulligans="
    hands = [api.get(f"{url}{number}").json() for number in range(len(sizes))]
    assert [len(hand["opening"]) for hand in hands] == sizes
    assert [hand["may_mulligan"] for hand in hands] == [True] * (len(sizes) - 1) + [False]
    assert api.get(f"{url}{len(sizes)}").status_code == 400


def test_drawing_on_goes_through_the_queue_and_leaves_the_hand_alone(deck_of):
    deck = deck_of("Star, 5 Field, 3 Sprite, 2 Unknown Thing")
    decklist = deck.verdict(deck.owner).deck
    first, whole = sample_hand(decklist, 9, 0, 0), sample_hand(decklist, 9, 0, 50)
    assert whole.opening == first.opening
    assert Counter(whole.opening + whole.drawn) == {"Field": 5, "Sprite": 3, "Unknown Thing": 2}


def test_sample_hands_agree_with_the_exact_odds(deck_of):
    deck = deck_of("Star, 13 Field, 26 Sprite")
    decklist = deck.verdict(deck.owner).deck
    venues = [sample_hand(decklist, seed, 0, 0).opening.count("Field") for seed in range(1500)]
    assert sum(count in (2, 3) for count in venues) / 1500 == pytest.approx(0.6116, abs=0.035)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "A hand takes 7 cards"),
        ("of=Nothing&least=1", "Select a valid choice"),
        ("of=Venues&least=3&most=1", "At most 1 is fewer than at least 3"),
    ],
)
def test_the_page_says_why_it_has_no_answer(browser, deck_of, query, words):
    assert words in browser.get(f"/decks/{deck_of('').pk}/hands/?{query}").text
