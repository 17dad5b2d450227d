"""Each event, moment and condition, in a position where it holds and one where it does not."""

import pytest

from ravebuilder.engine.realm.play.terms import Step
from ravebuilder.engine.realm.text.meaning.terms import Happening
from tests.ravebuilder.engine.realm.position import answer, check, play, position


def attack(table):
    table.battle(table.ace)


def blocked(table):
    table.battle(table.ace, defended_by=table.bob)


def headliner_dies(table):
    table.mine("1/1", headliner=True)
    play(table, "Destroy your Headliner.")


# A trigger, what sets it off once, and something like it that does not.
EVENTS = {
    "ENTERS": ("a Being enters", "Create a 1/1 token.", "Create a Kandi."),
    "DIES": ("a DJ dies", "Destroy each Being.", "Exile each Being."),
    "LEAVES": ("a DJ leaves play", "Exile each Being.", "Stun each Being."),
    "FATIGUED": ("a Being is fatigued", "Deal 2 fatigue to each Being.", "Destroy each Being."),
    "RETURNS": ("your Headliner returns to the DJ Booth", headliner_dies, "Destroy each Being."),
    "REACHES_CAMP": ("a Being is put into your Camp from anywhere", "Mill 1.", "Draw a card."),
    "ATTACKS": ("a Being attacks", blocked, "Tap each Being."),
    "DEFENDS": ("a Being defends", blocked, attack),
    "BATTLES": ("an opposing Being battles", blocked, attack),
    "BLOCKED": ("a DJ becomes blocked", blocked, attack),
    "UNBLOCKED": ("a DJ attacks and isn't blocked", attack, blocked),
    "HITS": ("a Being deals fatigue to a player", attack, blocked),
    "STRIKES": ("a DJ deals battle fatigue to a Being", blocked, attack),
    "DEALS": ("a DJ deals fatigue", "Target DJ fights target opposing Being.", "Lose 1 SP."),
    "DEFEATS": ("a Being defeats a Being", blocked, attack),
    "TAPS": ("a DJ becomes tapped", "Tap each Being.", "Untap each Being."),
    "UNTAPS": ("a DJ becomes untapped", "Tap each DJ, then untap them.", "Untap each Being."),
    "STUNNED": ("a DJ becomes stunned", "Stun each Being.", "Tap each Being."),
    "TARGETED": ("a DJ becomes the target of a Drop", "Tap target DJ.", "Tap each DJ."),
    "PLUS_COUNTERS": (
        "you put a +1/+1 counter on a DJ",
        "Put a +1/+1 counter on each Being.",
        "Your Beings get +1/+1.",
    ),
    "MINUS_COUNTERS": (
        "a -1/-1 counter is put on a DJ",
        "Put a -1/-1 counter on each Being.",
        "Put a +1/+1 counter on each Being.",
    ),
    "HURT": ("you are dealt fatigue", "Deal 1 fatigue to each player.", "Lose 1 SP."),
    "HURT_IN_BATTLE": (
        "your opponent is dealt battle fatigue",
        attack,
        "Deal 1 fatigue to your opponent.",
    ),
    "PLAYS": ("you play your first Drop each turn", "Gain 1 SP.", attack),
    "DRAWS": ("you draw your second card each turn", "Draw 3 cards.", "Draw a card."),
    "DISCARDS": (
        "your opponent discards a card",
        "Your opponent discards a card.",
        "Your opponent mills 1.",
    ),
    "SACRIFICES": (
        "you sacrifice a Being",
        "Each player sacrifices a Being.",
        "Destroy each Being.",
    ),
    "SCRIES": ("you scry", "Scry 0.", "Draw a card."),
    "DECLARES": ("you attack", attack, "Tap each Being."),
    "GAINS": ("you gain Stamina Points", "Each player gains 2 SP.", "Gain 0 SP."),
    "LOSES": ("your opponent loses Stamina Points", attack, blocked),
    "CREATES_KANDI": ("you create Kandi", "Create 2 Kandi.", "Receive a Kandi."),
    "GIVES_KANDI": ("you give Kandi", "Trade a Kandi.", "Receive a Kandi."),
    "RECEIVES_KANDI": ("you receive Kandi", "Your opponent gives you a Kandi.", "Create a Kandi."),
    "PAYS_KANDI": ("you pay Kandi", "As an additional cost, pay 2 Kandi.", "Give a Kandi."),
    "CREATES_GROUND_SCORE": (
        "a Ground Score is created",
        "Create a Ground Score.",
        "Create a Kandi.",
    ),
    "PAYS_GROUND_SCORE": (
        "you pay a Ground Score",
        "As an additional cost, pay 1 Ground Score.",
        "Lose 1 Ground Score.",
    ),
}


