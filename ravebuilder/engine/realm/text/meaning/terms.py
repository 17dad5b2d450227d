"""The fixed sets of words. A StrEnum's values are words that the grammar finds by itself."""

from enum import Enum, StrEnum


class Who(Enum):
    YOU = "you"
    OPPONENT = "your opponent"
    EACH = "each player"
    ANY = "a player"
    THAT = "that player"
    ATTACKING = "attacking player"
    DEFENDING = "defending player"


class Type(StrEnum):
    BEING = "Being"
    VENUE = "Venue"
    PARTY_FAVOR = "Party Favor"
    INSTANT = "Instant"
    EQUIPMENT = "Equipment"
    QUEST = "Quest"
    GEAR = "Gear"
    TOKEN = "token"
    DROP = "Drop"
    PERMANENT = "permanent"
    CARD = "card"


class Keyword(StrEnum):
    SHIELDING = "Shielding"
    EXTEND = "Extend"
    OPENER = "Opener"
    GUARD = "Guard"
    STOMP = "Stomp"
    EVADE = "Evade"
    RUSH = "Rush"


class Posture(StrEnum):
    TAPPED = "tapped"
    UNTAPPED = "untapped"
    STUNNED = "stunned"
    BATTLING = "battling"
    ATTACKING = "attacking"
    DEFENDING = "defending"
    BLOCKED = "blocked"
    UNBLOCKED = "unblocked"
    EQUIPPED = "equipped"
    COLOURLESS = "colourless"
    MULTICOLOURED = "multicoloured"


class Stat(StrEnum):
    VIBE = "Vibe"
    STAMINA = "Stamina"
    CREW = "Crew"
    COST = "cost"


class Stock(StrEnum):
    KANDI = "Kandi"
    GROUND_SCORE = "Ground Score"
    STAMINA_POINTS = "Stamina Point"


class Place(StrEnum):
    PLAY = "Festival Grounds"
    STAGE = "Stage"
    HAND = "hand"
    CAMP = "Camp"
    EXILE = "exile"
    BOOTH = "DJ Booth"
    QUEUE = "Queue"


class Phase(StrEnum):
    RECHARGE = "Recharge"
    SECURITY = "Get Through Security"
    MAIN = "Main Phase"
    DANCE_OFF = "Dance Off"
    RE_GROUP = "Re-Group"
    COOL_DOWN = "Cool Down"


class Deed(StrEnum):
    """What an ability did to a card, by which it can name the card again."""

    SACRIFICED = "sacrificed"
    DISCARDED = "discarded"
    EXILED = "exiled"
    DESTROYED = "destroyed"
    RETURNED = "returned"
    CANCELLED = "cancelled"
    REVEALED = "revealed"
    CHOSEN = "chosen"


class Seat(Enum):
    """A player among cards, as in "target Being or player"."""

    ANY = "player"
    OPPONENT = "opponent"


class Link(Enum):
    AMONG = "from among"
    ATTACHED = "attached to"
    BATTLING = "battling"
    TARGETING = "that targets"
    NAMESAKE = "with the same name as"


class How(Enum):
    ALL = "each"
    SOME = "a"
    TARGET = "target"
    NEXT = "the next"


class Ref(Enum):
    THIS = "this"
    HOST = "equipped Being"
    REST = "the rest"
    SAME = "it"  # the subject of the verb before


class Mark(Enum):
    X = "X"
    THAT_MANY = "that many"
    ALL = "all"
    RIDER = "your DJ rider"


class Omitted(Enum):
    """The noun that "gain 2" or "create one" leaves out. `omissions.py` fills it in."""

    GAINED = "Stamina Points"
    CREATED = "Kandi, Ground Score or tokens"
    HELD = "Kandi, Ground Score or Stamina Points"


