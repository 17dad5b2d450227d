"""Text that waits for a battle, or for cards to come and go, and text that limits who battles."""

import pytest

from ravebuilder.engine.realm.play.terms import Step

KANDI = "create a Kandi."


@pytest.mark.parametrize(("event", "kandi"), [("attacks", (1, 0)), ("blocks", (0, 1))])
def test_attacking_and_defending_are_told_apart(table, event, kandi):
    text = f"0/1 When this {event}, {KANDI}"
    table.battle(table.mine(text), defended_by=table.theirs(text))
    assert (table.me.kandi, table.opponent.kandi) == kandi


def test_rx2_an_attacked_headliner_does_not_defend(table):
    headliner = table.theirs(f"0/9 When this defends, {KANDI}", headliner=True)
    table.battle(table.mine("1/1"), at=headliner)
    assert (headliner.fatigue, table.opponent.kandi) == (1, 0)


def test_a_boost_for_attacking_counts_in_that_battle_and_ends_with_the_turn(table):
    starter = table.mine("3/2 Whenever this attacks, it gets +2/+0 until EOT.")
    table.battle(starter)
    assert table.opponent.stamina_points == 15
    table.offered()
    assert starter.vibe == 3


@pytest.mark.parametrize(
    ("body", "defender", "kandi"),
    [("2/2", None, 1), ("0/2", None, 0), ("2/2", "0/1", 0), ("2/2 Stomp.", "0/1", 1)],
)
def test_rx2_dealing_fatigue_to_a_player(table, body, defender, kandi):
    being = table.mine(f"{body} Whenever this deals combat damage to a player, {KANDI}")
    table.battle(being, defended_by=defender and table.theirs(defender))
    assert table.me.kandi == kandi


@pytest.mark.parametrize(
    ("fate", "kandi"),
    [
        ("Deal 1 fatigue to target Being.", 111),
        ("Destroy target Being.", 110),
        ("Bounce target Being.", 100),
    ],
)
def test_rx1_being_fatigued_dying_and_leaving(table, fate, kandi):
    table.mine(
        "1/1 When this is fatigued, create 1 Kandi. When this dies, create 10 Kandi. "
        "When this leaves play, create 100 Kandi."
    )
    table.play(f"Party Favor: {fate}")
    assert table.me.kandi == kandi


def test_another_being_entering_counts_tokens_but_not_itself_or_theirs(table):
    table.play("2/4 Whenever another Being enters under your control, you gain 1 life.")
    assert table.me.stamina_points == 20
    table.play("1/1")
    table.play("Party Favor: Create two 1/1 tokens. Your opponent creates a 1/1 token.")
    assert table.me.stamina_points == 23


@pytest.mark.parametrize("sweep", ["Destroy all Beings.", "Deal 3 damage to all Beings."])
def test_beings_that_die_together_see_each_other_go(table, sweep):
    for _ in range(3):
        table.mine(f"1/1 Whenever another Being dies, {KANDI}")
    table.play(f"Party Favor: {sweep}")
    assert table.me.kandi == 6


def test_it_is_the_being_that_set_the_trigger_off(table):
    table.mine("Gear: Whenever a Being you control attacks, it gets +1/+0 until end of turn.")
    attacker, idler = table.mine("1/1"), table.mine("1/1")
    table.battle(attacker)
    assert (attacker.vibe, idler.vibe, table.opponent.stamina_points) == (2, 1, 18)


def test_equipment_watches_only_its_own_being(table):
    wearer, other = table.mine("1/1"), table.mine("1/1")
    table.mine(f"Equipment: Whenever equipped Being attacks, {KANDI}", on=wearer)
    table.attack(wearer)
    table.battle(other)
    assert table.me.kandi == 1


def test_a_trigger_that_is_limited_works_again_next_turn(table):
    table.mine(f"Gear: Whenever you play a Drop, {KANDI} This triggers only once each turn.")
    table.play("Instant")
    table.play("Instant")
    assert table.me.kandi == 1
    table.until_step(Step.MAIN, turn=4)
    table.play("Instant")
    assert table.me.kandi == 2


def test_rx9_a_keyword_as_a_heading(table):
    table.play(f"1/1 Rush — When this enters, {KANDI}")
    table.until_offered("Attack with")
    assert table.me.kandi == 1


@pytest.mark.parametrize(
    ("mine", "theirs", "attacks", "defends"),
    [
        ("", "", True, True),
        ("This can't block.", "This can't attack.", True, True),
        ("This Being cannot attack.", "", False, False),
        ("", "This can't block.", True, False),
        ("Unblockable.", "Extend.", True, False),
    ],
)
def test_who_may_battle(table, mine, theirs, attacks, defends):
    table.mine(f"1/1 {mine}")
    table.theirs(f"1/1 {theirs}")
    table.until_step(Step.ATTACKING)
    assert table.can("Attack with") == attacks
    if attacks:
        table.do("Attack with")
    assert any(label.startswith("Defend") for label in table.offered()) == defends


def test_prevented_fatigue_is_dealt_again_next_turn(table):
    attacker = table.mine("3/3")
    table.play("Instant: Prevent all combat damage this turn.")
    table.battle(attacker)
    assert table.opponent.stamina_points == 20
    table.until_step(Step.MAIN, turn=5)
    table.battle(attacker)
    assert table.opponent.stamina_points == 17
