"""Phrases that are short for one or more plainer steps."""

from dataclasses import replace

from ravebuilder.engine.realm.text.building.amounts import (
    Scale,
    half,
    hand_size,
    minus,
    negative,
    positive,
    scaled,
    stat_change,
    taken_from,
)
from ravebuilder.engine.realm.text.building.changes import give
from ravebuilder.engine.realm.text.building.clauses import Clause
from ravebuilder.engine.realm.text.building.costs import Block
from ravebuilder.engine.realm.text.building.effects import (
    again,
    discard,
    draw,
    lose,
    remove_counters,
    search,
)
from ravebuilder.engine.realm.text.building.objects import Description, several
from ravebuilder.engine.realm.text.meaning.changes import set_at
from ravebuilder.engine.realm.text.meaning.logic import negated
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    NAMED_TYPE,
    Amount,
    Both,
    Cards,
    Condition,
    Count,
    Counter,
    Either,
    Held,
    In,
    Is,
    Linked,
    Owned,
    Player,
    Subject,
    That,
    Total,
    Trait,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    Attach,
    Counters,
    Follows,
    Handle,
    Modify,
    Move,
    Pick,
    Prevent,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Handling,
    How,
    Link,
    Mark,
    Omitted,
    Place,
    Ref,
    Seat,
    Sequel,
    Stat,
    Stock,
    Until,
    Verb,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError

MOST_SHARES = 6


def gain_some(amount: Amount) -> Act:
    return Act(Verb.GAIN, amount, Omitted.GAINED)


def lose_some(amount: Amount) -> Act:
    return Act(Verb.LOSE, amount, Omitted.GAINED)


def create_some(amount: Amount) -> Act:
    return Act(Verb.GAIN, amount, Omitted.CREATED)


def receive_some(amount: Amount) -> Act:
    return Act(Verb.RECEIVE, amount, Omitted.CREATED)


def double_stock(stock: Stock) -> Act:
    return Act(Verb.GAIN, Held(stock), stock)


def lose_half(player: Player, stock: Stock, rounding: tuple[Scale, ...] = ()) -> Act:
    return lose(scaled(Held(stock, player), (*rounding, half())), stock)


def draw_up_to(player: Player, number: int) -> Act:
    return draw(taken_from(number, hand_size(player)))


def unstun(cards: Subject) -> Handle:
    return Handle(Handling.UNSTUN, cards)


def distribute(number: int, counter: Counter, cards: Subject) -> Block:
    """One at a time, so the text must allow any number of cards."""
    is_open = isinstance(cards, Cards) and (cards.how is How.ALL or cards.amount is Mark.ALL)
    if not is_open or not isinstance(cards, Cards) or not 0 < number <= MOST_SHARES:
        raise UnreadError
    return Block((Counters(1, counter, Cards(cards.traits, How.TARGET)),) * number)


def move_counters(number: int, counter: Counter, source: Ref, cards: Subject) -> Block:
    put = Follows(Sequel.DONE, (Counters(number, counter, cards),))
    return Block((remove_counters(number, counter, source), put))


def keep_some(cards: Subject) -> Pick:
    """What a player keeps is their own."""
    if not isinstance(cards, Cards):
        raise UnreadError
    owned = () if holds(cards, Owned) else (Owned(Who.THAT),)
    return Pick(replace(cards, traits=cards.traits + owned))


def move_onto(moved: Move, host: Subject) -> Block:
    if moved.to != In(Place.PLAY) or moved.is_tapped:
        raise UnreadError
    return Block((Pick(moved.cards), Attach(That(), host)))


def move_with_counters(moved: Move, amount: Amount, counter: Counter) -> Block:
    if moved.to.place is not Place.PLAY:
        raise UnreadError
    return Block((moved, Counters(amount, counter, again(moved.cards))))


def move_equipment(cards: Subject, wearer: Subject) -> Attach:
    """From one such Being to another."""
    if not isinstance(cards, Cards) or not isinstance(wearer, Cards):
        raise UnreadError
    worn = Linked(Link.ATTACHED, replace(wearer, how=How.SOME))
    return Attach(replace(cards, traits=(*cards.traits, worn)), wearer)


def name_a_type() -> Pick:
    return Pick(Cards((NAMED_TYPE,)))


def named_type() -> Trait:
    return NAMED_TYPE


def guessed() -> Condition:
    return Is(That(), (NAMED_TYPE,))


def misguessed() -> Condition:
    return negated(guessed())


def charge() -> Counter:
    return Counter("charge")


def count_both(first: Description, second: Description) -> Count:
    return Count(Both((Cards(first.traits), Cards(second.traits))))


def counters_had(counter: Counter) -> Total:
    return Total(counter, That())


def set_stat(cards: Subject, stat: Stat, number: int) -> Modify:
    if stat is Stat.COST:
        raise UnreadError
    return give(cards, set_at(stat, number))


def raise_stat(cards: Subject, stat: Stat, amount: Amount) -> Modify:
    return give(cards, stat_change(positive(amount), stat))


def lower_stat(cards: Subject, stat: Stat, amount: Amount) -> Modify:
    return give(cards, stat_change(negative(amount), stat))


def discard_down_to(player: Player, number: int) -> Clause:
    excess = scaled(hand_size(player if player is Who.YOU else Who.THAT), (minus(number),))
    return Clause(discard(several(excess)), player, Form.WITH_S)


def reveal_until(cards: Cards) -> Pick:
    """RX35."""
    if cards != Cards(cards.traits, How.SOME):
        raise UnreadError
    return search(replace(cards, at_random=True))


def end_the_dance_off() -> Prevent:
    """RX36."""
    return Prevent(in_battle=True, until=Until.END_OF_TURN)


def remove_from_battle(cards: Subject) -> Block:
    step = end_the_dance_off()
    return Block((replace(step, victims=cards), replace(step, sources=again(cards))))


def opponent_or_headliner() -> Cards:
    return Cards((Either((HEADLINER, Seat.OPPONENT)), Owned(Who.OPPONENT)), How.TARGET)


def has_stat(stat: Stat, number: int) -> Modify:
    return replace(set_stat(Ref.SAME, stat, number), happens=False)
