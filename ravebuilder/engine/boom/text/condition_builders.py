"""What the grammar's conditions and events mean."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ravebuilder.engine.boom.text.meaning import (
    ANY_CARD,
    ANY_CATEGORY,
    Between,
    Call,
    CardCount,
    Condition,
    Did,
    Duration,
    Event,
    Every,
    Kind,
    LastRound,
    Margin,
    Negation,
    Result,
    Rolled,
    Showing,
    Span,
    Stat,
    TopCardIs,
    Who,
    Zone,
)
from ravebuilder.engine.boom.text.operations import DIE
from ravebuilder.engine.boom.text.parts import Having, If, When
from ravebuilder.engine.text.reports import UnreadError

_OUTCOMES = {
    frozenset((Event.WIN, Event.DEFEND)): Event.WIN_DEFEND,
    frozenset((Event.LOSE, Event.DEFEND)): Event.LOSE_DEFEND,
    frozenset((Event.LOSE, Event.BOOM)): Event.LOSE_BOOM,
}


class Comparison(Enum):
    MORE = auto()
    FEWER = auto()


@dataclass(frozen=True)
class Bounds:
    least: int | None = None
    most: int | None = None
    is_bare: bool = False


def at_least(number: int) -> Bounds:
    return Bounds(least=number)


def at_most(number: int) -> Bounds:
    return Bounds(most=number)


def more_than(number: int) -> Bounds:
    return at_least(number + 1)


def fewer_than(number: int) -> Bounds:
    if not number:
        raise UnreadError
    return at_most(number - 1)


def exactly(number: int) -> Bounds:
    return Bounds(number, number)


def bare_number(number: int) -> Bounds:
    return Bounds(least=number, is_bare=True) if number else none()


def some() -> Bounds:
    return at_least(1)


def none() -> Bounds:
    return at_most(0)


def card_count(
    who: Who = Who.NOBODY, zones: tuple[Zone, ...] = (), kinds: Kind = ANY_CARD
) -> CardCount:
    """Cards of a kind are held face up (BS1)."""
    usual = Zone.SPECIALS if kinds is Kind.SPECIAL else Zone.BATTLE_DECK if kinds else Zone.HELD
    zone = zones[0] if zones else usual
    if len(set(zones)) > 1:
        raise UnreadError
    if kinds and zone is Zone.PILE:
        raise UnreadError("A pile is face down, so only its size can be counted.")
    return CardCount(who, zone, kinds)


def holds(
    bounds: Bounds, who: Who = Who.NOBODY, zones: tuple[Zone, ...] = (), kinds: Kind = ANY_CARD
) -> Between:
    if bounds.is_bare and not kinds:
        raise UnreadError("Say 'or more', 'or fewer' or 'exactly'.")
    return Between(card_count(who, zones, kinds), bounds.least, bounds.most)


def lacks(
    bounds: Bounds, who: Who, zones: tuple[Zone, ...] = (), kinds: Kind = ANY_CARD
) -> Negation:
    if who not in (Who.YOU, Who.CHOSEN, Who.NEXT, Who.PREVIOUS):
        raise UnreadError("Say what they do have: 'has no DJs' or 'has fewer than 3 cards'.")
    return Negation(holds(bounds, who, zones, kinds))


def compares(
    who: Who, how: Comparison, than: Who, zones: tuple[Zone, ...] = (), kinds: Kind = ANY_CARD
) -> Between:
    least, most = (1, None) if how is Comparison.MORE else (None, -1)
    if Who.YOU not in (who, than) or who is than or than is Who.EVERYONE:
        raise UnreadError("Compare yourself with an opponent, or with each opponent.")
    return Between(card_count(who, zones, kinds), least, most, than)


def leads(who: Who, how: Comparison) -> Between:
    """A tie counts (BX18)."""
    if who is not Who.YOU:
        raise UnreadError
    least, most = (0, None) if how is Comparison.MORE else (None, 0)
    return Between(card_count(who), least, most, Who.EACH_OPPONENT)


def all_four(who: Who, kinds: Kind) -> Between:
    return holds(at_least(4), who, (Zone.BATTLE_DECK,), kinds)


def one_of_each(kinds: tuple[Kind, ...] = tuple(ANY_CATEGORY)) -> Every:
    return Every(tuple(holds(some(), Who.YOU, kinds=each) for each in kinds))


def having(
    bounds: Bounds | None = None,
    zones: tuple[Zone, ...] = (),
    kinds: Kind = ANY_CARD,
    who: Who = Who.UNSAID,
) -> Having:
    return Having(holds(bounds, Who.CHOSEN, zones, kinds) if bounds else None, who)


def having_beside(how: Comparison, who: Who = Who.UNSAID) -> Having:
    return Having(compares(Who.CHOSEN, how, Who.YOU), who)


def against(kinds: Kind) -> If:
    return If(facing(kinds))


def facing(kinds: Kind) -> Showing:
    if Kind.SPECIAL in kinds:
        raise UnreadError
    return Showing(Who.SOME_OPPONENT, kinds)


def same_category(who: Who = Who.SOME_OPPONENT) -> Showing:
    return Showing(who, ANY_CARD)


def shares_category() -> If:
    return If(same_category())


def stat_is(bounds: Bounds, stat: Stat | None = None) -> Showing:
    if bounds.is_bare:
        raise UnreadError
    return Showing(stat=stat, least=bounds.least, most=bounds.most)


def margin(bounds: Bounds) -> Margin:
    if bounds.is_bare:
        raise UnreadError("Say 'or more', 'or less' or 'exactly'.")
    return Margin(bounds.least, bounds.most)


def by_margin(when: When, test: Margin, duration: Duration | None = None) -> When:
    if when.event not in (Event.WIN, Event.LOSE) or when.test:
        raise UnreadError
    return replace(when, test=test, duration=when.duration or duration)


def result(who: Who, event: Event) -> Result:
    if who in (Who.AN_OPPONENT, Who.ANOTHER, Who.ATTACKER, Who.EVERYONE):
        raise UnreadError
    return Result(who, event is Event.WIN)


def happens_to_them(test: Result, duration: Duration | None = None) -> When:
    return When(Event.ROUND_END, Span.THIS_ROUND, duration, test=test)


def happens_to_them_once(test: Result, duration: Duration | None = None) -> When:
    return When(Event.ROUND_END, Span.ONCE, duration, test=test)


def won_last() -> LastRound:
    return LastRound(True)


def lost_last() -> LastRound:
    return LastRound(False)


def it_is(kinds: Kind) -> TopCardIs:
    return TopCardIs(Who.IT, kinds)


def it_is_empty() -> Between:
    return Between(CardCount(Who.IT, Zone.BOOM_PILE), most=0)


def did_not() -> Negation:
    return Negation(Did())


def unless(condition: Condition) -> If:
    return If(Negation(condition))


def while_so(condition: Condition) -> If:
    return If(condition, lasts=True)


def heads() -> Rolled:
    return Rolled(("heads",))


def tails() -> Rolled:
    return Rolled(("tails",))


def listed_faces(numbers: tuple[int, ...]) -> Rolled:
    if not numbers or not all(str(number) in DIE for number in numbers):
        raise UnreadError
    return Rolled(tuple(face for face in DIE if int(face) in numbers))


def face_range(first: int, last: int) -> Rolled:
    return listed_faces(tuple(range(first, last + 1)))


def faces_from(first: int) -> Rolled:
    return face_range(first, len(DIE))


def faces_up_to(last: int) -> Rolled:
    return face_range(1, last)


def even_faces() -> Rolled:
    return Rolled(DIE[1::2])


def odd_faces() -> Rolled:
    return Rolled(DIE[::2])


def happens(event: Event, duration: Duration | None = None, kinds: Kind = ANY_CARD) -> When:
    """BX13"""
    return When(event, Span.ONCE, duration, kinds)


def happens_now(event: Event, duration: Duration | None = None, kinds: Kind = ANY_CARD) -> When:
    return When(event, Span.THIS_ROUND, duration, kinds)


def happens_this_round(event: Event, kinds: Kind = ANY_CARD) -> When:
    return happens_now(event, Duration(Span.THIS_ROUND), kinds)


def on_call(when: When, stat: Stat, duration: Duration | None = None) -> When:
    if when.event not in (Event.WIN, Event.LOSE, Event.ATTACK, Event.CALLED) or when.test:
        raise UnreadError
    return replace(when, test=Call(stat), duration=when.duration or duration)


def rival_wins(usual: When) -> When:
    return replace(usual, of_a_rival=True)


def happens_to_it(event: Event) -> When:
    return replace(happens_this_round(event), of_it=True)


def outcome_of(
    events: tuple[Event, ...], duration: Duration | None = None, kinds: Kind = ANY_CARD
) -> When:
    if frozenset(events) not in _OUTCOMES:  # BS9
        raise UnreadError("A Boom Score attack that wins burns every Special before it can act.")
    return happens(_OUTCOMES[frozenset(events)], duration, kinds)


def whenever(when: When) -> When:
    return replace(when, usual=Span.ACTIVE)


def next_time(when: When) -> When:
    if when.duration not in (None, Duration(Span.THIS_ROUND)):
        raise UnreadError
    return replace(when, duration=when.duration or Duration(Span.ONCE))


def each_turn() -> When:
    return When(Event.TURN, Span.ACTIVE)


def next_turn() -> When:
    return happens(Event.TURN, Duration(Span.ONCE))


def after_this_round() -> When:
    return happens_this_round(Event.ROUND_END)


def after_next_round() -> When:
    return happens(Event.ROUND_END, Duration(Span.NEXT_ROUND))


def each_round() -> When:
    return When(Event.ROUND_START, Span.ACTIVE)


def after_each_turn() -> When:
    return When(Event.ATTACK, Span.ACTIVE)


def after_rounds(count: int) -> When:
    if count < 2:
        raise UnreadError
    return happens(Event.ROUND_END, Duration(Span.LATER, count))


def after_each_round() -> When:
    return When(Event.ROUND_END, Span.ACTIVE)


def on_a_tie(duration: Duration | None = None) -> When:
    return When(Event.TIE, Span.ACTIVE, duration)
