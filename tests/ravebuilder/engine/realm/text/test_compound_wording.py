"""Wordings that stand for several plainer steps, in a played position."""

import pytest

from ravebuilder.engine.realm.play.terms import Step
from tests.ravebuilder.engine.realm.meanings import explain, played_as, realm
from tests.ravebuilder.engine.realm.position import answer, check, play, position

AT_ONCE = [
    ("Your opponent loses 2 SP and you gain 2.", "", "my stamina_points 22"),
    ("Create 2 Kandi. Your opponent creates one.", "", "my kandi 5; their kandi 4"),
    ("Deal 1 fatigue to target Being, or 2 if you control a DJ.", "Bob", "their Bob fatigue 2"),
    (
        "Create a Kandi. The player with the most Kandi loses 2 Kandi.",
        "",
        "my kandi 2; their kandi 3",
    ),
    ("The player with the fewest Kandi creates one.", "", "my kandi 3; their kandi 3"),  # RX26
    (
        "Give a Kandi. Each player with 4 or more Kandi loses 2 SP.",
        "",
        "my stamina_points 20; their stamina_points 18",
    ),
    ("Your opponent loses half their Kandi, rounded up.", "", "their kandi 1"),
    ("Your opponent sacrifices 2 Kandi.", "", "their kandi 1"),
    ("Stun the Being with the highest Vibe.", "", "their Bob stunned; no my Ace stunned"),
    ("Target DJ gains Evade or Stomp.", "Gains Stomp for good.", "my Ace stomp; no my Ace evade"),
    (
        "Exchange control of target DJ you control and target opposing Being.",
        "",
        "my Bob; their Ace",
    ),
    (
        "Each player picks a permanent to keep and sacrifices the rest.",
        "Amp; Bob",
        "my Amp; my camp: Ace; their Bob; their energy 0",
    ),
    (
        "Create a copy of target Red Being, except its Crew Score is 3.",
        "",
        "my Bob crew 3; no their Bob crew 3",
    ),
    ("Stun each Being. Gain 1 SP for each Being stunned this way.", "", "my stamina_points 22"),
    ("Deal 3 fatigue to target Being. If it survives, gain 1 SP.", "Bob", "my stamina_points 20"),
    ("Destroy target Red Being. That player loses 1 SP.", "", "their stamina_points 19"),
    (
        "Destroy target Red Being unless its controller pays 1. "
        "Gain 1 SP for each Being destroyed this way.",
        "Yes",
        "their Bob; my stamina_points 20",
    ),
    ("Draw a card. If it's a Being, gain 2 SP.", "", "my hand: Top; my stamina_points 22"),
    ("Create a 1/1 New Friend token.", "", "my New Friend token 1/1"),
    ("Draw until you have 4 cards in hand.", "", "my hand 4"),
    (
        "Reveal the top 2 cards of your Queue. "
        "Put all Venues into your hand and the rest into Camp.",
        "",
        "my camp: Top; my Ace; my queue 19",
    ),
    (
        "Name a card type and reveal the top card of your Queue. If you were right, gain 1 SP.",
        "Name Being.",
        "my stamina_points 21",
    ),
    (
        "Name a card type and reveal the top card of your Queue. If you were right, gain 1 SP.",
        "Name Gear.",
        "my stamina_points 20",
    ),
    (
        "Reveal cards from your Queue until you reveal a Being with cost 9. "
        "Put it into your hand and shuffle the rest back in.",
        "",
        "my hand: Top; my queue 20",
    ),
    ("Distribute two +1/+1 counters among Beings.", "Ace; Bob", "my Ace 3/3; their Bob 4/4"),
    ("Return a Being from your Camp to play with a +1/+1 counter on it.", "", "my Cal 5/5"),
    ("Deal 2 fatigue to your opponent or their Headliner.", "", "their stamina_points 18"),
]


@pytest.mark.parametrize(("text", "answers", "expected"), AT_ONCE)
def test_what_a_card_does_at_once(text, answers, expected):
    table = position()
    play(table, text, answers)
    check(table, expected)


@pytest.mark.parametrize(
    ("ace", "text", "expected"),
    [
        ("Whenever you gain SP, gain 1 extra.", "Gain 2 SP.", "my stamina_points 23"),  # RX31
        (
            "Your Drops deal 1 additional fatigue.",
            "Deal 1 fatigue to your opponent.",
            "their stamina_points 18",
        ),
        (
            "This takes 1 less fatigue.",
            "Deal 2 fatigue to each Being.",
            "my Ace fatigue 1; their Bob fatigue 2",
        ),
        (
            "Takes no fatigue from Drops.",
            "Deal 2 fatigue to each Being.",
            "my Ace; their Bob fatigue 2",
        ),
        (
            "Stunned Beings don't count toward the Crew Score.",
            "Each Being gets +2 Crew. Stun target Red Being.",
            "their Bob crew 0; no my Ace crew 0",
        ),
        ("Your DJs cost 1 less and have Guard.", "Draw a card.", "my Ace guard"),
    ],
)
def test_a_standing_rule(ace, text, expected):
    table = position(ace)
    play(table, text)
    check(table, expected)


