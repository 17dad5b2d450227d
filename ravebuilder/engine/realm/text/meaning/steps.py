"""The things that an ability does, and the sentences that say when."""

from __future__ import annotations

from dataclasses import dataclass, field

from ravebuilder.engine.realm.text.meaning.changes import Against, Copy, Loss, OneOf
from ravebuilder.engine.realm.text.meaning.nouns import (
    Amount,
    Boost,
    Cards,
    Colour,
    Condition,
    Counter,
    Event,
    In,
    Moment,
    Player,
    Subject,
    Subtype,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Depth,
    Handling,
    Keyword,
    Limit,
    Omitted,
    Place,
    Posture,
    Ref,
    Restriction,
    Role,
    Sequel,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)


@dataclass(frozen=True, kw_only=True)
class ByPlayer:
    player: Player = Who.YOU


@dataclass(frozen=True, kw_only=True)
class Timed:
    until: Until | None = None


@dataclass(frozen=True)
class Act(ByPlayer):
    verb: Verb
    amount: Amount = 1
    stock: Stock | Omitted | None = None


@dataclass(frozen=True)
class Energy:
    amount: Amount = 0  # besides the icons
    icons: tuple[Colour, ...] = ()


@dataclass(frozen=True)
class PayEnergy(ByPlayer):
    energy: Energy


@dataclass(frozen=True)
class AddEnergy(ByPlayer):
    amount: Amount = 1
    colours: tuple[Colour, ...] | None = None  # to choose from; None where the text names none
    is_any_colour: bool = False


@dataclass(frozen=True)
class Shuffle(ByPlayer):
    zone: In = In(Place.QUEUE)  # noqa: RUF009


@dataclass(frozen=True)
class ShowHand(ByPlayer):
    zone: In


@dataclass(frozen=True)
class Flip:
    pass


@dataclass(frozen=True)
class Idle:
    """Nothing happens, as on one turn of a Quest."""


@dataclass(frozen=True)
class Move(ByPlayer, Timed):
    """In play, the destination's player controls the cards. Elsewhere that is who owns them."""

    cards: Subject
    to: In
    depth: Depth | None = None  # in a Queue; with none, they are shuffled in
    deed: Deed | None = None
    origin: In | None = None
    is_tapped: bool = False


@dataclass(frozen=True)
class Pick(ByPlayer):
    """Chooses, looks at or searches for cards or a player, for a later step to act on."""

    cards: Subject | Player
    deed: Deed = Deed.CHOSEN


@dataclass(frozen=True)
class Reorder:
    cards: Subject


@dataclass(frozen=True)
class Handle(ByPlayer):
    handling: Handling
    cards: Subject = Ref.THIS


@dataclass(frozen=True)
class Heal:
    cards: Subject
    amount: Amount


@dataclass(frozen=True)
class Attach:
    cards: Subject
    host: Subject


@dataclass(frozen=True)
class Counters(ByPlayer):
    amount: Amount
    counter: Counter
    cards: Subject
    removes: bool = False


@dataclass(frozen=True)
class Deal:
    cards: Subject
    victims: Subject | Player
    amount: Amount
    is_divided: bool = False


@dataclass(frozen=True)
class Fight:
    cards: Subject
    other: Subject


@dataclass(frozen=True)
class Quoted:
    abilities: tuple[Ability, ...]


@dataclass(frozen=True)
class Body:
    """What a token is, or what a card becomes."""

    looks: tuple[Colour | Subtype | Type, ...] = ()
    vibe: Amount | None = None
    stamina: Amount | None = None
    crew: int = 0
    features: tuple[Keyword | Quoted, ...] = ()
    is_extra: bool = False  # "in addition to its other types"


@dataclass(frozen=True)
class Create(ByPlayer):
    amount: Amount
    token: Body | Copy
    is_tapped: bool = False


@dataclass(frozen=True)
class Modify(Timed):
    cards: Subject
    changes: tuple[Change, ...]
    happens: bool = field(default=False, compare=False)  # it says "gains", and not "has"


@dataclass(frozen=True)
class Hold:
    """It does not untap at its next Recharge."""

    cards: Subject = Ref.SAME


@dataclass(frozen=True)
class Seize(ByPlayer, Timed):
    cards: Subject


