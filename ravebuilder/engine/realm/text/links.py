"""Abilities of one card that depend on each other."""

import re
from dataclasses import replace

from ravebuilder.engine.realm.text.meaning.nouns import (
    SOME,
    Cards,
    Compare,
    Controller,
    Count,
    Event,
    In,
    Moment,
    Named,
    Owned,
    Player,
    That,
    Top,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    Chapters,
    Create,
    If,
    Later,
    Move,
    Quoted,
    Step,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    Happening,
    How,
    Phase,
    Place,
    Ref,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts, swapped
from ravebuilder.engine.realm.text.passages import Passage
from ravebuilder.engine.text.reports import UnreadError

_RETURNS = re.compile(
    r"(?i)\b(?:return|put|bring|give)s?\b[^.]*\b(?:exiled?|banished|it|them|that|those)\b"
    r"|\b(?:exiled|banished)\b[^.]*\b(?:return|back)"
)


def _exiles(passage: Passage) -> list[Move]:
    """Those that do not say when the card comes back."""
    steps = passage.ability.steps if passage.ability else ()
    moves = [each for each in parts(steps) if isinstance(each, Move)]
    if any(each.to.place is Place.PLAY for each in moves):
        return []
    return [each for each in moves if each.to.place is Place.EXILE and each.until is None]


def _is_the_return(ability: Ability | None) -> bool:
    match ability:
        case Ability(
            Trigger((Event(Happening.LEAVES, Ref.THIS),)),
            (Move(That(_, Deed.EXILED), In(Place.PLAY, None | Controller()), is_tapped=False),),
            (),
        ):
            return True
    return False


def link(found: list[Passage], name: str) -> None:
    """Makes one ability of an exile and its return."""
    exiling = [each for each in found if _exiles(each)]
    returning = [each for each in found if _is_the_return(each.ability)]
    match exiling, returning:
        case [first], [second] if len(moves := _exiles(first)) == 1:
            first.ability = swapped(first.ability, moves[0], replace(moves[0], until=Until.LEAVES))
            first.text += f" {second.text}"
            found.remove(second)
    _name_the_opponent(found)
    _carry_over(found, name)


def refuse_lone_exiles(found: list[Passage]) -> bool:
    """Without its return, an exile is stronger than printed. True if any was refused."""
    if not any(
        not each.ability and not each.flavour and _RETURNS.search(each.text) for each in found
    ):
        return False
    exiling = [each for each in found if _exiles(each)]
    for each in exiling:
        each.refuse(UnreadError("The ability that could bring the card back is not simulated."))
    return bool(exiling)


def _name_the_opponent(found: list[Passage]) -> None:
    """On a Quest's later turns, "they" are the opponent whom an earlier turn named."""
    is_named = False
    for passage in found:
        if passage.ability is not None and isinstance(passage.ability.opening, Chapters):
            players = {each for each in parts(passage.ability) if isinstance(each, Player)} - {
                Who.YOU
            }
            if is_named and players == {Who.THAT} and _begins_with_them(passage.ability):
                passage.ability = swapped(passage.ability, Who.THAT, Who.OPPONENT)
            elif players:
                is_named = players - {Who.THAT} == {Who.OPPONENT}


def _begins_with_them(ability: Ability) -> bool:
    return Who.THAT in parts(ability.steps[:1]) and not holds(ability, That)


def _picks(steps: tuple[Step, ...]) -> bool:
    return any(
        isinstance(part, Create) or (isinstance(part, Cards) and part.how is not How.ALL)
        for part in parts(steps, Quoted)
    )


def _looks_back(steps: tuple[Step, ...]) -> bool:
    """Its first word for a card is "it" or the like."""
    named = (
        part
        for part in parts(steps, Quoted)
        if isinstance(part, That | Cards | Top | Create) or part is Verb.DRAW
    )
    first = next(named, None)
    return isinstance(first, That) and first.noun is not Type.QUEST


def _next_turn(steps: tuple[Step, ...], name: str) -> Later:
    goes_on = If(Compare(Count(Cards((Type.QUEST, Named(name), Owned(Who.YOU)))), SOME), steps)
    return Later(Trigger((Moment(Phase.SECURITY, is_next=True),)), (goes_on,))


def _carry_over(found: list[Passage], name: str) -> None:
    """A Quest's turns that speak of a card from an earlier turn are delayed from there (RX34)."""
    turns = [(each, each.ability) for each in found]
    if [each and each.opening for _, each in turns] != [Chapters((n,)) for n in (1, 2, 3)]:
        return
    carried: tuple[Step, ...] = ()
    waiting: list[Passage] = []
    for place, (passage, ability) in reversed(list(enumerate(turns))):
        assert ability is not None
        if (
            place
            and _looks_back(ability.steps)
            and any(_picks(a.steps) for _, a in turns[:place] if a)
        ):
            carried, waiting = (_next_turn(ability.steps + carried, name),), [passage, *waiting]
        elif carried and not _picks(ability.steps):
            carried = (_next_turn(carried, name),)
        elif carried:
            passage.ability = replace(ability, steps=ability.steps + carried)
            for each in waiting:
                passage.text += f" {each.text}"
                found.remove(each)
            carried, waiting = (), []
