"""Checks what a condition asks about, and whether it is tested once or each turn."""

from collections.abc import Sequence
from dataclasses import replace

from ravebuilder.engine.boom.text.condition_builders import heads, tails
from ravebuilder.engine.boom.text.durations import (
    ACTIVE,
    Scope,
)
from ravebuilder.engine.boom.text.meaning import (
    Between,
    CardCount,
    Cards,
    Condition,
    Did,
    Duration,
    Facing,
    Kind,
    LastRound,
    Negation,
    Rolled,
    Span,
    TopCardIs,
    Who,
    Zone,
    within,
)
from ravebuilder.engine.boom.text.operations import (
    Boost,
    Branch,
    Effects,
    Lasting,
    Scale,
)
from ravebuilder.engine.boom.text.parts import (
    If,
    Part,
)
from ravebuilder.engine.boom.text.references import Focus, asked_about
from ravebuilder.engine.text.reports import UnreadError

_RIGHT = TopCardIs(Who.IT, Kind.NAMED)
_GUESSES: dict[Condition, Condition] = {heads(): _RIGHT, tails(): Negation(_RIGHT)}


def under(lead: If, scope: Scope) -> Scope:
    return replace(scope, duration=scope.duration or Duration(Span.ACTIVE)) if lead.lasts else scope


def is_your_card(asked: TopCardIs, parts: Sequence[Part], focus: Focus) -> bool:
    """As in "if it is a DJ", where no card has been looked at."""
    is_vague = asked.who is Who.IT and not (focus.has_looked or focus.has_moved or focus.selected)
    return is_vague and isinstance(parts[0].effect, Lasting)


def checked_condition(condition: Condition, focus: Focus) -> Condition:
    if focus.has_category and not focus.faces and condition in _GUESSES:
        condition = _GUESSES[condition]
    for each in within(condition):
        if isinstance(each, Rolled) and not set(each.faces) <= set(focus.faces):
            raise UnreadError("Begin with 'Flip a coin.' or 'Roll a die.'")
        if isinstance(each, Did):
            raise UnreadError("What 'if you do' is about is unclear.")
    return asked_about(condition, focus, True)


def conditional(lead: If, condition: Condition, effects: Effects) -> Effects:
    """A change that lasts while the Special does is tested each turn (BX18)."""
    changes = [e for e in effects if isinstance(e, Lasting) and not e.condition]
    lasts = lead.lasts or all(each.duration == ACTIVE for each in changes)
    is_state = any(isinstance(each, Between | LastRound) for each in within(condition))
    if isinstance(condition, Facing):  # which is known only when the cards are down
        if len(changes) < len(effects) or not all(
            isinstance(e.change, Boost | Scale) for e in changes
        ):
            raise UnreadError("Only a boost can depend on the card that it is against.")
        lasts = is_state = True
    if lasts and is_state and len(changes) == len(effects):
        return tuple(replace(each, condition=condition) for each in changes)
    if lead.lasts:
        raise UnreadError("Only a change to numbers or to the rules can last.")
    return (Branch(condition, effects),)


def held_by_you(condition: Condition) -> Cards | None:
    match condition:
        case Between(CardCount(Who.YOU, Zone.BATTLE_DECK, kinds), int(), _, Who.NOBODY) if kinds:
            return Cards(Who.YOU, kinds)
    return None
