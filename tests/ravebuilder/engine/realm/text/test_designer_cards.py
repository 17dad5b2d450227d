"""Cards that a model wrote from the publishers' rules alone, without seeing the grammar."""

from dataclasses import replace

import pytest

from cards.models import CardSet
from tests.ravebuilder.engine.realm.meanings import AMONG, EXAMPLES, explain, played_as

CARDS = {card.name: card for card in AMONG}

PLAINLY = {
    "Captain Subwoofer": "Stomp. Your other Beings get +1 Vibe.",
    "Auntie Afterglow": "At your Recharge, gain 1 Stamina Point. "
    "Tap, pay 2 Energy: Create a Kandi.",
    "Null Pointer": "When this enters, return up to 1 target opposing Being to its owner's hand.",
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
    "Shuffle Queen": "Whenever you play an Instant, put 1 +1/+1 counter on this.",
    "Medic Tent Volunteer": "When this enters, return a Being from your Camp to your hand.",
    "Bass Golem": "Stomp. This enters tapped.",
    "Dust Devil": "When this is fatigued, your opponent loses 2 SP. Gain 2 Stamina Points.",
    "Kicked Out": "Send target Being to Camp.",
    "Rewind!": "Cancel target Drop.",
    "Second Wind": "Target Being gets +3 Vibe and +3 Stamina until end of turn, then untap it.",
    "Rain Delay": "Tap each opposing Being. They don't untap at their next Recharge.",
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
    "DJ Moth Lamp, Dusk Caller": "Evade. "
    "When this deals fatigue to a player in battle, draw a card.",
    "Lost Wook": "When this is sent to Camp, draw a card.",
    "Pit Starter": "When this attacks, this gets +2 Vibe until end of turn.",
    "Merch Goblin": "Tap, discard 1 card: Draw a card.",
    "Rail Rider": "This can't defend.",
    "Wallflower": "This can't attack.",
    "Squad Mom": "Whenever another Being you control enters, gain 1 Stamina Point.",
    "Sneaky Fence Hopper": "This can't be blocked.",
    "Sound Tech": "Reduce the cost of Drops you play by 1.",
    "Warm-Up Act": "Opener. When this enters, look at the top 3 cards of your Queue "
    "and put a card into your hand and the rest on the bottom.",
    "Trinket Swapper": "Once each turn, pay 1 Kandi: Draw 2 cards.",
    "Drop the Bass": "Deal 3 fatigue to target Being or player.",
    "Phone Died": "Your opponent discards 2 cards at random.",
    "Check the Set Times": "Scry 2. Draw a card.",
    "Choose Your Stage": "Choose one: send target Gear or Equipment to Camp; "
    "gain 5 Stamina Points.",
    "Dance Battle": "Target Being you control fights target opposing Being.",
    "Wrong Shuttle": "Return target Being with Vibe 3 or less to its owner's hand.",
    "LED Hoop": "Equipped Being gets +2/+1. Pay 1 Energy: attach this to target Being you control.",
    "Laser Rig": "Tap, pay 1 Energy: Deal 1 fatigue to target Being or player.",
    "Find the Secret Set": "Turn 1: Draw a card. Turn 2: Scry 2. "
    "Turn 3: Search your Queue for a DJ and put it into play.",
    "Silent Disco": "This enters tapped. When this enters, gain 1 Stamina Point. "
    "Tap: add 1 Blue or Purple Energy.",
}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_plays_as_its_plain_wording_does(name):
    plain = played_as(replace(CARDS[name], text=PLAINLY[name]))
    assert plain is not None
    assert played_as(CARDS[name]) == plain


def test_the_cards_mean_the_same_in_an_imported_set(run):
    outcome = run("import_cards", EXAMPLES / "designer-realm.csv", "--set=designer")
    assert (outcome.status, "Not simulated" in outcome.out) == (0, False)
    stored = {each.name: each.printed for each in CardSet.objects.get(pk="designer").cards.all()}
    assert {name: (card.types, explain(card)) for name, card in stored.items()} == {
        name: (card.types, explain(card)) for name, card in CARDS.items()
    }
