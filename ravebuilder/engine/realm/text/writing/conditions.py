"""Words for conditions."""

from ravebuilder.engine.realm.text.meaning.logic import is_noun
from ravebuilder.engine.realm.text.meaning.nouns import (
    NONE,
    SOME,
    Amount,
    Both,
    Cards,
    Compare,
    Condition,
    Count,
    During,
    Heads,
    Held,
    In,
    Is,
    Joined,
    Linked,
    Not,
    Owned,
    Range,
    Tally,
    That,
)
from ravebuilder.engine.realm.text.meaning.terms import Deed, Happening, Link, Who
from ravebuilder.engine.realm.text.meaning.tree import holds
from ravebuilder.engine.realm.text.writing.nouns import (
    amount,
    bare,
    deed_of,
    description,
    event,
    modifier,
    party,
    quality,
    says,
    stock_name,
    term,
    whose,
    with_article,
    within,
)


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
        case Is(cards, wanted) if all(map(term, wanted)):
            words = " ".join(map(term, wanted))
            return says(cards, f"{be} {with_article(words) if is_noun(wanted[-1]) else words}")
        case Is(cards, (Owned(player),)) if is_true:
            return says(player, f"controls {party(cards)}")
        case Is(cards, (Owned(Who.YOU), noun)):
            return says(cards, f"{be} your {term(noun)}")
        case Is(cards, (each,)) if is_true or not quality(each):
            return says(
                cards, f"has {quality(each)}" if quality(each) else f"{be} {modifier(each)}"
            )
        case Is(cards, wanted) if is_true:
            return " and ".join(condition(Is(cards, (each,))) for each in wanted)
        case Joined(facts, needs_all) if is_true:
            return f" {'and' if needs_all else 'or'} ".join(map(condition, facts))
        case Compare(number, bounds) if is_true:
            return _comparison(number, bounds)
    return f"it is false that {condition(fact)}"


def _comparison(number: Amount, bounds: Range) -> str:
    is_literal = isinstance(bounds.least, int | None) and isinstance(bounds.most, int | None)
    match number:
        case Held(stock, player) if is_literal:
            return says(player, f"has {within(bounds)} {stock_name(stock, True)}")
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
            turn, does = f"{'last' if turns_ago else 'this'} turn", deed_of(happened)
            does = does.replace(Happening.BATTLES.value, "battles")
            if (
                bounds == NONE
                and not isinstance(happened.subject, Cards | Both)
                and does[:3] != "is "
            ):
                return f"{party(happened.subject)} didn't {bare(does)} {turn}"
            words = f"{event(happened).replace(Happening.BATTLES.value, 'battles')} {turn}"
            return words if bounds == SOME else f"it is false that {words}"
    return f"{amount(number)} is {'0' if bounds == NONE else within(bounds)}"
