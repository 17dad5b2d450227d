"""The standard bot joins cards that do nothing apart, and keeps Energy for what is to come."""

import pytest

from ravebuilder.engine.realm.play.terms import Step

FOG = "Instant: Prevent all combat damage this turn."
PUMP = "Instant: Target Being gets +3/+3 until end of turn."


@pytest.mark.parametrize(("beings", "outcome", "left"), [(10, (0, "kandi"), 0), (9, None, 9)])
def test_it_sacrifices_every_being_only_for_the_win(bare_table, beings, outcome, left):
    bare_table.mine("Gear: Sacrifice a Being: Create a Kandi.")
    for _ in range(beings):
        bare_table.mine("0/9", crew=0)
    bare_table.let_bot_play()
    assert bare_table.outcome == outcome
    assert bool(bare_table.me.beings) == bool(left)


@pytest.mark.parametrize(
    ("cards", "ending"),
    [
        (("0/1 Tap: Deal 1 fatigue to your opponent.", "0/1 0: Untap target Being."), "stamina"),
        (
            (
                "Gear: Pay 1 Stamina Point: Gain 1 Stamina Point.",
                "Gear: Whenever you gain Stamina Points, your opponent loses 1 Stamina Point.",
            ),
            "stamina",
        ),
        (
            (
                "Gear: 0: Return target Being to its owner's hand.",
                "Gear: Whenever a Being enters, create a Kandi.",
                "0/1",
            ),
            "kandi",
        ),
        (
            (
                "Gear: 0: Deal 1 fatigue to target Being.",
                "0/30 Whenever this is dealt fatigue, create a Kandi.",
                "5/30",
            ),
            "kandi",
        ),
        (
            (
                "Gear: Sacrifice a Being: Create a 0/1 Spirit token.",
                "Gear: Whenever a Being you control dies, your opponent loses 1 Stamina Point.",
                "0/1",
            ),
            "stamina",
        ),
        (
            (
                "Gear: Pay 1 Stamina Point: Create a Ground Score.",
                "Gear: Sacrifice a Ground Score: Create a 0/1 Spirit token with Crew 1.",
            ),
            "crew",
        ),
        (
            (
                "Gear: Discard a card: Draw a card.",
                "Gear: Whenever you discard a card, create a Kandi.",
            ),
            "kandi",
        ),
    ],
)
def test_it_finds_a_loop_that_wins(bare_table, cards, ending):
    for card in cards:
        bare_table.mine(card)
    bare_table.theirs("9/40", crew=0)
    bare_table.let_bot_play()
    assert bare_table.outcome == (0, ending)


@pytest.mark.parametrize(
    ("cards", "kandi"),
    [
        (("Gear: Pay 1 Energy: Return target Being to its owner's hand.", "0/1"), 3),
        (("0/1 Pay 1 Energy: Return this to its owner's hand.",), 1),  # only in the Dance Off
    ],
)
def test_it_goes_round_a_loop_as_often_as_it_can(bare_table, cards, kandi):
    bare_table.venues("Red", "Red", "Red")
    bare_table.mine("Gear: Whenever a Being enters, create a Kandi.")
    bare_table.me.kandi = 5
    *_, being = map(bare_table.mine, cards)
    bare_table.let_bot_play()
    assert bare_table.me.kandi == 5 + kandi
    assert bare_table.in_play(being.card)


@pytest.mark.parametrize("price", ["Tap", "Pay 1 Energy"])
def test_it_takes_a_small_gain_in_a_race_that_its_deck_is_not_in(bare_table, price):
    bare_table.venues("Red", "Red")
    bare_table.mine(f"Gear: {price}: Create a Kandi. Once a turn.")
    bare_table.mine(f"Gear: {price}: Deal 1 fatigue to your opponent. Once a turn.")
    bare_table.let_bot_play()
    assert (bare_table.me.kandi, bare_table.opponent.stamina_points) == (1, 19)


def test_it_spends_its_energy_on_a_loop_in_hand_and_not_on_a_better_being(bare_table):
    table = bare_table
    table.venues("Red", "Red")
    table.in_hand("6/6", cost=2, crew=3)
    table.in_hand("0/1 When this enters, create a Kandi.", cost=0, crew=0)
    table.in_hand("Gear: Pay 1 Stamina Point: Return target Being to its owner's hand.", cost=2)
    table.let_bot_play()
    assert table.outcome == (0, "kandi")


def test_it_gives_up_progress_on_the_way_round_a_loop(bare_table):
    bare_table.me.kandi = 1
    bare_table.mine("Gear: Pay 1 Kandi: Create two Ground Scores.")
    bare_table.mine("Gear: Sacrifice a Ground Score: Create a Kandi.")
    bare_table.let_bot_play()
    assert bare_table.outcome == (0, "kandi")


