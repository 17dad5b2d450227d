"""Cards and zones."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.meaning.logic import alternatives, is_noun
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    SOME,
    YOUR_BEINGS,
    Amount,
    Both,
    Cards,
    Controller,
    Counter,
    Either,
    Greatest,
    In,
    Linked,
    Measure,
    Noun,
    Other,
    Owned,
    Player,
    Range,
    Subject,
    Subtype,
    That,
    Top,
    Trait,
    Without,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    How,
    Keyword,
    Link,
    Mark,
    Place,
    Posture,
    Ref,
    Seat,
    Stat,
    Type,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.meaning.tree import parts as parts_of
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError

_UNCOUNTED = (Type.GEAR, Type.EQUIPMENT)


@dataclass(frozen=True)
class Listed:
    """Nouns joined by "and", as in "all Gear and Quests"."""

    nouns: tuple[Noun, ...]


@dataclass(frozen=True)
class Description:
    traits: tuple[Trait, ...]
    is_plural: bool  # for certain
    may_be_plural: bool  # "Gear", or "Merfolk you control"
    is_listed: bool


@dataclass(frozen=True)
class AtRandom:
    pass


@dataclass(frozen=True)
class YourChoice:
    pass


def either(traits: tuple[Trait, ...]) -> Either:
    """Of one sort, so that "Gear or tapped Being" is not taken for a Being that is either."""
    if len({isinstance(each, Noun) for each in traits}) > 1 or holds(traits, Other | Owned):
        raise UnreadError
    return Either(traits)


def spell() -> Without:
    """Any card but a Venue, in another game's word."""
    return Without(Type.VENUE)


def exactly_measures(number: int, stat: Stat) -> Measure:
    return Measure(stat, Range(number, number))


def _has_other_types(head: Trait) -> bool:
    """In "Gear or Being with Evade", Evade is not asked of the Gear."""
    ways = alternatives(head)
    return Type.BEING in ways and any(isinstance(w, Type) and w is not Type.BEING for w in ways)


def _is_of_beings(part: object) -> bool:
    return isinstance(part, Keyword) or part in (Stat.VIBE, Stat.STAMINA, Stat.CREW)


def description(parts: tuple[Trait | Listed | Form, ...]) -> Description:
    form = next(part for part in parts if isinstance(part, Form))
    traits = [
        Either(p.nouns) if isinstance(p, Listed) else p for p in parts if not isinstance(p, Form)
    ]
    terms, modifiers = traits[: parts.index(form)], traits[parts.index(form) :]
    head = terms[-1]
    if head == spell() and any(map(is_noun, terms)):  # "Instant spell"
        traits.remove(head)
        terms.pop()
        head = terms[-1]
    elif isinstance(head, Without) and isinstance(head.trait, Noun):  # "target non-Being"
        head = Type.CARD
    nouns = [term for term in terms if is_noun(term)]
    is_muddled = (
        not is_noun(head)
        or any(isinstance(each, Either) for each in nouns[1:])
        or (isinstance(terms[0], Either) and is_noun(terms[0]) and holds(tuple(terms[1:]), Subtype))
        or (
            _has_other_types(head)
            and any(_is_of_beings(each) for each in parts_of(tuple(modifiers)))
        )
        or any(isinstance(each, Seat) for each in terms)
        or (holds(parts, Listed) and holds(head, Seat) and holds(tuple(terms), Owned))
        or all(isinstance(each, Seat) for each in alternatives(head))
        or len(set(traits)) < len(traits)
        or sum(isinstance(each, In) for each in modifiers) > 1
        or holds(tuple(modifiers[:-1]), Cards)  # what follows those cards is about them
    )
    if is_muddled or Type.CARD in terms[:-1]:
        raise UnreadError
    last = alternatives(head)[-1]
    is_plural = form is Form.WITH_S or (isinstance(last, Subtype) and last.word.endswith("men"))
    is_qualified = bool(modifiers) or Other() in terms
    may_be_plural = is_plural or last in _UNCOUNTED or (isinstance(last, Subtype) and is_qualified)
    kept = tuple(each for each in traits if each not in (Type.CARD, In(Place.PLAY)))
    return Description(kept, is_plural, may_be_plural, holds(parts, Listed))


def every(described: Description) -> Cards:
    if not described.may_be_plural:
        raise UnreadError
    return Cards(described.traits)


def some(
    quantity: Cards,
    owned: Owned | None = None,
    *,
    described: Description,
    _: AtRandom | None = None,
    choice: YourChoice | None = None,
) -> Cards:
    if described.is_listed and quantity.how is not How.ALL and not described.is_plural:
        raise UnreadError
    if quantity.how is How.SOME and Other() in quantity.traits and Other() in described.traits:
        raise UnreadError
    traits = (*quantity.traits, *described.traits, *([owned] if owned else ()))
    at_random = quantity.at_random or _ is not None
    return replace(quantity, traits=traits, at_random=at_random, is_your_choice=choice is not None)


