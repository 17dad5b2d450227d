"""The vocabulary of Rave Realm play, as constants: enums are far slower when compiled."""

from typing import Final

STARTING_STAMINA: Final = 20
OPENING_HAND: Final = 7
REFILL: Final = 5
CREW_TO_WIN: Final = 10
KANDI_TO_WIN: Final = 10

BY_CREW: Final = "crew"
BY_KANDI: Final = "kandi"
BY_STAMINA: Final = "stamina"
BY_EMPTY_QUEUE: Final = "empty_queue"

ANY_COLOUR: Final = (1 << 60) - 1


class Cap:
    """Safety limits. A game that reaches TURNS, STEPS, PIECES or TRIGGERS is unfinished."""

    TURNS: Final = 120  # 60 each (RS12)
    STEPS: Final = 50_000
    PIECES: Final = 128  # a player's cards and tokens in play
    TRIGGERS: Final = 1_000  # waiting at once, where cards set each other off
    USES: Final = 30  # of one card's abilities in one turn: the guard against free loops (RT16)
    LIMITS: Final = 62  # abilities of one card that `Piece.spent` has a bit for
    NUMBER: Final = 1_000_000  # any amount, so that no product overflows 64 bits


class EmptyQueue:
    """The readings of RS6."""

    PLAY_ON: Final = 0
    LOSE: Final = 1
    RESHUFFLE: Final = 2


class Exposure:
    """The readings of RC1: where a Headliner can be attacked."""

    ON_GROUNDS: Final = 0
    ANYWHERE: Final = 1
    NEVER: Final = 2


class Healing:
    """The readings of RC9."""

    COOL_DOWN: Final = 0
    NEVER: Final = 1
    RECHARGE: Final = 2


class Kind:
    """Card types, as bits. A Headliner is a Being."""

    BEING: Final = 1
    VENUE: Final = 2
    PARTY_FAVOR: Final = 4
    INSTANT: Final = 8
    EQUIPMENT: Final = 16
    QUEST: Final = 32
    GEAR: Final = 64
    TOKEN: Final = 128
    ONE_SHOT: Final = 4 | 8
    DROP: Final = 4 | 8 | 16
    FREESTANDING: Final = 1 | 2 | 64 | 128  # an effect can put these straight into play
    ANY: Final = 255
    STOPPED_BY_SHIELDING: Final = 1 | 4 | 16  # RC17


class Keyword:
    SHIELDING: Final = 1
    EXTEND: Final = 2
    OPENER: Final = 4
    GUARD: Final = 8
    STOMP: Final = 16
    EVADE: Final = 32
    RUSH: Final = 64
    DIRECT: Final = 128  # "can battle Beings directly"
    CANNOT_ATTACK: Final = 256
    CANNOT_DEFEND: Final = 512
    UNSTOPPABLE: Final = 1024  # "can't be blocked"


KEYWORD_NAMES: Final = {
    "shielding": Keyword.SHIELDING,
    "extend": Keyword.EXTEND,
    "opener": Keyword.OPENER,
    "guard": Keyword.GUARD,
    "stomp": Keyword.STOMP,
    "evade": Keyword.EVADE,
    "rush": Keyword.RUSH,
}
RESTRICTION_NAMES: Final = {
    "can't attack": Keyword.CANNOT_ATTACK,
    "can't defend": Keyword.CANNOT_DEFEND,
    "can't be blocked": Keyword.UNSTOPPABLE,
}


class When:
    """What makes an ability work, as bits."""

    PLAYED: Final = 1
    ENTERS: Final = 2
    BATTLES: Final = 4
    FATIGUED: Final = 8
    CHAPTER_1: Final = 16
    CHAPTER_2: Final = 32
    CHAPTER_3: Final = 64
    YOU_PLAY: Final = 128
    THEY_PLAY: Final = 256
    RECHARGE: Final = 512
    COOL_DOWN: Final = 1024
    ALWAYS: Final = 2048
    ACTIVATED: Final = 4096
    COUNTING: Final = 8192  # beside ALWAYS, where the boost depends on a count or a condition
    ATTACKS: Final = 1 << 14
    DEFENDS: Final = 1 << 15
    HITS: Final = 1 << 16  # deals fatigue to a player in battle
    DIES: Final = 1 << 17  # is sent to Camp from play
    LEAVES: Final = 1 << 18
    WATCHES: Final = 1 << 19  # one of these events happens to another card: see `Ability.watched`
    DISCOUNTING: Final = 1 << 20  # beside ALWAYS, where it changes what cards cost
    LIMITED: Final = 1 << 21  # beside an ability that works once each turn
    CHAPTERS: Final = 16 | 32 | 64
    IN_BATTLE: Final = 4 | 1 << 14 | 1 << 15 | 1 << 16
    GONE: Final = 8 | 1 << 17 | 1 << 18
    # Everything but what happens to the card itself, which needs no listener.
    LISTENED: Final = 16 | 32 | 64 | 128 | 256 | 512 | 1024 | 2048 | 4096 | 1 << 19 | 1 << 21