@pytest.mark.parametrize(
    ("ace", "expected"),
    [
        ("When this attacks alone, create a Kandi.", "my kandi 4"),
        ("When two or more of your Beings battle, create a Kandi.", "my kandi 3"),
        ("Gets +0/+2. When this survives a battle, create a Kandi.", "my kandi 4"),
        ("When this survives a battle, create a Kandi.", "my kandi 3"),
        ("When this is fatigued in battle, create a Kandi.", "my kandi 4"),
        ("Gets +1/+2. After this battles, sacrifice it.", "their camp: Bob; my camp: Ace"),  # RX24
        ("When this is defended, stun the defender.", "their Bob stunned"),
        ("Gets +1 Vibe. When this defeats a Being in battle, create a Kandi.", "my kandi 4"),
        ("This gets +1 Vibe against Red Beings.", "their camp: Bob"),
    ],
)
def test_a_battle(ace, expected):
    table = position(ace)
    table.battle(table.ace, defended_by=table.bob)
    table.until_step(Step.RE_GROUP)
    check(table, expected)


def test_only_the_first_card_is_cheaper():
    table = position("The first Gear you play each turn costs 1 less.")
    table.play("Gear", cost=1)
    check(table, "my energy 3")
    table.play("Gear", cost=1)
    check(table, "my energy 2")


def test_a_discount_stops_at_its_minimum():
    table = position()
    table.play("Gear: This costs 1 less for each Kandi you have (minimum 2).", cost=3)
    check(table, "my energy 1")


def test_the_rider_is_counted():
    table = position()
    table.me.rider = 2
    play(table, "Gain 1 SP for each time your Headliner has returned to the DJ Booth.")
    check(table, "my stamina_points 22")


def test_a_ban_begins_once_the_limit_is_reached():
    table = position("Each player may only play 1 card per turn.")
    table.game.venues_played = 0
    for name, kind in (("Hall", "Venue"), ("Rig", "Gear")):
        table.in_hand(kind, name=name)
    table.play("Gear")
    assert not table.can("Play Hall")
    assert not table.can("Play Rig")
    table.until_step(Step.MAIN, turn=5)
    assert table.can("Play Hall")
    assert table.can("Play Rig")


def test_the_next_being_gains_and_no_other():
    table = position()
    play(table, "The next Being you play this turn enters with a +1/+1 counter.")
    table.play("1/1", name="One")
    table.play("1/1", name="Two")
    check(table, "my One 2/2; my Two 1/1")


def test_rx27_a_copy_keeps_its_own_crew():
    table = position()
    text = "0/1 You may have this enter as a copy of any Red Being, except its Crew Score is 3."
    table.announce(table.in_hand(text, name="Twin"))
    answer(table, "Yes")
    check(table, "my Bob 3/3; my Bob crew 3")


def test_rx29_a_change_waits_for_their_next_turn():
    table = position()
    play(table, "Target Being can't battle during its controller's next turn.", "Bob")
    check(table, "no their Bob can't attack")
    table.until_step(Step.MAIN, turn=4)
    check(table, "their Bob can't attack")
    table.until_step(Step.MAIN, turn=5)
    check(table, "no their Bob can't attack")


def test_rx30_the_last_counter_is_noticed():
    table = position()
    text = "Remove a charge: Gain 1 SP. When it has no counters left, sacrifice it."
    table.play(f"Gear: Enters with 2 charges. {text}", name="Cell")
    table.do("Use Cell")
    check(table, "my Cell")
    table.do("Use Cell")
    check(table, "my camp: Cell; my stamina_points 22")


def test_counters_are_counted_before_all_are_removed():
    table = position()
    table.play(
        "Gear: Enters with 3 charges. Tap, remove all charge counters: Gain that much SP.",
        name="Cell",
    )
    table.do("Use Cell")
    check(table, "my stamina_points 23; no my Cell 3 charge")


def test_a_being_untaps_only_if_it_is_paid_for():
    table = position("This doesn't untap during your Recharge unless you pay 1 Kandi.")
    play(table, "Tap target DJ.")
    table.until(lambda: table.can("Yes"))
    check(table, "my Ace tapped")
    answer(table, "Yes")
    check(table, "no my Ace tapped; my kandi 2")


def test_rx34_a_quest_remembers_its_being():
    table = position()
    text = "Quest: Turn 1: Exile target Red Being. Turn 2: Gain 1 SP. Turn 3: Return it to play."
    table.play(text, name="Trip")
    table.until_step(Step.RE_GROUP, turn=5)
    check(table, "their exile: Bob; my stamina_points 21")
    table.until_step(Step.RE_GROUP, turn=7)
    check(table, "their Bob; my camp: Trip")


