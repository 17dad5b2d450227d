"""A sentence as the grammar finds it, before the checks work out whom and what it is about."""

from dataclasses import dataclass
from enum import Enum, auto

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
    Role,
    Span,
    Stat,
    Who,
)
from ravebuilder.engine.boom.text.operations import Change, Twist
from ravebuilder.engine.text.lexicon import Form


class Voice(Enum):
    """Of a part whose verb does not show whether it is an order."""

    MODAL = auto()  # "can't Defend", which is never one
    VERBLESS = auto()  # "+5 Pink"
    WHOLE = auto()  # "the lowest number wins", which holds its own subject


class Timing(Enum):
    THIS_ROUND = auto()  # "before you attack"
    OWN_TURN = auto()


class Opening(Enum):
    THEN = auto()
    ALSO = auto()
    OTHERWISE = auto()
    MAY = auto()


@dataclass(frozen=True)
class If:
    condition: Condition
    lasts: bool = False  # it was "while"


@dataclass(frozen=True)
class When:
    event: Event
    usual: Span  # if the sentence gives no duration
    duration: Duration | None = None
    kinds: Kind = ANY_CARD
    of_it: bool = False  # "if it wins", of the card that has just been changed
    of_a_rival: bool = False  # "when an opponent wins"
    test: Condition | None = None  # that is made when it happens


@dataclass(frozen=True)
class Having:
    """As in "each opponent who has a DJ". The condition is of the CHOSEN player."""

    condition: Condition | None
    who: Who = Who.UNSAID


Modifier = Duration | Role | Kind | Measure | If | When | Opening | Having


@dataclass(frozen=True)
class Lead:
    modifier: Modifier


@dataclass(frozen=True)
class Tail:
    modifier: Modifier


@dataclass(frozen=True)
class Both:
    """You and another player."""

    who: Who


@dataclass(frozen=True)
class Part(Node):
    effect: Effect
    voice: Form | Voice
    subject: Who | Cards | Both | None = None
    leads: tuple[Lead, ...] = ()
    tails: tuple[Tail, ...] = ()


@dataclass(frozen=True)
class Option:
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Options(Effect):
    options: tuple[Option, ...]
    chooser: Who = Who.YOU


@dataclass(frozen=True)
class Select(Effect):
    """Cards that the next effect calls "it" or "them"."""

    lot: Lot


@dataclass(frozen=True)
class Naming(Effect):
    """A choice that the next effect calls "that stat"."""

    what: Stat


@dataclass(frozen=True)
class Guess(Effect):
    """Of who will win the round."""


@dataclass(frozen=True)
class Most(Measure):
    """As in "for each DJ, up to +30"."""

    measure: Measure
    points: int


@dataclass(frozen=True)
class PlayIt(Effect):
    """Of a Special that has just been taken or found."""


@dataclass(frozen=True)
class Several(Effect):
    """What one verb does, as "steal 10 Pink" does two things."""

    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Browse(Effect):
    """Of the Boom Pile, from which the next effect takes cards."""


@dataclass(frozen=True)
class PutBack(Effect):
    """Cards that have been looked at stay where they were."""


@dataclass(frozen=True)
class Outcome(Change):
    """A twist that makes sense only as what happens after that event."""

    twist: Twist
    event: Event
    cancels: bool = False  # the word was "cancel", and not "block"


@dataclass(frozen=True)
class Amount(Effect):
    """As in "add 30 instead", of the effect before."""

    number: int
    is_bonus: bool = False


@dataclass(frozen=True)
class ScaleAgain(Effect):
    """As in "halve it", of the number that the case before it doubled."""

    times: int


@dataclass(frozen=True)
class NamedCall(Change):
    """A ban on calling the colour that has been named, or on calling the other."""

    is_banned: bool
    stat: Stat = Stat.NAMED


@dataclass(frozen=True)
class Life:
    """How long the Special stays, and where it goes after a number of rounds."""

    duration: Duration
    end: Effect | None = None
