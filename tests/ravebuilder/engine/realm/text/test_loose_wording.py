import pytest

from tests.ravebuilder.engine.realm.meanings import played_as, realm

# A type of card, a plain wording, and others that mean just the same.
REALM = [
    (
        "Being",
        "When this enters, draw a card.",
        *("ETB — draw 1.", "On play: Draw a card", "When Glow Vendor comes into play draw a card."),
        *("Draw a card when this creature enters the battlefield.", "When you play this, draw 1"),
        "Warm Welcome — When this enters the field, draw an extra card.",
    ),
    (
        "Being",
        "When this battles, deal 1 fatigue to your opponent.",
        "Whenever this attacks or blocks, it deals 1 damage to each opponent.",
        "When this battles: opponent takes 1 dmg",
    ),
    (
        "Gear",
        "At your Recharge, gain 1 Stamina Point.",
        *("During your Recharge step, heal 1 SP.", "Gain 1 life at the start of your turn."),
    ),
    (
        "Gear",
        "At your Cool Down, create a Kandi.",
        "At the beginning of your end step, make a Kandi",
    ),
    (
        "Gear",
        "Tap, pay 2 Energy: Draw a card.",
        *(
            "{2}{T}: Draw a card.",
            "2, T: Draw a card.",
            "(2), [Tap]: Draw 1",
            "Tap + 2 Energy: Draw 1",
        ),
        "Tap this Gear and pay 2 Energy to draw a card.",
    ),
    ("Gear", "Pay 1 Energy, pay 2 Red Energy: Draw a card.", "{1}{R}{R}: Draw a card."),
    (
        "Venue",
        "Tap: add 1 Green Energy.",
        *("({T}: Add {G}.)", "Taps for one green mana.", "Provides 1 Green Energy."),
        *("Tap: +1 Green Energy", "Tap to add 1 Green."),
    ),
    ("Being", "Rush. Stomp.", "Rush; Stomp", "Rush / Stomp", "Rush. (It needs no warm-up.) Stomp"),
    (
        "Instant",
        "Send target opposing Being to Camp.",
        *("Destroy target creature you don't control.", "Destroy one of your opponent's Beings."),
        "Put an enemy Being into its owner's graveyard.",
    ),
    (
        "Instant",
        "Return target Being to its owner's hand.",
        *("Bounce a Being.", "Send target Being back to their hand."),
    ),
    (
        "Instant",
        "Receive a Kandi. Your opponent draws a card.",
        "Take a Kandi from your opponent. They draw a card.",
        "Steal one of your opponent's Kandi. That player then draws 1.",
    ),
    (
        "Instant",
        "Cancel target opposing Drop.",
        "Counter a Drop that your opponent is playing. It has no effect.",
    ),
    (
        "Being",
        "Tap: If you control 2 or more other Beings, another target DJ gains Guard this turn.",
        "T: If you have two or more other Beings, another DJ gets Guard until EOT.",
    ),
    ("Instant", "Stun target Being.", "Stun target Being. (It skips its next untap.)"),
    ("Instant", "Untap target Venue you control.", "Untap one of your Venues."),
    (
        "Instant",
        "Gain 1 Stamina Point for each DJ you control.",
        *("Gain SP equal to the number of DJs you control.", "For each DJ you control, gain 1 SP."),
    ),
    (
        "Instant",
        "If you have 5 or more Kandi, draw a card.",
        *("If you have more than four Kandi, draw 1.", "If you have 5+ bracelets, draw a card."),
    ),
    (
        "Instant",
        "Your opponent discards a card and loses 2 Stamina Points.",
        "Opponent discards 1 and loses 2 SP.",
        "Your opponent must discard a card and lose 2 SP.",
    ),
    (
        "Instant",
        "Each player draws 2 cards and loses 2 Stamina Points.",
        "Both players draw two cards and lose 2 SP.",
    ),
    (
        "Being",
        "Once each turn, when this attacks, draw a card.",
        *("Once per turn — On attack: draw 1", "When this attacks, draw a card (once per turn)."),
        "Whenever Glow Vendor attacks, draw a card.\nThis ability triggers only once each turn.",
    ),
    (
        "Instant",
        "Choose one —\n• Draw a card.\n• Create a Kandi.",
        *("Choose one:\nDraw 1\nMake a Kandi", "Pick one: draw a card, or create a Kandi."),
        "Choose one of the following:\n- Draw a card; or\n- Create a Kandi",
    ),
    (
        "Instant",
        "Send target Being with Vibe 3 or less to Camp.",
        *("Destroy a creature with power less than 4.", "Destroy a Being with 3 or less Vibe."),
    ),
    ("Instant", "Target Being gets +2/+0 and has Rush.", "Target Being gets +2/+0 and gains Rush."),
    ("Being", "Rush. This can't defend.", "Rush, can't block.", "Rush. Glow Vendor cannot block."),
    ("Gear", "Reduce the cost of Beings you play by 1.", "Your Being cards cost {1} less to play."),
    ("Being", "Guard.", "Guard: This Being doesn't tap to fight."),
    (
        "Equipment",
        "Equipped Being gets +2/+0 and has Rush.",
        "+2 Vibe and Rush",
        "Grants +2/0, Rush",
    ),
    (
        "Quest",
        "Turn 1: Draw a card. Turn 2: Create a Kandi.",
        *("1. Draw a card.\n2. Create a Kandi.", "Chapter I: Draw 1; Chapter II: Make a Kandi"),
        *("Day 1 - Draw a card.\nDay 2 - Create a Kandi.", "T1: Draw 1 / T2: Create a Kandi"),
    ),
]


