"""Waiting for an event: in a trigger, or in an effect that comes later."""

from dataclasses import replace
from functools import reduce
from operator import or_

from ravebuilder.engine.realm.play import amounts, definitions, subjects, terms
from ravebuilder.engine.realm.play.rules_in_force import Delay
from ravebuilder.engine.realm.play.terms import When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.nouns import Event, Moment, That
from ravebuilder.engine.realm.text.meaning.steps import Later
from ravebuilder.engine.realm.text.meaning.terms import How, Ref
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.realm.text.program.flow import write_all
from ravebuilder.engine.realm.text.program.scope import (
    HOST,
    ONE,
    OPPONENT,
    SOMEWHERE,
    THIS,
    YOU,
    Mention,
    Program,
    player_mention,
    write,
)
from ravebuilder.engine.realm.text.program.tables import PARTY_ZONES, events_of
from ravebuilder.engine.realm.text.program.values import parties, player
from ravebuilder.engine.realm.text.writing.abilities import order
from ravebuilder.engine.text.reports import UnreadError

_WITH_AN_AMOUNT = When.HITS | When.STRIKES | When.DEALS | When.HURT | When.HURT_IN_BATTLE
_WITH_AN_AMOUNT |= (
    When.PLUS_COUNTERS | When.MINUS_COUNTERS | When.RECHARGE - When.GAINS
)  # and all of a player's stocks


def wait_for(events: tuple[Event | Moment, ...], program: Program) -> definitions.Trigger:
    """For events with one subject. It names the parties, for the steps that come after."""
    event = events[0]
    bits = reduce(or_, map(events_of, events))
    program.that_many = amounts.Noted(False) if not bits & ~_WITH_AN_AMOUNT else None
    if isinstance(event, Moment):
        whose = player(event.player, program)
        program.name(
            whose if whose is OPPONENT else player_mention(subjects.Players(Whose.YOURS, True))
        )
        return definitions.Trigger(bits, whose.subject, None)
    subject, other = parties(event, program)
    found = definitions.Trigger(bits, subject.subject, other.subject if other else None)
    zones = {
        PARTY_ZONES.get(each.happening, (Zone.PLAY,))[0]
        for each in events
        if isinstance(each, Event)
    }
    _name_party(replace(subject, zone=SOMEWHERE) if len(zones) > 1 else subject, True, program)
    if event.subject is Ref.HOST and not bits & ~When.GONE:  # RT14
        program.update(replace(program.this, zone=Zone.CAMP))
    if other is not None:
        _name_party(other, False, program)
    if bits & (When.GIVES_KANDI | When.RECEIVES_KANDI) and subject is YOU:
        program.name(OPPONENT)
    if event.ordinal:
        program.card.remembers |= bits
        theirs = definitions.Trigger(bits, subjects.Party(True), found.other)
        nth = amounts.Fixed(event.ordinal)
        found.condition = amounts.Between(amounts.Tally(theirs, 0), nth, nth)
    return found


def _name_party(party: Mention, is_subject: bool, program: Program) -> None:
    if party is YOU:
        return
    if party.subject not in (THIS, OPPONENT.subject):
        if party.subject is HOST.subject:
            program.update(party)
        party = replace(party, subject=subjects.Party(is_subject), is_plural=False)
    party = replace(party, is_party=bool(party.kinds))
    if party.subject is THIS:
        party = replace(party, zone=Zone.PLAY if party.zone == Zone.WAITING else party.zone)
        program.update(party)
    program.name(party)


def by_subject(events: tuple[Event | Moment, ...]) -> list[tuple[Event | Moment, ...]]:
    groups: dict[object, list[Event | Moment]] = {}
    for each in events:
        key = each.player if isinstance(each, Moment) else (each.subject, each.other, each.ordinal)
        groups.setdefault(key, []).append(each)
    return [tuple(group) for group in groups.values()]


@write.register
def _later(step: Later, program: Program) -> None:
    events, *others = by_subject(step.trigger.events)
    event = events[0]
    is_any = isinstance(event, Event) and not isinstance(event.subject, Ref | That)
    is_next = How.NEXT in parts(event)
    if others or program.stands or (is_any and not step.trigger.is_this_turn and not is_next):
        raise UnreadError("Say how long it waits: 'this turn', or 'at the next Cool Down'.")
    if isinstance(event, Event) and event.ordinal:
        raise UnreadError
    later = replace(
        program, operations=[], mentions=list(program.mentions), changed=dict(program.changed)
    )
    later.can_aim = later.is_paying = False
    for mention in later.earlier():
        if mention.zone == Zone.WAITING and mention.subject is not THIS:  # it has resolved by then
            later.update(replace(mention, zone=Zone.PLAY))
        if isinstance(event, Event) and isinstance(mention.subject, subjects.Party):
            later.mentions = [
                m for m in later.mentions if m.subject is not mention.subject or not is_any
            ]
    waited = wait_for(events, later)
    if later.operations:
        raise UnreadError
    write_all(step.steps, later)
    ability = definitions.Ability(waited.events, later.operations, order(step.steps))
    ability.trigger, ability.slots = waited, later.slots
    program.unknowns = later.unknowns
    is_repeated = step.trigger.is_this_turn and not is_next
    until = terms.Until.END_OF_TURN if step.trigger.is_this_turn else terms.Until.FOR_GOOD
    program.add(Delay(ability, until, None if is_repeated else ONE))
