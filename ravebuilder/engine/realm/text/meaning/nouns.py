"""Players, cards, amounts, events and conditions. A StrEnum's values are words of the game."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, StrEnum


class Who(Enum):
    YOU = "you"
    OPPONENT = "your opponent"
    EACH = "each player"
    ANY = "a player"
    THAT = "that player"
    ATTACKING = "attacking player"
    DEFENDING = "defending player"


@dataclass(frozen=True)
class TargetPlayer:
    pass


@dataclass(frozen=True)
class Controller:
    cards: Subject
    is_owner: bool = False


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


@dataclass(frozen=True)
class Colour:
    name: str


@dataclass(frozen=True)
class Subtype:
    stem: str
    word: str = field(default="", compare=False)


@dataclass(frozen=True)
class Other:
    """Not this card, or not the one that was just named."""


@dataclass(frozen=True)
class Boost:
    vibe: int = 0
    stamina: int = 0
    crew: int = 0
    times: Amount = 1


@dataclass(frozen=True)
class Counter:
    name: str = ""  # blank for counters of every kind
    boost: Boost | None = None


@dataclass(frozen=True)
class Range:
    least: Amount | None = None
    most: Amount | None = None


@dataclass(frozen=True)
class Measure:
    gauge: Stat | Counter
    range: Range


@dataclass(frozen=True)
class Owned:
    player: Player
    as_owner: bool = False


@dataclass(frozen=True)
class In:
    place: Place
    player: Player | None = None


@dataclass(frozen=True)
class Named:
    name: str


class Link(Enum):
    AMONG = "from among"
    ATTACHED = "attached to"
    BATTLING = "battling"
    TARGETING = "that targets"
    NAMESAKE = "with the same name as"


@dataclass(frozen=True)
class Linked:
    link: Link
    cards: Subject


@dataclass(frozen=True)
class Underwent:
    event: Event


@dataclass(frozen=True)
class Without:
    trait: Trait


@dataclass(frozen=True)
class Either:
    traits: tuple[Trait, ...]


class How(Enum):
    ALL = "each"
    SOME = "a"
    TARGET = "target"
    NEXT = "the next"


@dataclass(frozen=True)
class Cards:
    traits: tuple[Trait, ...] = ()
    how: How = How.ALL
    amount: Amount = 1
    up_to: bool = False
    at_random: bool = False


class Ref(Enum):
    THIS = "this"
    HOST = "equipped Being"
    REST = "the rest"
    SAME = "it"  # the subject of the verb before


@dataclass(frozen=True)
class That:
    """Cards that were named earlier. With no noun it is "it" or "them"."""

    noun: Trait | None = None
    deed: Deed | None = None
    is_plural: bool = False


@dataclass(frozen=True)
class Top:
    amount: Amount = 1
    player: Player | None = None  # or else the one who acts


@dataclass(frozen=True)
class Both:
    parts: tuple[Subject | Player, ...]


class Mark(Enum):
    X = "X"
    THAT_MANY = "that many"
    ALL = "all"


@dataclass(frozen=True)
class Count:
    cards: Subject


@dataclass(frozen=True)
class Held:
    stock: Stock
    player: Player = Who.YOU


@dataclass(frozen=True)
class Total:
    gauge: Stat | Counter
    cards: Subject
    is_greatest: bool = False


@dataclass(frozen=True)
class Variety:
    cards: Subject
    of_colours: bool = False


@dataclass(frozen=True)
class Scaled:
    amount: Amount
    times: int = 1
    over: int = 1
    plus: int = 0


@dataclass(frozen=True)
class Capped:
    amount: Amount
    most: int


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
    DEFEATS = "defeats {}"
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


@dataclass(frozen=True)
class Event:
    happening: Happening
    subject: Subject | Player = Ref.THIS
    other: Subject | Player | None = None
    ordinal: int = 0  # as in "your second card each turn"


@dataclass(frozen=True)
class Moment:
    phase: Phase
    player: Player = Who.YOU
    is_end: bool = False  # of the Dance Off
    is_next: bool = False


@dataclass(frozen=True)
class Tally:
    """How much of it has happened in this turn, or in the last."""

    event: Event
    turns_ago: int = 0


@dataclass(frozen=True)
class Compare:
    amount: Amount
    range: Range


@dataclass(frozen=True)
class Is:
    cards: Subject
    traits: tuple[Trait, ...]


@dataclass(frozen=True)
class During:
    player: Player = Who.YOU
    phase: Phase | None = None


@dataclass(frozen=True)
class Heads:
    pass


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class Joined:
    conditions: tuple[Condition, ...]
    needs_all: bool = False


Player = Who | TargetPlayer | Controller
Subject = Cards | Ref | That | Top | Both
Noun = Type | Subtype | Seat
Trait = (
    Noun | Keyword | Posture | Colour | Other | Measure | Owned | In | Named | Linked | Underwent
) | (Without | Either)
Amount = int | Mark | Count | Held | Total | Variety | Scaled | Capped | Tally
Condition = Compare | Is | During | Heads | Not | Joined

SOME = Range(1)
NONE = Range(most=0)
YOUR_BEINGS = Cards((Type.BEING, Owned(Who.YOU)))
HEADLINER = Subtype("headliner", "Headliner")
