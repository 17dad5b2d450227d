"""Sets whose balance is known, because their cards are alike."""

from ravebuilder.engine.boom.cards import BoomCard
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.repair import Supply
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.studies.kinds import Arranger
from ravebuilder.engine.studies.set_arranger import SetArranger

PLAIN = {
    CardType.HEADLINER: (1, {"cost": 3, "vibe": 3, "stamina": 3, "crew": 1}),
    CardType.BEING: (8, {"cost": 1, "vibe": 2, "stamina": 2, "crew": 1}),
    CardType.PARTY_FAVOR: (8, {"cost": 1, "text": "Deal 1 fatigue to your opponent."}),
    CardType.QUEST: (2, {"cost": 1, "text": "Turn 1: Gain 1 Stamina Point."}),
    CardType.GEAR: (2, {"cost": 1, "text": "When this enters, gain 1 Stamina Point."}),
}


def realm_set(colours=("Red", "Green")):
    cards = [RealmCard(f"{each} Venue", CardType.VENUE, colours=(each,)) for each in colours]
    for colour in colours:
        for kind, (count, columns) in PLAIN.items():
            cards += [
                RealmCard(f"{colour} {kind} {n}", kind, icons=(colour,), **columns)
                for n in range(count)
            ]
    return cards


def being(name, cost, vibe, stamina, crew=1, **more):
    return RealmCard(name, CardType.BEING, cost=cost, vibe=vibe, stamina=stamina, crew=crew, **more)


def boom_set(count=20):
    return [BoomCard(f"Raver {n}", pink=50, blue=50) for n in range(count)]


def arranger(cards, slug="rave-realm", owned=None, **conditions):
    asked = Arranger(**{"seed": 1} | conditions)
    return SetArranger(asked, FORMATS[slug], Supply(cards, owned), [])
