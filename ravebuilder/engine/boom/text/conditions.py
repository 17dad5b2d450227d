"""Checks what a condition asks about, and whether it is tested once or each turn."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.boom.text.builders import any_of
from ravebuilder.engine.boom.text.condition_builders import heads, tails
from ravebuilder.engine.boom.text.durations import (
    ACTIVE,
    Scope,
    as_twist,
    can_wait_for_cards,
)
from ravebuilder.engine.boom.text.meaning import (
    Between,
    Call,
    CardCount,
    Cards,
    Condition,
    Did,
    Duration,
    Effect,
    Event,
    Every,
    HandledIs,
    Kind,
    LastRound,
    Lot,
    Margin,
    Negation,
    Result,
    Rolled,
    Showing,
    Span,
    TopCardIs,
    Who,
    Zone,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    Branch,
    Effects,
    GrantBoom,
    Lasting,
    Trigger,
)
from ravebuilder.engine.boom.text.parts import (
    Amount,
    If,
    Modifier,
    Part,
    When,
)
from ravebuilder.engine.boom.text.reactions import RESULTS
from ravebuilder.engine.boom.text.references import ONE_PLAYER, Focus, asked_about
from ravebuilder.engine.text.reports import UnreadError

_RIGHT = TopCardIs(Who.IT, Kind.NAMED)
_GUESSES: dict[Condition, Condition] = {heads(): _RIGHT, tails(): Negation(_RIGHT)}


def under(lead: If, scope: Scope) -> Scope:
    return replace(scope, duration=scope.duration or Duration(Span.ACTIVE)) if lead.lasts else scope


def is_your_card(asked: TopCardIs, parts: Sequence[Part], focus: Focus) -> bool:
    """As in "if it is a DJ", where no card has been looked at."""
    is_vague = asked.who is Who.IT and not (
        focus.has_looked or focus.has_moved or focus.has_one_card or focus.selected
    )
    return is_vague and isinstance(parts[0].effect, Lasting | Amount)


def checked_condition(condition: Condition, focus: Focus) -> Condition:
    if focus.has_category and not focus.faces and condition in _GUESSES:
        condition = _GUESSES[condition]
    is_it = isinstance(condition, TopCardIs) and condition.who is Who.IT
    if isinstance(condition, TopCardIs) and is_it and focus.has_one_card and not focus.peek:
        return HandledIs(condition.kinds)
    if isinstance(condition, Showing):
        focus.stats = condition.stat
    if isinstance(condition, Margin | Result) and not focus.is_decided:
        raise UnreadError
    for each in within(condition):
        if isinstance(each, Rolled) and not set(each.faces) <= set(focus.faces):
            raise UnreadError("Begin with 'Flip a coin.' or 'Roll a die.'")
        if isinstance(each, Did):
            raise UnreadError("What 'if you do' is about is unclear.")
    return asked_about(condition, focus, True)


def conditional(lead: If, condition: Condition, effects: Effects, focus: Focus) -> Effects:
    """A change that lasts while the Special does is tested each turn (BX18)."""
    if isinstance(condition, Call) and (focus.is_decided or focus.cue in RESULTS):
        return (Branch(condition, effects),)
    changes = [e for e in effects if isinstance(e, Lasting) and not e.condition]
    lasts = lead.lasts or all(each.duration == ACTIVE for each in changes)
    is_state = any(isinstance(each, Between | LastRound) for each in within(condition))
    if isinstance(condition, Showing | Call):  # which is known only when the cards are down
        if len(changes) < len(effects) or not all(map(_can_wait, changes)):
            raise UnreadError("Only what decides a round can depend on the cards played in it.")
        lasts = is_state = True
    elif any(isinstance(each, Showing | Call) for each in within(condition)):
        raise UnreadError
    if lasts and is_state and len(changes) == len(effects):
        return tuple(replace(each, condition=condition) for each in changes)
    if lead.lasts:
        raise UnreadError("Only a change to numbers or to the rules can last.")
    return (Branch(condition, effects),)


def _can_wait(lasting: Lasting) -> bool:
    later = (Duration(Span.ONCE), Duration(Span.NEXT_ROUND))
    return can_wait_for_cards(lasting.change) and lasting.duration not in later


def counted_in(condition: Condition | None) -> Lot | None:
    """What "it" is after "if they have a DJ"."""
    match condition:
        case Between(CardCount(who, zone, kinds), 1, None, Who.NOBODY) if (
            kinds and who in ONE_PLAYER
        ):
            return Lot(who, zone, kinds=kinds)
    return None


def held_by_you(condition: Condition) -> Cards | None:
    match condition:
        case Between(CardCount(Who.YOU, Zone.BATTLE_DECK, kinds), int(), _, Who.NOBODY) if kinds:
            return Cards(Who.YOU, kinds, is_plural=True)
        case Every(several):
            return Cards(
                Who.YOU, any_of(tuple(each.measure.kinds for each in several)), is_plural=True
            )
    return None


def with_context(lead: Modifier, part: Part, focus: Focus) -> Modifier:
    """Some conditions are known only after the round, and so wait for it."""
    if (
        focus.has_guessed
        and isinstance(lead, If)
        and lead.condition in _GUESSES
        and not focus.faces
    ):
        result = Result(Who.CHOSEN, True)
        test = result if lead.condition == heads() else Negation(result)
        return When(Event.ROUND_END, Span.THIS_ROUND, test=test)
    if isinstance(lead, Kind) and not isinstance(part.effect, Lasting | Amount) and not focus.cue:
        return When(Event.ROUND_END, Span.THIS_ROUND, kinds=lead)
    return lead


def is_about_your_attack(effects: Sequence[Effect]) -> bool:
    before = [each for each in effects if not isinstance(each, Trigger)]
    match before[-1:]:
        case [Lasting(_, Cards(Who.YOU, kinds), Duration(Span.THIS_ROUND | Span.YOUR_ATTACK))]:
            return not kinds
    return False


def is_about_a_boom(part: Part, effects: Sequence[Effect]) -> bool:
    """As in "Make a Boom Score attack. If you lose, keep your cards"."""
    change = part.effect.change if isinstance(part.effect, Lasting) else None
    return GrantBoom() in within(tuple(effects)) and bool(
        change and as_twist(change, Event.LOSE_BOOM)
    )
