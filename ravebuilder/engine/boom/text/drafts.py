"""Builds an ability sentence by sentence, and checks it as a whole."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from ravebuilder.engine.boom.text.builders import rounds
from ravebuilder.engine.boom.text.checks import COMPOUND, COVERS, add_block, blocks
from ravebuilder.engine.boom.text.durations import (
    ACTIVE,
    OPEN_ENDED,
    THIS_ROUND,
    Scope,
    event_of,
)
from ravebuilder.engine.boom.text.handling import UNPLACED
from ravebuilder.engine.boom.text.meaning import (
    Ability,
    Call,
    Cards,
    Condition,
    Did,
    Duration,
    Effect,
    Event,
    Kind,
    Margin,
    Pips,
    Result,
    Role,
    Rolled,
    Showing,
    Span,
    TopCardIs,
    Who,
    Zone,
    players_in,
    within,
)
from ravebuilder.engine.boom.text.notes import Note, is_true
from ravebuilder.engine.boom.text.operations import (
    Bend,
    Branch,
    Choose,
    Dispose,
    Effects,
    Either,
    ExtraTurn,
    Lasting,
    NameCategory,
    Replay,
    Roll,
    Trigger,
    Twist,
)
from ravebuilder.engine.boom.text.parts import (
    Amount,
    Lead,
    Life,
    Opening,
    Part,
    Timing,
    Voice,
    When,
)
from ravebuilder.engine.boom.text.reactions import (
    CAUSED_BY,
    LOSSES,
    NO_CUES,
    RESULTS,
    checked_reaction,
)
from ravebuilder.engine.boom.text.references import Focus, asked_about
from ravebuilder.engine.boom.text.statements import UNNAMED
from ravebuilder.engine.text.reports import UnreadError


@dataclass(frozen=True)
class Draft:
    """An ability, as far as it has been read."""

    ability: Ability = field(default_factory=Ability)
    focus: Focus = field(default_factory=Focus, compare=False)
    stays: Duration | None = None  # how long the text has said that the Special stays active
    is_simple: bool = False  # it has had just one sentence of effects, with just one part
    is_own_turn: bool = False  # the text has said that it is played then


def _narrows(condition: Condition | None, cue: Event | None) -> bool:
    """Whether it can be asked at the moment when that reaction is played."""
    if isinstance(condition, Margin):
        return cue in (Event.WIN, Event.LOSE, Event.LOSING)
    return isinstance(condition, Call) and cue is Event.CALLED


def restricted(draft: Draft, condition: Condition) -> Draft:
    if _narrows(condition, draft.ability.cue):
        needs = (*draft.ability.needs, condition)
        return replace(draft, ability=replace(draft.ability, needs=needs))
    if any(
        isinstance(each, Did | Rolled | TopCardIs | Showing | Call | Margin | Result)
        for each in within(condition)
    ):
        raise UnreadError
    needs = (*draft.ability.needs, asked_about(condition, Focus(), True))
    return replace(draft, ability=replace(draft.ability, needs=needs))


def timed(draft: Draft, timings: tuple[Timing, ...] = ()) -> Draft:
    """What is played for one attack lasts that round, unless the text says otherwise."""
    draft = replace(draft, is_own_turn=draft.is_own_turn or Timing.OWN_TURN in timings)
    if draft.focus.usual or Timing.THIS_ROUND not in timings:
        return draft
    return replace(draft, focus=replace(draft.focus, usual=THIS_ROUND))


def reacting(draft: Draft, when: When) -> Draft:
    """Its changes last the round, unless that has been decided."""
    cue = when.event
    if draft.ability.cue is cue:  # it was the last sentence, which is also read first
        return draft
    if when.kinds or (when.test and not _narrows(when.test, cue)):
        raise UnreadError(
            "A reaction can name a margin or an opponent's call, but no more: "
            "'Play this when you lose a round by 10 or less.'"
        )
    is_plain = not when.of_it and when.duration in (None, THIS_ROUND)
    if draft.ability.cue or draft.ability.effects or cue in NO_CUES or not is_plain:
        raise UnreadError
    usual = draft.focus.usual or (None if cue in RESULTS or cue is Event.ANY_TIME else THIS_ROUND)
    that = Who.WINNER if cue in LOSSES else CAUSED_BY.get(cue)
    focus = replace(draft.focus, cue=cue, that=that, usual=usual, is_alone=False)
    draft = replace(draft, ability=replace(draft.ability, cue=cue), focus=focus)
    return restricted(draft, when.test) if when.test else draft


def reacting_with(draft: Draft, when: When, parts: tuple[Part, ...]) -> Draft:
    """A reaction need not be played, so a "you may" that opens it adds nothing."""
    first, *others = parts
    if first.leads == (Lead(Opening.MAY),):
        first = replace(first, leads=())
    return extended(reacting(draft, when), (first, *others))


def aimed(draft: Draft, who: Who) -> Draft:
    return extended(draft, (Part(Choose(who), Voice.WHOLE),))


def attached(draft: Draft, who: Who) -> Draft:
    """It stays in its own player's row all the same (BX12)."""
    draft = aimed(draft, who)
    return replace(draft, focus=replace(draft.focus, usual=draft.focus.usual or ACTIVE))