@dataclass(frozen=True)
class Swap(Timed):
    yours: Subject
    theirs: Subject


@dataclass(frozen=True)
class Arrive:
    """How a card enters."""

    way: Posture | Counter | Copy
    amount: Amount = 1
    cards: Subject = Ref.THIS


@dataclass(frozen=True)
class Discount(Timed):
    amount: Amount
    cards: Subject = Ref.THIS
    is_dearer: bool = False
    least: int = 0  # that the card then costs


@dataclass(frozen=True)
class Ban(ByPlayer, Timed):
    """The player can't play such cards."""

    played: Cards


@dataclass(frozen=True)
class ExtraVenues(ByPlayer, Timed):
    amount: Amount = 1


@dataclass(frozen=True)
class Prevent(Timed):
    amount: Amount | None = None  # "the next 2", or else all
    in_battle: bool = False
    victims: Subject | Player | None = None
    sources: Subject | None = None


@dataclass(frozen=True)
class Adjust(Timed):
    """Changes the amount of an event, as in "create twice that many instead"."""

    event: Event
    times: int = 1
    plus: int = 0


@dataclass(frozen=True)
class Divert(Timed):
    """If the cards would die, they go elsewhere."""

    cards: Subject
    to: In
    depth: Depth | None = None


@dataclass(frozen=True)
class If:
    condition: Condition
    steps: tuple[Step, ...]
    is_trailing: bool = False  # so the condition can be about the steps' targets
    is_lasting: bool = False  # "as long as"
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True)
class May(ByPlayer):
    steps: tuple[Step, ...]
    is_optional: bool = True
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()
    is_price: bool = field(default=False, compare=False)  # it says "to", and not "if you do"


@dataclass(frozen=True)
class Unless:
    steps: tuple[Step, ...]
    way_out: May


@dataclass(frozen=True)
class Follows:
    """Steps that depend on those before them. `program/sequels.py` joins the two."""

    sequel: Sequel
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Option:
    steps: tuple[Step, ...]
    text: str = field(default="", compare=False)  # where it has a line of its own


@dataclass(frozen=True)
class Options:
    least: int = 1
    most: int = 1
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Trigger:
    events: tuple[Event | Moment, ...]
    is_this_turn: bool = False


@dataclass(frozen=True)
class Later:
    trigger: Trigger
    steps: tuple[Step, ...]
    reaches_back: bool = False  # the time stands last, after verbs joined by "and"


@dataclass(frozen=True)
class Price:
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Chapters:
    turns: tuple[int, ...]


@dataclass(frozen=True)
class OnlyIf:
    condition: Condition


@dataclass(frozen=True)
class SpendOnly:
    cards: Subject


@dataclass(frozen=True)
class ExtraCost:
    price: Price


@dataclass(frozen=True)
class OtherCost:
    """Paid in place of the printed cost."""

    energy: Energy = Energy()


@dataclass(frozen=True)
class Surcharge:
    """For each target beyond the first."""

    energy: Energy


@dataclass(frozen=True)
class PlayOnly:
    condition: Condition


@dataclass(frozen=True)
class Equip:
    price: Price


@dataclass(frozen=True)
class Wearer:
    """What Equipment is played onto."""

    cards: Subject


@dataclass(frozen=True)
class Ability:
    """Or one sentence of it. With no steps and no opening, it changes nothing in play."""

    opening: Opening | None = None
    steps: tuple[Step, ...] = ()
    limits: tuple[Proviso, ...] = ()


Change = Boost | Keyword | Restriction | Against | Loss | OneOf | Quoted | Body | Copy
Opening = Trigger | Price | Chapters | Role
Proviso = Limit | OnlyIf | SpendOnly
OnPlayer = Idle | Flip | Act | PayEnergy | AddEnergy | Shuffle | ShowHand | Create
OnCards = Move | Pick | Reorder | Handle | Heal | Attach | Counters | Deal | Fight | Hold
Lasting = Modify | Seize | Swap | Discount | Ban | ExtraVenues | Prevent | Adjust | Divert
Flow = If | May | Unless | Follows | Options | Later
AboutPlaying = Arrive | ExtraCost | OtherCost | Surcharge | PlayOnly | Equip | Wearer
Step = OnPlayer | OnCards | Lasting | Flow | AboutPlaying
