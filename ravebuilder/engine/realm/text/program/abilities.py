"""Gives a card an ability, or refuses one that such a card cannot have."""

from dataclasses import replace

from ravebuilder.engine.realm.play import costs, definitions
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.terms import Cap, Kind, Layer, When, Zone
from ravebuilder.engine.realm.text.meaning.logic import own_keywords
from ravebuilder.engine.realm.text.meaning.nouns import (
    Cards,
    Count,
    Counter,
    During,
    Event,
    Held,
    In,
    Is,
    Joined,
    Linked,
    Measure,
    Other,
    Owned,
    Tally,
    That,
    Total,
    Underwent,
    Variety,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Act,
    AddEnergy,
    Arrive,
    Attach,
    Chapters,
    Counters,
    Energy,
    Equip,
    Handle,
    If,
    Move,
    OnlyIf,
    OtherCost,
    PayEnergy,
    Price,
    Proviso,
    Quoted,
    SpendOnly,
    Step,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Handling,
    Happening,
    How,
    Keyword,
    Limit,
    Mark,
    Place,
    Posture,
    Ref,
    Restriction,
    Role,
    Stat,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts, rewritten, swapped
from ravebuilder.engine.realm.text.program import rules  # noqa: F401 (registers its steps)
from ravebuilder.engine.realm.text.program.actions import cost_of
from ravebuilder.engine.realm.text.program.conditions import plain
from ravebuilder.engine.realm.text.program.flow import write_all, write_with_needs
from ravebuilder.engine.realm.text.program.lasting import boost_of
from ravebuilder.engine.realm.text.program.prospects import note_prospects
from ravebuilder.engine.realm.text.program.scope import ONE_SHOT_HINT, OPPONENT, THIS, Program
from ravebuilder.engine.realm.text.program.sequels import joined
from ravebuilder.engine.realm.text.program.sources import becomes_source
from ravebuilder.engine.realm.text.program.tables import ZONES
from ravebuilder.engine.realm.text.program.timing import timing
from ravebuilder.engine.realm.text.program.triggers import by_subject, wait_for
from ravebuilder.engine.realm.text.program.values import about
from ravebuilder.engine.realm.text.writing.abilities import explanation
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import UnreadError

_CHAPTERS = {1: When.CHAPTER_1, 2: When.CHAPTER_2, 3: When.CHAPTER_3}
QUEST_ENDS = Ability(Chapters((3,)), (Move(Ref.THIS, In(Place.CAMP)),))  # RT18
_YOUR_BEING = Cards((Type.BEING, Owned(Who.YOU)), How.TARGET)


def begin(card: CardDef, ability: Ability, vocabulary: Vocabulary, when: int) -> Program:
    program = Program(card, vocabulary, when, add_granted)
    every = list(parts((ability.opening, ability.steps), apart_from=Quoted))
    program.looks_back = any(
        isinstance(part, That) or part in (Ref.SAME, Ref.REST, Mark.THAT_MANY, Until.LEAVES)
        for part in every
    )
    program.has_x = card.has_x and when != When.ACTIVATED
    return program


def finish(
    program: Program, steps: tuple[Step, ...], text: str, ability: definitions.Ability | None = None
) -> definitions.Ability:
    """Adds the steps to what the program has so far."""
    ability = ability or definitions.Ability(program.when, [])
    steps = joined(steps)
    ability.needs = write_with_needs(steps, program)
    ability.text = text
    ability.load(program.operations, program.slots)
    note_prospects(steps, ability)
    return ability


def add_granted(card: CardDef, ability: Ability, vocabulary: Vocabulary) -> None:
    if ability.opening is None and timing(ability.steps) != When.ACTIVATED:
        raise UnreadError("A granted ability has a trigger or a cost, or is a standing boost.")
    add_ability(card, ability, vocabulary, explanation(ability))


def add_ability(card: CardDef, ability: Ability, vocabulary: Vocabulary, text: str) -> None:
    """Any but those that are part of playing the card. If it is refused, the card is as it was."""
    if keywords := own_keywords(ability):
        is_a_one_shot = card.kind & Kind.ONE_SHOT
        if not (is_a_one_shot and keywords == (Restriction.CANNOT_BE_CANCELLED,)):
            _standing(card, ability, vocabulary, text)
        card.keywords |= boost_of(keywords).keywords
        return
    built = _built(card, ability, vocabulary, text)
    if len(card.abilities) + len(built) > Cap.ABILITIES - (ability is not QUEST_ENDS):
        raise UnreadError("This card has too many abilities.")
    if card.kind & Kind.ONE_SHOT and any(not e.when & (When.COSTING | When.AWAY) for e in built):
        raise UnreadError(ONE_SHOT_HINT)
    for each in built:
        card.add(each)


def _built(
    card: CardDef, ability: Ability, vocabulary: Vocabulary, text: str
) -> list[definitions.Ability]:
    opening, when = ability.opening, timing(ability.steps)
    if ability.limits and not isinstance(opening, Trigger | Price) and when != When.ACTIVATED:
        raise UnreadError("A limit is for an ability with a trigger or a cost.")
    match opening, ability.steps:
        case Trigger(), _:
            return _triggered(card, ability, opening, vocabulary, text)
        case Price(), _:
            return _activated(card, ability, opening, vocabulary, text)
        case Chapters(turns), _:
            if card.kind != Kind.QUEST or not _CHAPTERS.keys() >= set(turns):
                raise UnreadError("Only a Quest has turns, and it has three.")
            programs = (
                begin(card, ability, vocabulary, _CHAPTERS[turn]) for turn in sorted(set(turns))
            )
            return [finish(program, ability.steps, text) for program in programs]
        case Role.STANDING, _:
            return [_standing(card, ability, vocabulary, text)]
        case None, (Equip(price),):
            attach = replace(ability, opening=price, steps=(Attach(Ref.THIS, _YOUR_BEING),))
            return _built(card, attach, vocabulary, text)
        case None, (Arrive(cards=Cards() as cards), *_) if when == When.ENTERS:
            enters = Trigger((Event(Happening.ENTERS, replace(cards, how=How.SOME)),))
            steps = swapped(swapped(ability.steps, cards, That()), Ref.SAME, That())
            return _built(card, Ability(enters, steps), vocabulary, text)
        case None, (OtherCost(energy),) | (If(steps=(OtherCost(energy),)),):
            return [
                _other_cost(begin(card, ability, vocabulary, when), ability.steps[0], energy, text)
            ]
        case None, steps if when in (When.ARRIVING, When.COSTING):
            steps = rewritten(steps, _counting_others) if when == When.ARRIVING else steps
            return [finish(begin(card, ability, vocabulary, when), steps, text)]
    raise UnreadError


def _counting_others(part: object) -> object:
    """How a card enters depends on the table before it arrives."""
    match part:
        case Count(Cards(wanted) as cards) if Other() not in wanted and not holds(wanted, In):
            return Count(replace(cards, traits=(*wanted, Other())))
    return part


def _other_cost(program: Program, step: Step, paid: Energy, text: str) -> definitions.Ability:
    if not isinstance(paid.amount, int):
        raise UnreadError
    built = definitions.Ability(When.COSTING, [], text)
    built.only_if = plain(step.condition if isinstance(step, If) else Joined((), True), program)
    built.price = costs.Price()
    built.price.energy = cost_of(paid, program.vocabulary, paid.amount)
    return built


def _standing(
    card: CardDef, ability: Ability, vocabulary: Vocabulary, text: str
) -> definitions.Ability:
    if timing(ability.steps) != When.ALWAYS:
        raise UnreadError("That happens once, so it needs a trigger or a cost.")
    program = begin(card, ability, vocabulary, When.ALWAYS)
    every = list(parts(ability.steps, apart_from=Quoted))
    if any(
        isinstance(e, Is) and e.cards is Ref.THIS and holds(e, In) and Place.PLAY not in parts(e)
        for e in every
    ):
        raise UnreadError("A standing ability works only while its card is in play.")
    tested = [each for part in every if isinstance(part, Cards | Is) for each in parts(part.traits)]
    gauges = [part.gauge for part in every if isinstance(part, Measure | Total)]
    is_late = any(isinstance(each, Keyword) for each in tested) or {
        Stat.VIBE,
        Stat.STAMINA,
        Stat.CREW,
    } & set(gauges)
    program.boost_layer = Layer.LATE if is_late else Layer.EARLY
    built = finish(program, ability.steps, text)
    built.layers = program.layers
    is_timed = any(
        isinstance(part, During | Posture | Tally | Underwent | Linked) for part in every
    )
    if (
        is_timed
        or any(isinstance(part, Held | In | Counter) for part in every)
        or any(
            isinstance(part, Count | Variety) and Type.BEING not in parts(part) for part in every
        )
    ):
        built.notes |= When.COUNTING
    built.notes |= When.TIMED * is_timed | When.RESHAPING * bool(program.layers & Layer.SHAPE)
    return built


def _limit(built: definitions.Ability, limits: tuple[Proviso, ...], program: Program) -> None:
    built.once_a_turn = Limit.ONCE_A_TURN in limits
    built.once_a_game = Limit.ONCE_A_GAME in limits
    built.in_main_phase = Limit.MAIN_PHASE in limits
    built.notes |= When.LIMITED * built.once_a_turn | When.QUICK * (Limit.QUICK in limits)
    facts = tuple(each.condition for each in limits if isinstance(each, OnlyIf))
    built.only_if = plain(Joined(facts, True), program) if facts else None
    for each in limits:
        if isinstance(each, SpendOnly):
            program.pays_for = about(each.cards, program, Zone.WAITING).subject
            program.card.events |= When.COSTING  # what can be paid for differs from card to card


def _triggered(
    card: CardDef, ability: Ability, opening: Trigger, vocabulary: Vocabulary, text: str
) -> list[definitions.Ability]:
    groups = by_subject(opening.events)
    if set(ability.limits) - {Limit.ONCE_A_TURN, Limit.ONCE_A_GAME} or (
        ability.limits and groups[1:]
    ):
        raise UnreadError("A trigger can be limited to once each turn, or once each game.")
    if Event(Happening.DISCARDS, Who.YOU, Ref.THIS) in opening.events or How.NEXT in parts(opening):
        raise UnreadError("A trigger works only while its card is in play.")
    found = []
    for events in groups:
        program = begin(card, ability, vocabulary, 0)
        waited = wait_for(events, program)
        if program.operations:
            raise UnreadError("A trigger is about one card at a time: 'Whenever a Being attacks'.")
        built = definitions.Ability(waited.events, [])
        built.trigger, program.when = waited, waited.events
        waited.subject = None if waited.subject is THIS else waited.subject
        _limit(built, ability.limits, program)
        found.append(finish(program, ability.steps, text, built))
    return found


def pay(steps: tuple[Step, ...], built: definitions.Ability, program: Program) -> None:
    """The parts of a cost that take a choice, as the ability's first operations."""
    program.is_paying, could_aim, program.can_aim = True, program.can_aim, False
    write_all(steps, program)
    program.is_paying, program.can_aim, program.last_subject = False, could_aim, None
    built.cost_operations, built.cost_slots = len(program.operations), program.slots


def _take_plain_cost(step: Step, price: costs.Price, program: Program) -> Step | None:
    """Returns what is left of it."""
    match step:
        case PayEnergy(Energy(int(number)) as paid):
            price.energy = cost_of(paid, program.vocabulary, number)
        case Handle(Handling.TAP, Ref.THIS):
            price.tap = True
        case Move(Ref.THIS, deed=Deed.SACRIFICED):
            price.sacrifice = True
        case Act(Verb.PAY | Verb.GIVE as verb, int(number), Stock.KANDI) if not price.kandi:
            price.kandi, price.kandi_to_opponent = number, verb is Verb.GIVE
        case Act(Verb.PAY, int(number), Stock.GROUND_SCORE):
            price.ground_score += number
        case _:
            return step
    return None


def _zone_of(ability: Ability) -> int:
    """Where the card is when it is activated (RX22)."""
    for part in parts((ability.opening, ability.steps[:1]), apart_from=Quoted):
        if isinstance(part, Move) and part.cards is Ref.THIS:
            return (
                Zone.HAND
                if part.deed is Deed.DISCARDED
                else ZONES[part.origin.place if part.origin else Place.PLAY]
            )
    return Zone.PLAY


def is_away(ability: Ability) -> bool:
    return _zone_of(ability) != Zone.PLAY


def _activated(
    card: CardDef, ability: Ability, opening: Price, vocabulary: Vocabulary, text: str
) -> list[definitions.Ability]:
    zone = _zone_of(ability)
    built = definitions.Ability(When.ACTIVATED if zone == Zone.PLAY else When.AWAY, [], text)
    built.zone, built.price = zone, costs.Price()
    program = begin(card, ability, vocabulary, When.ACTIVATED)
    program.update(replace(program.this, zone=zone))
    _limit(built, ability.limits, program)
    needs_this = any(
        isinstance(step, Counters) for step in opening.steps
    )  # so it is sacrificed last
    left = [
        step
        if needs_this and isinstance(step, Move)
        else _take_plain_cost(step, built.price, program)
        for step in opening.steps
    ]
    if zone not in (Zone.PLAY, Zone.HAND, Zone.CAMP) or (zone != Zone.PLAY and built.price.tap):
        raise UnreadError("An ability is activated in play, from the hand or from Camp.")
    if built.price.sacrifice:
        program.update(
            program.name(replace(program.this, zone=Zone.CAMP, deeds=frozenset((Deed.SACRIFICED,))))
        )
    if built.price.kandi_to_opponent:
        program.name(OPPONENT)
    pay(tuple(filter(None, left)), built, program)
    if program.pays_for is not None and not holds(ability.steps, AddEnergy):
        raise UnreadError("This ability adds no Energy.")
    if becomes_source(built, joined(ability.steps), program):
        return []
    return [finish(program, ability.steps, text, built)]
