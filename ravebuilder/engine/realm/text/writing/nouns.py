"""Words for players, cards, amounts and events."""

import re
from collections.abc import Iterable

from ravebuilder.engine.phrases import listed
from ravebuilder.engine.realm.text.meaning.logic import is_noun
from ravebuilder.engine.realm.text.meaning.nouns import (
    HEADLINER,
    NONE,
    Amount,
    Both,
    Capped,
    Cards,
    Colour,
    Controller,
    Count,
    Counter,
    Either,
    Event,
    Greatest,
    Held,
    In,
    Linked,
    Measure,
    Moment,
    Named,
    Other,
    Owned,
    Player,
    Range,
    Scaled,
    Subject,
    Subtype,
    Tally,
    TargetPlayer,
    That,
    Top,
    Total,
    Trait,
    Underwent,
    Variety,
    Without,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    Deed,
    How,
    Keyword,
    Link,
    Mark,
    Omitted,
    Place,
    Posture,
    Ref,
    Seat,
    Stat,
    Stock,
    Type,
    Who,
)
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.words import singular

_IRREGULAR = {"is": "are", "has": "have", "does": "do", "goes": "go", "scries": "scry"}


def listing(items: Iterable[str], word: str = "and") -> str:
    """All of them, where a message would cut a long list short."""
    words = list(items)
    return listed(words, word, most=len(words))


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
            words = ("those" if is_plural else "that", deed, term(noun or Type.CARD, is_plural))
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
        is_open = tells_side and not holds(
            wanted, Owned | In | Seat | Linked | Underwent | Held | Total
        )
        return f"{lead} {description(wanted, number != 1)}" + " on either side" * is_open
    words = description(wanted, number != 1) + " chosen at random" * cards.at_random
    if cards.how is not How.SOME:
        return f"{cards.how.value} {words}"
    return with_article(words).replace("an other ", "another ", 1) if is_one else f"{count} {words}"


def term(each: Trait, is_plural: bool = False) -> str:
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
            return f"non-{term(inner)}"
        case Either(ways) if all(map(term, ways)):
            return listing((term(way, is_plural) for way in ways), "or")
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
    adjectives = [each for each in wanted if term(each) and each not in nouns]
    is_elsewhere = any(
        isinstance(each, In) and each.place not in (Place.PLAY, Place.STAGE) for each in wanted
    )
    if not nouns or is_elsewhere:
        nouns.append(Type.CARD)
    after = sorted(
        (each for each in wanted if not term(each)), key=lambda each: holds(each, Subject)
    )
    words = [
        *map(term, (*adjectives, *nouns[:-1])),
        term(nouns[-1], is_plural),
        *map(modifier, after),
    ]
    return " ".join(words)


def zone(place: In) -> str:
    if place.player is not None:
        return f"{whose(place.player)} {place.place.value}"
    article = {Place.PLAY: "the ", Place.BOOTH: "the ", Place.EXILE: ""}.get(place.place, "a ")
    return article + place.place.value


def quality(each: Trait) -> str:
    match each:
        case Keyword():
            return each.value
        case Measure(Counter() as gauge, bounds):
            return f"{within(bounds)} {counter(gauge)}s on it"
        case Measure(Stat() as gauge, bounds):
            return f"{gauge.value} {within(bounds)}"
        case Either((Measure(Stat() as first), Measure() as second)):
            return f"{first.value} or {quality(second)}"
        case Either(ways):
            return listing(map(quality, ways), "or")
    return ""


def modifier(each: Trait) -> str:
    match each:
        case Owned(player, as_owner):
            return says(player, "owns" if as_owner else "controls")
        case In(place):
            return f"{'on' if place in (Place.PLAY, Place.STAGE) else 'in'} {zone(each)}"
        case Greatest(stat):
            return f"with the greatest {stat.value}"
        case Named(name):
            return f"named {name}"
        case Without(Linked(Link.AMONG, Ref.THIS)):
            return "other than this"
        case Linked(Link.AMONG, That(None, Deed() as deed)):
            return f"{deed.value} this way"
        case Linked(link, cards):
            return f"{link.value} {party(cards)}"
        case Underwent(happened):
            return f"that {deed_of(happened)} this turn"
        case Without(inner):
            return f"without {quality(inner)}" if not term(inner) else f"that is not {term(inner)}"
    return f"with {quality(each)}"


def counter(kind: Counter) -> str:
    return f"{kind.name} counter".strip()


def numeral(number: Amount) -> str:
    """Before a noun. One that has to be worked out is X, which its sentence then defines."""
    if isinstance(number, Mark) and number is not Mark.RIDER:
        return str(number.value)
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
        case Count(Both(each)):
            return " and each ".join(
                counted(Count(part)) for part in each if isinstance(part, Cards)
            )
        case Count(cards):
            return f"of {party(cards)}" if not is_plural else party(cards)
        case Held(stock, player):
            return f"{stock_name(stock, is_plural)} {says(player, 'has')}"
        case Total(Counter() as gauge, cards):
            return f"{counter(gauge)}{'s' * is_plural} on {party(cards)}"
        case Variety(cards, of_colours):
            return (
                f"{'colour' if of_colours else 'card type'}{'s' * is_plural} among {party(cards)}"
            )
    return ""


def stock_name(stock: Stock | Omitted, is_plural: bool) -> str:
    return stock.value + "s" * (is_plural and stock is Stock.STAMINA_POINTS)


def of_stock(number: Amount, stock: Stock | Omitted) -> str:
    return f"{numeral(number)} {stock_name(stock, number != 1)}"


def amount(number: Amount) -> str:
    match number:
        case int():
            return str(number)
        case Mark():
            return str(number.value)
        case Total(Stat() as gauge, cards, is_greatest):
            if is_greatest:
                return f"the greatest {gauge.value} among {party(cards)}"
            if isinstance(cards, That) or cards is Ref.SAME:
                return f"{whose(cards)} {gauge.value}"
            return f"the {'total ' * isinstance(cards, Cards)}{gauge.value} of {party(cards)}"
        case Capped(inner, most):
            return f"{amount(inner)}, up to a maximum of {most}"
        case Scaled(Scaled(inner, 1, 1, 1), 1, 2, 0):
            return f"half {amount(inner)}, rounded up"
        case Scaled(inner, -1, 1, plus):
            return f"{plus} minus {amount(inner)}"
        case Scaled(inner, times, over, plus):
            if (times != 1 and over != 1) or over > 2:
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


def deed_of(happened: Event) -> str:
    words, _, optional = happened.happening.value.partition("|")
    other = happened.other
    if happened.ordinal:
        nth = ("first", "second", "third")[happened.ordinal - 1]
        what = description(other.traits if isinstance(other, Cards) else ())
        own = "your" if happened.subject is Who.YOU else "their"
        return f"{words.split()[0]} {own} {nth} {what} each turn"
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
        return f"{listing(map(party, subject.parts), 'or')} {deed_of(happened)}"
    return says(subject, deed_of(happened))
