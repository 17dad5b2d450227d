"""Rules in force: what can be played and for how much, and how much fatigue is dealt."""

from dataclasses import replace

from ravebuilder.engine.realm.text.building.amounts import Scale
from ravebuilder.engine.realm.text.building.changes import cheaper
from ravebuilder.engine.realm.text.building.clauses import (
    Clause,
    Predicate,
    adjust,
    cannot,
    done_by,
    extra_venues,
    whole,
)
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.building.effects import Sources
from ravebuilder.engine.realm.text.building.events import Creating, InBattle, deals, is_dealt
from ravebuilder.engine.realm.text.building.history import Turn, did_several
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.logic import negated
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    NONE,
    YOUR_HEADLINER,
    Boost,
    Cards,
    Condition,
    During,
    Event,
    Is,
    Linked,
    Owned,
    Player,
    Range,
    Subject,
    That,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Arrive,
    Ban,
    Discount,
    Energy,
    If,
    Later,
    Modify,
    Trigger,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Happening,
    How,
    Link,
    Mark,
    Posture,
    Ref,
    Restriction,
    Stock,
    Type,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.text.reports import UnreadError


def _played(described: Description) -> Cards:
    if not described.may_be_plural and HEADLINER not in described.traits:
        raise UnreadError
    return Cards(described.traits)


def cannot_play(player: Player, described: Description) -> Clause:
    return Clause(Ban(_played(described)), player)


def plays_at_most(player: Player, number: int, described: Description) -> Clause:
    players = (Who.YOU, Who.OPPONENT) if player is Who.EACH else (player,)
    bans = (
        If(
            did_several(who, Happening.PLAYS, Range(number), described, Turn.THIS),
            (done_by(who, Ban(Cards(described.traits))),),
            is_trailing=True,
            is_lasting=True,
        )
        for who in players
    )
    return Clause(Block(tuple(bans)), Who.YOU)


def first_played(described: Description, predicate: Predicate) -> Clause:
    """As in "The first Drop you play each turn costs 1 less"."""
    owners = [each for each in described.traits if isinstance(each, Owned)]
    if not isinstance(predicate, Discount) or len(owners) != 1:
        raise UnreadError
    kind = replace(described, traits=tuple(each for each in described.traits if each not in owners))
    is_first = did_several(owners[0].player, Happening.PLAYS, NONE, kind, Turn.THIS)
    discount = replace(predicate, cards=Cards(described.traits))
    return whole(If(is_first, (discount,), is_lasting=True))


def played_during(cards: Subject, period: During, predicate: Predicate) -> Clause:
    if not isinstance(predicate, Discount):
        raise UnreadError
    return whole(If(period, (replace(predicate, cards=cards),), is_lasting=True))


def cheaper_for_you(cards: Subject, paid: Energy) -> Clause:
    if isinstance(cards, Cards) and not holds(cards, Owned):
        cards = replace(cards, traits=(*cards.traits, Owned(Who.YOU)))
    return Clause(cheaper(paid), cards)


def without_rider(cards: Subject = YOUR_HEADLINER) -> Clause:
    is_yours = isinstance(cards, Cards) and set(YOUR_HEADLINER.traits) <= set(cards.traits)
    if not is_yours:
        raise UnreadError
    return Clause(Discount(Mark.RIDER, Ref.SAME), cards)


def times_returned(cards: Subject) -> Mark:
    without_rider(cards)
    return Mark.RIDER


def takes_scaled(
    victims: Subject | Player,
    scale: Scale,
    in_battle: InBattle | None = None,
    source: Sources | None = None,
) -> Clause:
    return whole(adjust(victims, is_dealt(in_battle, source.cards if source else None), (scale,)))


def deals_scaled(
    source: Subject,
    scale: Scale,
    in_battle: InBattle | None = None,
    victim: Subject | Player | None = None,
) -> Clause:
    return whole(adjust(source, deals(in_battle, victim), (scale,)))


def nobody_attacks() -> Clause:
    return Clause(Modify(Ref.SAME, (Restriction.CANNOT_ATTACK,)), Cards((Type.BEING,)))


def venues_in_all(number: int, player: Player = Who.YOU) -> Clause:
    if number < 2:
        raise UnreadError
    return extra_venues(number - 1, player)


def only_if_so(cards: Subject, restriction: Restriction, condition: Condition) -> Clause:
    return whole(If(negated(condition), (Modify(cards, (restriction,)),), is_trailing=True))


def boost_against(cards: Ref, boost: Boost, rival: Subject) -> Clause:
    is_battling = Is(cards, (Linked(Link.BATTLING, rival),))
    return whole(If(is_battling, (Modify(cards, (boost,)),), is_lasting=True))


def next_played(cards: Cards, until: Until, predicate: Modify | Block) -> Clause:
    """As in "The next Being you play this turn gains Rush"."""
    step, *others = Block((predicate,)).steps
    if others or cards.how is not How.NEXT or Owned(Who.YOU) not in cards.traits:
        raise UnreadError
    if not isinstance(step, Modify | Arrive):
        raise UnreadError
    played = Trigger((Event(Happening.PLAYS, Who.YOU, cards),), is_this_turn=True)
    return whole(Later(played, (replace(step, cards=That()),)))


def nobody_can(verb: Verb | Creating, stock: Stock) -> Clause:
    return cannot(Who.EACH, verb, stock)


def untapped_if(cards: Ref, condition: Condition) -> Clause:
    return whole(If(negated(condition), (Arrive(Posture.TAPPED, cards=cards),), is_trailing=True))