class Happening(Enum):
    """Each is worded as what its subject does. `{}` stands for the other party."""

    ENTERS = "enters"
    DIES = "dies"
    LEAVES = "leaves play"
    FATIGUED = "is fatigued"
    RETURNS = "returns to the DJ Booth"
    REACHES_CAMP = "goes to Camp from anywhere"
    ATTACKS = "attacks"
    DEFENDS = "defends| {}"
    BATTLES = "attacks or defends"
    BLOCKED = "is blocked| by {}"
    UNBLOCKED = "attacks and is not blocked"
    HITS = "deals battle fatigue| to {}"
    STRIKES = "deals battle fatigue to {}"
    DEALS = "deals fatigue| to {}"
    DEFEATS = "defeats| {}"
    TAPS = "becomes tapped"
    UNTAPS = "becomes untapped"
    STUNNED = "becomes stunned"
    TARGETED = "is targeted| by {}"
    PLUS_COUNTERS = "receives +1/+1 counters| from {}"
    MINUS_COUNTERS = "receives -1/-1 counters| from {}"
    HURT = "is dealt fatigue| by {}"
    HURT_IN_BATTLE = "is dealt battle fatigue| by {}"
    PLAYS = "plays {}"
    DRAWS = "draws # card"
    DISCARDS = "discards {}"
    SACRIFICES = "sacrifices {}"
    SCRIES = "scries"
    DECLARES = "declares an attack"
    GAINS = "gains # Stamina Points"
    LOSES = "loses # Stamina Points"
    CREATES_KANDI = "creates # Kandi"
    GIVES_KANDI = "gives # Kandi"
    RECEIVES_KANDI = "receives # Kandi"
    PAYS_KANDI = "pays # Kandi"
    CREATES_GROUND_SCORE = "creates # Ground Score"
    PAYS_GROUND_SCORE = "pays # Ground Score"


class Until(Enum):
    END_OF_TURN = "until end of turn"
    DANCE_OFF = "until the end of this Dance Off"
    NEXT_TURN = "until your next turn"
    AFTER_THEIR_TURN = "until the end of your opponent's next turn"
    LEAVES = "until this leaves play"
    FOR_GOOD = "for good"


class Verb(Enum):
    DRAW = "draw"
    SCRY = "scry"
    GAIN = "gain"
    LOSE = "lose"
    PAY = "pay"
    GIVE = "give"
    RECEIVE = "receive"
    TRADE = "trade"


class Depth(Enum):
    TOP = "on top of"
    SECOND = "second from the top of"
    BOTTOM = "on the bottom of"


class Handling(StrEnum):
    TAP = "tap"
    UNTAP = "untap"
    STUN = "stun"
    UNSTUN = "unstun"


class Restriction(Enum):
    DIRECT = "can battle Beings directly"
    CANNOT_ATTACK = "can't attack"
    CANNOT_DEFEND = "can't defend"
    UNSTOPPABLE = "can't be blocked"
    MUST_ATTACK = "must attack"
    MUST_DEFEND = "must defend"
    MUST_BE_BLOCKED = "must be blocked"
    NEVER_ATTACKS_ALONE = "can't attack alone"
    NEVER_DEFENDS_ALONE = "can't defend alone"
    DEFENDS_TWO = "can defend an additional Being"
    CANNOT_BE_ATTACKED = "can't be attacked"
    CANNOT_UNTAP = "can't untap at Recharge"
    CANNOT_BE_STUNNED = "can't be stunned"
    CANNOT_ACTIVATE = "can't activate abilities"
    CANNOT_BE_CANCELLED = "can't be cancelled"


class Matchup(Enum):
    NOT_BLOCKED_BY = "can't be blocked by {}"
    ONLY_BLOCKED_BY = "can't be blocked except by {}"
    NOT_DEFENDING = "can't defend {}"
    ONLY_DEFENDING = "can defend only {}"
    REACHING = "can battle {} directly"


class Sequel(Enum):
    DONE = "if you do"
    NOT_DONE = "if you don't"
    OTHERWISE = "otherwise"
    INSTEAD = "instead"
    ONCE = "once"  # the counters on this have come to a number


class Role(Enum):
    PLAYED = "When this is played"
    STANDING = "While this is in play"


class Limit(Enum):
    ONCE_A_TURN = "Only once each turn"
    ONCE_A_GAME = "Only once each game"
    MAIN_PHASE = "Activate only during your Main Phase"
    QUICK = "Activate at any time"
