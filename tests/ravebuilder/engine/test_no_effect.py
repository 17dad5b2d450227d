"""Each case is text that can do nothing, beside the nearest text or rule with which it can."""

import pytest

from decks.models import Deck
from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.decklist import Decklist, Entry, Zone
from ravebuilder.engine.realm.cards import CardType, RealmCard

CREW = "Instant: Your Beings get +2 Crew until end of turn."
TAP = "Being: Tap: Target Being can't defend this turn."
RUSH = "Being: When this attacks, it gains Rush until end of turn."
PINK = "Play when an opponent calls Pink. +30 Pink this round."
DEALT = {"specials": True}


def warned(slug, specs, rules):
    cards = []
    for place, spec in enumerate(specs):
        if slug == "rave-realm":
            kind, _, text = spec.partition(": ")
            cards.append(RealmCard(f"Zed{place}", CardType(kind), text=text))
        else:
            cards.append(BoomCard(f"Zed{place}", kind="Special", text=spec))
    assert not any(map(FORMATS[slug].game.unread_among(cards), cards))
    deck = Decklist(tuple(Entry(c.name, 1, Zone.MAIN, c) for c in cards), house_rules=rules)
    return {
        name
        for w in FORMATS[slug].check(deck).warnings
        if w.code == "no_effect"
        for name in w.cards
    }


def check(slug, text, mended, rules):
    """`mended` is another text, a house rule, or a list of cards to add."""
    assert warned(slug, [text], rules) == {"Zed0"}
    if isinstance(mended, dict):
        assert warned(slug, [text], rules | mended) == set()
    else:
        assert (
            warned(slug, [text, *mended] if isinstance(mended, list) else [mended], rules) == set()
        )


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Instant: Draw 0 cards.", "Instant: Draw 2 cards."),
        ("Gear: Your Beings get +0/+0.", "Gear: Your Beings get +0/+1."),
        (RUSH, RUSH.replace("attacks", "enters")),
        (RUSH, RUSH.replace("it gains", "untap target Being. It gains")),
        (CREW, {"win_timing": "immediate"}),
        (CREW, "Instant: Your Beings get +2 Crew until your next turn."),
        (CREW, ["Instant: Draw a card for each Being you control with Crew 3 or more."]),
        ("Gear: Your attacking Beings get +1 Crew.", "Gear: Your Beings get +1 Crew."),
        ("Being: This gets +2 Crew while it is attacking.", {"win_timing": "immediate"}),
        (TAP, f"{TAP} Activate only during your Main Phase."),
        (TAP, TAP.replace("Being", "Gear", 1)),
        (
            'Equipment: Equipped Being has "Pay 1 Energy: This gains Evade until end of turn."',
            'Equipment: Equipped Being has "Pay 1 Energy: This gains Stomp until end of turn."',
        ),
        (
            "Being: When this is blocked, it gains Evade until end of turn.",
            "Being: When this attacks, it gains Evade until end of turn.",
        ),
        (
            "Gear: At your Cool Down, your Beings get +1/+0 until end of turn.",
            "Gear: At your Recharge, your Beings get +1/+0 until end of turn.",
        ),
        ("Party Favor: Deal 2 fatigue to target attacking Being.", {"battle_drops": "any"}),
        ("Gear: Tap: Stun target attacking Being.", "Being: Tap: Stun target defending Being."),
        ("Party Favor: Play only during the Dance Off. Draw a card.", {"battle_drops": "any"}),
        ("Party Favor: Cancel target Drop.", "Instant: Cancel target Drop."),
        (
            "Party Favor: Target Being can't attack this turn.",
            "Instant: Target Being can't attack this turn.",
        ),
        ("Gear: At your Recharge, heal 1 fatigue from target Being.", {"fatigue_heals": "never"}),
        (
            "Being: This can't attack.\nWhen this attacks, draw a card.",
            "Being: This can't attack.\nWhen this attacks or defends, draw a card.",
        ),
    ],
)
def test_rave_realm(text, mended):
    check("rave-realm", text, mended, {})


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        (PINK, PINK.replace("+30 Pink", "+30 Blue")),
        (PINK, {"caller_may_defend": False}),
        (PINK.replace("+30", "+0"), PINK.replace("+30 Pink", "+1 Blue")),
        ("Draw 0 cards.", "Draw 2 cards."),
        (PINK, ["Opponents can't Defend for 3 rounds."]),
        (PINK.replace("+30 Pink", "+30 Boom Score"), "+30 Boom Score this round."),
        (
            "Play when an opponent makes a Boom Score attack. +30 Pink this round.",
            "Play when an opponent makes a Boom Score attack. +30 Boom Score this round.",
        ),
        (
            "Play when an opponent Defends. Opponents can't Defend this round.",
            "Play when an opponent attacks. Opponents can't Defend this round.",
        ),
        ("You can Defend this round.", {"caller_may_defend": False}),
    ],
)
def test_battle_mode(text, mended):
    check("battle-hand", text, mended, {})


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Play when you Defend. +15 to your stat.", {"defend": True}),
        ("+20 Boom Score this round.", {"boom_score": "attack"}),
        ("+20 Boom Score this round.", ["Any card in your Battle Deck can Boom Score this turn."]),
        ("Draw a card.", {"specials": False}),
    ],
)
def test_top_raver(text, mended):
    check("top-raver-table", text, mended, DEALT)


def test_no_starter_has_such_text(db):
    decks = [each.contender() for each in Deck.objects.starters()]
    found = [d.format.no_effect(d.deck, [card for card, _ in d.deck.known]) for d in decks]
    assert [each for some in found for each in some] == []
