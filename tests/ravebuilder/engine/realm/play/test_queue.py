"""Text that looks at the Queue, takes from it, or leaves a card to chance."""

import pytest

from ravebuilder.engine.core.rng import stream
from ravebuilder.engine.realm.play.terms import Step
from tests.ravebuilder.engine.realm.table import Table

DIG = "Look at the top 3 cards of your Queue. Put one into your hand and the rest on the bottom."


def stack(table, *cards):
    """Put cards on top of my Queue, the first uppermost."""
    table.me.queue.extend(reversed(cards))
    table.me.on_top += len(cards)


@pytest.fixture
def abc(table):
    kinds = {"a": "Gear", "b": "1/1", "c": "Quest"}
    cards = [table.card(kind, name=name, cost=9) for name, kind in kinds.items()]
    stack(table, *cards)
    return cards


def names(cards):
    return "".join(card.name for card in cards if len(card.name) == 1)


@pytest.mark.parametrize(
    ("placed", "drawn"),
    [
        (("Put b on top", "Put a on top"), "ab"),
        (("Put a on top", "Put b on top"), "ba"),
        (("Put a on the bottom", "Put b on top"), "bc"),
    ],
)
def test_a_scry_decides_the_next_draws(table, abc, placed, drawn):
    table.play("Instant: Scry 2, then draw 2 cards.")
    table.do(*placed)
    assert names(table.me.hand) == drawn


def test_rx8_cards_put_on_the_bottom_are_drawn_last(table, abc):
    table.play(f"Party Favor: {DIG}")
    assert set(table.choices) == {"Take a", "Take b", "Take c"}
    table.do("Take b")
    table.play("Party Favor: Draw 20 cards.")
    assert names(table.me.hand) == "b"
    table.play("Party Favor: Draw 2 cards.")
    assert names(table.me.hand) == "bac"


def test_looking_for_one_type_may_take_nothing(table, abc):
    table.play(
        "Party Favor: Look at the top 3 cards of your Queue. You may put a Being from among them "
        "into your hand. Put the rest into your Camp."
    )
    assert set(table.choices) == {"Take b", "Leave the rest"}
    table.do("Leave the rest")
    assert names(table.me.camp) == "abc"


def test_looking_at_more_cards_than_there_are(table):
    del table.me.queue[1:]
    table.play(f"Party Favor: {DIG}")
    assert (len(table.me.hand), table.me.queue) == (3, [])


def test_milling(table, abc):
    table.play("Party Favor: Mill 2.")
    assert names(table.me.camp) == "ab"


def test_only_its_player_knows_what_a_scry_saw(table, abc):
    assert table.game.view(0)["seen_on_top"] == ["a", "b", "c"]
    assert table.game.view(1)["seen_on_top"] == []
    table.in_their_hand("Instant")
    table.do("Pass")
    tops = [
        {table.game.determinize(seat, stream(n, 0, 0)).view(0)["seen_on_top"][0] for n in range(30)}
        for seat in (0, 1)
    ]
    assert tops[0] == {"a"}
    assert len(tops[1]) > 1


def test_a_search_puts_a_being_into_play_unpaid_and_shuffles(table, abc):
    dj = table.card("5/5 When this enters, create a Kandi.", cost=9, subtypes="DJ")
    table.me.queue[:0] = [dj, table.card("Instant", subtypes="DJ")]
    table.play("Party Favor: Search your Queue for a DJ and put it onto the battlefield. Shuffle.")
    table.do(f"Take {dj.name}")
    assert (table.in_play(dj).vibe, table.me.kandi) == (5, 1)
    assert table.game.view(0)["seen_on_top"] == []
    assert not any(label.startswith("Attack") for label in table.offered())  # RT17


def test_a_venue_that_is_found_can_enter_tapped(table):
    venue = table.card("Venue")
    table.me.queue.insert(0, venue)
    table.play("Party Favor: Search your Queue for a Venue and put it onto the Stage tapped.")
    assert table.in_play(venue).tapped
    table.until_step(Step.MAIN, turn=5)
    assert not table.in_play(venue).tapped


def test_any_card_can_be_discarded_at_random_and_nobody_is_asked():
    dropped = set()
    for seed in range(20):
        table = Table()
        table.pause()
        table.opponent.rng = stream(seed, 0, 1)
        table.opponent.release(0)
        for name in "abc":
            table.in_their_hand("Gear", name=name, cost=9)
        table.play("Party Favor: Opponent discards 2 cards at random.")
        dropped.add("".join(sorted(names(table.opponent.camp))))
    assert dropped == {"ab", "ac", "bc"}
