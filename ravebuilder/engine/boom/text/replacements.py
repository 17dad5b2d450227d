"""A sentence that takes the place of the one before: "If …, … instead"."""

from dataclasses import replace

from ravebuilder.engine.boom.text.checks import COMPOUND
from ravebuilder.engine.boom.text.conditions import checked_condition
from ravebuilder.engine.boom.text.drafts import Draft, extended
from ravebuilder.engine.boom.text.meaning import (
    Cards,
    Condition,
    Effect,
    Kind,
    Lot,
    Place,
    Showing,
    Stat,
    TopCardIs,
    Who,
    Zone,
    with_players,
)
from ravebuilder.engine.boom.text.operations import (
    Boost,
    Branch,
    Choose,
    Lasting,
    Move,
)
from ravebuilder.engine.boom.text.parts import Amount, If, Lead, Part
from ravebuilder.engine.boom.text.references import Focus
from ravebuilder.engine.text.reports import UnreadError


def replaced(draft: Draft, condition: Condition | Kind, parts: tuple[Part, ...]) -> Draft:
    """It replaces the ability's only effect. A Kind is of the card that is played."""
    if not draft.is_simple or not draft.ability.effects:
        raise UnreadError
    *choices, usual = draft.ability.effects
    if isinstance(usual, COMPOUND) or not all(isinstance(each, Choose) for each in choices):
        raise UnreadError
    if isinstance(condition, TopCardIs) and condition.who is Who.IT:
        condition = condition.kinds
    if isinstance(condition, Kind):
        extra = _difference(usual, _other(draft, usual, parts), condition)
        return _with_effects(draft, *choices, usual, extra)
    if isinstance(usual, Move) and usual.lot.zone is Zone.BOOM_PILE:
        condition = with_players(condition, {Who.IT: Who.NOBODY})
    if isinstance(parts[0].effect, Amount):
        if isinstance(condition, Showing):
            raise UnreadError
        asked = checked_condition(condition, draft.focus)
        return _with_effects(
            draft, *choices, Branch(asked, (_other(draft, usual, parts),), (usual,))
        )
    first = replace(parts[0], leads=(Lead(If(condition)), *parts[0].leads))
    other = extended(_afresh(draft), (first, *parts[1:]))
    match other.ability.effects:
        case (Branch(asked, then, ()),) if not choices and not isinstance(then[-1], COMPOUND):
            return replace(_with_effects(draft, Branch(asked, then, (usual,))), focus=other.focus)
    raise UnreadError


def with_other_case(draft: Draft, parts: tuple[Part, ...], condition: Condition | Kind) -> Draft:
    """As in "+10 Pink this round, or +20 if it is a DJ"."""
    return replaced(extended(draft, parts[:-1]), condition, parts[-1:])


def _with_effects(draft: Draft, *effects: Effect) -> Draft:
    return replace(draft, ability=replace(draft.ability, effects=effects), is_simple=False)


def _afresh(draft: Draft) -> Draft:
    focus = draft.focus
    return Draft(focus=Focus(usual=focus.lasted or focus.usual, cue=focus.cue))


def _other(draft: Draft, usual: Effect, parts: tuple[Part, ...]) -> Effect:
    amount = parts[0].effect
    if not isinstance(amount, Amount):
        lead = Lead(Kind.BATTLE)  # so that "it" is the card
        first = replace(parts[0], leads=(lead, *parts[0].leads))
        *others, effect = extended(_afresh(draft), (first, *parts[1:])).ability.effects
        if others:
            raise UnreadError
        return effect
    match usual:
        case Lasting(Boost(bonuses), per=None, condition=None) if amount.is_bonus:
            if len({number for _, number in bonuses}) == 1 and bonuses[0][1] > 0:
                return replace(usual, change=Boost(tuple((s, amount.number) for s, _ in bonuses)))
        case Move(Lot(count=int(), depth=0) as lot, Place(Who.YOU)) if not amount.is_bonus:
            return replace(usual, lot=replace(lot, count=amount.number))
    raise UnreadError


def _difference(usual: Effect, other: Effect, kinds: Kind) -> Lasting:
    """What cards of those kinds get besides the usual boost."""
    match usual, other:
        case Lasting(Boost(old), Cards(Who.YOU) as cards), Lasting(Boost(new), per=None):
            assert isinstance(usual, Lasting)
            is_alike = (cards, usual.duration) == (other.cards, other.duration)
            if is_alike and not (cards.kinds or usual.per) and Kind.SPECIAL not in kinds:
                changes = ((stat, dict(new).get(stat, 0) - dict(old).get(stat, 0)) for stat in Stat)
                bonuses = tuple(each for each in changes if each[1])
                return replace(usual, change=Boost(bonuses), cards=replace(cards, kinds=kinds))
    raise UnreadError
