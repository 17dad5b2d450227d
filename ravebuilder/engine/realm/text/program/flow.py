"""The operations of steps that hold other steps."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.operations import choosing, flow
from ravebuilder.engine.realm.play.rules_in_force import Rule
from ravebuilder.engine.realm.play.terms import Cap, When
from ravebuilder.engine.realm.text.meaning.nouns import Cards, That
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    Ban,
    Counters,
    Create,
    Deal,
    ExtraVenues,
    Flip,
    Handle,
    Idle,
    If,
    May,
    Move,
    Options,
    PayEnergy,
    Pick,
    Step,
    Unless,
)
from ravebuilder.engine.realm.text.meaning.terms import How, Link, Verb, Who
from ravebuilder.engine.realm.text.meaning.tree import parts, swapped
from ravebuilder.engine.realm.text.program.conditions import condition
from ravebuilder.engine.realm.text.program.mentions import union
from ravebuilder.engine.realm.text.program.scope import (
    EVERYONE,
    NOTHING,
    OPPONENT,
    YOU,
    Mention,
    Program,
    write,
)
from ravebuilder.engine.realm.text.program.values import player
from ravebuilder.engine.realm.text.writing.abilities import order
from ravebuilder.engine.text.reports import UnreadError

Operations = list[runtime.Operation]
_BRANCHING = flow.Skip | flow.May | flow.ChooseOptions


def write_all(steps: Iterable[Step], program: Program) -> None:
    for step in steps:
        role = "victims" if isinstance(step, Deal) else "player"
        who = getattr(step, role, None)
        if (
            isinstance(step, If | Unless)
            and Who.THAT in parts(step)
            and getattr(step, "is_trailing", True)
        ):
            who = getattr(step.steps[0], role, None)  # "each player discards unless they …"
            if who is Who.EACH:
                _for_each_player(step, program)
                continue
            who = None
        is_everyone = who is Who.EACH or (who is Who.THAT and program.that_player().is_plural)
        if not is_everyone:
            _write_one(step, program)
            continue
        step = replace(step, **{role: Who.EACH})  # type: ignore[arg-type]
        is_plain = isinstance(
            step, Act | Deal | Create | Ban | ExtraVenues
        ) and Verb.SCRY not in parts(step)
        if is_plain and Who.THAT not in parts(step):
            _write_one(step, program)
        else:
            _for_each_player(step, program)
        program.name(EVERYONE)


def _write_one(step: Step, program: Program) -> None:
    """A rule that it puts in force is shown on the table in these words."""
    start = len(program.operations)
    write(step, program)
    for each in program.operations[start:]:
        if isinstance(each, Rule) and not each.text and not program.stands:
            each.text = order((step,))


def _for_each_player(step: Step, program: Program) -> None:
    """You go first, and the table does not settle in between."""
    before, halves = len(program.mentions), []
    for who, mention in ((Who.YOU, YOU), (Who.OPPONENT, OPPONENT)):
        start = len(program.operations)
        program.name(mention)
        _write_one(_as_one(step, who), program)
        halves.append(
            [program.now(each) for each in program.mentions[before:] if each.is_chosen][-1:]
        )
        del program.mentions[before:]
        for operation in program.operations[start:] if who is Who.YOU else ():
            operation.settles = False
    program.mentions += [union(list(pair)) for pair in zip(*halves, strict=False)]


def _as_one(step: Step, who: Who) -> Step:
    if isinstance(step, If | Unless):
        return replace(step, steps=(_as_one(step.steps[0], who), *step.steps[1:]))
    return replace(step, victims=who) if isinstance(step, Deal) else replace(step, player=who)  # type: ignore[arg-type]


def _branch(steps: tuple[Step, ...], program: Program) -> Operations:
    with program.apart() as operations:
        write_all(steps, program)
    return operations


def _with_targets_first(steps: tuple[Step, ...], program: Program) -> tuple[Operations, "_State"]:
    """The other operations, and the program's state as if only the targets were chosen."""
    state = _State(program)
    operations = _branch(steps, program)
    leading = takewhile(lambda each: not isinstance(each, _BRANCHING | choosing.Gather), operations)
    targets = [each for each in leading if isinstance(each, choosing.Choose) and each.is_target]
    program.add(*targets)
    slots = {each.slot for each in targets}
    for mention in program.mentions[len(state.mentions) :]:
        slot = getattr(mention.subject, "slot", None)
        if slot in slots or not (mention.is_chosen or mention.subject is NOTHING):
            state.mentions.append(mention)
    state.last_subject = program.last_subject
    return [each for each in operations if each not in targets], state


class _State:
    """What had been named, to go back to for a branch that is taken in place of another."""

    def __init__(self, program: Program) -> None:
        self.mentions = list(program.mentions)
        self.changed = dict(program.changed)
        self.last_subject = program.last_subject

    def restore(self, program: Program) -> "_State":
        left = _State(program)
        program.mentions, program.changed = list(self.mentions), dict(self.changed)
        program.last_subject = self.last_subject
        return left

    def merge(self, program: Program) -> None:
        known = {each.subject for each in self.mentions}
        program.mentions = [
            *self.mentions,
            *(m for m in program.mentions if m.subject not in known),
        ]
        program.changed = self.changed | program.changed