class Op:
    # Gates: they decide whether the effects in their span happen.
    IF: Final = 0
    CHOOSE: Final = 1  # one of the options that fill its span
    OPTION: Final = 2
    MAY: Final = 3
    # On players.
    DRAW: Final = 4
    GAIN_STAMINA: Final = 5
    FATIGUE_PLAYER: Final = 6
    CREATE_KANDI: Final = 7
    RECEIVE_KANDI: Final = 8
    GIVE_KANDI: Final = 9
    CREATE_GROUND_SCORE: Final = 10
    CREATE_BEING: Final = 11
    ADD_ENERGY: Final = 12
    DISCARD_AT_RANDOM: Final = 13
    MILL: Final = 14
    # On cards that a player picks from a hand, Camp or Queue.
    DISCARD: Final = 15
    RECOVER: Final = 16
    SEARCH: Final = 17
    SCRY: Final = 18
    LOOK: Final = 19  # at the top cards, to take some of them
    # On cards in play.
    FATIGUE: Final = 20
    BOOST: Final = 21
    STUN: Final = 22
    TAP: Final = 23
    UNTAP: Final = 24
    RETURN: Final = 25
    SEND: Final = 26
    ENTER_TAPPED: Final = 27
    ATTACH: Final = 28
    AIM: Final = 29  # names the fighter or the target player of the effect after it
    FIGHT: Final = 30
    # On cards being played.
    CANCEL: Final = 31
    ENTER: Final = 32
    DISCOUNT: Final = 33
    # On the Dance Off.
    PREVENT: Final = 34


class Place:
    """Where an effect puts the cards that it finds."""

    HAND: Final = 0
    PLAY: Final = 1
    PLAY_TAPPED: Final = 2
    BOTTOM: Final = 3
    CAMP: Final = 4


class Stat:
    NONE: Final = 0
    VIBE: Final = 1
    STAMINA: Final = 2
    CREW: Final = 3
    COST: Final = 4


class Posture:
    """What a piece is doing, as bits."""

    TAPPED: Final = 1
    UNTAPPED: Final = 2
    STUNNED: Final = 4
    BATTLING: Final = 8
    ATTACKING: Final = 16
    DEFENDING: Final = 32


class Scope:
    NONE: Final = 0
    TARGET: Final = 1
    EACH: Final = 2
    THIS: Final = 3
    EQUIPPED: Final = 4
    IT: Final = 5  # the last target


class Whose:
    YOURS: Final = 1
    THEIRS: Final = 2
    BOTH: Final = 3
    TARGET: Final = 4  # the player that the AIM before it chose


class Count:
    NONE: Final = 0
    KANDI: Final = 1
    GROUND_SCORE: Final = 2
    STAMINA_POINTS: Final = 3
    HAND: Final = 4
    PIECES: Final = 5


class Step:
    """The six steps of a turn, with the Dance Off and the Cool Down in their parts."""

    MULLIGAN: Final = 0
    RECHARGE: Final = 1
    DRAW: Final = 2
    MAIN: Final = 3
    ATTACKING: Final = 4
    ATTACKED: Final = 5
    DEFENDING: Final = 6
    ABILITIES: Final = 7
    OPENERS: Final = 8
    FATIGUE: Final = 9
    RE_GROUP: Final = 10
    COOL_DOWN: Final = 11
    WIN_CHECK: Final = 12


class Move:
    """The comments say what an action's index points into."""

    PASS: Final = 0
    PLAY: Final = 1  # the hand
    HEADLINE: Final = 2
    ACTIVATE: Final = 3  # ability * Cap.PIECES + listener
    TARGET: Final = 4  # piece * 2 + its player, where piece Cap.PIECES is the player
    ANSWER: Final = 5  # the cards waiting to resolve
    PICK: Final = 6  # the matchup's cards, by id
    YES: Final = 7  # an option's place among its effects, or the card that a scry keeps on top
    NO: Final = 8
    KEEP: Final = 9
    MULLIGAN: Final = 10
    HOLD: Final = 11
    ATTACK: Final = 12
    ATTACK_BEING: Final = 13  # the opponent's Beings, and then their Booth
    LET_THROUGH: Final = 14
    DEFEND: Final = 15  # the defending player's Beings
