"""Whole sentences, and their openings and options."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.changes import Takes
from ravebuilder.engine.realm.text.building.clauses import (
    Gate,
    Joint,
    Lead,
    Tail,
    lead_if,
    of_that_being,
)
from ravebuilder.engine.realm.text.building.costs import tap_this
from ravebuilder.engine.realm.text.building.events import (
    Happens,
    InBattle,
    at_phase_end,
    event,
    on_any,
)
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.building.openings import Compound
from ravebuilder.engine.realm.text.building.scoping import Part, steps_of
from ravebuilder.engine.realm.text.meaning.logic import is_delayed
from ravebuilder.engine.realm.text.meaning.nouns import (
    SOME,
    Cards,
    Compare,
    Condition,
    Count,
    During,
    Event,
    Moment,
    Owned,
    Player,
    Range,
    Subject,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    AddEnergy,
    Energy,
    ExtraCost,
    Handle,
    If,
    OnlyIf,
    Opening,
    Option,
    Options,
    OtherCost,
    PlayOnly,
    Prevent,
    Price,
    Proviso,
    SpendOnly,
    Step,
    Trigger,
    Wearer,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    Limit,
    Mark,
    Phase,
    Posture,
    Ref,
    Role,
    Type,
    Until,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.text.reports import UnreadError

ALL_OPTIONS = 9


@dataclass(frozen=True)
class Sentence:
    ability: Ability
    continues: bool = False  # it begins with "then" or "and"


def sentence(
    opening: Opening | Compound | None = None,
    parts_: tuple[Part, ...] = (),
    limits: tuple[Proviso, ...] = (),
) -> Sentence:
    if isinstance(opening, Compound):
        leads = [lead_if(opening.condition)] if opening.condition else []
        leads += [Lead(opening.delay)] if opening.delay else []
        if opening.limits and (
            Mark.THAT_MANY in parts(parts_) or That(Type.BEING) in parts(parts_)
        ):
            raise UnreadError  # it waits only for the first of them
        limits = opening.limits + limits
        opening, parts_ = opening.trigger, (*leads, *parts_)
    match opening, parts_:
        case Trigger(), (Lead(Gate(During() as period, True)), *others):  # it is of the trigger
            parts_ = (lead_if(period), *others)
    steps = steps_of(parts_)
    if holds(limits, SpendOnly) and [*map(type, steps)] != [AddEnergy]:
        raise UnreadError
    continues = opening is None and parts_[0] is Joint.THEN
    if isinstance(opening, Trigger) and is_delayed(opening):
        raise UnreadError
    if opening == Trigger((Event(Happening.PLAYS, Who.YOU, Ref.THIS),)):
        opening = Role.PLAYED
    return Sentence(Ability(opening, steps, limits), continues)


def limits(provisos: tuple[Proviso, ...]) -> Sentence:
    return Sentence(Ability(limits=provisos))


def only_in_battle(owner: Player = Who.EACH) -> Sentence:
    """Which is not when most abilities are used (RT15)."""
    return limits((OnlyIf(During(owner, Phase.DANCE_OFF)), Limit.QUICK))


def only_during(player: Player) -> OnlyIf:
    return OnlyIf(During(player))


def about_playing(step: Step) -> Sentence:
    return Sentence(Ability(steps=(step,)))


def other_cost(
    condition: Condition | None = None, energy: Energy | None = None, _: Ref | None = None
) -> Step:
    energy = energy or Energy()
    return OtherCost(energy) if condition is None else If(condition, (OtherCost(energy),))


def extra_cost(price: Price, _: Ref | None = None) -> ExtraCost:
    return ExtraCost(price)


def wearer(cards: tuple[Subject, ...]) -> Wearer:
    return Wearer(cards[-1])


def remark(_: tuple[object, ...] = ()) -> Sentence:
    return Sentence(Ability())


def nth_turn(ordinal: int) -> int:
    return ordinal


def attacking(bounds: Range, described: Description) -> Lead:
    return lead_if(Compare(Count(Cards((Posture.ATTACKING, *described.traits))), bounds))


def on_own(happens: Happens) -> Trigger:
    if happens.other or happens.happening in (Happening.UNTAPS, Happening.DEFEATS):
        raise UnreadError
    return Trigger((event(Ref.THIS, happens),))


def play_only(condition: Condition, _: Ref | None = None) -> PlayOnly:
    return PlayOnly(condition)


def option(parts_: tuple[Part, ...]) -> Option:
    return Option(steps_of(parts_))


def options(header: Options, listed: tuple[Option, ...]) -> Options:
    return replace(header, options=listed)


def choose_options(number: int) -> Options:
    return Options(number, number)


def choose_both() -> Options:
    return Options(1, 2)


def choose_any() -> Options:
    return Options(1, ALL_OPTIONS)


def choose_up_to(number: int) -> Options:
    return Options(0, number)


def afterwards() -> Tail:
    return Tail(at_phase_end(Phase.DANCE_OFF))


def whoever_meets(
    described: Description,
    happens: Happens,
    predicate: Handle | Takes,
    later: tuple[Tail, ...] = (),
) -> Sentence:
    """As in "Beings that battle this are stunned", which cannot be a standing boost."""
    if happens.other not in (Ref.THIS, Ref.HOST):
        raise UnreadError
    return sentence(on_any(described, happens), (of_that_being(predicate), *later))


def tap_price(_: Ref | None = None) -> Price:
    return Price((tap_this(),))


def under_attack(player: Player) -> PlayOnly:
    return PlayOnly(Compare(Count(Cards((Posture.ATTACKING, Type.BEING, Owned(player)))), SOME))


def prevents_each_turn(number: int, cards: Ref, in_battle: InBattle | None = None) -> Sentence:
    turns = Trigger((Moment(Phase.RECHARGE, Who.EACH), Event(Happening.ENTERS)))
    shield = Prevent(number, in_battle is not None, cards, until=Until.END_OF_TURN)
    return Sentence(Ability(turns, (shield,)))
