"""Rave Realm's house rules, and the rules of play that follow from them."""

from ravebuilder.engine.legality.house_rules import Changes, Choice
from ravebuilder.engine.realm.play.definitions import Rules
from ravebuilder.engine.realm.play.terms import BY_CREW, BY_EMPTY_QUEUE, BY_KANDI, BY_STAMINA

WINS = {
    BY_CREW: "Complete the Crew",
    BY_KANDI: "PLUR Master",
    BY_STAMINA: "Empty the Venue",
    BY_EMPTY_QUEUE: "Their Queue ran out",
}

HEADLINER_IN_DECK = Choice(
    "headliner_in_deck", "The Headliner is", "RD1", {True: "one of the 40", False: "a 41st card"}
)
TOKEN_CARDS = Choice(
    "token_cards",
    "Token cards are",
    "RD7",
    {
        "shuffled": "in the 40, shuffled in",
        "set_aside": "in the 40, set aside",
        "outside_deck": "outside the 40",
    },
)
WIN_TIMING = Choice(
    "win_timing", "Crew and Kandi win", "RW1", {"cool_down": "at Cool Down", "immediate": "at once"}
)
MULLIGANS = Choice(
    "mulligans",
    "Mulligans",
    "RS2",
    {"first_free": "the first is free", "none_free": "each costs a card", "one_only": "only one"},
)
EMPTY_QUEUE = Choice(
    "empty_queue",
    "With no card to draw",
    "RS6",
    {"play_on": "play on", "lose": "lose", "reshuffle": "shuffle Camp back in"},
)
REFILL = Choice(
    "refill",
    "An empty hand draws five",
    "RS7",
    {"plus_draw": "and the turn's card", "replaces_draw": "in place of the turn's card"},
)
BATTLE_DROPS = Choice(
    "battle_drops", "Drops in the Dance Off", "RT9", {"instants": "Instants", "any": "any Drop"}
)
ATTACK_HEADLINER = Choice(
    "attack_headliner",
    "A Headliner can be attacked",
    "RC1",
    {"on_grounds": "on the Grounds", "anywhere": "in the Booth too", "never": "never"},
)
FATIGUE_HEALS = Choice(
    "fatigue_heals",
    "A Being's fatigue heals",
    "RC9",
    {"cool_down": "at every Cool Down", "never": "never", "recharge": "at its owner's Recharge"},
)
STOMP_DEFENDS = Choice(
    "stomp_defends",
    "Excess fatigue passes on",
    "RC16",
    {True: "when Stomp attacks or defends", False: "only when Stomp attacks"},
)
SHIELDING_STOPS_INSTANTS = Choice(
    "shielding_stops_instants",
    "Shielding stops",
    "RC17",
    {False: "all but Instants, Quests and Gear", True: "all opposing targeting"},
)

ALL = (
    *(HEADLINER_IN_DECK, TOKEN_CARDS, WIN_TIMING, MULLIGANS, EMPTY_QUEUE, REFILL, BATTLE_DROPS),
    *(ATTACK_HEADLINER, FATIGUE_HEALS, STOMP_DEFENDS, SHIELDING_STOPS_INSTANTS),
)


def rules_of_play(changes: Changes) -> Rules:
    rules = Rules()
    rules.immediate_wins = WIN_TIMING.of(changes) == "immediate"
    rules.free_mulligans = int(MULLIGANS.of(changes) != "none_free")
    rules.one_mulligan = MULLIGANS.of(changes) == "one_only"
    rules.empty_queue = EMPTY_QUEUE.reading(changes)
    rules.refill_replaces_draw = REFILL.of(changes) == "replaces_draw"
    rules.any_drop_in_battle = BATTLE_DROPS.of(changes) == "any"
    rules.exposure = ATTACK_HEADLINER.reading(changes)
    rules.healing = FATIGUE_HEALS.reading(changes)
    rules.stomp_defends = bool(STOMP_DEFENDS.of(changes))
    rules.shielding_stops_all = bool(SHIELDING_STOPS_INSTANTS.of(changes))
    return rules


def possible_endings(changes: Changes) -> list[str]:
    more = [BY_EMPTY_QUEUE] if EMPTY_QUEUE.of(changes) == "lose" else []
    return [BY_CREW, BY_KANDI, BY_STAMINA, *more]
