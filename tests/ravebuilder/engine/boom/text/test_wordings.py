"""Many wordings, one meaning. Both sheets of Specials are model-written."""

import re

import pytest

from cards.models import CardSet
from tests.processes import CHECKOUT
from tests.ravebuilder.engine.boom.wordings import DESIGNER, HERE, explained, meaning, rows

PLAINLY = {
    "Rewind Ronnie": "Take an extra turn.",
    "Queue Jumper": "The next player misses 1 turn.",
    "Sticky Fingers": "Take the top card of an opponent's pile.",
    "Lucky Whistle": "Your card gets +10 Pink this round.",
    "Blue Smoke": "While active, your cards get +15 Blue.",
    "Lost Property": "Take the Boom Pile.",
    "Tent Swap": "Shuffle each opponent's pile.",
    "Power Cut": "Lowest number wins this round.",
    "Wet Blanket": "Each opponent's card gets -20 Pink and Blue this round.",
    "Bouncer Barry": "Burn an opponent's Special.",
    "Wrong Way Wendy": "Reverse the turn order.",
    "Photo Finish": "While active, you win ties.",
    "Round of Drinks": "Take the top card of each opponent's pile. Burn this.",
    "Safety Blanket": "If you lose this round, you keep your card.",
    "Megaphone": "Double your Pink and Blue this round.",
}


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
        (
            "Take the Boom Pile.",
            [
                "Take all cards in the Boom Pile.",
                "Scoop the whole Boom Pile and add it to the bottom of your pile.",
            ],
        ),
        ("An opponent misses a go.", ["Choose a player. They must skip their next turn."]),
        (
            "Take an extra turn.",
            ["Play this card to have another go.", "Immediately take another turn!"],
        ),
        (
            "Your card gets +20 Blue this round.",
            ["Boost your Blue Skill by 20 for one round.", "Add +20 to your Blue stat this round."],
        ),
        (
            "Each opponent's card gets -5 Pink this round.",
            ["All other players lose 5 Pink Style this round."],
        ),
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
        (
            "+5 Blue this round.",
            ["Play with your attack. Add 5 to Blue.", "+5 Blue until the round is over."],
        ),
        (
            "+5 Blue for 2 rounds. Burn this card.",
            ["+5 Blue. Burn this after 2 turns.", "While active, +5 Blue. Burns after 2 rounds."],
        ),
        (
            "While active, +5 Blue. When you win a round, burn this card.",
            ["+5 Blue. Burn this card when you win a round."],
        ),
        (
            "The next time you win a round, draw a card. Burn this card.",
            ["When you win a round, draw a card. Burn after use."],
        ),
        (
            "+5 Blue this round. If you win, go again.",
            ["+5 Blue this round. If it wins, go again."],
        ),
        (
            "If you have an MC, your MCs get +5 Blue this round.",
            ["If you have an MC, it gets +5 Blue this round."],
        ),
        (
            "Rearrange your Battle Deck.",
            ["Rearrange your Battle Deck. It doesn't count as your usual rearrange."],
        ),
        (
            "Flip a coin. If heads, go again.",
            [
                "Toss a coin. Heads: go again. Tails: no effect.",
                "Flip a coin and call it. If you are right, go again.",
            ],
        ),
        ("Burn all Specials. Burn this card.", ["Burn every Special, this one included."]),
        ("At the end of this round, draw a card.", ["Win or lose, draw a card."]),
        (
            "Each opponent misses a go.",
            [
                "Each opponent is stuck in the fog and misses a go.",
                "Each opponent misses a go - what a shame!",
            ],
        ),
        (
            "Choose one: you can't call Pink this round; or you can't call Blue this round.",
            ["Name a colour. You can't call that colour this round."],
        ),
    ],
)
def test_other_wordings_mean_the_same(plain, others):
    assert meaning(plain)
    assert [meaning(text) for text in others] == [meaning(plain)] * len(others)


def test_a_card_can_call_itself_by_one_end_of_its_name():
    text = "Maud turns up in wellies. Go again, then burn Maud."
    assert meaning(text, "Muddy Maud") == meaning("Go again. Burn this card.") is not None
    assert meaning(text, "Muddy Mabel") is None


@pytest.mark.parametrize(
    "text",
    [
        "Play when you win a round. +5 Blue this round.",
        "Play when the cards are revealed. Opponents must play a random card.",
        "Play when an opponent attacks. Cancel it.",
        "Play when you are losing. Take the Boom Pile.",
        "Whenever you lose a round, replay the round.",
        "Whenever another player wins with a DJ, go again.",
        "If you have 4 Boom Cards, you win.",
        "The attacking card gets +20 Pink.",
        "Play on your turn. Sit this round out.",
        "Play when you lose a round. Take the Boom Pile.",
        "Play when someone sneezes.\nGo again.",
        "Go again. Your DJs get +5 Blue.",
        "Go again. Everyone else does too, mate!",
        "Burn one of your Specials, including this one.",
        "Go again. No tie-breaker is needed.",
        "Flip a coin. Heads: go again. Heads: nothing happens.",
        "Your next Defend gets +5. If it wins, go again.",
        "If you win, +5 Blue until the end of the next round.",
        "If you win, go again, and win or lose, draw a card.",
        "+5 Blue this round. Burn this card after 2 rounds.",
        "Play after you attack. +5 Blue.",
    ],
)
def test_a_near_wording_with_another_meaning_is_not_read(text):
    assert meaning(text) is None


@pytest.mark.parametrize("row", rows(DESIGNER), ids=lambda row: row["Name"])
def test_a_designers_card_means_what_its_plain_wording_does(row):
    assert meaning(row["Text"], row["Name"]) == meaning(PLAINLY[row["Name"]]) is not None


@pytest.mark.django_db
def test_the_cards_mean_the_same_in_an_imported_set(run):
    outcome = run("import_cards", DESIGNER, "--set=designer")
    assert (outcome.status, "Not simulated" in outcome.out) == (0, False)
    stored = [each.printed for each in CardSet.objects.get(pk="designer").cards.all()]
    assert {card.name: meaning(card.rules_text, card.name) for card in stored} == {
        name: meaning(text) for name, text in PLAINLY.items()
    }


def test_written_specials_keep_their_meanings():
    """A blank meaning is of a text that is not read."""
    for name, text, expected in map(dict.values, rows(HERE / "written_specials.csv")):
        assert (explained(text, name) if meaning(text, name) else "") == expected, text


def test_every_example_in_the_manual_reads():
    manual, _, unread = (CHECKOUT / "docs/specials.md").read_text().partition("## What is not read")
    example = re.compile(r"`([A-Z+][^`]+[.!])`")
    assert len(example.findall(manual)) > 50
    assert [text for text in example.findall(manual) if not meaning(text)] == []
    assert [text for text in example.findall(unread) if meaning(text)] == []
