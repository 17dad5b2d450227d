"""Each operation in a played position. What is expected follows from the text and the rules."""

import pytest

from ravebuilder.engine.realm.play.program import Operation
from ravebuilder.engine.realm.play.terms import Step
from tests.ravebuilder.engine.realm.position import answer, check, play, position

# The text of a Party Favor, the answers to its questions, and what is then so.
AT_ONCE = [
    ("Draw a card.", "", "my hand: Top; my queue 20"),
    ("Your opponent mills 2.", "", "their queue 18"),
    ("Scry 1. Draw a card.", "Put Top on the bottom", "no my hand: Top; my hand 3"),
    ("Shuffle your Camp into your Queue. Shuffle your Queue.", "", "my queue 22; no my camp: Cal"),
    ("Look at your opponent's hand.", "", "their hand: Card 4."),
    ("Gain 2 SP. Your opponent loses 3 SP.", "", "my stamina_points 22; their stamina_points 17"),
    ("Create 2 Kandi and create a Ground Score.", "", "my kandi 5; my ground_score 1"),
    ("Give 2 Kandi.", "", "my kandi 1; their kandi 5"),
    ("Receive 5 Kandi.", "", "my kandi 6; their kandi 0"),
    ("Trade 2 Kandi.", "", "my kandi 3; their kandi 3"),
    ("You may pay 2 Kandi. If you do, draw a card.", "Yes", "my kandi 1; my hand: Top"),
    ("You may pay 4 Kandi. If you don't, lose 1 SP.", "", "my kandi 3; my stamina_points 19"),
    ("You may pay 2 Energy. If you do, gain 1 SP.", "Yes", "my energy 1; my stamina_points 21"),
    ("You may pay {X}. If you do, gain X SP.", "Yes; X is 2", "my energy 1; my stamina_points 22"),
    ("Add 2 Green Energy.", "", "my energy 5"),
    ("Tap target Being.", "Bob", "their Bob tapped; no their Bob stunned"),
    ("Stun each Being. Unstun your Beings.", "", "their Bob stunned; no my Ace tapped"),
    ("Tap each Being. Untap those Beings.", "", "no their Bob tapped; no my Ace tapped"),
    ("Target Being doesn't untap at its next Recharge.", "Bob", "their Bob held"),
    ("Deal 2 fatigue to each Being.", "", "my camp: Ace; their Bob fatigue 2"),
    ("Deal 2 fatigue to target Being. Heal 1 fatigue from it.", "Bob", "their Bob fatigue 1"),
    (
        "Deal 3 fatigue divided among any number of targets.",
        "Bob; Bob; your opponent",
        "their Bob fatigue 2; their stamina_points 19",
    ),
    ("Target DJ fights target opposing Being.", "", "my camp: Ace; their Bob fatigue 2"),
    ("Put 2 +1/+1 counters on a Being.", "Ace", "my Ace 4/4; my Ace 2 +1/+1"),
    (
        "Put 3 glow counters on target Gear. Remove a glow counter from it. "
        "Gain 1 SP for each glow counter on it.",
        "",
        "my Amp 2 glow; my stamina_points 22",
    ),
    ("Exile target Being.", "Bob", "their exile: Bob; no their camp: Bob"),
    (
        "Exile target Being. Its controller gains SP equal to its Vibe.",
        "Bob",
        "their stamina_points 23",
    ),
    (
        "Stun target Being. Exile it, then return it to play.",
        "Bob",
        "their Bob; no their Bob tapped",
    ),
    ("Put a Being on top of its owner's Queue. Draw a card.", "Ace", "my hand: Ace"),
    ("Each player sacrifices a Being.", "", "my camp: Ace; their camp: Bob"),
    ("Return a Being from your Camp to play tapped.", "", "my Cal tapped; no my camp: Cal"),
    ("Create two 1/2 Spirit tokens with Rush.", "", "my Spirit token 1/2; my Spirit token rush"),
    ("Create a token copy of target Being.", "Bob", "my Bob 3/3; their Bob"),
    ("Target Being gets -1/+2 and gains Stomp.", "Ace", "my Ace 1/4; my Ace stomp"),
    ("Target Being's Crew Score becomes 3.", "Ace", "my Ace crew 3"),
    ("Target Gear becomes a 5/5 Being.", "", "my Amp 5/5"),
    ("Target DJ becomes a copy of another target Being.", "", "my Bob 3/3; no my Ace"),
    ("Gain control of target Being.", "Bob", "my Bob; no their Bob"),
    ("Flip a coin. Heads, gain 1 SP. Tails, gain 1 SP.", "", "my stamina_points 21"),
    (
        "Choose two —\n• Gain 1 SP.\n• Lose 5 SP.\n• Draw a card.",
        "Gain 1 SP.; Draw a card.",
        "my stamina_points 21; my hand: Top",
    ),
    (
        "Deal 1 fatigue to your opponent. If you control a DJ, deal 4 instead.",
        "",
        "their stamina_points 16",
    ),
    (
        "Destroy target Being unless its controller pays 2 Kandi.",
        "Bob; Yes",
        "their Bob; their kandi 1",
    ),
    ("Destroy target Being unless its controller pays 4 Kandi.", "Bob", "their camp: Bob"),
    (
        "Your opponent must give you a Kandi or lose 4 SP.",
        "No",
        "their stamina_points 16; their kandi 3",
    ),
    (
        "As an additional cost, sacrifice a Being. Gain SP equal to its Vibe.",
        "",
        "my stamina_points 22",
    ),
    ("Discard your hand, then draw that many cards.", "", "my queue 19; my camp: Pause"),
    ("Gain 2 SP for each Kandi you have, up to a maximum of 5.", "", "my stamina_points 25"),
    (
        "Beings can't attack this turn. Return a Being from your Camp to play.",
        "",
        "my Ace can't attack; my Cal can't attack",
    ),
    (
        "Prevent the next 2 fatigue to target Being this turn. Deal 3 fatigue to it.",
        "Bob",
        "their Bob fatigue 1",
    ),
    (
        "If you would create Kandi this turn, create twice that many instead. Create 2 Kandi.",
        "",
        "my kandi 7",
    ),
    (
        "If a Being would die this turn, exile it instead. Destroy each Being.",
        "",
        "their exile: Bob",
    ),
    ("Whenever a Being dies this turn, gain 1 SP. Destroy each Being.", "", "my stamina_points 22"),
    # Wordings that are easy to take for something else.
    ("Tap target Being. Sacrifice it.", "Bob", "their Bob tapped"),
    ("Tap target Being. Sacrifice it.", "Ace", "my camp: Ace"),
    (
        "Look at your opponent's hand and choose a Being. They discard it.",
        "",
        "their hand 0; their Bob",
    ),
    (
        "Look at the top 2 cards of your Queue. You may put a Being from among them into your "
        "hand, then put the rest into your Camp.",
        "Leave the rest",
        "my camp: Top; my queue 19",
    ),
    ("Whenever a Drop goes to your Camp this turn, gain 1 SP.", "", "my stamina_points 21"),
    ("If you don't control a DJ, gain 1 SP.", "", "my stamina_points 20"),
    ("If you have 0 cards in hand, gain 1 SP.", "", "my stamina_points 20"),
    ("Draw 2 cards, and discard a card unless you control a DJ.", "", "my hand 4"),
    (
        "Gain 1 SP for each colourless Being. Lose 1 SP for each nonland card in your Camp.",
        "",
        "my stamina_points 20",
    ),
    ("Each player draws a card. Then discards a card.", "Top", "my hand 2; their hand 1"),
]