@pytest.mark.parametrize(
    ("card", "plain"),
    [(realm(text, kind), realm(plain, kind)) for kind, plain, *others in REALM for text in others],
    ids=lambda card: card.text,
)
def test_loose_wording_plays_as_plain_wording_does(card, plain):
    assert played_as(plain) is not None
    assert played_as(card) == played_as(plain)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Instant", "Your Being gets +2/+2 until end of turn."),
        ("Instant", "Target Being gets +1/+0 until EOT and gains 2 SP."),
        ("Instant", "Stun target Being permanently."),
        ("Instant", "Pay 2 Kandi and draw a card."),
        ("Instant", "You pay 2 Kandi and draw a card."),
        ("Instant", "Choose one: draw a card, or create a Kandi. Gain 2 SP."),
        ("Instant", "Target Being gets +1 Vibe and gains 2 Stamina Points."),
        ("Being", "Beings cost 1 less."),
        ("Being", "Opposing Drops that target this cost 1 more."),
        ("Instant", "Create a Coconut token."),
        ("Equipment", "Equipped Being can't attack unless its controller pays 2."),
        ("Instant", "Destroy target Gear or Being with Evade."),
        ("Instant", "Stun target Being. If it is attacking, you may exile it instead."),
        ("Being", "When this enters, deal 2 fatigue to target Being. If it dies, draw a card."),
        ("Being", "This counts as a Kandi."),
        ("Being", "When this enters, gain 3 SP. Lose 3 SP at the end of your turn."),
        ("Being", "While this is in play, draw a card."),
        ("Being", "This gets +2 Vibe when this battles."),
        ("Being", "Rush. (Only while you have 5 Kandi.)"),
        ("Instant", "Target Being gets +1 Vibe and +2 HP."),
        ("Instant", "Destroy target artifact."),
        ("Instant", "Your opponent must discard a card, then gain 2 SP."),
        ("Being", "Opener: Draw a card first."),
        ("Gear", "Attach to a Being."),
        ("Gear", "{T}: Add {B}."),
    ],
)
def test_wording_that_could_mean_something_else_stays_unread(kind, text):
    assert played_as(realm(text, kind)) is None