@pytest.mark.parametrize(
    ("then", "expected"),
    [("return this to your hand", "my hand: Hat"), ("attach this to a Red Being", "my Hat on")],
)
def test_equipment_comes_back_from_camp_when_its_being_goes(then, expected):
    table = position()
    table.play(f"Equipment: When equipped Being dies, {then}.", table.ace, name="Hat")
    play(table, "Destroy target DJ.")
    check(table, f"{expected}; no my camp: Hat")


EXILE = "When this enters, exile target Being."


@pytest.mark.parametrize(
    ("kind", "text", "plainly"),
    [
        (
            "Gear",
            f"{EXILE}\nWhen this leaves play, return the exiled card to play.",
            "Exile target Being until this leaves play.",
        ),
        ("Being", "You may tap this to draw a card.", "Tap: Draw a card."),  # RX32
        (
            "Being",
            "You may pay 2 more Energy to draw a card.",
            "You may pay 2. If you do, draw a card.",
        ),
        ("Being", "You can play two Venues per turn.", "You can play an additional Venue."),
        ("Being", "This can battle Beings with Evade.", "Extend."),
        (
            "Being",
            "When a Being battles you, draw a card.",
            "When an opposing Being attacks, draw a card.",
        ),
        (
            "Being",
            "When an opponent's Being dies, draw a card.",
            "When an opposing Being dies, draw a card.",
        ),
        (
            "Being",
            "This can only battle if you control a DJ.",
            "This can't attack unless you control a DJ.",
        ),
        (
            "Being",
            "When this goes to Camp, exile it instead.",
            "If this would die, exile it instead.",
        ),
        (
            "Being",
            "When this enters, target Being can't attack while this is in play.",
            "Target Being can't attack until this leaves play.",
        ),
        (
            "Being",
            "Beings dealt fatigue by this are stunned.",
            "When a Being is dealt fatigue by this, stun that Being.",
        ),
        ("Being", "This counts as a DJ.", "This is a DJ in addition to its other types."),
        (
            "Being",
            "Tap: A Being gets -1 Crew until the end of your opponent's next turn.",
            "Tap: A Being gets -1 Crew until your next turn.",
        ),
        ("Equipment", "When attached, draw a card.", "When this enters, draw a card."),
        ("Venue", "Produces 1 Red or Blue Energy.", "Tap: Add {R} or {U}."),
        (
            "Venue",
            "Tap: Add 2 Energy, only for Drops.",
            "Tap: Add 2 Energy. Spend it only on Drops.",
        ),
        ("Instant", "Create a 1/1 Fan token (Crew 1).", "Create a 1/1 Fan token with Crew 1."),
        ("Instant", "Destroy one of your opponent's Kandi.", "Your opponent loses 1 Kandi."),
        ("Instant", "Reduce target Being's Vibe by 2.", "Target Being gets -2 Vibe."),
        ("Instant", "End the Dance Off.", "Prevent all battle fatigue this turn."),  # RX36
        (
            "Quest",
            "Turn 1: Your opponent mills 1. Turn 2: Tap their Venues.",
            "Turn 1: Your opponent mills 1. Turn 2: Tap your opponent's Venues.",
        ),
    ],
)
def test_a_wording_plays_as_a_plainer_one(kind, text, plainly):
    assert played_as(realm(text, kind)) == played_as(realm(plainly, kind)) is not None


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Instant", "Gain 2."),
        ("Instant", "Pay 1 Kandi or pay a Ground Score. Create one."),
        ("Instant", "Discard a card. If you have none, lose 2 SP."),
        ("Instant", "Your opponent discards a card of your choice."),
        ("Instant", "If you control the Being with the greatest Vibe, draw a card."),
        ("Instant", "Return a Being that died this turn from your Camp to play."),
        ("Instant", "A Being gets -1 Crew until the end of your opponent's next turn."),
        ("Instant", "Stun the attacker."),
        ("Being", "When this has no counters left, sacrifice it."),
        ("Being", "While this is in your Camp, your Beings get +1 Vibe."),
        ("Being", "While your Headliner is in play, it has Shielding."),
        ("Being", "When this battles a Headliner, draw a card."),
        ("Being", "When one or more Beings deal fatigue to a player, draw that many cards."),
        ("Equipment", "When attached, draw a card.\nEquip 2."),
    ],
)
def test_what_would_be_a_guess_stays_unread(kind, text):
    assert played_as(realm(text, kind)) is None


@pytest.mark.parametrize(
    "back",
    ["When it rains, return the exiled card to play.", "Pay 3: Return the exiled card to play."],
)
def test_an_exile_is_not_kept_without_its_return(back):
    assert [each.meaning for each in explain(realm(f"{EXILE}\n{back}", "Gear"))] == ["", ""]
