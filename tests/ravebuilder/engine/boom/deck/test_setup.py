"""Legality, dealing and seating."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravebuilder.engine.boom.play.terms import Phase
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, UnreadableLine, Zone
from ravebuilder.engine.legality.house_rules import Choice
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from tests.ravebuilder.engine.boom.table import card


def deck(battlers=0, specials=0, face_up=0, unknown=0, players=None, **house_rules):
    entries = [
        *(Entry(f"c{n}", 1, Zone.MAIN, card(f"c{n} {n}/{99 - n % 99}")) for n in range(battlers)),
        Entry("Dud", specials, Zone.MAIN, card("Dud:")),
        Entry("Up", face_up, Zone.BATTLE, card("Up 5/5")),
        Entry("Who", unknown, Zone.MAIN, None),
    ]
    entries = tuple(entry for entry in entries if entry.count)
    return Decklist(entries, players=players, house_rules=house_rules)


def codes(slug, *counts, **more):
    return [problem.code for problem in FORMATS[slug].check(deck(*counts, **more)).problems]


def arranged(slug, *decks, **more):
    return Matchup.arrange([Contender("Deck", FORMATS[slug], each) for each in decks], **more)


@pytest.mark.parametrize(("players", "least"), list(enumerate([32, 32, 40, 50, 60, 70, 80], 2)))
def test_bb1_bb2_bb3_a_battle_table_needs_32_cards_and_10_a_player(players, least):
    assert codes("battle-table", least - 1, 1, players=players) == []
    assert codes("battle-table", least - 1, players=players) == ["deck_size"]


@pytest.mark.parametrize(
    ("slug", "cards", "problems"),
    [
        ("battle-table", {"battlers": 90, "players": 1}, ["player_count"]),
        ("battle-table", {"battlers": 80, "players": 9}, ["player_count"]),
        ("battle-table", {"battlers": 12, "specials": 20, "players": 3}, []),  # BB7
        ("battle-table", {"battlers": 11, "specials": 21, "players": 3}, ["too_few_battle_cards"]),
        ("battle-table", {"battlers": 7, "specials": 24, "unknown": 1}, ["unknown_card"]),
        ("battle-hand", {"battlers": 6, "face_up": 4}, []),  # BG6: four of one card
        ("battle-hand", {"battlers": 6, "face_up": 3}, ["deck_size", "battle_deck_size"]),
        ("battle-hand", {"specials": 500, "face_up": 5}, ["battle_deck_size"]),
        ("top-raver-table", {"battlers": 14}, []),
        ("top-raver-table", {"battlers": 13, "specials": 1}, ["deck_size"]),  # BT5
        ("top-raver-table", {"battlers": 63, "players": 9}, []),  # BT1
        ("top-raver-table", {"battlers": 63, "players": 1}, ["player_count"]),
        ("top-raver-hand", {"battlers": 7}, []),  # BT2
        ("top-raver-hand", {"battlers": 6}, ["deck_size"]),
        ("top-raver-hand", {"battlers": 20, "specials": 3}, []),
        ("top-raver-hand", {"battlers": 17, "face_up": 4}, ["deck_size"]),
        ("top-raver-hand", {"battlers": 20, "unknown": 1}, ["unknown_card"]),
        ("top-raver-hand", {"battlers": 5, "unknown": 1}, ["deck_size", "unknown_card"]),
    ],
)
def test_each_bound_from_both_sides(slug, cards, problems):
    assert codes(slug, **cards) == problems


def test_bt5_the_specials_house_rule_counts_them():
    def codes_with_specials(*counts):
        listed = FORMATS["top-raver-hand"].under(deck(*counts), None, {"specials": True})
        return [problem.code for problem in FORMATS["top-raver-hand"].check(listed).problems]

    assert (codes_with_specials(6, 1), codes_with_specials(20, 1)) == ([], ["deck_size"])


def test_an_unreadable_line_could_be_the_missing_cards():
    listed = Decklist(deck(3).entries, (UnreadableLine(1, "1.5 c"),))
    for slug in ("battle-table", "battle-hand", "top-raver-table", "top-raver-hand"):
        assert FORMATS[slug].check(listed).verdict == "unverified"


def test_a_hand_that_is_too_small_for_its_players_gets_a_warning():
    [warning] = FORMATS["battle-hand"].check(deck(7, face_up=4)).warnings
    assert "hands of 11 need 3 players. For 2, make it 16 cards." in warning.message
    assert FORMATS["battle-hand"].check(deck(7, face_up=4, players=3)).warnings == ()


def test_bt1_more_than_four_gets_a_note():
    warnings = FORMATS["top-raver-table"].check(deck(35, players=5)).warnings
    assert [warning.code for warning in warnings] == ["many_players"]


@pytest.mark.parametrize(
    ("slug", "cards", "seats", "dealt", "left_over", "next_needs"),
    [
        ("battle-table", {"battlers": 32, "players": 3}, 3, 10, 2, 8),
        ("battle-table", {"battlers": 32}, 3, 16, 0, 8),  # BB4
        ("battle-table", {"battlers": 9, "specials": 41}, 2, 25, 0, 3),
        ("battle-table", {"battlers": 99, "players": 8}, 8, 12, 3, None),
        ("battle-table", {"battlers": 20}, 0, 10, 0, 12),
        ("top-raver-table", {"battlers": 45, "specials": 9}, 6, 20, 5, 4),  # BT2
    ],
)
def test_a_table_says_how_it_goes_round(slug, cards, seats, dealt, left_over, next_needs):
    table = FORMATS[slug].check(deck(**cards)).to_json()["table"]
    facts = (table["seats"], table["dealt"], table["left_over"], table["next_player_needs"])
    assert facts == (seats, dealt, left_over, next_needs)


def test_bt3_bg10_top_raver_sets_leftovers_aside_and_the_dealer_moves_on():
    table = arranged("top-raver-table", deck(23, 2, players=3)).table
    state = table.deal(1, 0)
    assert ([p.held() for p in state.players], len(state.set_aside)) == ([7, 7, 7], 2)
    assert [table.deal(1, game).actor for game in range(4)] == [0, 1, 2, 0]


def test_bb5_bb6_battle_decks_are_chosen_in_secret_and_leftovers_wait_for_a_winner():
    state = arranged("battle-table", deck(32, players=3)).table.deal(1, 0)
    for _ in range(11):
        state.apply(state.legal_actions()[0])
    assert [len(each["battle_deck"]) for each in state.view(1)["players"]] == [0, 4, 0]
    state.apply(state.legal_actions()[0])
    view = state.view(1)
    assert [len(each["battle_deck"]) for each in view["players"]] == [4, 4, 4]
    assert (view["leftovers"], view["boom_pile"]) == (2, [])
    while not state.rounds:
        state.apply(state.legal_actions()[0])
    assert sorted(player.held() for player in state.players) == [9, 9, 14]


@pytest.mark.parametrize(("battlers", "specials", "players"), [(9, 23, 2), (32, 900, 8)])
def test_bb7_every_deal_gives_each_player_a_battle_deck(battlers, specials, players):
    table = arranged("battle-table", deck(battlers, specials, players=players)).table
    for game in range(4):
        state = table.deal(1, game)
        while state.phase == Phase.SETUP:
            state.apply(state.legal_actions()[0])
        assert {(len(p.battle_deck), p.held()) for p in state.players} == {
            (4, (battlers + specials) // players)
        }


def test_bg1_a_hand_keeps_its_battle_deck_and_is_shuffled_for_each_game():
    table = arranged("battle-hand", deck(12, face_up=4), deck(12, face_up=4)).table
    players = [table.deal(1, game).players[0] for game in (0, 1)]
    assert [[each.name for each in player.battle_deck] for player in players] == [["Up"] * 4] * 2
    assert players[0].pile.cards() != players[1].pile.cards()


@pytest.mark.parametrize(
    ("slug", "decks", "more", "reason"),
    [
        ("battle-hand", [deck(12, 0, 4), deck(13, 0, 4)], {}, "these have 16 and 17 cards"),
        (
            "battle-hand",
            [deck(6, 0, 4)] * 3,
            {},
            "32 or more cards in all, and these hands have 30",
        ),
        ("battle-hand", [deck(6, 0, 4)] * 9, {}, "2 to 8 hands, not 9"),
        ("top-raver-hand", [deck(7)], {}, "2 or more hands, not 1"),
        ("top-raver-hand", [deck(7, 1), deck(8)], {}, "7 and 8 cards, without their Specials"),
        ("top-raver-hand", [deck(7)] * 2, {"players": 3}, "2 hands seat 2 players, not 3"),
        ("battle-table", [deck(32)] * 2, {}, "one deck, dealt out"),
        ("battle-table", [deck(32)], {"players": 4}, "a table of 4 needs 40 or more"),
        ("top-raver-table", [deck(455, players=65)], {}, "at most 64 players"),
    ],
)
def test_decks_that_cannot_play_together_are_refused(slug, decks, more, reason):
    with pytest.raises(RefusalError, match=reason):
        arranged(slug, *decks, **more)


POOL = [
    *(f"p{n} {n % 3}/{n % 4}/{n % 5} {'DJ' if n % 4 else 'MC Boom'}" for n in range(12)),
    *("Star 2/2/2 Special", "Dud:", "Encore: Take an extra turn.", "Grab: Take the Boom Pile."),
    "Cut: An opponent misses a go. Shuffle each opponent's pile.",
    "Theft: Take the top 3 cards of an opponent's pile.",
    "Monitors: While active, your DJs get +1 Blue.",
]


def every_card(state):
    cards = state.boom_pile + state.extras + state.burned + state.set_aside
    for player in state.players:
        cards += player.battle_deck + player.pile.cards() + player.specials()
        cards += [player.played] if player.played else []
    return Counter(each.name for each in cards)


@given(st.data(), st.sampled_from(["battle-table", "top-raver-table"]), st.integers(2, 8))
def test_no_card_is_ever_made_or_lost(data, slug, players):
    choices = [rule for rule in FORMATS[slug].house_rules if isinstance(rule, Choice)]
    rules = {rule.name: data.draw(st.sampled_from(list(rule.meanings))) for rule in choices}
    seed = data.draw(st.integers(0, 2**32))
    entries = tuple(Entry(c.name, max(players - 1, 2), Zone.MAIN, c) for c in map(card, POOL))
    matchup = arranged(slug, Decklist(entries, players=players), house_rules=rules)
    dealt = {
        e.name: e.count for e in entries if rules.get("specials", True) or not e.card.is_special
    }
    state, chooser = matchup.table.deal(seed, 0), random.Random(seed)
    while state.result is None:
        assert every_card(state) == dealt
        state.apply(chooser.choice(state.legal_actions()))
    assert every_card(state) == dealt
    assert state.result.ending != "unfinished"