def test_it_sets_up_a_card_that_counts_something(bare_table):
    table = bare_table
    table.venues("Red", "Red")
    table.in_hand(
        "Instant: Deal 2 fatigue to your opponent for each Ground Score you have.", cost=1
    )
    table.in_hand("Instant: Create 10 Ground Scores. You lose 15 Stamina Points.", cost=1)
    table.let_bot_play()
    assert table.outcome == (0, "stamina")


@pytest.mark.parametrize(
    "loop",
    [
        "Whenever a Being you control enters, you may create a 1/1 Being token with Crew 1.",
        "Whenever you gain Stamina Points, you may gain 1 Stamina Point.",
    ],
)
def test_it_stops_a_loop_that_it_need_not_go_on_with(bare_table, loop):
    bare_table.mine(f"Gear: {loop}")
    bare_table.in_hand("1/1 When this enters, gain 1 Stamina Point.", cost=0)
    bare_table.let_bot_play()
    assert bare_table.me.crew >= 10 or bare_table.me.stamina_points > 50
    assert bare_table.outcome in (None, (0, "crew"))


def test_it_keeps_a_tap_for_a_being_that_could_battle(bare_table):
    bare_table.venues("Red")
    bare_table.theirs("9/9")
    tap = bare_table.in_hand("Instant: Tap target Being.", cost=1)
    bare_table.let_bot_play()
    assert tap in list(bare_table.me.hand)


def test_it_leaves_a_loop_that_gains_nothing(bare_table):
    bare_table.mine("Gear: 0: Return this to its owner's hand.")
    bare_table.mine("Gear: Whenever a Gear enters, scry 1.")
    assert len(bare_table.let_bot_play()) < 5


def test_it_finds_a_win_of_three_cards_and_an_attack(bare_table):
    table = bare_table
    table.venues(*["Red"] * 4)
    table.opponent.stamina_points = 7
    table.mine("1/1")
    table.in_hand("7/7", cost=4, crew=3)
    table.in_hand("2/1 Rush.", cost=1)
    table.in_hand("Party Favor: Deal 2 fatigue to your opponent.", cost=2)
    table.in_hand("Equipment: Equipped Being gets +2/+0.", cost=1)
    table.let_bot_play()
    assert table.outcome == (0, "stamina")


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Sacrifice another Being: Target Being gets +2/+0 until end of turn.", "stamina"),
        ("Sacrifice another Being: Put a +1 Crew counter on this.", "crew"),
    ],
)
def test_it_feeds_every_being_to_one_that_then_wins(bare_table, text, ending):
    bare_table.mine("1/1 Evade.", crew=0)
    bare_table.mine(f"0/1 {text}", crew=0)
    for _ in range(10):
        bare_table.mine("0/1", crew=0)
    bare_table.theirs("0/9", crew=0)
    bare_table.let_bot_play()
    assert bare_table.outcome == (0, ending)


def test_it_joins_two_boosts_that_are_useless_apart(bare_table):
    table = bare_table
    table.venues("Red", "Red")
    table.mine("1/1")
    table.theirs("0/40", crew=0)
    table.in_hand("Instant: Target Being gets +19/+0 until end of turn.", cost=1)
    table.in_hand("Instant: Target Being gains Evade until end of turn.", cost=1)
    table.let_bot_play()
    assert table.outcome == (0, "stamina")


def test_it_sacrifices_a_being_for_what_its_death_brings(bare_table):
    bare_table.mine("Gear: Tap, sacrifice a Being: Scry 1.")
    bare_table.mine("3/3")
    spent = bare_table.mine("0/1 When this dies, create two 3/3 Spirit tokens.", crew=0)
    bare_table.theirs("9/9")
    bare_table.let_bot_play()
    assert bare_table.me.camp == [spent.card]


@pytest.mark.parametrize("answer", [FOG, "Instant: Stun target Being."])
@pytest.mark.parametrize(("points", "is_played"), [(5, False), (20, True)])
def test_it_keeps_energy_for_the_answer_to_a_lethal_attack(bare_table, answer, points, is_played):
    table = bare_table
    table.venues("Red", "Red")
    table.me.stamina_points = points
    table.theirs("5/5 Evade.")
    table.in_hand(answer, cost=2)
    being = table.in_hand("6/6", cost=2, crew=3)
    table.let_bot_play()
    assert bool(table.in_play(being)) == is_played


def test_it_boosts_once_defenders_are_chosen(bare_table):
    table = bare_table
    table.venues("Red")
    attacker, defender = table.mine("2/2"), table.theirs("4/4")
    pump = table.in_hand(PUMP, cost=1)
    table.let_bot_play(until=lambda: table.game.step > Step.ATTACKING)
    assert pump in list(table.me.hand)
    table.defend(attacker, defender)
    table.let_bot_play()
    assert (table.me.camp, table.opponent.camp) == ([pump], [defender.card])
