"""The operations of steps that hold other steps."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from operator import or_

from ravebuilder.engine.realm.play import amounts, definitions, subjects, terms
from ravebuilder.engine.realm.play import program as runtime
from ravebuilder.engine.realm.play.operations import choosing, flow
from ravebuilder.engine.realm.play.rules_in_force import Delay
from ravebuilder.engine.realm.play.terms import Cap, When, Whose, Zone
from ravebuilder.engine.realm.text.meaning.nouns import (
    Cards,
    Event,
    How,
    Link,
    Moment,
    Ref,
    That,
    Who,
)
from ravebuilder.engine.realm.text.meaning.steps import (
    Act,
    Counters,
    Create,
    Deal,
    ExtraVenues,
    Flip,
    Handle,
    Idle,
    If,
    Later,
    May,
    Move,
    Options,
    PayEnergy,
    Pick,
    Step,
    Unless,
    Verb,
)
from ravebuilder.engine.realm.text.meaning.tree import parts, swapped
from ravebuilder.engine.realm.text.program.scope import (
    EVERYONE,
    HOST,
    NOTHING,
    OPPONENT,
    SOMEWHERE,
    THIS,
    YOU,
    Mention,
    Program,
    player_mention,
    write,
)
from ravebuilder.engine.realm.text.program.tables import PARTY_ZONES, events_of
from ravebuilder.engine.realm.text.program.values import ONE, condition, parties, player, union
from ravebuilder.engine.realm.text.writing.abilities import order
from ravebuilder.engine.text.reports import UnreadError

Operations = list[runtime.Operation]
_BRANCHING = flow.Skip | flow.May | flow.ChooseOptions
_WITH_AN_AMOUNT = When.HITS | When.STRIKES | When.DEALS | When.HURT | When.HURT_IN_BATTLE
_WITH_AN_AMOUNT |= When.PLUS_COUNTERS | When.MINUS_COUNTERS | When.RECHARGE - When.GAINS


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
            write(step, program)
            continue
        step = replace(step, **{role: Who.EACH})  # type: ignore[arg-type]
        is_plain = isinstance(step, Act | Deal | Create | ExtraVenues) and Verb.SCRY not in parts(
            step
        )
        if is_plain and Who.THAT not in parts(step):
            write(step, program)
        else:
            _for_each_player(step, program)
        program.name(EVERYONE)


def _for_each_player(step: Step, program: Program) -> None:
    """You go first, and the table does not settle in between."""
    before, halves = len(program.mentions), []
    for who, mention in ((Who.YOU, YOU), (Who.OPPONENT, OPPONENT)):
        start = len(program.operations)
        program.name(mention)
        write(_as_one(step, who), program)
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
    """The rest of the steps' operations, and the program's state as if only the targets were chosen."""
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
    may.text = order(step.steps)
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


def wait_for(events: tuple[Event | Moment, ...], program: Program) -> definitions.Trigger:
    """For events with one subject. It names the parties, for the steps that come after."""
    event = events[0]
    bits = reduce(or_, map(events_of, events))
    program.that_many = amounts.Noted(False) if not bits & ~_WITH_AN_AMOUNT else None
    if isinstance(event, Moment):
        whose = player(event.player, program)
        program.name(
            whose if whose is OPPONENT else player_mention(subjects.Players(Whose.YOURS, True))
        )
        return definitions.Trigger(bits, whose.subject, None)
    subject, other = parties(event, program)
    found = definitions.Trigger(bits, subject.subject, other.subject if other else None)
    zones = {
        PARTY_ZONES.get(each.happening, (Zone.PLAY,))[0]
        for each in events
        if isinstance(each, Event)
    }
    _name_party(replace(subject, zone=SOMEWHERE) if len(zones) > 1 else subject, True, program)
    if other is not None:
        _name_party(other, False, program)
    if bits & (When.GIVES_KANDI | When.RECEIVES_KANDI) and subject is YOU:
        program.name(OPPONENT)
    if event.ordinal:
        program.card.remembers |= bits
        theirs = definitions.Trigger(bits, subjects.Party(True), found.other)
        nth = amounts.Fixed(event.ordinal)
        found.condition = amounts.Between(amounts.Tally(theirs, 0), nth, nth)
    return found


def _name_party(party: Mention, is_subject: bool, program: Program) -> None:
    if party is YOU:
        return
    if party.subject not in (THIS, OPPONENT.subject):
        if party.subject is HOST.subject:
            program.update(party)
        party = replace(party, subject=subjects.Party(is_subject), is_plural=False)
    party = replace(party, is_party=bool(party.kinds))
    if party.subject is THIS:
        party = replace(party, zone=Zone.PLAY if party.zone == Zone.WAITING else party.zone)
        program.update(party)
    program.name(party)


def by_subject(events: tuple[Event | Moment, ...]) -> list[tuple[Event | Moment, ...]]:
    groups: dict[object, list[Event | Moment]] = {}
    for each in events:
        key = each.player if isinstance(each, Moment) else (each.subject, each.other, each.ordinal)
        groups.setdefault(key, []).append(each)
    return [tuple(group) for group in groups.values()]


@write.register
def _later(step: Later, program: Program) -> None:
    events, *others = by_subject(step.trigger.events)
    event = events[0]
    is_any = isinstance(event, Event) and not isinstance(event.subject, Ref | That)
    is_next = How.NEXT in parts(event)
    if others or program.stands or (is_any and not step.trigger.is_this_turn and not is_next):
        raise UnreadError("Say how long it waits: 'this turn', or 'at the next Cool Down'.")
    if isinstance(event, Event) and event.ordinal:
        raise UnreadError
    later = replace(
        program, operations=[], mentions=list(program.mentions), changed=dict(program.changed)
    )
    later.can_aim = later.is_paying = False
    for mention in later.earlier():
        if mention.zone == Zone.WAITING and mention.subject is not THIS:  # it has resolved by then
            later.update(replace(mention, zone=Zone.PLAY))
        if isinstance(event, Event) and isinstance(mention.subject, subjects.Party):
            later.mentions = [
                m for m in later.mentions if m.subject is not mention.subject or not is_any
            ]
    waited = wait_for(events, later)
    if later.operations:
        raise UnreadError
    write_all(step.steps, later)
    ability = definitions.Ability(waited.events, later.operations, order(step.steps))
    ability.trigger, ability.slots = waited, later.slots
    program.unknowns = later.unknowns
    is_repeated = step.trigger.is_this_turn and not is_next
    until = terms.Until.END_OF_TURN if step.trigger.is_this_turn else terms.Until.FOR_GOOD
    program.add(Delay(ability, until, None if is_repeated else ONE))