def used_once(draft: Draft, parts: tuple[Part, ...] = ()) -> Draft:
    """A Special that burns cannot come back (BX12)."""
    if parts and parts[0].leads == (Lead(Opening.MAY),):
        parts = (replace(parts[0], leads=()), *parts[1:])
    draft = extended(draft, parts) if parts else draft
    if not draft.ability.effects:
        raise UnreadError
    return extended(draft, (Part(Dispose(Zone.BURNED, after_use=True), Voice.WHOLE),))


def calling_again(draft: Draft) -> Draft:
    """ "The attacker must call Pink or Blue instead", of a Boom Score attack that is stopped."""
    match draft.ability.effects:
        case (Lasting(Bend((Twist.BOOM_PROOF,)), _, Duration(Span.ONCE | Span.THIS_ROUND)),):
            pass
        case () | (Replay(),) if draft.ability.cue is Event.RIVAL_BOOM:
            pass
        case _:
            raise UnreadError
    start = reacting(Draft(Ability(needs=draft.ability.needs)), When(Event.RIVAL_BOOM, Span.ONCE))
    return extended(start, (Part(Replay(changes_call=True), Voice.WHOLE),))


def noted(draft: Draft, note: Note | Rolled) -> Draft:
    if not is_true(note, draft.ability.effects):
        raise UnreadError
    return draft


def extended_with_note(
    draft: Draft,
    parts: tuple[Part, ...],
    note: Note | Rolled,
    opening: Opening | None = None,
    timings: tuple[Timing, ...] = (),
) -> Draft:
    return noted(extended(draft, parts, opening, timings), note)


def regardless(draft: Draft, parts: tuple[Part, ...]) -> Draft:
    """ "Win or lose" is after the round, unless it is of a change or a turn, which wait anyway."""
    first, *others = parts
    if any(part.leads for part in parts):
        raise UnreadError(COVERS)
    if not all(isinstance(part.effect, ExtraTurn | Lasting) for part in parts):
        first = replace(first, leads=(Lead(When(Event.ROUND_END, Span.THIS_ROUND)),))
    return extended(draft, (first, *others))


def life(end: Dispose, count: int) -> Life:
    return Life(rounds(count), end)


def life_until(end: Dispose, when: When) -> Life:
    """One that may go only in this round could otherwise stay for any time."""
    span = when.duration.span if when.duration else when.usual
    if when.test:
        raise UnreadError
    if span is Span.THIS_ROUND and when.event is Event.ROUND_END:
        return Life(THIS_ROUND)
    if span not in (Span.ONCE, Span.ACTIVE):
        raise UnreadError
    return Life(ACTIVE)


def life_of(draft: Draft, life: Life) -> Draft:
    return replace(draft, focus=replace(draft.focus, usual=life.duration))


def _for_life(effect: Effect, duration: Duration) -> Effect:
    match effect:
        case Trigger(duration=span) | Lasting(duration=span, per=None) if span == ACTIVE:
            return replace(effect, duration=duration)
    return effect


def expiring(draft: Draft, life: Life) -> Draft:
    """A Special goes when its changes end (BX12), so they must all end then."""
    effects = tuple(_for_life(each, life.duration) for each in draft.ability.effects)
    if {each for each in within(effects) if isinstance(each, Duration)} != {life.duration}:
        raise UnreadError("Say how long with the change itself: '… for 3 rounds. Then burn this.'")
    assert life.end
    return replace(draft, ability=replace(draft.ability, effects=(*effects, life.end)))


