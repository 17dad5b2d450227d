"""Works out which parts of a sentence each condition, trigger and duration covers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ravebuilder.engine.boom.text.durations import (
    ACTIVE,
    MOMENTS,
    THIS_ROUND,
    Scope,
    as_twist,
    during,
)
from ravebuilder.engine.boom.text.meaning import (
    Between,
    CardCount,
    Cards,
    Condition,
    Did,
    Duration,
    Effect,
    Event,
    Kind,
    LastRound,
    Lot,
    Measure,
    Negation,
    Role,
    Rolled,
    Share,
    Span,
    TopCardIs,
    Who,
    Zone,
    players_in,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    AnotherSpecial,
    Branch,
    Choose,
    Effects,
    Either,
    Exchange,
    GrantBoom,
    Lasting,
    Move,
    Rearrange,
    Trigger,
    Twist,
)
from ravebuilder.engine.boom.text.parts import (
    If,
    Lead,
    Modifier,
    Opening,
    Options,
    Part,
    Tail,
    Voice,
    When,
)
from ravebuilder.engine.boom.text.references import Focus, asked_about
from ravebuilder.engine.boom.text.statements import UNPLACED, add_statement
from ravebuilder.engine.text.reports import UnreadError

COMPOUND = Branch | Either | Trigger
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
    if isinstance(effect, Trigger):
        return (effect.effects,)
    return effect.options if isinstance(effect, Either) else ()


def add_block(parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope) -> None:
    for before, part in pairwise(parts):
        _check_neighbours(before, part)
    for place, part in enumerate(parts):
        if not part.leads and not scope.after and _waits_for_a_winner(part):
            part = replace(part, leads=(Lead(When(Event.ROUND_END, Span.THIS_ROUND)),))
        conditions = [tail for tail in part.tails if isinstance(tail.modifier, If | When)]
        if conditions and part.leads == (Lead(Opening.MAY),):  # the choice is made after the test
            if len(parts) > 1:
                raise UnreadError(COVERS)
            tails = tuple(tail for tail in part.tails if tail not in conditions)
            part = replace(part, leads=(Lead(conditions[0].modifier), *part.leads), tails=tails)
        if part.leads:
            lead = part.leads[0].modifier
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
            offered = part.effect.options
            options = tuple(_inner(o.parts, focus, scope) if o.parts else () for o in offered)
            if any(isinstance(each, Either) for each in within(options)):
                raise UnreadError(_NESTED)
            effects.append(Either(options))
        else:
            add_statement(part, effects, focus, scope, _shared_duration(parts, place))


def _check_neighbours(before: Part, part: Part) -> None:
    """In "Your DJs get +5 Pink and +5 Blue", the second bonus is no part of its own."""
    boosts = tuple(each for each in (before.effect, part.effect) if isinstance(each, Lasting))
    goes_on = part.voice is Voice.VERBLESS and not part.leads and len(boosts) == 2
    if goes_on and Who.UNSAID in players_in(boosts):
        raise UnreadError
    if before.subject is None and Twist.WINS in within(before.effect):
        raise UnreadError("Write 'If you win this round, …' or 'You win this round. …'")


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
    return tuple(effects)


def _add_led(
    lead: Modifier, parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    if isinstance(lead, If):
        _add_if(lead, parts, effects, focus, scope)
    elif isinstance(lead, When):
        _add_trigger(lead, parts, effects, focus, scope)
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


def _add_trailed(part: Part, effects: list[Effect], focus: Focus, scope: Scope) -> None:
    [last] = [t.modifier for t in part.tails if isinstance(t.modifier, If | When)]
    part = replace(part, tails=tuple(t for t in part.tails if t.modifier is not last))
    if isinstance(last, When):
        _add_trigger(last, [part], effects, focus, scope)
    elif (
        isinstance(last.condition, TopCardIs)
        and isinstance(part.effect, Lasting)
        and not focus.peek
        and last.condition.who is Who.IT
    ):
        add_block([part], effects, focus, replace(scope, kinds=last.condition.kinds))
    elif {Who.THEY, Who.THAT} & set(players_in(last.condition)):
        added: list[Effect] = []
        add_block([part], added, focus, _under(last, scope))
        effects += added[:-1]
        effects += _conditional(last, _asked(last.condition, focus), tuple(added[-1:]))
    else:
        _add_if(last, [part], effects, focus, scope)


def _under(lead: If, scope: Scope) -> Scope:
    return replace(scope, duration=scope.duration or Duration(Span.ACTIVE)) if lead.lasts else scope


def _asked(condition: Condition, focus: Focus) -> Condition:
    for each in within(condition):
        if isinstance(each, Rolled) and not set(each.faces) <= set(focus.faces):
            raise UnreadError("Begin with 'Flip a coin.' or 'Roll a die.'")
        if isinstance(each, Did):
            raise UnreadError("What 'if you do' is about is unclear.")
    return asked_about(condition, focus, True)


def _conditional(lead: If, condition: Condition, effects: Effects) -> Effects:
    """A change that lasts while the Special does is tested each turn (BX18)."""
    changes = [e for e in effects if isinstance(e, Lasting) and not e.condition]
    lasts = lead.lasts or all(each.duration == ACTIVE for each in changes)
    is_state = any(isinstance(each, Between | LastRound) for each in within(condition))
    if lasts and is_state and len(changes) == len(effects):
        return tuple(replace(each, condition=condition) for each in changes)
    if lead.lasts:
        raise UnreadError("Only a change to numbers or to the rules can last.")
    return (Branch(condition, effects),)


def _add_if(
    lead: If, parts: Sequence[Part], effects: list[Effect], focus: Focus, scope: Scope
) -> None:
    if lead == If(Did()):
        _add_if_done(parts, effects, focus, scope)
    elif lead == _DID_NOT and effects and isinstance(effects[-1], Move | Exchange):
        effects.append(Branch(lead.condition, _inner(parts, focus, scope)))
    elif lead == _DID_NOT:
        _add_otherwise(parts, effects, focus, scope)
    else:
        condition = _asked(lead.condition, focus)
        taken = [each.lot for each in effects if isinstance(each, Move)]
        if _BOOM_PILE in within(condition) and any(lot.zone is Zone.BOOM_PILE for lot in taken):
            raise UnreadError("Put the condition first: 'If the Boom Pile …, …. Otherwise, ….'")
        others = set(players_in(condition)) - {Who.YOU, Who.NOBODY}
        if others:
            focus.that = others.pop() if others <= {Who.NEXT, Who.PREVIOUS, Who.CHOSEN} else None
        if _BOOM_PILE in within(condition):
            focus.counted = Lot(Who.NOBODY, Zone.BOOM_PILE, Share.ALL)
        focus.held = None if scope.has_card else _held(condition)
        effects += _conditional(lead, condition, _inner(parts, focus, _under(lead, scope)))
        focus.held = None


def _held(condition: Condition) -> Cards | None:
    match condition:
        case Between(CardCount(Who.YOU, Zone.BATTLE_DECK, kinds), int(), _, Who.NOBODY) if kinds:
            return Cards(Who.YOU, kinds)
    return None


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
    if scope.after or scope.per or scope.role is not Role.ANY:
        raise UnreadError("A Special waits for one thing at a time.")
    if duration.span in (*MOMENTS, Span.NEXT_TURN, Span.THROUGH_THEIR_TURN):
        raise UnreadError("Write 'this round', 'next round', 'the next time' or 'whenever'.")
    if when.of_it and not _is_about_your_attack(effects):
        raise UnreadError("What 'it' is, is unclear. Write 'If you win this round, …'.")
    rest = list(parts)
    while rest and _add_change_of_rule(when, duration, rest[0], effects, focus):
        rest.pop(0)
    if rest and len(rest) < len(parts) and when.event is Event.TIE:
        raise UnreadError("A tie that you win is a round won: write 'If you win this round, …'.")
    if rest:
        inner = replace(focus, peek=None, rest=None, faces=())
        after = _inner(rest, inner, Scope(after=when.event))
        focus.that, focus.has_chosen, focus.subject = inner.that, inner.has_chosen, inner.subject
        effects.append(Trigger(when.event, duration, after, when.kinds))


def _is_about_your_attack(effects: Sequence[Effect]) -> bool:
    before = [each for each in effects if not isinstance(each, Trigger)]
    match before[-1:]:
        case [Lasting(_, Cards(Who.YOU, kinds), Duration(Span.THIS_ROUND | Span.YOUR_ATTACK))]:
            return not kinds
    return False


def _add_change_of_rule(
    when: When, duration: Duration, part: Part, effects: list[Effect], focus: Focus
) -> bool:
    """True if the part applies during the event, and not after it."""
    effect = part.effect
    tails = tuple(tail for tail in part.tails if tail != Tail(THIS_ROUND))
    if part.leads or not isinstance(effect, Lasting):
        return False
    if any(not isinstance(tail.modifier, Measure) for tail in tails):
        return False
    twist = as_twist(effect.change, when.event)
    if twist and not when.kinds and part.subject in (None, Who.YOU):
        effect, scope = Lasting(twist, effect.cards), Scope(duration)
    elif when.event in (Event.ATTACK, Event.DEFEND):
        scope = during(when.event, duration, when.kinds)
    else:
        return False
    add_statement(replace(part, effect=effect, tails=tails), effects, focus, scope, None)
    if twist and effects[-2:-1] == effects[-1:]:  # it has been said in two ways
        effects.pop()
    return True
