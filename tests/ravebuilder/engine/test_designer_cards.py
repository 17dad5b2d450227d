"""Cards that a model wrote from the publishers' rules alone, without seeing the grammar."""

from dataclasses import replace

import pytest

from ravebuilder.engine.boom.formats import GAME as BOOM_RAVERS
from ravebuilder.engine.realm.formats import GAME as RAVE_REALM
from tests.ravebuilder.engine.meanings import AMONG, BOOM_CARDS, REALM_CARDS, played_as

CARDS = REALM_CARDS | BOOM_CARDS

PLAINLY = {
    "Captain Subwoofer": "Stomp. Your other Beings get +1 Vibe.",
    "Auntie Afterglow": "At your Recharge, gain 1 Stamina Point. "
    "Tap, pay 2 Energy: Create a Kandi.",
    "Null Pointer": "When this enters, you may return target opposing Being to its owner's hand.",
    "Barricade Regular": "Rush. Opener.",
    "Hydration Hero": "When this enters, gain 3 Stamina Points.",
    "Bead Grandma": "When this enters, create 2 Kandi.",
    "Totem Carrier": "Extend. Your other Ravers have Guard.",
    "Gate Bouncer": "Guard. Tap: Tap target Being.",
    "Glove Wizard": "When this enters, stun target opposing Being.",
    "Grilled Cheese Guy": "Tap: add 1 Energy of any colour.",
    "Sunrise Spirit": "Evade, Shielding. "
    "At your Cool Down, if you control 3 or more Beings, gain 2 Stamina Points.",
    "Kandi Kid": "This gets +1/+1 for each Kandi you have.",
    "Shuffle Queen": "Whenever you play an Instant, this gets +1/+1.",
    "Medic Tent Volunteer": "When this enters, return a Being from your Camp to your hand.",
    "Bass Golem": "Stomp. This enters tapped.",
    "Dust Devil": "When this is fatigued, deal 2 fatigue to your opponent. Gain 2 Stamina Points.",
    "Kicked Out": "Send target Being to Camp.",
    "Rewind!": "Cancel target Drop.",
    "Second Wind": "Target Being gets +3 Vibe and +3 Stamina until end of turn, then untap it.",
    "Rain Delay": "Stun each opposing Being.",
    "Wall of Death": "Deal 3 fatigue to each Being.",
    "Group Hug": "Your Beings get +1/+1 and gain Guard until end of turn.",
    "Trade Ya": "Receive 1 Kandi. Draw a card.",
    "Text the Group Chat": "Search your Queue for a Being and put it into your hand.",
    "Bad Trip to the Portaloo": "Target opposing Being gets -2/-2 until end of turn.",
    "Flash Mob": "Create 3 1/1 Raver tokens with Crew 0 and Rush.",
    "Platform Boots": "Attach to target Being you control. "
    "Equipped Being gets +1/+0 and has Stomp.",
    "Good Earplugs": "Equipped Being gets +0/+2 and has Shielding.",
    "Solar Generator": "Tap: add 2 Energy.",
    "Bead Box": "At your Recharge, create a Kandi.",
    "Inflatable Couch": "Tap, sacrifice this: Gain 4 Stamina Points. Draw a card.",
    "Road to the Rail": "Turn 1: Deal 2 fatigue to your opponent. "
    "Turn 2: Deal 2 fatigue to your opponent. "
    "Turn 3: Your Beings get +2/+0 and gain Stomp until end of turn.",
    "The Great Kandi Trade": "Turn 1: Create a Kandi.\nTurn 2: Each player draws a card.\n"
    "Turn 3: Create a Kandi for each Being you control.",
    "Neon Forest": "Tap: add 1 Green Energy.",
    "Warehouse Nine": "Tap: add 1 Red Energy.",
    "Ferris Wheel": "Tap: add 1 Energy. Tap, pay 4 Energy, sacrifice this: Draw 2 cards.",
    "Kandi Bracelet": "",
    "Ground Score": "Sacrifice this: add 1 Energy of any colour.",
    "Glow Stick": "Sacrifice this: Target Being gets +1/+0 until end of turn.",
    "Rewind Ronnie": "Take an extra turn.",
    "Queue Jumper": "The next player misses 1 turn.",
    "Sticky Fingers": "Take the top card of an opponent's pile.",
    "Lucky Whistle": "Your card gets +10 Pink this round.",
    "Blue Smoke": "While active, your cards get +15 Blue.",
    "Lost Property": "Take the Boom Pile.",
    "Tent Swap": "Shuffle each opponent's pile.",
}
# The cards that ask for what the engine does not do, and a piece of the advice that they get.
ADVICE = {
    "DJ Moth Lamp, Dusk Caller": "When this battles",
    "Lost Wook": "When this is fatigued",
    "Pit Starter": "When this battles",
    "Merch Goblin": "A cost is",
    "Rail Rider": "who battles",
    "Wallflower": "who battles",
    "Squad Mom": "Whenever you play",
    "Sneaky Fence Hopper": "Evade",
    "Sound Tech": "Costs cannot",
    "Warm-Up Act": "Looking at cards",
    "Trinket Swapper": "limit on uses",
    "Drop the Bass": "one kind of target",
    "Phone Died": "Chance",
    "Check the Set Times": "Looking at cards",
    "Choose Your Stage": "choice",
    "Dance Battle": "Dance Off",
    "Wrong Shuttle": "picked out only",
    "LED Hoop": "no extra cost",
    "Laser Rig": "one kind of target",
    "Find the Secret Set": "Looking at cards",
    "Silent Disco": "its own trigger",
    "Power Cut": "Who wins",
    "Wet Blanket": "Name the stat",
    "Bouncer Barry": "act on a Special",
    "Wrong Way Wendy": "order of play",
    "Photo Finish": "Who wins",
    "Round of Drinks": "top cards",
    "Safety Blanket": "no conditions",
    "Megaphone": "added to",
}


@pytest.mark.parametrize("name", sorted(CARDS.keys() - ADVICE.keys()))
def test_a_card_plays_as_its_plain_wording_does(name):
    plain = played_as(replace(CARDS[name], text=PLAINLY[name]))
    assert plain is not None
    assert played_as(CARDS[name]) == plain


@pytest.mark.parametrize("name", ADVICE)
def test_a_card_that_cannot_be_played_is_told_why_and_what_would_read(name):
    card = CARDS[name]
    game, among = (RAVE_REALM, AMONG) if name in REALM_CARDS else (BOOM_RAVERS, [])
    unread = [each for each in game.explain(card, among) if not each.meaning]
    assert ADVICE[name] in unread[0].hint
    assert all(played_as(replace(card, text=each.nearest)) for each in unread)
    assert [(each.text, each.hint) for each in unread] == [
        (each.text, each.hint) for each in game.unread_among(among)(card)
    ]