def extended(
    draft: Draft,
    parts: tuple[Part, ...],
    opening: Opening | None = None,
    timings: tuple[Timing, ...] = (),
) -> Draft:
    draft = timed(draft, timings)
    effects, focus = list(draft.ability.effects), replace(draft.focus, is_plural=False)
    last = effects[-1] if effects else None
    is_disposal = [(type(part.effect), part.leads, part.tails) for part in parts] == [
        (Dispose, (), ())
    ]
    if opening is Opening.THEN and isinstance(last, Branch | Trigger) and not parts[0].leads:
        if not is_disposal:
            raise UnreadError("Whether this depends on the condition before it is unclear.")
        if isinstance(last, Trigger) and last.duration.span in OPEN_ENDED:
            effects[-1] = replace(last, effects=(*last.effects, parts[0].effect))
            parts = ()
    is_plain = all(isinstance(part.effect, Lasting) and not part.leads for part in parts)
    focus.is_alone &= all(isinstance(part.effect, Lasting | Amount) for part in parts)
    add_block(parts, effects, focus, Scope(draft.stays if is_plain else None))
    is_simple = last is None and len(parts) == 1
    ability = replace(draft.ability, effects=tuple(effects))
    return replace(draft, ability=ability, focus=focus, is_simple=is_simple)


def staying(draft: Draft, duration: Duration = ACTIVE) -> Draft:
    if draft.stays:
        raise UnreadError
    return replace(draft, stays=duration)


def finished(draft: Draft) -> Ability:
    ability = replace(draft.ability, effects=_used_once(draft.ability.effects))
    if draft.focus.selected or draft.focus.is_browsing:
        raise UnreadError(UNPLACED)
    unnamed = takewhile(lambda each: each != NameCategory(), ability.effects)
    if draft.focus.naming or Kind.NAMED in within((*unnamed, ability.needs)):
        raise UnreadError(UNNAMED)
    if draft.stays and draft.stays not in within(ability.effects):
        raise UnreadError("Say what it does while it is active: 'While active, …'.")
    _check_whole(ability.effects, True)
    ability = checked_reaction(ability)
    if ability.cue and draft.is_own_turn:
        raise UnreadError("That can't be done on your own turn.")
    match ability.effects:
        case (Either(((ExtraTurn(Who.YOU) as turn,), ())),):  # which nobody would decline
            return replace(ability, effects=(turn,))
    return ability


def _used_once(effects: Effects) -> Effects:
    """What waits for an event and burns "after use" works the first time only."""
    match effects:
        case (Trigger(duration=Duration(Span.ACTIVE)) as trigger, Dispose(after_use=True)):
            return replace(trigger, duration=Duration(Span.ONCE)), effects[1]
        case (Lasting(change, cards, Duration(Span.ACTIVE), None, None), Dispose(after_use=True)):
            if cards == Cards(Who.YOU, role=Role.DEFENDING):
                return Lasting(change, Cards(Who.YOU), Duration(Span.YOUR_DEFEND)), effects[1]
            if cards == Cards(Who.YOU) and event_of(change):
                return Lasting(change, cards, Duration(Span.ONCE)), effects[1]
    return effects


def _check_whole(effects: Effects, is_outermost: bool) -> None:
    for place, effect in enumerate(effects):
        later = effects[place + 1 :]
        if isinstance(effect, Choose):
            others = (n for n, each in enumerate(later) if isinstance(each, Choose))
            if {Who.CHOSEN, Who.OTHERS}.isdisjoint(players_in(later[: next(others, None)])):
                raise UnreadError("Say what happens to the chosen player.")
        if isinstance(effect, NameCategory) and (
            Kind.NAMED not in within(later) or effect in later
        ):
            raise UnreadError(UNNAMED)
        if isinstance(effect, Roll) and not any(
            isinstance(e, Rolled | Pips) for e in within(later)
        ):
            raise UnreadError("Say what each result does: 'If heads, ….'")
        if isinstance(effect, COMPOUND) and later and not is_outermost:
            raise UnreadError(COVERS)
        for block in blocks(effect):
            _check_whole(block, False)
    if any(isinstance(each, Dispose) for each in effects):
        spans = {each.span for each in within(effects) if isinstance(each, Duration)}
        if spans & set(OPEN_ENDED) or (spans - {Span.THIS_ROUND} and not is_outermost):
            raise UnreadError(
                "A Special stops working when it burns. Say when it does: "
                "'When you lose a round, burn this card.'"
            )
