"""The words for what a Special counts and asks."""

from ravebuilder.engine.boom.text import meaning as m
from ravebuilder.engine.boom.text.meaning import Who, Zone
from ravebuilder.engine.boom.text.nouns import (
    STATS,
    cards_of,
    owned,
    place_of,
    with_article,
)
from ravebuilder.engine.phrases import listed

_TALLIES = {
    m.Variety: "Category in your Battle Deck",
    m.Pips: "pip",
    m.Moved: "card moved",
    m.Streak: "round that you have won in a row",
}


def measure_words(measure: m.Measure) -> str:
    if isinstance(measure, m.Capped):
        return f"{measure_words(measure.measure)} (at most {measure.most} times)"
    if isinstance(measure, m.PlayerCount):
        return "player" if measure.who is Who.EVERYONE else "opponent"
    if not isinstance(measure, m.CardCount):
        return _TALLIES[type(measure)]
    if measure.zone is Zone.HELD:
        return f"of {owned(measure.who, 'cards')}"
    return f"{cards_of(measure.kinds, False)} in {place_of(measure.who, measure.zone)}"


def _bounds(least: int | None, most: int | None, less: str = "fewer") -> str:
    if least == most:
        return f"exactly {most}"
    return f"{least} or more" if most is None else f"{most} or {less}"


def _showing(shown: m.Showing) -> str:
    if not shown.kinds:
        whose = "the attacking" if shown.who is Who.ATTACKER else "an opposing"
        return f"your card shares a Category with {whose} card"
    if (shown.least, shown.most) == (None, None):
        plays = "you play" if shown.who is Who.YOU else "an opponent plays"
        return f"{plays} {with_article(cards_of(shown.kinds, False))}"
    stat = STATS[shown.stat] if shown.stat else "stat"
    return f"your {stat} is {_bounds(shown.least, shown.most, 'less')}"


def _between(between: m.Between) -> str:
    least, most, measure = between.least, between.most, between.measure
    cards = cards_of(measure.kinds, True)
    if measure.zone is not Zone.HELD and measure.who is not Who.NOBODY:
        cards += f" in {place_of(measure.who, measure.zone, measure.who)}"
    if between.than is Who.NOBODY:
        held = f"{'no' if (least, most) == (None, 0) else _bounds(least, most)} {cards}"
    elif 0 in (least, most):
        held = f"the {'most' if most is None else 'fewest'} cards"
    else:
        held = f"{'more' if most is None else 'fewer'} {cards} than {between.than.value}"
    holder = measure.zone.value if measure.who is Who.NOBODY else measure.who.value
    return f"{holder} {'have' if measure.who is Who.YOU else 'has'} {held}"


def condition_words(condition: m.Condition) -> str:
    match condition:
        case m.Between():
            return _between(condition)
        case m.Every(several):
            held = [with_article(cards_of(each.measure.kinds, False)) for each in several]
            return f"you have {listed(held)}"
        case m.Showing():
            return _showing(condition)
        case m.Call(stat):
            return f"the call is {STATS[stat]}"
        case m.HandledIs(kinds):
            return f"that card is {with_article(cards_of(kinds, False))}"
        case m.Margin(least, most):
            return f"the margin is {_bounds(least, most, 'less')}"
        case m.Result(who, won):
            return f"{who.value} has {'won' if won else 'lost'}"
        case m.Did():
            return "you do"
        case m.Negation(m.Did()):
            return "you don't"
        case m.Negation(other):
            return f"it is not true that {condition_words(other)}"
        case m.Rolled(faces):
            return f"it comes up {listed(faces, 'or')}"
        case m.LastRound(won):
            return f"you {'won' if won else 'lost'} the last round"
        case m.TopCardIs(who, kinds):
            return f"the top card of {owned(who, 'pile')} is {with_article(cards_of(kinds, False))}"
    raise TypeError(f"There are no words for {condition}.")
