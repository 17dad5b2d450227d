"""Abilities that add Energy just as it is needed."""

from ravebuilder.engine.realm.play import amounts, definitions
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.terms import Kind, Zone
from ravebuilder.engine.realm.text.meaning.nouns import That, Top
from ravebuilder.engine.realm.text.meaning.steps import AddEnergy, If, Step
from ravebuilder.engine.realm.text.meaning.terms import How, Who
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.realm.text.program.actions import colours_made
from ravebuilder.engine.realm.text.program.conditions import plain
from ravebuilder.engine.realm.text.program.flow import write_all
from ravebuilder.engine.realm.text.program.scope import Program
from ravebuilder.engine.realm.text.program.values import amount


def _yield(step: Step, program: Program) -> tuple[runtime.Amount, int] | None:
    """The amount and the colours, where the step does nothing but add your Energy."""
    match step:
        case AddEnergy(number, player=Who.YOU) if not any(
            isinstance(p, That | Top) or p is How.TARGET for p in parts(number)
        ):
            return amount(number, program), colours_made(step, program)
        case If(fact, (first,), otherwise=() | (AddEnergy(),)) if then := _yield(first, program):
            other = (
                _yield(step.otherwise[0], program)
                if step.otherwise
                else (amounts.Fixed(0), then[1])
            )
            if other is not None and other[1] == then[1]:
                return amounts.Either(plain(fact, program), then[0], other[0]), then[1]
    return None


def becomes_source(built: definitions.Ability, steps: tuple[Step, ...], program: Program) -> bool:
    """A source is used as its Energy is needed. Any other way to add Energy is activated (RX12)."""
    card, price = program.card, built.price
    is_priced = price.sacrifice or price.kandi or price.ground_score
    is_simple = not (price.energy.total or built.cost_operations or built.zone != Zone.PLAY)
    is_simple = is_simple and not built.once_a_game and not holds(steps[1:], AddEnergy)
    is_bounded = price.tap or is_priced or built.once_a_turn
    is_a_venues = card.kind != Kind.VENUE or (price.tap and not is_priced)
    made = _yield(steps[0], program) if is_simple and is_bounded and is_a_venues else None
    if made is None:
        return False
    number, colours = made
    if built.only_if is not None:
        number = amounts.Either(built.only_if, number, amounts.Fixed(0))
    only_taps = price.tap and not (is_priced or steps[1:] or program.pays_for)
    taps_for = number.number if only_taps and isinstance(number, amounts.Fixed) else 0
    if card.source is not None:
        is_alike = taps_for and card.taps_for == taps_for
        card.makes |= colours if is_alike else 0
        return bool(is_alike)
    write_all(steps[1:], program)
    built.load(program.operations, program.slots)
    built.yields, built.has_rider = number, len(steps) > 1
    card.source, card.makes, card.pays_for = built, colours, program.pays_for
    card.taps_for = 0 if card.kind & Kind.BEING else taps_for
    card.listens |= built.notes
    return True
