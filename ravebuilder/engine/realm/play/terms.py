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
    TRIGGERS: Final = 1_000  # waiting at once, or rules in force
    USES: Final = 30  # of one card's abilities in one turn: the guard against free loops (RT16)
    ABILITIES: Final = 60  # of one card: `Piece.spent` has a bit for each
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
    """Card types, as bits. A Headliner is a Being, and a created Being is also a Token."""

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
    ANY: Final = 255
    STOPPED_BY_SHIELDING: Final = 1 | 4 | 16  # RC17


class Keyword:
    """The printed keywords, and then the other things that text can let a card do or not do."""

    SHIELDING: Final = 1
    EXTEND: Final = 2
    OPENER: Final = 4
    GUARD: Final = 8
    STOMP: Final = 16
    EVADE: Final = 32
    RUSH: Final = 64
    DIRECT: Final = 128  # "can battle Beings directly"
    # A printed keyword takes a bit below these, which the bots weigh as restrictions.
    CANNOT_ATTACK: Final = 1 << 16
    CANNOT_DEFEND: Final = 1 << 17
    UNSTOPPABLE: Final = 1 << 18  # "can't be blocked"
    MUST_ATTACK: Final = 1 << 19
    MUST_DEFEND: Final = 1 << 20
    MUST_BE_BLOCKED: Final = 1 << 21
    NEVER_ATTACKS_ALONE: Final = 1 << 22
    NEVER_DEFENDS_ALONE: Final = 1 << 23
    DEFENDS_TWO: Final = 1 << 24
    CANNOT_BE_ATTACKED: Final = 1 << 25
    CANNOT_UNTAP: Final = 1 << 26
    CANNOT_BE_STUNNED: Final = 1 << 27
    CANNOT_ACTIVATE: Final = 1 << 28
    CANNOT_BE_CANCELLED: Final = 1 << 29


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
    "can battle Beings directly": Keyword.DIRECT,
    "can't attack": Keyword.CANNOT_ATTACK,
    "can't defend": Keyword.CANNOT_DEFEND,
    "can't be blocked": Keyword.UNSTOPPABLE,
    "must attack": Keyword.MUST_ATTACK,
    "must defend": Keyword.MUST_DEFEND,
    "must be blocked": Keyword.MUST_BE_BLOCKED,
    "can't attack alone": Keyword.NEVER_ATTACKS_ALONE,
    "can't defend alone": Keyword.NEVER_DEFENDS_ALONE,
    "can defend an additional Being": Keyword.DEFENDS_TWO,
    "can't be attacked": Keyword.CANNOT_BE_ATTACKED,
    "doesn't untap at Recharge": Keyword.CANNOT_UNTAP,
    "can't be stunned": Keyword.CANNOT_BE_STUNNED,
    "can't activate abilities": Keyword.CANNOT_ACTIVATE,
    "can't be cancelled": Keyword.CANNOT_BE_CANCELLED,
}


