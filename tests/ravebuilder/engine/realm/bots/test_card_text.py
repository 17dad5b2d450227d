"""The standard bot with text that gives it a further choice."""

import pytest

from ravebuilder.engine.realm.play.terms import Step
from tests.ravebuilder.engine.realm.play.test_queue import DIG, stack

BASS = "Instant: Deal 3 damage to any target."
FIGHT = "Party Favor: Target Being you control fights target Being you don't control."


def test_any_target_is_a_being_until_it_wins_the_game(table):
    threat = table.theirs("5/3", crew=3)
    table.in_hand(BASS)
    table.let_bot_play()
    assert table.opponent.camp == [threat.card]
    table.until_step(Step.MAIN, turn=5)
    table.opponent.stamina_points = 3
    table.theirs("5/3", crew=3)
    table.in_hand(BASS)
    table.let_bot_play()
    assert table.outcome == (0, "stamina")


@pytest.mark.parametrize(("effect", "aim"), [("draws 2", "yourself"), ("loses 9 SP", "your opp")])
def test_it_aims_at_the_right_player(table, effect, aim):
    table.in_hand(f"Party Favor: Target player {effect}.")
    assert any(label.startswith(f"Target {aim}") for label in table.let_bot_play())


def test_it_picks_a_fight_that_it_wins(table):
    table.mine("1/1")
    table.mine("4/4")
    table.theirs("5/5")
    prey = table.theirs("3/3")
    fight = table.in_hand(FIGHT)
    table.let_bot_play()
    assert (table.me.camp, table.opponent.camp) == ([fight], [prey.card])


def test_it_keeps_a_fight_that_it_would_lose(table):
    table.mine("1/1")
    table.theirs("5/5")
    fight = table.in_hand(FIGHT)
    table.let_bot_play()
    assert fight in list(table.me.hand)


@pytest.mark.parametrize(("points", "option"), [(20, "Destroy"), (2, "Gain")])
def test_it_chooses_the_option_that_it_needs(table, points, option):
    table.me.stamina_points = points
    table.theirs("Gear", cost=3)
    table.in_hand("Party Favor: Choose one:\nDestroy target Gear.\nGain 5 SP.")
    assert any(label.startswith(f"Choose: {option}") for label in table.let_bot_play())


@pytest.mark.parametrize("text", [DIG, "Scry 3, then draw a card."])
def test_it_digs_for_the_venue_that_it_lacks(table, text):
    venue = table.card("Venue")
    stack(table, table.card("1/1", cost=9), venue, table.card("1/1", cost=8))
    table.in_hand(f"Party Favor: {text}")
    table.let_bot_play()
    assert table.in_play(venue)


def test_it_discards_its_worst_card_as_a_cost(bare_table):
    table = bare_table
    table.venues("Red", "Red", "Red")
    table.game.venues_played = 1
    worst, venue = table.me.hand[0], table.in_hand("Venue")
    table.mine("0/2 {T}, Discard a card: Draw a card.")
    table.let_bot_play()
    assert (table.me.camp, venue in list(table.me.hand)) == ([worst], True)


def test_it_equips_once(table):
    venues = table.venues("Red", "Red", "Red")
    being = table.mine("1/1")
    table.in_hand("Equipment: Equipped Being gets +2/+1. Equip {1}")
    table.let_bot_play()
    assert (being.vibe, sum(venue.tapped for venue in venues)) == (3, 1)


def test_it_counts_a_discount_towards_a_win(table):
    table.venues("Red", "Red")
    table.me.kandi = 6
    table.mine("Gear: Drops you play cost 1 less.")
    table.in_hand("6/6", cost=2)
    for _ in range(2):
        table.in_hand("Party Favor: Create 2 Kandi.", cost=2)
    table.let_bot_play()
    assert table.outcome == (0, "kandi")


@pytest.mark.parametrize(
    ("mine", "theirs", "points"), [("", "", 20), ("Unblockable.", "", 19), ("", "Can't block.", 19)]
)
def test_it_attacks_past_a_being_that_cannot_stop_it(table, mine, theirs, points):
    table.mine(f"1/1 {mine}")
    table.theirs(f"5/5 {theirs}")
    table.let_bot_play()
    assert table.opponent.stamina_points == points


def test_it_counts_the_boost_that_attacking_brings(table):
    table.mine("1/1 Whenever this attacks, it gets +2/+3 until end of turn.")
    table.theirs("3/3")
    assert any(label.startswith("Attack with") for label in table.let_bot_play())


def test_it_prevents_an_attack_that_would_end_the_game(table):
    table.opponent.stamina_points = 3
    table.in_their_hand("Instant: Prevent all combat damage this turn.")
    table.attack(table.mine("3/3"))
    table.let_bot_play(seat=1)
    assert (table.outcome, table.opponent.stamina_points) == (None, 3)