def _either(
    gate: flow.Skip | flow.May, first: Operations, second: Operations, program: Program
) -> None:
    over = flow.Skip(None)
    over.span = len(second)
    gate.span = len(first) + bool(second)
    program.add(gate, *first, *([over, *second] if second else ()))


@write.register
def _if(step: If, program: Program) -> None:
    if step.is_lasting and not program.when & (When.ALWAYS | When.COSTING):
        raise UnreadError("Only a standing boost, with no trigger or cost, lasts 'as long as'.")
    if step.is_trailing:
        first, state = _with_targets_first(step.steps, program)
        after = state.restore(program)
        gate = flow.Skip(condition(step.condition, program))
    else:
        gate = flow.Skip(condition(step.condition, program))
        state = _State(program)
        first = _branch(step.steps, program)
        after = state.restore(program)
    _either(gate, first, _branch(step.otherwise, program), program)
    after.merge(program)


def _offer(step: May, instead: Operations | None, program: Program) -> None:
    """`instead` is what happens unless the player pays."""
    actor = player(step.player, program)
    may = flow.May(actor.subject, step.is_optional)
    may.text = order(step.steps) + (f" Then: {order(step.then)}" if step.then else "")
    state, was_paying = _State(program), program.is_paying
    pays = any(isinstance(each, PayEnergy) or Verb.PAY in parts(each) for each in step.steps)
    is_a_price = bool(step.then or instead or step.otherwise) and all(map(is_payment, step.steps))
    program.is_paying = pays or is_a_price
    first = _branch(step.steps, program)
    program.is_paying = was_paying
    known = takewhile(lambda each: not isinstance(each, _BRANCHING | choosing.Gather), first)
    may.checked = min(len(list(known)), len(first) if pays or is_a_price else 1)
    first += _branch(step.then, program)
    after = state.restore(program)
    _either(may, first, instead or _branch(step.otherwise, program), program)
    after.merge(program)


def is_payment(step: Step) -> bool:
    """It costs the player something of their own."""
    if isinstance(step, Act):
        return step.verb in (Verb.PAY, Verb.GIVE, Verb.LOSE, Verb.TRADE)
    if isinstance(step, Move | Handle | Counters | Pick):
        cards = step.cards
        is_own = (
            not isinstance(cards, Cards) or Who.YOU in parts(cards) or getattr(step, "deed", None)
        )
        return bool(is_own) and getattr(cards, "how", None) is not How.TARGET
    return isinstance(step, PayEnergy)


@write.register
def _may(step: May, program: Program) -> None:
    match step:
        case May(
            (Move(cards=Cards() as cards) | Pick(cards=Cards() as cards), *rest), True, (), ()
        ) if (
            Link.AMONG in parts(cards)
            and step.player is Who.YOU
            and all(getattr(each, "cards", None) == That() for each in rest)
        ):  # taking none of them is one of the choices
            write_all(swapped(step.steps, cards, replace(cards, up_to=True)), program)
        case _:
            _offer(step, None, program)


@write.register
def _unless(step: Unless, program: Program) -> None:
    operations, state = _with_targets_first(step.steps, program)
    after = state.restore(program)
    _offer(step.way_out, operations, program)
    after.merge(program)


@write.register
def _options(step: Options, program: Program) -> None:
    if (
        len(step.options) < max(2, step.least)
        or program.options + len(step.options) > Cap.ABILITIES
    ):
        raise UnreadError("Give each option a line of its own, after 'Choose one —'.")
    choice = flow.ChooseOptions(YOU.subject, step.least, step.most)
    choice.aims = program.can_aim
    program.add(choice)
    state = _State(program)
    for each in step.options:
        option = flow.Option(1 << program.options)
        program.options += 1
        with program.apart() as operations:
            option.needs = write_with_needs(each.steps, program)
        option.span, option.text = len(operations), each.text or order(each.steps)
        choice.options.append(option)
        program.add(option, *operations)
        state.restore(program)
    program.name(Mention(NOTHING))


def write_with_needs(steps: tuple[Step, ...], program: Program) -> list[Operations]:
    """Returns the groups of choices of which one must be possible, for the steps to do anything."""
    needs: list[Operations] = []
    is_free = False
    for step in steps:
        start, unknowns = len(program.operations), program.unknowns
        write_all((step,), program)
        added = program.operations[start:]
        if added and isinstance(added[0], flow.ChooseOptions):
            groups = [option.needs for option in added[0].options]
            needs += [group for each in groups for group in each]
            is_free |= not all(groups)
            continue
        if isinstance(step, Unless) or (isinstance(step, If | May) and step.otherwise):
            added = list(takewhile(lambda each: not isinstance(each, _BRANCHING), added))
        group = [each for each in added if each in program.needed]
        firm = [each for each in group if not getattr(each, "may_stop", False)]
        needs += [firm or group[:1]] if group else []
        is_free |= not group and (program.unknowns == unknowns or not needs)
    return [] if is_free else needs


@write.register
def _idle(step: Idle, program: Program) -> None:
    pass


@write.register
def _flip(step: Flip, program: Program) -> None:
    program.has_flipped = True
    program.add(flow.FlipCoin())
