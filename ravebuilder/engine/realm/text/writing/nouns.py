"""Words for players, cards, amounts, events and conditions."""

import re
from collections.abc import Iterable

from ravebuilder.engine.realm.text.meaning.logic import is_noun
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    NONE,
    SOME,
    Amount,
    Both,
    Capped,
    Cards,
    Colour,
    Compare,
    Condition,
    Controller,
    Count,
    Counter,
    Deed,
    During,
    Either,
    Event,
    Heads,
    Held,
    How,
    In,
    Is,
    Joined,
    Keyword,
    Link,
    Linked,
    Mark,
    Measure,
    Moment,
    Named,
    Not,
    Other,
    Owned,
    Place,
    Player,
    Posture,
    Range,
    Ref,
    Scaled,
    Seat,
    Stat,
    Stock,
    Subject,
    Subtype,
    Tally,
    TargetPlayer,
    That,
    Top,
    Total,
    Trait,
    Type,
    Underwent,
    Variety,
    Who,
    Without,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.words import singular

_IRREGULAR = {"is": "are", "has": "have", "does": "do", "goes": "go", "scries": "scry"}


def listing(items: Iterable[str], word: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {word} {last}" if others else last


def with_article(words: str) -> str:
    return f"{'an' if words[:1].lower() in 'aeiou' else 'a'} {words}"


def says(who: Subject | Player, verb: str) -> str:
    """`verb` is the rest of a clause, as it would follow "it"."""
    if who is Ref.SAME:
        return verb
    name = "they" if who == That(is_plural=True) else party(who)
    return f"{name} {bare(verb) if who is Who.YOU or _are_several(who) else verb}"


def bare(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    return _IRREGULAR.get(first, re.sub(r"(?<=ch|sh)es$|s$", "", first)) + space + rest


def _are_several(cards: Subject | Player) -> bool:
    if isinstance(cards, Cards | Top):
        return cards.amount != 1
    return isinstance(cards, Both) or (isinstance(cards, That) and cards.is_plural)


def whose(who: Subject | Player) -> str:
    pronouns: dict[object, str] = {
        Who.YOU: "your",
        That(): "its",
        That(is_plural=True): "their",
        Ref.SAME: "its",
    }
    return pronouns.get(who) or f"{party(who)}'s"


def party(who: Subject | Player, *, tells_side: bool = True) -> str:
    match who:
        case Ref.SAME:
            return "itself"
        case Who() | Ref():
            return str(who.value)
        case TargetPlayer():
            return "target player"
        case Controller(cards, is_owner):
            return f"{whose(cards)} {'owner' if is_owner else 'controller'}"
        case That(noun, deed, is_plural):
            if noun is None and deed is None:
                return "them" if is_plural else "it"
            words = ("those" if is_plural else "that", deed, _term(noun or Type.CARD, is_plural))
            return " ".join(filter(None, words))
        case Top(number, player):
            top = "card" if number == 1 else f"{numeral(number)} cards"
            return f"the top {top}" + (f" of {whose(player)} Queue" if player else "")
        case Both(each):
            return listing(map(party, each))
    return _cards(who, tells_side)


def _cards(cards: Cards, tells_side: bool) -> str:
    wanted, number = cards.traits, cards.amount
    *names, last = wanted or (None,)
    if (
        cards.how is How.ALL
        and HEADLINER in names
        and isinstance(last, Owned)
        and all(map(is_noun, names))
    ):
        return f"{whose(last.player)} {description(tuple(names))}"
    count = "any number of" if number is Mark.ALL else "up to " * cards.up_to + numeral(number)
    is_one = number == 1 and not cards.up_to
    if cards.how is How.TARGET:
        other = Other() in wanted
        lead = ("another " * other if is_one else f"{count} " + "other " * other) + "target"
        wanted = tuple(each for each in wanted if each != Other())
        is_open = tells_side and not holds(wanted, Owned | In | Seat | Linked | Underwent)
        return f"{lead} {description(wanted, number != 1)}" + " on either side" * is_open
    words = description(wanted, number != 1) + " chosen at random" * cards.at_random
    if cards.how is not How.SOME:
        return f"{cards.how.value} {words}"
    return with_article(words).replace("an other ", "another ", 1) if is_one else f"{count} {words}"


def _term(each: Trait, is_plural: bool = False) -> str:
    """Blank for a trait that follows the noun."""
    match each:
        case Type() | Seat() | Subtype():
            word = each.word if isinstance(each, Subtype) else each.value
            return _noun(word, each, is_plural)
        case Colour(name):
            return name.title()
        case Posture():
            return each.value
        case Other():
            return "other"
        case Without(Type() | Subtype() | Colour() | Posture() as inner):
            return f"non-{_term(inner)}"
        case Either(ways) if all(map(_term, ways)):
            return listing((_term(way, is_plural) for way in ways), "or")
    return ""


def _noun(word: str, noun: Trait, is_plural: bool) -> str:
    if isinstance(noun, Subtype):
        word = singular(word)
    if not is_plural or noun in (Type.GEAR, Type.EQUIPMENT):
        return word
    return re.sub(r"(?<=[^aeiou])y$", "ie", word) + (
        "es" if word.endswith(("s", "ch", "sh", "x")) else "s"
    )


def description(wanted: tuple[Trait, ...], is_plural: bool = False) -> str:
    nouns = sorted(filter(is_noun, wanted), key=lambda each: isinstance(each, Type))
    adjectives = [each for each in wanted if _term(each) and each not in nouns]
    is_elsewhere = any(
        isinstance(each, In) and each.place not in (Place.PLAY, Place.STAGE) for each in wanted
    )
    if not nouns or is_elsewhere:
        nouns.append(Type.CARD)
    after = sorted(
        (each for each in wanted if not _term(each)), key=lambda each: holds(each, Subject)
    )
    words = [
        *map(_term, (*adjectives, *nouns[:-1])),
        _term(nouns[-1], is_plural),
        *map(_modifier, after),
    ]
    return " ".join(words)


def zone(place: In) -> str:
    if place.player is not None:
        return f"{whose(place.player)} {place.place.value}"
    article = {Place.PLAY: "the ", Place.BOOTH: "the ", Place.EXILE: ""}.get(place.place, "a ")
    return article + place.place.value


def _quality(each: Trait) -> str:
    match each:
        case Keyword():
            return each.value
        case Measure(Counter() as gauge, bounds):
            return f"{within(bounds)} {counter(gauge)}s on it"
        case Measure(Stat() as gauge, bounds):
            return f"{gauge.value} {within(bounds)}"
        case Either((Measure(Stat() as first), Measure() as second)):
            return f"{first.value} or {_quality(second)}"
        case Either(ways):
            return listing(map(_quality, ways), "or")
    return ""


def _modifier(each: Trait) -> str:
    match each:
        case Owned(player, as_owner):
            return says(player, "owns" if as_owner else "controls")
        case In(place):
            return f"{'on' if place in (Place.PLAY, Place.STAGE) else 'in'} {zone(each)}"
        case Named(name):
            return f"named {name}"
        case Without(Linked(Link.AMONG, Ref.THIS)):
            return "other than this"
        case Linked(Link.AMONG, That(None, Deed() as deed)):
            return f"{deed.value} this way"
        case Linked(link, cards):
            return f"{link.value} {party(cards)}"
        case Underwent(happened):
            return f"that {_happening(happened)} this turn"
        case Without(inner):
            return (
                f"without {_quality(inner)}" if not _term(inner) else f"that is not {_term(inner)}"
            )
    return f"with {_quality(each)}"


def counter(kind: Counter) -> str:
    return f"{kind.name} counter".strip()


def numeral(number: Amount) -> str:
    """Before a noun. One that has to be worked out is X, which its sentence then defines."""
    if isinstance(number, Mark):
        return number.value
    return str(number) if isinstance(number, int) else "X"


def within(bounds: Range) -> str:
    least, most = bounds.least, bounds.most
    if bounds == NONE:
        return "no"
    if least is not None and least == most:
        return f"exactly {amount(least)}"
    if least is not None:
        return f"{least} or more" if isinstance(least, int) else f"at least {amount(least)}"
    assert most is not None
    return f"{most} or less" if isinstance(most, int) else f"at most {amount(most)}"


def counted(number: Amount, is_plural: bool = False) -> str:
    """What follows "for each" or "the number of". Blank where no such words fit."""
    match number:
        case Count(Cards(wanted)):
            return description(wanted, is_plural)
        case Count(cards):
            return f"of {party(cards)}" if not is_plural else party(cards)
        case Held(stock, player):
            return f"{_stock(stock, is_plural)} {says(player, 'has')}"
        case Total(Counter() as gauge, cards):
            return f"{counter(gauge)}{'s' * is_plural} on {party(cards)}"
        case Variety(cards, of_colours):
            return (
                f"{'colour' if of_colours else 'card type'}{'s' * is_plural} among {party(cards)}"
            )
    return ""


def _stock(stock: Stock, is_plural: bool) -> str:
    return stock.value + "s" * (is_plural and stock is Stock.STAMINA_POINTS)


def of_stock(number: Amount, stock: Stock) -> str:
    return f"{numeral(number)} {_stock(stock, number != 1)}"


def amount(number: Amount) -> str:
    match number:
        case int() | Mark():
            return numeral(number)
        case Total(Stat() as gauge, cards, is_greatest):
            if is_greatest:
                return f"the greatest {gauge.value} among {party(cards)}"
            if isinstance(cards, That) or cards is Ref.SAME:
                return f"{whose(cards)} {gauge.value}"
            return f"the {'total ' * isinstance(cards, Cards)}{gauge.value} of {party(cards)}"
        case Capped(inner, most):
            return f"{amount(inner)}, up to a maximum of {most}"
        case Scaled(inner, -1, 1, plus):
            return f"{plus} minus {amount(inner)}"
        case Scaled(inner, times, over, plus):
            if times != 1 and over != 1 or over > 2:
                return f"{times} for each {over} {counted(inner, True)}"
            scale = "half " if over == 2 else f"{times} times " if times != 1 else ""
            return (
                scale
                + amount(inner)
                + (f" {'plus' if plus > 0 else 'minus'} {abs(plus)}" if plus else "")
            )
        case Tally(happened, turns_ago):
            return (
                f"the amount in {'the last' if turns_ago else 'this'} turn that {event(happened)}"
            )
    return f"the number of {counted(number, True)}"


def _happening(happened: Event) -> str:
    words, _, optional = happened.happening.value.partition("|")
    other = happened.other
    if happened.ordinal:
        nth = ("first", "second", "third")[happened.ordinal - 1]
        what = description(other.traits if isinstance(other, Cards) else ())
        return f"{words.split()[0]} {'your' if happened.subject is Who.YOU else 'their'} {nth} {what} each turn"
    words = words.replace("# card", "a card").replace("# ", "")
    return words if other is None else (words + optional).format(party(other))


def event(happened: Event | Moment) -> str:
    if isinstance(happened, Moment):
        owner = {Who.EACH: "the" if happened.is_next else "each"}.get(happened.player)  # type: ignore[arg-type]
        words = (
            f"{owner or whose(happened.player)} {'next ' * happened.is_next}{happened.phase.value}"
        )
        return "the end of " * happened.is_end + words
    subject = happened.subject
    if isinstance(subject, Both):
        return f"{listing(map(party, subject.parts), 'or')} {_happening(happened)}"
    return says(subject, _happening(happened))


def condition(fact: Condition, is_true: bool = True) -> str:
    be = "is" if is_true else "is not"
    match fact:
        case Not(other):
            return condition(other, not is_true)
        case During(player, phase):
            return f"it {be} {whose(player)} {phase.value if phase else 'turn'}"
        case Heads():
            return f"you {'win' if is_true else 'lose'} the flip"
        case Is(cards, (Linked(Link.AMONG, That(None, Deed() as deed)),)) if is_true:
            return f"{party(cards)} is {deed.value} this way"
        case Is(cards, wanted) if all(map(_term, wanted)):
            words = " ".join(map(_term, wanted))
            return says(cards, f"{be} {with_article(words) if is_noun(wanted[-1]) else words}")
        case Is(cards, (Owned(Who.YOU), noun)):
            return says(cards, f"{be} your {_term(noun)}")
        case Is(cards, (each,)) if is_true or not _quality(each):
            return says(
                cards, f"has {_quality(each)}" if _quality(each) else f"{be} {_modifier(each)}"
            )
        case Joined(facts, needs_all) if is_true:
            return f" {'and' if needs_all else 'or'} ".join(map(condition, facts))
        case Compare(number, bounds) if is_true:
            return _comparison(number, bounds)
    return f"it is false that {condition(fact)}"


def _comparison(number: Amount, bounds: Range) -> str:
    is_literal = isinstance(bounds.least, int | None) and isinstance(bounds.most, int | None)
    match number:
        case Held(stock, player) if is_literal:
            return says(player, f"has {within(bounds)} {_stock(stock, True)}")
        case Count(Cards(wanted)) if is_literal:
            owners = [
                each
                for each in wanted
                if isinstance(each, Owned) and isinstance(each.player, Who) and not each.as_owner
            ]
            rest = tuple(each for each in wanted if each not in owners[:1])
            if owners and rest and not holds(rest, In):
                return says(
                    owners[0].player, f"controls {within(bounds)} {description(rest, True)}"
                )
            return f"there are {within(bounds)} {description(wanted, True)}"
        case Tally(happened, turns_ago) if bounds in (SOME, NONE):
            turn, does = f"{'last' if turns_ago else 'this'} turn", _happening(happened)
            if (
                bounds == NONE
                and not isinstance(happened.subject, Cards | Both)
                and does[:3] != "is "
            ):
                return f"{party(happened.subject)} didn't {bare(does)} {turn}"
            words = f"{event(happened)} {turn}"
            return words if bounds == SOME else f"it is false that {words}"
    return f"{amount(number)} is {'0' if bounds == NONE else within(bounds)}"
