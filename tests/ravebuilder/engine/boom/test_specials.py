import re
from pathlib import Path

import pytest

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.boom.text.reader import read_text
from tests.ravebuilder.engine.boom.table import battle, card, filler, top_raver

MANUAL = Path(__file__).parents[4] / "docs" / "card-text.md"


def meaning(text):
    reading = read_text(card(f"Trick: {text}"))
    assert not reading.unread
    return [
        (e.op, e.amount, e.whom, e.pink, e.blue, e.boom, e.categories, e.lasting)
        for e in reading.effects
    ]


def played(text, rivals=2):
    others = [f"B 50/60/70 DJ | {filler(prefix, 6)}" for prefix in "bc"[:rivals]]
    table = battle(f"A 10/20/30 DJ; M 10/20/30 MC | Trick: {text}", *others)
    return table.draw_specials(0).do("Play Trick")


def numbers(table, seat):
    player = table.players[seat]
    return [tuple(player.value(each, stat) for stat in range(3)) for each in player.battle_deck]


@pytest.mark.parametrize(
    ("text", "mine", "theirs"),
    [
        ("Your card gets +10 Pink this round.", [(20, 20, 30), (20, 20, 30)], (50, 60, 70)),
        ("Swap Pink and Blue this round.", [(20, 10, 30), (20, 10, 30)], (50, 60, 70)),  # BX1
        ("While active, your DJs get +5 Blue.", [(10, 25, 30), (10, 20, 30)], (50, 60, 70)),
        (
            "Your MCs get +1 Pink and Blue and +2 Boom Score this round.",
            [(10, 20, 30), (11, 21, 32)],
            (50, 60, 70),
        ),
        ("Opposing cards get -55 Pink this round.", [(10, 20, 30)] * 2, (0, 60, 70)),
        (
            "Your card gets +1 Pink this round. Swap Pink and Blue.",  # BX2
            [(21, 10, 30)] * 2,
            (50, 60, 70),
        ),
    ],
)
def test_a_special_changes_the_numbers_that_it_names(text, mine, theirs):
    table = played(text)
    assert (numbers(table, 0), numbers(table, 2)) == (mine, [theirs])


def test_taking_a_top_card_asks_which_opponent_and_puts_it_under_the_pile():
    table = played("Take the top card of an opponent's pile.")
    assert list(table.choices) == ["Target seat 2", "Target seat 3"]
    assert (table.do("Target seat 3").pile(0), table.pile(2)) == ("c1", "c2 c3 c4 c5 c6")
    assert played("Take the top two cards of each opponent's pile.").pile(0) == "b1 b2 c1 c2"
    assert played("Take the top 99 cards of an opponent's pile.", rivals=1).held() == [8, 1]


def test_shuffling_changes_only_the_order_of_the_pile_that_it_names():
    table = played("Shuffle an opponent's pile.").do("Target seat 2")
    assert table.pile(1) != " ".join(sorted(table.pile(1).split())) == "b1 b2 b3 b4 b5 b6"
    assert table.pile(2) == "c1 c2 c3 c4 c5 c6"


def test_taking_the_boom_pile():
    table = top_raver("T 5/5; Trick: Take the Boom Pile.; A 1/1", "U 5/5; B 1/1").do("Call Pink")
    assert (table.pile(0), table.boom_pile) == ("A T U", "")


@pytest.mark.parametrize(
    ("plain", "others"),
    [
        ("Take an extra turn.", ["TAKE AN EXTRA TURN", "You get another go!", "Take 1 extra go."]),
        (
            "The next player misses a go.",
            ["Next player skips their turn.", "The player to your left misses one turn."],
        ),
        ("Each opponent misses 2 turns.", ["All other players miss two goes."]),
        (
            "Each opponent misses a go.",
            ["Your opponents miss a go.", "Each of your opponents skips their next turn."],
        ),
        ("An opponent misses a go.", ["Opponent loses a turn.", "Choose a player to miss a go."]),
        ("Take an extra turn.", ["Go again!", "Extra turn.", "When played: you may go again."]),
        ("The next player misses a go.", ["Skip the next player.", "Skip the next player's turn."]),
        (
            "Your card gets +10 Pink this round.",
            [
                "+10 Pink this turn.",
                "Gain +10 Pink until end of turn.",
                "Add 10 to your Pink this round.",
            ],
        ),
        (
            "Each opponent's card gets -5 Pink and Blue this round.",
            [
                "Your opponents get -5 to both stats this round.",
                "Opponents get -5 Pink & Blue this turn",
            ],
        ),
        ("Take the top card of each opponent's pile.", ["Take a card from each opponent."]),
        ("Take the Boom Pile.", ["Take all cards in the Boom Pile."]),
        ("Swap Pink and Blue this round.", ["Swap your Pink and Blue stats this round."]),
        ("Take the Boom Pile. You miss a go.", ["Take the Boom Pile, but skip your next turn."]),
        (
            "Your card gets +10 Pink this round.",
            ["This round, your card gains +10 Pink Style.", "Your card has +10 to Pink this round"],
        ),
        (
            "While active, your DJs get +5 Blue.",
            [
                "While Trick is active, all your DJs have +5 Blue.",
                "Your DJs get +5 Blue while active.",
            ],
        ),
        (
            "Take the top card of an opponent's pile.",
            ["Steal a card from target opponent’s stack."],
        ),
        (
            "Take an extra turn. Shuffle an opponent's pile.",
            ["Take an extra turn and shuffle an opponent's draw pile."],
        ),
    ],
)
def test_other_wordings_mean_the_same(plain, others):
    assert [meaning(text) for text in others] == [meaning(plain)] * len(others)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("Everybody swaps hats.", ""),
        ("Take an extra turn. Then give away your best card.", ""),
        ("Your card gets +10 Pink.", "how long"),
        ("Shuffle an opponent's pile and skip their next go.", ""),
        ("The next player misses a go and takes the Boom Pile.", "unclear"),
        ("Play only if you hold 4 DJs. While active, your DJs get +50 Blue.", ""),
        ("While active, take an extra turn.", "Only a change to numbers"),
        ("Take the top card of your pile.", "opponent's pile"),
    ],
)
def test_an_ability_is_simulated_whole_or_not_at_all(text, hint):
    reading = read_text(card(f"Trick: {text}\nWhile active, your MCs get +1 Pink."))
    [unread] = reading.unread
    assert (unread.text, hint in unread.hint, len(reading.effects)) == (text, True, 1)


@pytest.mark.parametrize(
    "text", ["Choose one:\nTake an extra turn.\nTake the Boom Pile.", "Go again\nif you win."]
)
def test_a_line_that_runs_on_is_one_ability(text):
    reading = read_text(card(f"Trick: {text}"))
    assert (len(reading.unread), reading.effects) == (1, ())


def test_one_boost_has_one_target():
    table = played("An opponent's card gets -10 Pink and Blue this round.").do("Target seat 3")
    assert (numbers(table, 1), numbers(table, 2)) == ([(50, 60, 70)], [(40, 50, 70)])


def test_only_a_specials_text_is_played():
    [unread] = read_text(BoomCard("A", "DJ", "Boom", 1, 1, 1, "Take an extra turn.")).unread
    assert unread.hint == "Only a Special's text is played."


def test_every_example_in_the_manual_reads():
    examples = re.findall(r"`([A-Z][^`]+\.)`", MANUAL.read_text().partition("## Boom Ravers")[2])
    assert len(examples) > 10
    assert all(meaning(text) for text in examples)
