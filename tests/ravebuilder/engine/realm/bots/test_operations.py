"""The standard bot plays what helps it, where it helps, and holds what does not."""

import pytest

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.realm.play.terms import Step
from tests.ravebuilder.engine.realm.position import check, position


def let_it_play(table, card, step=Step.MAIN):
    """Until the card has resolved, or the step is over."""
    bot = table.bot()
    table.until_step(step)
    while (table.game.turn, table.game.step) == (3, step) and card not in table.me.camp:
        if table.game.actor == 0:
            table.game.apply(bot.choose(table.game, Rng(1, 2, 3, 4)))
        else:
            table.do(
                next(iter(e for e in table.choices if e.startswith(("Pass", "No", "Discard"))))
            )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Draw 2 cards.", "my hand: Top"),
        ("Scry 2. Draw 2 cards.", "my queue 19"),
        ("Gain 9 SP.", "my stamina_points 29"),
        ("Target player loses 5 SP.", "their stamina_points 15"),
        ("Target player creates 3 Kandi.", "my kandi 6"),
        ("Receive 2 Kandi.", "my kandi 5"),
        ("Target player discards 2 cards and loses 2 SP.", "their hand 0"),
        ("Stun target Being.", "their Bob stunned"),
        ("Tap target Being. It doesn't untap at its next Recharge.", "their Bob held"),
        ("Deal 3 fatigue to any target.", "their camp: Bob"),
        ("Deal 4 fatigue divided among any number of targets.", "their camp: Bob; my Ace"),
        ("Exile target Being.", "their exile: Bob"),
        ("Put target Being on the bottom of its owner's Queue.", "their queue 21"),
        ("Target player sacrifices a Being.", "their camp: Bob"),
        ("Put 2 +1/+1 counters on a Being.", "my Ace 4/4"),
        ("Put three -1/-1 counters on target Being.", "their camp: Bob"),
        ("Target Being gets +2 Crew.", "my Ace crew 3"),
        ("Target Being can't attack or defend.", "their Bob can't attack"),
        ("Gain control of target Being.", "my Bob"),
        ("Return a Being from your Camp to play.", "my Cal"),
        ("Return a Being from your Camp to your hand.", "my hand: Cal"),
        ("Create a 3/3 Spirit token.", "my Spirit token"),
        ("Create a token copy of target Being.", "my Bob"),
        ("Target Being becomes a 0/1 Frog.", "their Bob 0/1"),
        ("Target Gear becomes a 4/4 Being.", "my Amp 4/4"),
        ("Target Being becomes a copy of target Red Being.", "my Bob"),
        (
            'Target Being gains "At your Recharge, create a Kandi." Untap it. It gets +1/+1.',
            "my Ace 3/3",
        ),
        ("You may pay 1 Energy. If you do, create 3 Kandi.", "my kandi 6"),
        ("Choose one —\n• Lose 5 SP.\n• Destroy target Being.", "their camp: Bob"),
        ("Flip a coin. Heads, create 3 Kandi. Otherwise, create 3 Kandi.", "my kandi 6"),
        ("At the next Cool Down, create 5 Kandi.", "my camp: It"),
        ("Stun target Being. Put five +1/+1 counters on it.", "my Ace 7/7"),
    ],
)
def test_it_plays_a_helpful_card_on_a_sensible_target(text, expected):
    table = position()
    let_it_play(table, table.in_hand(f"Party Favor: {text}", name="It", cost=1))
    check(table, expected)


@pytest.mark.parametrize(
    "text",
    [
        "Give 2 Kandi.",
        "Exile target DJ.",
        "Your opponent gains control of target DJ.",
        "Put two +1/+1 counters on target Red Being.",
        "Add 2 Energy.",
        "Sacrifice a Being. Gain 1 SP.",
    ],
)
def test_it_holds_a_card_that_does_not_help(text):
    table = position()
    let_it_play(table, table.in_hand(f"Party Favor: {text}", name="It", cost=1))
    check(table, "my hand: It")


def test_it_adds_energy_for_a_card_that_it_could_not_pay_for():
    table = position()
    table.in_hand("5/5", name="Big", cost=5)
    table.in_hand("Party Favor: Add 3 Energy.", cost=1)
    table.let_bot_play()
    check(table, "my Big")


def test_it_pays_the_x_that_is_needed():
    table = position()
    let_it_play(table, table.in_hand("Party Favor: Deal X fatigue to target Being.", x_cost=True))
    check(table, "their camp: Bob")


@pytest.mark.parametrize(
    "text",
    [
        "Prevent the next 3 fatigue to target Being this turn.",
        "Prevent all fatigue that target Being would deal this turn.",
    ],
)
def test_it_saves_a_being_that_would_lose_its_battle(text):
    table = position()
    card = table.in_hand(f"Instant: {text}", cost=1)
    table.attack(table.ace)
    table.defend(table.ace, table.bob)
    let_it_play(table, card, Step.ABILITIES)
    table.until_step(Step.RE_GROUP)
    check(table, "no my camp: Ace")


def test_it_gives_no_helpful_equipment_to_its_opponent():
    table = position()
    table.me.dismiss(table.ace)
    text = "Equipped Being gets +1/+0. Whenever equipped Being attacks, draw a card."
    let_it_play(table, table.in_hand(f"Equipment: {text}", name="It"))
    check(table, "my hand: It")
