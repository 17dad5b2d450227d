"""The things that a Special can mean to do."""

from dataclasses import dataclass, field
from enum import Enum

from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    Cards,
    Condition,
    Duration,
    Effect,
    Event,
    Kind,
    Lot,
    Measure,
    Node,
    Place,
    Share,
    Stat,
    Who,
    Zone,
)

COIN = ("heads", "tails")
DIE = ("1", "2", "3", "4", "5", "6")
Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class ExtraTurn(Effect):
    who: Who = Who.UNSAID
    count: int = 1


@dataclass(frozen=True)
class MissGo(Effect):
    who: Who = Who.UNSAID
    count: int = 1


@dataclass(frozen=True)
class Shuffle(Effect):
    who: Who = Who.UNSAID


@dataclass(frozen=True)
class Draw(Effect):
    who: Who = Who.UNSAID
    count: int | Share = Share.ALL  # which is back up to four


@dataclass(frozen=True)
class Rearrange(Effect):
    who: Who = Who.UNSAID


@dataclass(frozen=True)
class Peek(Effect):
    who: Who
    count: int | Share
    is_public: bool = False


@dataclass(frozen=True)
class Move(Effect):
    lot: Lot
    to: Place


@dataclass(frozen=True)
class Exchange(Effect):
    lot: Lot
    other: Lot


@dataclass(frozen=True)
class Reverse(Effect):
    pass


@dataclass(frozen=True)
class AnotherSpecial(Effect):
    count: int = 1


@dataclass(frozen=True)
class Copy(Effect):
    pass


@dataclass(frozen=True)
class CopyActive(Effect):
    who: Who


@dataclass(frozen=True)
class GoNext(Effect):
    who: Who = Who.UNSAID


@dataclass(frozen=True)
class ShareOut(Effect):
    pass


@dataclass(frozen=True)
class EndGame(Effect):
    rounds: int = 1


@dataclass(frozen=True)
class Partner(Effect):
    """A second card, whose numbers are added."""

    kinds: Kind = ANY_CARD
    stats: Stat = Stat.PINK | Stat.BLUE


@dataclass(frozen=True)
class Mimic(Effect):
    stats: Stat
    who: Who


@dataclass(frozen=True)
class Absorb(Effect):
    """Adds the numbers of the card that has just been moved or shown."""

    stats: Stat
    into: Stat


@dataclass(frozen=True)
class Recall(Effect):
    """Changes the call."""

    stat: Stat | None = None  # the other colour


@dataclass(frozen=True)
class Replay(Effect):
    changes_call: bool = False


@dataclass(frozen=True)
class Tie(Effect):
    pass


@dataclass(frozen=True)
class Counter(Effect):
    """Of the Special that is being played."""

    zone: Zone = Zone.BOOM_PILE


@dataclass(frozen=True)
class NameCategory(Effect):
    """The one that the effects after it call NAMED."""


@dataclass(frozen=True)
class SkipAttack(Effect):
    pass


@dataclass(frozen=True)
class Reclaim(Effect):
    pass


@dataclass(frozen=True)
class Roll(Effect):
    faces: tuple[str, ...]


@dataclass(frozen=True)
class Dispose(Effect):
    """Of the Special itself. To be HELD is to go to the round's winner."""

    zone: Zone
    after_use: bool = field(default=False, compare=False)  # the text said so


@dataclass(frozen=True)
class Choose(Effect):
    """The player whom the effects after it call CHOSEN."""

    who: Who


@dataclass(frozen=True)
class Either(Effect):
    """An option with no effects declines."""

    options: tuple[Effects, ...]
    is_theirs: bool = False  # the CHOSEN player picks


@dataclass(frozen=True)
class Branch(Effect):
    condition: Condition
    then: Effects
    otherwise: Effects = ()


@dataclass(frozen=True)
class InTurn(Effect):
    """Each of those players of whom it is true is CHOSEN in turn."""

    who: Who
    condition: Condition | None
    effects: Effects