@pytest.mark.parametrize(("text", "answers", "expected"), AT_ONCE, ids=[e[0] for e in AT_ONCE])
def test_what_a_card_does_at_once(text, answers, expected):
    table = position()
    play(table, text, answers)
    check(table, expected)


@pytest.mark.parametrize(
    ("ending", "last"),
    [
        ("this Dance Off", (3, Step.MAIN)),
        ("until end of turn", (3, Step.RE_GROUP)),
        ("until your next turn", (4, Step.RE_GROUP)),
        ("for good", (5, Step.MAIN)),
    ],
)
def test_rx15_control_goes_back_when_its_time_is_up(ending, last):
    table = position()
    play(table, f"Gain control of target Being {ending}.", "Bob")
    for moment in [(3, Step.MAIN), (3, Step.RE_GROUP), (4, Step.RE_GROUP), (5, Step.MAIN)]:
        table.until_step(moment[1], moment[0])
        check(table, "my Bob" if moment <= last else "their Bob")


def test_a_delayed_effect_happens_once_to_the_card_that_it_named():
    table = position()
    play(table, "Exile target Being. Return it to play at the next Cool Down.", "Bob")
    table.until_step(Step.RE_GROUP)
    check(table, "their exile: Bob")
    table.until_step(Step.MAIN, turn=4)
    check(table, "their Bob; no their exile: Bob")


def test_end_of_turn_is_the_end_of_this_turn_whoever_plays_the_card():
    table = position()
    table.play(table.in_their_hand("Instant: Untap target Red Being. Sacrifice it at end of turn."))
    table.until_step(Step.MAIN, turn=4)
    check(table, "their camp: Bob")


def test_a_card_is_exiled_until_the_other_leaves():
    table = position()
    table.play("Gear: Exile target Being until this leaves play.", table.bob, name="Cage")
    answer(table, "Bob")
    check(table, "their exile: Bob")
    play(table, "Destroy target Gear.", "Cage")
    check(table, "their Bob")


def test_rx12_loose_energy_pays_and_is_gone_next_turn():
    table = position()
    table.in_hand("Gear", name="Rig", cost=4)
    assert not table.can("Play Rig")
    play(table, "Add 1 Energy.")
    assert table.can("Play Rig")
    table.until_step(Step.MAIN, turn=5)
    check(table, "my energy 3")