@pytest.mark.parametrize("happening", Happening, ids=lambda each: each.name)
def test_an_event_sets_its_trigger_off_once(happening):
    words, *causes = EVENTS[happening.name]
    for cause, times in zip(causes, (1, 0), strict=True):
        table = position()
        table.me.ground_score = 1
        gear = table.mine(f"Gear: Whenever {words}, put a glow counter on this.")
        cause(table) if callable(cause) else play(table, cause)
        table.until_step(Step.RE_GROUP)
        assert gear.counters.get("glow", 0) == times


@pytest.mark.parametrize(
    ("words", "turn", "step"),
    [
        ("At Cool Down", 3, Step.COOL_DOWN),
        ("At your Re-Group", 3, Step.RE_GROUP),
        ("At the start of your Dance Off", 3, Step.ATTACKING),
        ("At each Recharge", 4, Step.RECHARGE),
        ("At your opponent's Main Phase", 4, Step.MAIN),
        ("During Get Through Security", 5, Step.DRAW),
    ],
)
def test_a_moment_comes_in_its_step(words, turn, step):
    table = position()
    table.mine(f"Gear: {words}, you may gain 1 SP.")
    table.until(lambda: table.can("Yes"))
    assert (table.game.turn, table.game.step) == (turn, step)


def test_a_trigger_knows_its_amount_and_both_parties():
    table = position("Whenever this deals battle fatigue to a player, that player mills that many.")
    attack(table)
    check(table, "their queue 18")
    table = position("Whenever this is blocked by a Being, that Being gets -3/-0 this turn.")
    blocked(table)
    check(table, "my Ace; their Bob 0/3")


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("you have 3 or more Kandi", "you have more than 3 Kandi"),
        ("you have exactly 3 Kandi", "you have fewer Kandi than your opponent"),
        ("your Crew Score is 1", "your Crew Score is 2 or more"),
        ("your opponent controls a Red Being", "you control a Red Being"),
        ("you control no Quests", "a player controls a Quest"),
        ("you control a DJ and a Gear", "you control a DJ and have 4 or more Kandi"),
        ("you control a Quest or you have a Kandi", "each player controls a Gear"),
        ("there is a Being card in your Camp", "your Camp is empty"),
        ("your Headliner is in the DJ Booth", "your Headliner is on the Festival Grounds"),
        ("it is your turn", "it is your opponent's turn"),
        ("it is your Main Phase", "it is the Dance Off"),
        ("you played a Drop this turn", "you played 2 or more Drops this turn"),
        ("you didn't attack this turn", "a Being died this turn"),
        ("target DJ is untapped", "target DJ has Rush"),
        ("the greatest Vibe among Beings is 3", "the total Vibe of Beings is 3"),
        (
            "there are 2 or more card types among permanents",
            "there are 2 or more colours among Beings",
        ),
    ],
)
def test_a_condition(true, false):
    table = position()
    table.announce(table.in_hand(f"Party Favor: If {true}, gain 1 SP. If {false}, gain 2 SP."))
    answer(table, "")
    check(table, "my stamina_points 21")


def test_last_turn_is_the_one_before():
    table = position("At each Recharge, if a Being died last turn, gain 1 SP.")
    play(table, "Destroy target Red Being.")
    table.until_step(Step.MAIN, turn=6)
    check(table, "my stamina_points 21")