@dataclass(frozen=True)
class Repeat(Effect):
    measure: Measure
    effect: Effect


@dataclass(frozen=True)
class Trigger(Effect):
    event: Event
    duration: Duration
    effects: Effects
    kinds: Kind = ANY_CARD  # of the card that its player used


class Change(Node):
    pass


@dataclass(frozen=True)
class Boost(Change):
    bonuses: tuple[tuple[Stat, int], ...]


@dataclass(frozen=True)
class Scale(Change):
    stats: Stat
    times: int  # 0 halves


@dataclass(frozen=True)
class Replace(Change):
    stats: Stat
    by: Stat | int  # several stats are added up


@dataclass(frozen=True)
class Limit(Change):
    stats: Stat
    number: int
    is_ceiling: bool


@dataclass(frozen=True)
class Restrict(Change):
    """Cards of those kinds must be played, or cannot be."""

    kinds: Kind
    is_wanted: bool


@dataclass(frozen=True)
class KeepMore(Change):
    """After a Boom Score attack: the player's own that fails, or a rival's that wins."""

    count: int
    is_rivals: bool = False


@dataclass(frozen=True)
class DeckSize(Change):
    size: int


@dataclass(frozen=True)
class Leeway(Change):
    points: int


@dataclass(frozen=True)
class SwapStats(Change):
    pass


@dataclass(frozen=True)
class GrantBoom(Change):
    pass


@dataclass(frozen=True)
class ThreeWillDo(Change):
    kinds: Kind


@dataclass(frozen=True)
class CountAs(Change):
    kinds: Kind


class Twist(Enum):
    """In its words, "(s)" is for a subject other than "you"."""

    NO_PINK = "can't call Pink"
    NO_BLUE = "can't call Blue"
    NO_BOOM = "can't make a Boom Score attack"
    NO_DEFEND = "can't Defend"
    NO_SPECIALS = "can't play Specials"
    NO_REARRANGE = "can't rearrange"
    NO_BOOM_PILE = "can't take the Boom Pile"
    SILENCED = "get(s) no effect from {their} Specials"
    CANCELLED = "cancel the next Special that {who} plays"
    STEERED = "choose the card that {who} plays"
    LOWEST_WINS = "the lowest number wins"
    WINS_TIES = "win(s) ties"
    WINS = "win(s) whatever the numbers"
    KEEPS_CARD = "keep(s) {their} card after a loss"
    MAY_DEFEND = "can Defend"
    FREE_DEFEND = "pay(s) no extra card for a lost Defend"
    BOOM_PROOF = "block(s) Boom Score attacks"
    SAFE_BOOM = "keep(s) {their} other cards after a failed Boom Score attack"
    PROTECTED = "ignore(s) other players' Specials"
    SITS_OUT = "sit(s) out"
    STEADY = "ignore(s) anything that lowers {their} numbers"
    NO_MISSING = "never miss(es) a go"
    FROM_PILE = "play(s) the top card of {their} pile"
    AT_RANDOM = "play(s) a random card"
    ANSWERS_LOWEST = "answer(s) with {their} lowest card"
    KEEPS_IN_PILE = "put(s) {their} card under {their} pile after a loss"
    BURNS_LOSS = "burn(s) {their} card after a loss"
    KEEPS_WINNER = "keep(s) {their} card face up after a win"
    WINS_DEFEND = "win(s) Defends"
    PRINTED = "use(s) only {their} printed numbers"
    LOSES_NOTHING = "lose(s) no cards"
    GUARDED = "lose(s) no cards to other players' Specials"


@dataclass(frozen=True)
class Bend(Change):
    twists: tuple[Twist, ...]


@dataclass(frozen=True)
class Lasting(Effect):
    change: Change
    cards: Cards = field(default_factory=Cards)
    duration: Duration | None = None
    condition: Condition | None = None
    per: Measure | None = None
