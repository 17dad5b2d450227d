"""Players as targets, cards picked out by their numbers, fights, and choosing an option."""

import pytest

from ravebuilder.engine.realm.play.terms import Step

STAGES = "Instant: Choose one —\n• Destroy target Gear or Equipment.\n• You gain 5 SP."


def targets(table):
    return {label.removeprefix("Target ") for label in table.choices}


@pytest.mark.parametrize(
    ("aim", "after"),
    [("your opponent", (20, 17, 0)), ("yourself", (17, 20, 0)), ("their", (20, 20, 3))],
)
def test_any_target(table, aim, after):
    being = table.theirs("0/9")
    table.announce(table.in_hand("Instant: Deal 3 damage to any target."))
    table.do(f"Target {aim}")
    table.resolve()
    assert (table.me.stamina_points, table.opponent.stamina_points, being.fatigue) == after


def test_it_can_be_the_player_who_was_the_target(table):
    table.announce(table.in_hand("Instant: Deal 1 damage to any target. Deal 2 damage to it."))
    table.do("Target your opponent")
    table.resolve()
    assert table.opponent.stamina_points == 17


def test_one_target_player_does_all_of_the_sentence(table):
    table.announce(table.in_hand("Instant: Target player draws 2 cards and loses 2 SP. Draw 1."))
    assert targets(table) == {"yourself", "your opponent"}
    table.do("Target your opponent")
    table.resolve()
    assert [(len(p.queue), p.stamina_points) for p in (table.me, table.opponent)] == [
        (19, 20),
        (18, 18),
    ]


@pytest.mark.parametrize(
    ("words", "hit"),
    [
        ("Beings with Vibe 3 or less", "ab"),
        ("Beings with Stamina 5 or more", "a"),
        ("Beings with cost 2 or more", "bc"),
        ("Beings with Evade", "c"),
        ("tapped Beings", "b"),
        ("untapped Beings with Vibe 3 or less", "a"),
    ],
)
def test_cards_are_picked_out_by_what_they_are_now(table, words, hit):
    table.theirs("1/5", name="a")
    table.theirs("3/1", name="b", cost=2, tapped=True)
    boosted = table.theirs("3/1 Evade.", name="c", cost=3)
    table.mine("Equipment: Equipped Being gets +1/+0.", on=boosted)
    table.play(f"Party Favor: Destroy all {words}.")
    assert "".join(card.name for card in table.opponent.camp) == hit


def test_a_target_that_outgrows_the_limit_escapes(table):
    being = table.theirs("3/3")
    answer = table.in_their_hand("Instant: Target Being gets +1/+0 until end of turn.")
    table.announce(table.in_hand("Instant: Bounce target Being with Vibe 3 or less."))
    table.play(answer)
    assert table.in_play(being.card) is being


def test_an_instant_for_attackers_waits_for_an_attack(table):
    attacker = table.mine("3/3")
    ambush = table.in_their_hand("Instant: Destroy target attacking Being.")
    table.until(lambda: table.can(f"Play {ambush.name}") or table.can("Attack with"))
    table.do("Attack with")
    table.play(ambush)
    assert table.me.camp == [attacker.card]


def test_rx3_a_fight_is_no_battle(table):
    mine = table.mine("3/3 Opener, Stomp. When this battles, create a Kandi.")
    theirs = table.theirs("2/1 Evade.")
    table.play("Party Favor: Target Being you control fights target Being you don't control.")
    assert (mine.fatigue, mine.tapped, table.opponent.camp) == (2, False, [theirs.card])
    assert (table.me.kandi, table.opponent.stamina_points) == (0, 20)


def test_a_fight_needs_both_beings(table):
    mine = table.mine("3/3")
    fight = table.in_hand("Party Favor: Target Being you control fights target enemy Being.")
    assert not table.can(f"Play {fight.name}")
    theirs = table.theirs("1/1")
    answer = table.in_their_hand("Instant: Bounce target Being.")
    table.announce(fight)
    table.play(answer, mine)
    assert (table.in_play(theirs.card), theirs.fatigue) == (theirs, 0)


@pytest.mark.parametrize(("option", "after"), [("Destroy", (1, 20)), ("You gain", (0, 25))])
def test_rx6_only_the_chosen_option_happens(table, option, after):
    table.theirs("Gear")
    table.announce(table.in_hand(STAGES))
    table.do(f"Choose: {option}")
    table.resolve()
    assert (len(table.opponent.camp), table.me.stamina_points) == after


def test_rx6_an_option_without_its_target_is_not_offered(table):
    table.play(STAGES)
    assert table.me.stamina_points == 25


def test_a_choice_ends_with_its_bullets_and_is_made_anew_each_time(table):
    table.mine(
        "Gear: At your Recharge, choose one:\n• Create a Kandi.\n• Gain 2 SP.\n"
        "At your Cool Down, draw a card."
    )
    for option in ("Create", "Gain"):
        table.until(lambda: table.can("Choose"))
        table.do(f"Choose: {option}")
    table.until_step(Step.MAIN)
    assert (table.me.kandi, table.me.stamina_points, len(table.me.queue)) == (1, 22, 16)
