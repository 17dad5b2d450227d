"""Whole sentences, and their openings and options."""

from dataclasses import dataclass, replace

from ravebuilder.engine.realm.text.building.clauses import Joint, Lead, lead_if
from ravebuilder.engine.realm.text.building.costs import tap_this
from ravebuilder.engine.realm.text.building.events import Happens, event
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.building.scoping import Part, steps_of
from ravebuilder.engine.realm.text.meaning.logic import is_delayed
from ravebuilder.engine.realm.text.meaning.nouns import (
    Cards,
    Compare,
    Condition,
    Count,
    During,
    Event,
    Player,
    Range,
    Subject,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    AddEnergy,
    Energy,
    ExtraCost,
    If,
    OnlyIf,
    Opening,
    Option,
    Options,
    OtherCost,
    PlayOnly,
    Price,
    Proviso,
    Step,
    Trigger,
    Wearer,
)
from ravebuilder.engine.realm.text.meaning.terms import Happening, Limit, Posture, Ref, Role, Who
from ravebuilder.engine.text.reports import UnreadError

ALL_OPTIONS = 9


@dataclass(frozen=True)
class Sentence:
    ability: Ability
    continues: bool = False  # it begins with "then" or "and"


def sentence(
    opening: Opening | None = None, parts_: tuple[Part, ...] = (), limits: tuple[Limit, ...] = ()
) -> Sentence:
    steps = steps_of(parts_)
    continues = opening is None and parts_[0] is Joint.THEN
    if isinstance(opening, Trigger) and is_delayed(opening):
        raise UnreadError
    if opening == Trigger((Event(Happening.PLAYS, Who.YOU, Ref.THIS),)):
        opening = Role.PLAYED
    return Sentence(Ability(opening, steps, limits), continues)


def taps_for(step: AddEnergy, _: Ref | None = None) -> Sentence:
    return Sentence(Ability(Price((tap_this(),)), (step,)))


def limits(provisos: tuple[Proviso, ...]) -> Sentence:
    return Sentence(Ability(limits=provisos))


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


def on_declaring(player: Player) -> Trigger:
    return Trigger((Event(Happening.DECLARES, player),))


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
