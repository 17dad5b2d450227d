"""Players, cards, amounts, events and conditions."""

from __future__ import annotations

from dataclasses import dataclass, field

from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Happening,
    How,
    Keyword,
    Link,
    Mark,
    Omitted,
    Phase,
    Place,
    Posture,
    Ref,
    Seat,
    Stat,
    Stock,
    Type,
    Who,
)


@dataclass(frozen=True)
class TargetPlayer:
    pass


@dataclass(frozen=True)
class Controller:
    cards: Subject
    is_owner: bool = False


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
    # "Its Vibe is equal to …". That is a boost like any other where the printed number is 0.
    is_whole: bool = field(default=False, compare=False)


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
class Greatest:
    """Among the cards that fit the rest of the description."""

    stat: Stat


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


@dataclass(frozen=True)
class Cards:
    traits: tuple[Trait, ...] = ()
    how: How = How.ALL
    amount: Amount = 1
    up_to: bool = False
    at_random: bool = False
    is_your_choice: bool = field(default=False, compare=False)  # the text says so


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


@dataclass(frozen=True)
class Count:
    cards: Subject


@dataclass(frozen=True)
class Held:
    stock: Stock | Omitted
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
    has_owner: bool = field(default=True, compare=False)  # the text says whose it is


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
) | (Greatest | Without | Either)
Amount = int | Mark | Count | Held | Total | Variety | Scaled | Capped | Tally
Condition = Compare | Is | During | Heads | Not | Joined

SOME = Range(1)
NONE = Range(most=0)
YOUR_BEINGS = Cards((Type.BEING, Owned(Who.YOU)))
HEADLINER = Subtype("headliner", "Headliner")
NAMED_TYPE = Named("that type")  # until `omissions.py` puts each type in its place
YOUR_HEADLINER = Cards((HEADLINER, Owned(Who.YOU)))
