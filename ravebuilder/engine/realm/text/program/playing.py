"""What happens as a card is played: its costs, its targets, and then its effects or its entry."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.realm.play import definitions
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.operations import choosing, energy, moves
from ravebuilder.engine.realm.play.terms import Kind, When
from ravebuilder.engine.realm.text.meaning.nouns import (
    Cards,
    In,
    Joined,
    Linked,
    Measure,
    Subject,
    Underwent,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Ability,
    ExtraCost,
    Follows,
    May,
    PlayOnly,
    Price,
    Step,
    Surcharge,
    Wearer,
)
from ravebuilder.engine.realm.text.meaning.terms import (
    How,
    Keyword,
    Posture,
    Ref,
    Role,
    Sequel,
    Type,
)
from ravebuilder.engine.realm.text.meaning.tree import holds, parts
from ravebuilder.engine.realm.text.program.abilities import begin, finish, is_away, pay
from ravebuilder.engine.realm.text.program.actions import A_BEING, cost_of
from ravebuilder.engine.realm.text.program.conditions import plain
from ravebuilder.engine.realm.text.program.scope import ONE_SHOT_HINT, Program
from ravebuilder.engine.realm.text.program.timing import timing
from ravebuilder.engine.realm.text.program.values import select
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.reports import UnreadError

_ANY_BEING = Cards((Type.BEING,), How.TARGET)


def is_part_of_playing(card: CardDef, ability: Ability) -> bool:
    if isinstance(ability.opening, Price):
        return bool(card.kind & Kind.ONE_SHOT) and not is_away(ability)
    return ability.opening is Role.PLAYED or (
        ability.opening is None and timing(ability.steps) == When.PLAYED
    )


def _steps(ability: Ability) -> tuple[Step, ...]:
    """On a Drop, "Pay 1 Kandi: …" is "You may pay 1 Kandi. If you do, …"."""
    if ability.limits:
        raise UnreadError("A limit is for an ability that can work more than once.")
    if not isinstance(ability.opening, Price):
        return ability.steps
    if Ref.THIS in parts(ability.opening):
        raise UnreadError(ONE_SHOT_HINT)
    return May(ability.opening.steps), Follows(Sequel.DONE, ability.steps)


def on_play(
    card: CardDef,
    abilities: Sequence[Ability],
    vocabulary: Vocabulary,
    text: str,
    *,
    attaches: bool,
) -> definitions.Ability:
    every = tuple(step for ability in abilities for step in _steps(ability))
    program = begin(card, Ability(steps=every), vocabulary, When.PLAYED)
    built = definitions.Ability(When.PLAYED, [])
    if card.kind == Kind.VENUE and every:
        raise UnreadError("A Venue is played for nothing, and enters at once.")
    if card.has_x:
        program.add(energy.ChooseX())
    pay(
        tuple(cost for each in every if isinstance(each, ExtraCost) for cost in each.price.steps),
        built,
        program,
    )
    facts = tuple(each.condition for each in every if isinstance(each, PlayOnly))
    built.only_if = plain(Joined(facts, True), program) if facts else None
    program.can_aim = True
    steps = tuple(
        each for each in every if not isinstance(each, ExtraCost | PlayOnly | Surcharge | Wearer)
    )
    finish(program, steps, text, built)
    choices = [each for each in program.operations if isinstance(each, choosing.Choose)]
    for surcharge in (each.energy for each in every if isinstance(each, Surcharge)):
        several = [each for each in choices if each.aims and each.may_stop]
        if len(several) != 1 or not isinstance(surcharge.amount, int):
            raise UnreadError("This needs 'any number of targets' in the card's effect.")
        several[0].surcharge = cost_of(surcharge, vocabulary, surcharge.amount)
    if not card.kind & Kind.ONE_SHOT:
        _enter([each.cards for each in every if isinstance(each, Wearer)], built, program, attaches)
    elif holds(every, Wearer):
        raise UnreadError("Only Equipment attaches.")
    built.load(program.operations, program.slots)
    aimed = any(each.aims for each in program.operations)
    built.aims = aimed or bool(built.needs or built.cost_operations or facts)
    built.is_picky = bool(built.cost_operations or facts) or any(
        isinstance(part, Posture | Measure | Keyword | Linked | Underwent | In)
        for each in parts(steps)
        if isinstance(each, Cards) and each.how is not How.ALL
        for part in parts(each.traits)
    )
    return built


def _enter(
    wearers: list[Subject], built: definitions.Ability, program: Program, attaches: bool
) -> None:
    built.needs = []
    if len(wearers) > (program.card.kind == Kind.EQUIPMENT):
        raise UnreadError("Only Equipment attaches, and to one Being.")
    if not wearers and not attaches:
        program.add(moves.Enter(None))
        return
    wearer = wearers[0] if wearers else _ANY_BEING
    if not isinstance(wearer, Cards):
        raise UnreadError
    host = select(replace(wearer, how=How.TARGET, amount=1), program, A_BEING)
    built.needs = [program.operations[-1:]]
    program.add(moves.Enter(host.subject))