def the_greatest(described: Description) -> Cards:
    if not holds(described, Greatest) or described.is_plural:
        raise UnreadError
    return some(several(), described=described)


def one_of_theirs(described: Description) -> Cards:
    """In an event, where it is not a target."""
    if described.is_plural or HEADLINER in described.traits:
        raise UnreadError
    return some(several(), theirs(), described=described)


def some_of(quantity: Cards, them: That | None = None, _: AtRandom | None = None) -> Subject:
    them = them or That(is_plural=True)
    if quantity.how is How.ALL:
        return them
    return replace(quantity, traits=(Linked(Link.AMONG, them),), at_random=_ is not None)


def possessed(owned: Owned, described: Description) -> Cards:
    cards = Cards((*described.traits, owned))
    if holds(described, Greatest) and not described.is_plural:
        return replace(cards, how=How.SOME)
    if described.is_plural or HEADLINER in cards.traits:
        return cards
    if owned.player is Who.OPPONENT:
        return replace(cards, how=How.TARGET)
    if described.may_be_plural and not holds(described, Subtype):
        return cards
    raise UnreadError("Say which: 'target Being you control', 'your Beings' or 'equipped Being'.")


def your_crew() -> Cards:
    return YOUR_BEINGS


def their_crew() -> Cards:
    return Cards((Type.BEING, Owned(Who.OPPONENT)))


def any_target(traits: tuple[Other, ...] = ()) -> Cards:
    return Cards((*traits, Either((Type.BEING, Seat.ANY))), How.TARGET)


def any_targets(quantity: Cards) -> Cards:
    return replace(any_target(), amount=quantity.amount, up_to=quantity.up_to)


def several(amount: Amount = 1) -> Cards:
    return Cards((), How.SOME, amount)


def up_to(amount: Amount) -> Cards:
    return Cards((), How.SOME, amount, up_to=True)


def up_to_last(numbers: tuple[int, ...]) -> Cards:
    if numbers != tuple(range(2, len(numbers) + 2)):
        raise UnreadError
    return up_to(numbers[-1])


def any_number() -> Cards:
    return up_to(Mark.ALL)


def random_one() -> Cards:
    return Cards((), How.SOME, at_random=True)


def another() -> Cards:
    return Cards((Other(),), How.SOME)


def target(quantity: Cards | None = None, traits: tuple[Other, ...] = ()) -> Cards:
    return replace(quantity or Cards(), traits=traits, how=How.TARGET)


def another_target() -> Cards:
    return target(traits=(Other(),))


def each() -> Cards:
    return Cards()


def the_next() -> Cards:
    return Cards(how=How.NEXT)


def host(form: Form) -> Ref:
    if form is Form.WITH_S:
        raise UnreadError
    return Ref.HOST


def named_again(form: Form, deed: Deed | None = None, traits: tuple[Trait, ...] = ()) -> That:
    noun, *others = traits
    if others or not is_noun(noun) or isinstance(noun, Seat):
        raise UnreadError
    return That(noun, deed, form is Form.WITH_S)


def the_rival(posture: Posture, _: Type | None = None) -> That:
    """The other Being in a battle. `omissions.py` tells which it is."""
    if posture not in (Posture.ATTACKING, Posture.DEFENDING):
        raise UnreadError
    return That(posture)


def them(deed: Deed | None = None, traits: tuple[Trait, ...] = ()) -> That:
    return named_again(Form.WITH_S, deed, traits) if traits else That(is_plural=True)


def yours() -> Owned:
    return Owned(Who.YOU)


def theirs() -> Owned:
    return Owned(Who.OPPONENT)


def that_players() -> Owned:
    return Owned(Who.THAT)


def owned_as_owner(player: Player) -> Owned:
    return Owned(player, as_owner=True)


def owner(cards: Subject) -> Controller:
    return Controller(cards, is_owner=True)


def zone(place: Place, player: Player | None = None) -> In:
    return In(place, player)


def everything_in(player: Player, place: Place) -> Cards:
    return Cards((In(place, player),))


def other_than(_: Ref) -> Trait:
    return Without(Linked(Link.AMONG, Ref.THIS))


def done_this_way(deed: Deed | None = None) -> Linked:
    return Linked(Link.AMONG, That(None, deed, is_plural=True))


def measure(gauges: tuple[Stat | Counter, ...], bounds: Range = SOME) -> Trait:
    first, *others = (Measure(gauge, bounds) for gauge in gauges)
    return Either((first, *others)) if others else first


def both(each: tuple[Subject | Player, ...]) -> Both:
    """In "a Being and a Venue from your Camp", both are from there."""
    *others, last = each
    zones = tuple(t for t in last.traits if isinstance(t, In)) if isinstance(last, Cards) else ()
    for place, other in enumerate(others):
        if isinstance(other, Cards) and not holds(other.traits, In | Owned):
            others[place] = replace(other, traits=other.traits + zones)
    return Both((*others, last))


def costing(bounds: Range) -> Trait:
    return Measure(Stat.COST, bounds)


def your_top(amount: Amount = 1) -> Top:
    return Top(amount, Who.YOU)