class When:
    """What makes an ability work, as bits. An event has a subject, and may have another party."""

    # Events of a card.
    ENTERS: Final = 1
    DIES: Final = 1 << 1  # goes to Camp from play
    LEAVES: Final = 1 << 2
    FATIGUED: Final = 1 << 3
    RETURNS: Final = 1 << 4  # to the DJ Booth
    REACHES_CAMP: Final = 1 << 5  # from anywhere
    ATTACKS: Final = 1 << 6
    DEFENDS: Final = 1 << 7
    BATTLES: Final = 1 << 8
    BLOCKED: Final = 1 << 9
    UNBLOCKED: Final = 1 << 10
    HITS: Final = 1 << 11  # deals fatigue to a player in battle
    STRIKES: Final = 1 << 12  # deals fatigue to a Being in battle
    DEALS: Final = 1 << 13
    DEFEATS: Final = 1 << 14
    TAPS: Final = 1 << 15
    UNTAPS: Final = 1 << 16
    STUNNED: Final = 1 << 17
    TARGETED: Final = 1 << 18
    PLUS_COUNTERS: Final = 1 << 19
    MINUS_COUNTERS: Final = 1 << 20
    # Of a card or a player.
    HURT: Final = 1 << 21
    HURT_IN_BATTLE: Final = 1 << 22
    # Of a player.
    PLAYS: Final = 1 << 23
    DRAWS: Final = 1 << 24
    DISCARDS: Final = 1 << 25
    SACRIFICES: Final = 1 << 26
    SCRIES: Final = 1 << 27
    DECLARES: Final = 1 << 28  # an attack
    GAINS: Final = 1 << 29
    LOSES: Final = 1 << 30
    CREATES_KANDI: Final = 1 << 31
    GIVES_KANDI: Final = 1 << 32
    RECEIVES_KANDI: Final = 1 << 33
    PAYS_KANDI: Final = 1 << 34
    CREATES_GROUND_SCORE: Final = 1 << 35
    PAYS_GROUND_SCORE: Final = 1 << 36
    # The steps of a player's turn.
    RECHARGE: Final = 1 << 37
    SECURITY: Final = 1 << 38
    MAIN: Final = 1 << 39
    DANCE_OFF: Final = 1 << 40
    DANCE_OFF_END: Final = 1 << 41
    RE_GROUP: Final = 1 << 42
    COOL_DOWN: Final = 1 << 43
    CHAPTER_1: Final = 1 << 44
    CHAPTER_2: Final = 1 << 45
    CHAPTER_3: Final = 1 << 46
    # Abilities that wait for no event.
    PLAYED: Final = 1 << 47
    ARRIVING: Final = 1 << 48  # "enters tapped"
    COSTING: Final = 1 << 49  # changes the card's own cost
    ALWAYS: Final = 1 << 50
    ACTIVATED: Final = 1 << 51
    AWAY: Final = 1 << 52  # activated from the hand or the Camp
    # Notes beside these, so that a game without them skips the work.
    COUNTING: Final = 1 << 53  # a standing ability depends on what happens
    RESHAPING: Final = 1 << 54  # it changes what a card is, or whose, or a card that is no Being
    LIMITED: Final = 1 << 55  # an ability works once each turn
    QUICK: Final = 1 << 56  # it can be activated whenever an Instant could be played
    TIMED: Final = 1 << 57  # a standing ability depends on the step
    LOOSE: Final = 1 << 58  # the piece is Energy that lasts until the end of the turn
    # Bits 59 to 62 are free.

    CHAPTERS: Final = 7 << 44
    IN_BATTLE: Final = 127 << 6
    GONE: Final = 7 << 1
    ONCE: Final = 1 << 47 | 1 | 7 << 1 | 7 << 44  # PLAYED, ENTERS, GONE and CHAPTERS
    # What abilities cause, apart from a card's arrival: not ENTERS, PLAYS, a battle or a step.
    CAUSED: Final = (1 << 37) - 1 - 1 - (127 << 6) - (1 << 22) - (1 << 23) - (1 << 28)


class Consulted:
    """The questions that a rule in force can answer, on bits of `When` that are no events."""

    VENUES: Final = 1 << 47
    DEFENCE: Final = 1 << 48
    COST: Final = 1 << 49
    REACH: Final = 1 << 50


class Layer:
    """Standing abilities apply in these passes (RX14), as bits."""

    SHAPE: Final = 1
    EARLY: Final = 2
    LATE: Final = 4  # those that look at numbers and keywords, and rules in force


class Zone:
    PLAY: Final = 0
    WAITING: Final = 1
    HAND: Final = 2
    CAMP: Final = 3
    EXILE: Final = 4
    BOOTH: Final = 5
    QUEUE: Final = 6
    TOP: Final = 7
    SECOND: Final = 8  # from the top
    BOTTOM: Final = 9
    PLAYER: Final = 10  # the piece stands for a player
    NOWHERE: Final = 11


class Until:
    """When an effect ends. The first three are moments of a turn, in their order."""

    NEXT_TURN: Final = 0
    DANCE_OFF: Final = 1
    END_OF_TURN: Final = 2
    LEAVES: Final = 3
    FOR_GOOD: Final = 4


class Stat:
    VIBE: Final = 0
    STAMINA: Final = 1
    CREW: Final = 2
    COST: Final = 3
    FATIGUE: Final = 4


class Posture:
    """What a piece is doing or is like, as bits."""

    TAPPED: Final = 1
    UNTAPPED: Final = 2
    STUNNED: Final = 4
    BATTLING: Final = 8
    ATTACKING: Final = 16
    DEFENDING: Final = 32
    BLOCKED: Final = 64
    UNBLOCKED: Final = 128
    EQUIPPED: Final = 256
    COLOURLESS: Final = 512
    MULTICOLOURED: Final = 1024


class Whose:
    YOURS: Final = 1
    THEIRS: Final = 2
    BOTH: Final = 3


class Stock:
    NONE: Final = 0
    KANDI: Final = 1
    GROUND_SCORE: Final = 2
    STAMINA_POINTS: Final = 3
    RIDER: Final = 4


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
    ACTIVATE: Final = 3  # see `activation.py`
    TARGET: Final = 4  # piece * 2 + its player, where piece Cap.PIECES is the player
    ANSWER: Final = 5  # the cards waiting to resolve
    PICK: Final = 6  # card id * 2 + its owner
    YES: Final = 7  # an option's place in its ability, X, or as PICK for a card kept on top
    NO: Final = 8
    KEEP: Final = 9
    MULLIGAN: Final = 10
    HOLD: Final = 11
    ATTACK: Final = 12
    ATTACK_BEING: Final = 13  # the opponent's Beings, and then their Booth
    LET_THROUGH: Final = 14
    DEFEND: Final = 15  # the defending player's Beings
