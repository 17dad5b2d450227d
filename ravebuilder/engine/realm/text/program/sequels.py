"""Joins "if you do", "otherwise" and "instead" to the steps that they follow."""

from dataclasses import replace

from ravebuilder.engine.realm.text.meaning.logic import negated
from ravebuilder.engine.realm.text.meaning.nouns import That
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    AddEnergy,
    Counters,
    Deal,
    Follows,
    Handle,
    If,
    Later,
    May,
    Modify,
    Move,
    Options,
    PayEnergy,
    Pick,
    Step,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import Ref, Sequel, Type, Who
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.text.reports import UnreadError

_CAN_FAIL = Move | Act | PayEnergy | Handle | Counters | Pick


def joined(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    done: tuple[Step, ...] = ()
    for step in map(_within, steps):
        if isinstance(step, May) and step.steps[1:] and Ref.REST in parts(step.steps[-1]):
            done += (replace(step, steps=step.steps[:-1]), step.steps[-1])  # which is not optional
        elif not isinstance(step, Follows):
            done += (step,)
        elif not done:
            raise UnreadError(f"Nothing stands before '{step.sequel.value}'.")
        elif step.sequel is Sequel.INSTEAD:
            done = _instead(done, step.steps)
        else:
            done = (*done[:-1], _followed(done[-1], step))
    return done


def _within(step: Step) -> Step:
    if isinstance(step, Options):
        return replace(
            step, options=tuple(replace(each, steps=joined(each.steps)) for each in step.options)
        )
    if isinstance(step, Follows) and step.sequel is Sequel.INSTEAD:
        return step
    return (
        replace(step, steps=joined(step.steps))
        if isinstance(step, If | May | Later | Follows)
        else step
    )


def _followed(last: Step, sequel: Follows) -> Step:
    is_done = sequel.sequel is Sequel.DONE
    match last:
        case If(otherwise=()) if sequel.sequel is Sequel.OTHERWISE:
            return replace(last, otherwise=sequel.steps)
        case If(otherwise=()) | Later():
            return replace(last, steps=joined((*last.steps, sequel)))
        case May() if is_done:
            return replace(last, then=last.then + sequel.steps)
        case May():
            return replace(last, otherwise=last.otherwise + sequel.steps)
        case Unless() if is_done and last.way_out.player is not Who.YOU:
            return replace(last, way_out=replace(last.way_out, then=sequel.steps))
        case _ if isinstance(last, _CAN_FAIL) and sequel.sequel is not Sequel.OTHERWISE:
            who = last.player if last.player in (Who.YOU, Who.OPPONENT) else Who.THAT
            forced = May((replace(last, player=who),), False, player=last.player)
            return _followed(forced, sequel)
    raise UnreadError(f"It is not clear what '{sequel.sequel.value}' is about.")


def _sort_of(step: Step) -> object:
    return type(step), getattr(step, "verb", None), getattr(step, "stock", None)


def _instead(old: tuple[Step, ...], new: tuple[Step, ...]) -> tuple[Step, ...]:
    """It replaces the one step of its own sort, or else all that there is."""
    match new:
        case (If(condition, steps, otherwise=()) as gate,) if not holds(steps, May):
            alike = [n for n, each in enumerate(old) if [_sort_of(each)] == [*map(_sort_of, steps)]]
        case _:
            raise UnreadError("Write 'If …, … instead', after the sentence that it replaces.")
    if len(alike) == 1:
        start, end = alike[0], alike[0] + 1
    elif len(old) == 1 or [*map(_sort_of, old)] == [*map(_sort_of, steps)]:
        start, end = 0, len(old)
    else:
        raise UnreadError("It is not clear what 'instead' replaces.")
    steps = tuple(_inheriting(each, old[end - 1]) for each in joined(steps))
    either = If(negated(condition), old[start:end], True, gate.is_lasting, steps)
    return (*old[:start], either, *old[end:])


def _inheriting(new: Step, old: Step) -> Step:
    if isinstance(new, Modify) and isinstance(old, Modify):
        return replace(new, until=new.until or old.until)
    if isinstance(new, Deal) and isinstance(old, Deal) and old.cards is Ref.THIS:
        return (
            replace(new, cards=old.cards)
            if new.victims == That(Type.CARD) and new.cards == That()
            else new
        )
    if isinstance(new, AddEnergy) and isinstance(old, AddEnergy) and new.colours is None:
        return replace(
            new, colours=old.colours, is_any_colour=new.is_any_colour or old.is_any_colour
        )
    return new
