"""Works out which parts of a sentence each condition, trigger and duration covers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ravebuilder.engine.boom.text.conditions import (
    checked_condition,
    conditional,
    counted_in,
    held_by_you,
    is_about_a_boom,
    is_about_your_attack,
    is_your_card,
    under,
    with_context,
)
from ravebuilder.engine.boom.text.durations import (
    EARLY,
    MOMENTS,
    THEIRS,
    THIS_ROUND,
    Scope,
    during,
)
from ravebuilder.engine.boom.text.handling import UNPLACED
from ravebuilder.engine.boom.text.meaning import (
    CardCount,
    Cards,
    Did,
    Duration,
    Effect,
    Event,
    Kind,
    Lot,
    Measure,
    Negation,
    Result,
    Role,
    Rolled,
    Share,
    Span,
    TopCardIs,
    Who,
    Zone,
    players_in,
    with_players,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    AnotherSpecial,
    Branch,
    Choose,
    Dispose,
    Effects,
    Either,
    Exchange,
    GrantBoom,
    InTurn,
    Lasting,
    Move,
    Partner,
    Rearrange,
    Trigger,
    Twist,
)
from ravebuilder.engine.boom.text.parts import (
    Amount,
    Having,
    If,
    Lead,
    Modifier,
    Opening,
    Options,
    Part,
    Voice,
    When,
)
from ravebuilder.engine.boom.text.reactions import CAUSED_BY, ONLY_CUES, RESULTS
from ravebuilder.engine.boom.text.references import Focus, named, unfolded
from ravebuilder.engine.boom.text.statements import add_change_of_rule, add_statement
from ravebuilder.engine.text.lexicon import Form
from ravebuilder.engine.text.reports import UnreadError

COMPOUND = Branch | Either | Trigger | InTurn
COVERS = "What the condition covers is unclear. Begin with it, and give the rest its own sentence."
_BOOM_PILE = CardCount(Who.NOBODY, Zone.BOOM_PILE)
_PERMISSIONS = (
    AnotherSpecial(),
    Rearrange(Who.YOU),
    Lasting(GrantBoom(), Cards(Who.YOU), THIS_ROUND),
)
_NESTED = "A choice can't hold another choice."
_DID_NOT = If(Negation(Did()))


def blocks(effect: Effect) -> tuple[Effects, ...]:
    if isinstance(effect, Branch):
        return effect.then, effect.otherwise
    if isinstance(effect, Trigger | InTurn):
        return (effect.effects,)
    return effect.options if isinstance(effect, Either) else ()


def add_block(parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope) -> None:
    parts = [each for part in parts for each in unfolded(part)]
    parts[1:] = [_after(before, part) for before, part in pairwise(parts)]
    for place, part in enumerate(parts):
        if not (part.leads or scope.after or focus.cue in RESULTS) and _waits_for_a_winner(part):
            part = replace(part, leads=(Lead(When(Event.ROUND_END, Span.THIS_ROUND)),))
        conditions = [tail for tail in part.tails if isinstance(tail.modifier, If | When)]
        if conditions and part.leads == (Lead(Opening.MAY),):  # the choice is made after the test
            if len(parts) > 1:
                raise UnreadError(COVERS)
            tails = tuple(tail for tail in part.tails if tail not in conditions)
            part = replace(part, leads=(Lead(conditions[0].modifier), *part.leads), tails=tails)
        if part.leads:
            lead = with_context(part.leads[0].modifier, part, focus)
            covered = [replace(part, leads=part.leads[1:]), *parts[place + 1 :]]
            end = _end_of(lead, covered)
            _add_led(lead, covered[:end], effects, focus, scope)
            add_block(covered[end:], effects, focus, scope)
            return
        if conditions:
            if place:
                raise UnreadError(COVERS)
            _add_trailed(part, effects, focus, scope)
        elif isinstance(part.effect, Options):
            _add_options(part.effect, effects, focus, scope)
        else:
            add_statement(part, effects, focus, scope, _shared_duration(parts, place))


def _add_options(offered: Options, effects: list[Effect], focus: Focus, scope: Scope) -> None:
    is_theirs = offered.chooser is not Who.YOU
    if is_theirs:
        if named(Choose(offered.chooser), focus, effects).who is not Who.CHOSEN:
            raise UnreadError
        focus.that = Who.CHOSEN
    options = tuple(_inner(o.parts, focus, scope) if o.parts else () for o in offered.options)
    if any(isinstance(each, Either) for each in within(options)):
        raise UnreadError(_NESTED)
    effects.append(Either(options, is_theirs))


def _after(before: Part, part: Part) -> Part:
    """In "Your DJs get +5 Pink and +5 Blue", the second bonus is no part of its own."""
    boosts = tuple(each for each in (before.effect, part.effect) if isinstance(each, Lasting))
    goes_on = part.voice is Voice.VERBLESS and not part.leads and len(boosts) == 2
    if goes_on and before.tails and isinstance(before.subject, Cards):
        return replace(part, voice=Voice.MODAL)
    if goes_on and Who.UNSAID in players_in(boosts):
        raise UnreadError
    if before.subject is None and Twist.WINS in within(before.effect):
        raise UnreadError("Write 'If you win this round, …' or 'You win this round. …'")
    return part


def _waits_for_a_winner(part: Part) -> bool:
    players = players_in((part.subject, part.effect))
    has_trigger = any(isinstance(tail.modifier, When) for tail in part.tails)
    return (Who.WINNER in players or Who.LOSERS in players) and not has_trigger


def _shared_duration(parts: Sequence[Part], place: int) -> Duration | None:
    """One duration in a list of changes is for them all."""
    end = next((n for n, part in enumerate(parts) if n > place and part.leads), None)
    tails = {t.modifier for part in parts[:end] for t in part.tails}
    durations = [each for each in tails if isinstance(each, Duration)]
    return durations[0] if len(durations) == 1 else None


def _end_of(lead: Modifier, parts: Sequence[Part]) -> int:
    """A condition covers the rest of its sentence, up to the other case."""
    is_condition = isinstance(lead, If | When) or lead is Opening.MAY
    is_roll = isinstance(lead, If) and isinstance(lead.condition, Rolled)
    for place, part in enumerate(parts[1:], 1):
        other = part.leads[0].modifier if part.leads else None
        goes_on = part.subject is None and part.voice in (Form.WITH_S, Voice.MODAL)
        if isinstance(lead, Having) and lead.who is Who.UNSAID and not goes_on:
            return place
        if is_condition and other in (Opening.OTHERWISE, _DID_NOT):
            return place
        if isinstance(lead, When) and isinstance(other, When):
            return place
        if isinstance(lead, If) and isinstance(other, If):
            if is_roll and isinstance(other.condition, Rolled):
                return place
            if not isinstance(other.condition, Did | Rolled | TopCardIs):
                raise UnreadError(COVERS)
    return len(parts)


def _inner(parts: Sequence[Part], focus: Focus, scope: Scope) -> Effects:
    """What may not happen leaves nothing for later words to refer to."""
    effects: list[Effect] = []
    inner = replace(focus, taken=None)
    add_block(parts, effects, inner, scope)
    if inner.selected or inner.naming or focus.naming or not effects:
        raise UnreadError(UNPLACED if inner.selected else "")
    if any(isinstance(each, Choose) for each in within(tuple(effects))):
        focus.has_chosen = focus.that = None
    focus.that = focus.that if inner.that is focus.that else None
    if inner.subject != focus.subject:
        focus.subject = Who.IT
    focus.taken = focus.selected = focus.counted = focus.rest = None
    focus.scaled = inner.scaled
    focus.has_one_card = focus.has_one_card and inner.has_one_card and not inner.has_moved
    focus.has_moved, focus.stats = inner.has_moved, inner.stats
    focus.lasted = inner.lasted
    return tuple(effects)


def _add_led(
    lead: Modifier, parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    if isinstance(lead, If):
        _add_if(lead, parts, effects, focus, scope)
    elif isinstance(lead, When):
        _add_trigger(lead, parts, effects, focus, scope)
    elif isinstance(lead, Having):
        _add_in_turn(lead, parts, effects, focus, scope)
    elif lead is Opening.MAY:
        option = _inner(parts, focus, scope)
        is_free = len(option) == 1 and option[0] in _PERMISSIONS
        match option:
            case (Either(options),):
                effects.append(Either((*filter(None, options), ())))
            case _ if any(isinstance(each, Either) for each in within(option)):
                raise UnreadError(_NESTED)
            case _:
                effects += option if is_free else [Either((option, ()))]
    elif isinstance(lead, Opening):
        _add_otherwise(parts, effects, focus, scope)
    elif isinstance(lead, Duration) and scope.duration in (None, lead, Duration(Span.ACTIVE)):
        add_block(parts, effects, focus, replace(scope, duration=lead))
    elif isinstance(lead, Role) and scope.role is Role.ANY:
        add_block(parts, effects, focus, replace(scope, role=lead, has_card=True))
    elif isinstance(lead, Kind) and not scope.kinds:
        add_block(parts, effects, focus, replace(scope, kinds=lead, has_card=True))
    elif isinstance(lead, Measure) and scope.per is None:
        add_block(parts, effects, focus, replace(scope, per=lead))
    else:
        raise UnreadError("This says two things about when it applies.")


def _add_in_turn(
    lead: Having, parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    who, (first, *others) = lead.who, parts
    if who is Who.UNSAID:
        groups = [w for w in players_in(first) if w in (Who.EACH_OPPONENT, Who.EVERYONE)]
        if len(groups) != 1:
            raise UnreadError
        who, first = groups[0], with_players(first, {groups[0]: Who.CHOSEN})
    inner = _inner(
        [first, *others],
        replace(focus, that=Who.CHOSEN, has_chosen=True, counted=counted_in(lead.condition)),
        scope,
    )
    if any(isinstance(each, Choose | Branch | Trigger | InTurn) for each in inner):
        raise UnreadError(COVERS)
    effects.append(InTurn(who, lead.condition, inner))
    focus.that = focus.has_chosen = focus.peek = None


def _add_trailed(part: Part, effects: list[Effect], focus: Focus, scope: Scope) -> None:
    [last] = [t.modifier for t in part.tails if isinstance(t.modifier, If | When)]
    part = replace(part, tails=tuple(t for t in part.tails if t.modifier is not last))
    if isinstance(last, When):
        _add_trigger(last, [part], effects, focus, scope)
    elif isinstance(last.condition, TopCardIs) and is_your_card(last.condition, [part], focus):
        add_block([part], effects, focus, replace(scope, kinds=last.condition.kinds))
    elif {Who.THEY, Who.THAT} & set(players_in(last.condition)):
        added: list[Effect] = []
        add_block([part], added, focus, under(last, scope))
        effects += added[:-1]
        effects += conditional(
            last, checked_condition(last.condition, focus), tuple(added[-1:]), focus
        )
    else:
        _add_if(last, [part], effects, focus, scope)


def _add_if(
    lead: If, parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    if lead == If(Did()):
        _add_if_done(parts, effects, focus, scope)
    elif lead == _DID_NOT and effects and isinstance(effects[-1], Move | Exchange):
        effects.append(Branch(lead.condition, _inner(parts, focus, scope)))
    elif lead == _DID_NOT:
        _add_otherwise(parts, effects, focus, scope)
    elif isinstance(lead.condition, TopCardIs) and is_your_card(lead.condition, parts, focus):
        _add_led(lead.condition.kinds, parts, effects, focus, scope)
    else:
        condition = checked_condition(lead.condition, focus)
        taken = [each.lot for each in effects if isinstance(each, Move)]
        if _BOOM_PILE in within(condition) and any(lot.zone is Zone.BOOM_PILE for lot in taken):
            raise UnreadError("Put the condition first: 'If the Boom Pile …, …. Otherwise, ….'")
        others = set(players_in(condition)) - {Who.YOU, Who.NOBODY}
        if others:
            focus.that = others.pop() if others <= {Who.NEXT, Who.PREVIOUS, Who.CHOSEN} else None
        focus.counted = counted_in(condition) or focus.counted
        if _BOOM_PILE in within(condition):
            focus.counted = Lot(Who.NOBODY, Zone.BOOM_PILE, Share.ALL)
        focus.held = None if scope.has_card else held_by_you(condition)
        effects += conditional(lead, condition, _inner(parts, focus, under(lead, scope)), focus)
        focus.held = None


def _add_if_done(parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope) -> None:
    """Only a move of cards can fail."""
    last = effects[-1] if effects else None
    if isinstance(last, Either) and last.options[1:] == ((),):
        option = list(last.options[0])
        _add_if_done(parts, option, focus, scope)
        effects[-1] = Either((tuple(option), ()))
    elif last is None or isinstance(last, COMPOUND | Lasting | Choose):
        raise UnreadError("What 'if you do' is about is unclear.")
    else:
        then = _inner(parts, focus, scope)
        effects += [Branch(Did(), then)] if isinstance(last, Move | Exchange) else then


def _add_otherwise(
    parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    last = effects[-1] if effects else None
    other = _inner(
        parts, focus, replace(scope, after=Event.NO_WIN) if isinstance(last, Trigger) else scope
    )
    if isinstance(last, Either) and last.options[1:] == ((),):
        effects[-1] = Either((last.options[0], other))
    elif last is None or any(isinstance(each, COMPOUND) for each in within(blocks(last))):
        raise UnreadError("Which condition this is the other case of is unclear.")
    elif isinstance(last, Branch) and not last.otherwise and not scope.after:
        effects[-1] = replace(last, otherwise=other)
    elif isinstance(last, Trigger) and last == Trigger(Event.WIN, THIS_ROUND, last.effects):
        effects.append(Trigger(Event.NO_WIN, THIS_ROUND, other))
    else:
        raise UnreadError("Which condition this is the other case of is unclear.")


def _add_trigger(
    when: When, parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    duration = when.duration or scope.duration or Duration(when.usual)
    if when == When(Event.ATTACK, when.usual) and isinstance(parts[0].effect, Partner):
        add_block(parts, effects, focus, scope)
        return
    if when.event is Event.LOSE and is_about_a_boom(parts[0], effects):
        when = replace(when, event=Event.LOSE_BOOM)
    if duration.span is Span.LATER and all(isinstance(part.effect, Dispose) for part in parts):
        raise UnreadError  # which says how long the Special lasts
    if when.event in ONLY_CUES:
        raise UnreadError("Only a reaction can wait for that: 'Play this when …'.")
    if scope.after or scope.per or scope.role is not Role.ANY:
        raise UnreadError("A Special waits for one thing at a time.")
    if duration.span in (*MOMENTS, *THEIRS, Span.NEXT_TURN):
        raise UnreadError("Write 'this round', 'next round', 'the next time' or 'whenever'.")
    if when.of_it and not is_about_your_attack(effects):
        raise UnreadError("What 'it' is, is unclear. Write 'If you win this round, …'.")
    if when.event is Event.ATTACK and when.test and isinstance(parts[0].effect, Lasting | Amount):
        _add_if(If(when.test), parts, effects, focus, during(when.event, duration, when.kinds))
        return
    rest = list(parts)
    while rest and add_change_of_rule(when, duration, rest[0], effects, focus):
        rest.pop(0)
    if rest and len(rest) < len(parts) and when.event is Event.TIE:
        raise UnreadError("A tie that you win is a round won: write 'If you win this round, …'.")
    if rest:
        that = CAUSED_BY.get(when.event, Who.WINNER if when.of_a_rival else focus.that)
        inner = replace(
            focus, that=that, peek=None, rest=None, faces=(), has_moved=False, has_one_card=False
        )
        inner.is_decided = when.event not in EARLY
        test = when.test and checked_condition(when.test, inner)
        if isinstance(test, Result) and test.who is not Who.YOU:
            inner.that = test.who
        after = _inner(rest, inner, Scope(after=when.event))
        if test and (duration.span is Span.ONCE or len(rest) < len(parts)):
            raise UnreadError("Write 'this round' or 'whenever'.")
        after = (Branch(test, after),) if test else after
        focus.that = None if when.event in CAUSED_BY or when.of_a_rival else inner.that
        focus.has_chosen, focus.subject = inner.has_chosen, inner.subject
        effects.append(Trigger(when.event, duration, after, when.kinds))
