"""Conditions that compare the two players, or leave their noun unsaid."""

from ravebuilder.engine.realm.text.building.amounts import at_least, at_most, less_than, more_than
from ravebuilder.engine.realm.text.building.clauses import Clause, done_by, whole
from ravebuilder.engine.realm.text.building.conditions import Holding, Sign, has, has_more
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.building.effects import receive
from ravebuilder.engine.realm.text.building.objects import Description
from ravebuilder.engine.realm.text.meaning.logic import negated
from ravebuilder.engine.realm.text.meaning.nouns import (
    NONE,
    SOME,
    Amount,
    Cards,
    Compare,
    Condition,
    Count,
    Joined,
    Measure,
    Other,
    Owned,
    Player,
    Range,
    Subject,
    Total,
)
from ravebuilder.engine.realm.text.meaning.steps import Follows, If, Step
from ravebuilder.engine.realm.text.meaning.terms import (
    Omitted,
    Ref,
    Sequel,
    Stat,
    Stock,
    Type,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import parts
from ravebuilder.engine.text.reports import UnreadError


def has_most(player: Player, sign: Sign, holding: Holding) -> Condition:
    """A tie is not the most (RX26)."""
    rivals: dict[Player, Who] = {Who.YOU: Who.OPPONENT, Who.OPPONENT: Who.YOU}
    if player not in rivals:
        raise UnreadError
    return has_more(player, sign, holding, rivals[player])


def whoever_has_most(sign: Sign, holding: Holding, step: Step | Block) -> Clause:
    yours, theirs = (
        If(has_most(who, sign, holding), tuple(done_by(who, each) for each in Block((step,)).steps))
        for who in (Who.YOU, Who.OPPONENT)
    )
    return Clause(Block((yours, Follows(Sequel.OTHERWISE, (theirs,)))), Who.YOU)


def each_who_has(bounds: Range, holding: Holding, step: Step | Block) -> Clause:
    first, *others = Block((step,)).steps
    if others or {Verb.GIVE, Verb.RECEIVE} & set(parts(first)):  # which changes the other's count
        raise UnreadError
    return whole(If(has(Who.THAT, bounds, holding), (done_by(Who.EACH, first),), True))


def from_whoever_has_more(amount: Amount, stock: Stock, holding: Holding = Omitted.HELD) -> Clause:
    has_more_than_you = has_most(Who.OPPONENT, Sign.MORE, holding)
    return whole(If(has_more_than_you, (receive(amount, stock),), True))


def has_or_so(player: Player, number: int, holding: Holding, sign: Sign) -> Condition:
    return has(player, at_least(number) if sign is Sign.MORE else at_most(number), holding)


def compared(sign: Sign, stat: Stat, cards: Subject) -> Measure:
    """As in "with less Vibe than this"."""
    than = more_than if sign is Sign.MORE else less_than
    return Measure(stat, than(Total(stat, cards)))


def is_the_only(_: Ref, noun: Type) -> Condition:
    return Compare(Count(Cards((Other(), noun, Owned(Who.YOU)))), NONE)


def has_one(player: Player) -> Condition:
    return has(player, SOME, Omitted.HELD)


def has_as_many(player: Player, holding: Holding, rival: Player) -> Condition:
    return negated(has_more(player, Sign.LESS, holding, rival))


def has_neither(player: Player, holdings: tuple[Description, ...]) -> Condition:
    return Joined(tuple(has(player, NONE, each) for each in holdings), needs_all=True)