@pytest.mark.parametrize(
    ("standing", "own", "left"),
    [
        ("", "This costs 1 less for each DJ you control.", 1),
        ("Gear you play costs 2 less.", "", 2),
        ("", "If you control a DJ, you may pay {R} rather than pay this card's cost.", 2),
    ],
)
def test_a_cost_is_changed(standing, own, left):
    table = position(standing)
    table.play(f"Gear: {own}", cost=3)
    check(table, f"my energy {left}")


def test_energy_with_a_rider_and_a_limit_on_spending():
    table = position()
    table.mine("Gear: Tap: Add 2 Energy. You lose 1 SP. Spend this Energy only on Beings.")
    table.in_hand("Gear", name="Rig", cost=5)
    assert not table.can("Play Rig")
    table.play("1/1", cost=5)
    check(table, "my stamina_points 19")


def test_a_second_venue_can_be_played_and_no_third():
    table = position()
    venues = [table.in_hand("Venue", name=f"Hall {n}") for n in (1, 2)]
    play(table, "You can play 1 extra Venue this turn.")
    table.play(venues[0])
    assert not table.can("Play Hall")


def test_a_granted_ability_works_for_its_new_card():
    table = position()
    play(table, 'Target DJ gains "When this dies, create a Kandi." until end of turn. Destroy it.')
    check(table, "my kandi 4")


def test_equipment_is_moved():
    table = position()
    table.mine("Equipment: Equipped Being gets +1/+1.", on=table.bob)
    play(table, "Attach target Equipment to target DJ.")
    check(table, "my Ace 3/3; their Bob 3/3")


def test_any_card_can_be_cancelled_unless_it_says_not():
    table = position()
    for text, is_there in (("", False), ("This can't be cancelled.", True)):
        cancel = table.in_their_hand("Instant: Cancel target Being or Drop.")
        being = table.in_hand(f"1/1 {text}")
        table.announce(being)
        table.play(cancel)
        assert bool(table.in_play(being)) == is_there


def test_a_card_is_played_only_when_it_says():
    table = position()
    table.in_hand("Instant: Play only during the Dance Off. Draw a card.", name="Late")
    assert not table.can("Play Late")
    table.attack(table.ace)
    table.until_offered("Play Late")


def test_rx22_an_ability_works_from_the_hand_or_from_camp():
    table = position()
    table.in_hand("Instant: Discard this: Gain 1 SP.", name="Flyer", cost=9)
    table.me.camp.append(table.card("1/1 {1}: Return this from your Camp to play.", name="Ghost"))
    table.game.carried |= table.me.camp[-1].events
    table.do("Use Flyer")
    table.until_offered("Use Ghost")
    table.do("Use Ghost")
    check(table, "my stamina_points 21; my camp: Flyer; my Ghost; my energy 2")


@pytest.mark.parametrize(
    ("ace", "expected"),
    [
        ("Rush (if you control a Spirit).", "no my Ace rush"),
        ("Rush (if you control a DJ).", "my Ace rush"),
        ("This has Guard and gets +1/+0 for each other DJ.", "my Ace guard; my Ace 2/2"),
        ("Pay 2 Kandi: Untap this. This gains Evade.", "no my Ace evade"),
        ("Beings with Vibe 3 or more have Guard. This gets +1 Vibe.", "my Ace guard"),  # RX14
        ("Opposing Beings lose all abilities.", "no their Bob stomp"),
    ],
)
def test_a_standing_ability(ace, expected):
    table = position(ace, "Stomp.")
    table.until_step(Step.MAIN)
    check(table, expected)


@pytest.mark.parametrize(
    ("ace", "bob", "offered", "withheld"),
    [
        ("This must attack.", "", "Defend", "Hold"),
        ("This can't attack alone.", "", "Pass", "Defend"),  # RX17
        ("This can't be blocked by Red Beings.", "", "Attack with", "Defend"),
        ("This can't be blocked except by Red Beings.", "", "Defend", "Attack Bob"),
        ("", "This can't defend DJs.", "Attack with", "Defend"),
        ("", "This can defend only Beings with Evade.", "Attack with", "Defend"),
        ("This can battle Red Beings directly.", "", "Attack Bob", "Use"),
    ],
)
def test_a_limit_on_battling(ace, bob, offered, withheld):
    table, seen = position(ace, bob), set()
    while table.game.turn == 3:
        seen |= set(table.choices)
        attacks = [label for label in table.choices if label.startswith("Attack with")]
        table.do(
            attacks[0] if attacks else next(e for e in table.choices if e[:4] in ("Pass", "Let "))
        )
    assert [any(label.startswith(e) for label in seen) for e in (offered, withheld)] == [
        True,
        False,
    ]


def _leaves(kind):
    return {leaf for each in kind.__subclasses__() for leaf in _leaves(each)} or {kind.__name__}


def test_every_operation_is_played_here():
    table = position()
    cards = [table.card(f"Party Favor: {text}") for text, _, _ in AT_ONCE]
    played = {type(each).__name__ for card in cards for each in card.on_play.operations}
    in_tests_of_their_own = {"Attach", "ChangeOwnCost", "Enter"}
    assert _leaves(Operation) - played == in_tests_of_their_own
