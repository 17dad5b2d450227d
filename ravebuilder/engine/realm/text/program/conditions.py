"""Conditions, as the game tests them."""

from ravebuilder.engine.realm.play import amounts, traits
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.text.meaning.nouns import Compare, Condition, During, Is, Joined, Not
from ravebuilder.engine.realm.text.program.scope import Program
from ravebuilder.engine.realm.text.program.tables import STEPS
from ravebuilder.engine.realm.text.program.values import about, amount, limits_of, player, trait
from ravebuilder.engine.text.reports import UnreadError


def condition(fact: Condition, program: Program) -> runtime.Condition:
    match fact:
        case Compare(number, bounds):
            return amounts.Between(amount(number, program), *limits_of(bounds, program))
        case Is(cards, wanted):
            found = about(cards, program).subject
            with program.aside():
                each = [trait(one, program) for one in wanted]
            return amounts.Fits(found, traits.Combined(each, len(each), len(each)))
        case During(whose, phase):
            return amounts.During(player(whose, program).subject, STEPS[phase])
        case Not(other):
            return amounts.Some([condition(other, program)], 0, 0)
        case Joined(facts, needs_all):
            parts = [condition(one, program) for one in facts]
            return amounts.Some(parts, len(parts) if needs_all else 1, len(parts))
    if not program.has_flipped:
        raise UnreadError("Flip a coin first.")
    return amounts.Heads()


def plain(fact: Condition, program: Program) -> runtime.Condition:
    """One that takes no choice to test."""
    with program.apart() as operations, program.aside():
        found = condition(fact, program)
    if operations:
        raise UnreadError
    return found
