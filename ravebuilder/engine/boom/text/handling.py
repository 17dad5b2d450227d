"""Checks what an effect does with cards, and remembers them for the words that follow."""

from dataclasses import replace

from ravebuilder.engine.boom.text.lots import (
    checked_exchange,
    checked_move,
    located,
    picked,
    rest_of,
)
from ravebuilder.engine.boom.text.meaning import (
    Effect,
    Kind,
    Lot,
    Place,
    Share,
    Who,
    Zone,
    players_in,
)
from ravebuilder.engine.boom.text.move_builders import THE_REST
from ravebuilder.engine.boom.text.operations import (
    Absorb,
    AnotherSpecial,
    Choose,
    Draw,
    Exchange,
    Move,
    Peek,
)
from ravebuilder.engine.boom.text.parts import (
    Browse,
    PlayIt,
    PutBack,
    Select,
)
from ravebuilder.engine.boom.text.references import (
    ONE_PLAYER,
    Focus,
    remember,
)
from ravebuilder.engine.text.reports import UnreadError

UNPLACED = "Say where the cards go. They can be taken from an opponent's pile or the Boom Pile."


def _kept_of_a_draw(effect: Effect, effects: list[Effect], focus: Focus) -> Effect:
    """To draw some cards and keep one is to look at them and pick one."""
    match effects[-1:], effect:
        case [Draw(Who.YOU, int(count))], Move(Lot(Who.IT, count=int(kept)), Place(Who.YOU, zone)):
            if 0 < kept < count and zone in (Zone.HELD, Zone.BATTLE_DECK):
                effects[-1] = focus.peek = Peek(Who.YOU, count)
                return replace(effect, to=Place(Who.YOU, Zone.BATTLE_DECK))
    return effect


def _played_next(effects: list[Effect], focus: Focus) -> AnotherSpecial:
    """The Special goes to the player's row, and one more can be played this turn (BX22)."""
    last = effects[-1] if effects else None
    lot = focus.selected
    if not lot and isinstance(last, Move) and last.to.who is Who.YOU:
        lot = last.lot
        effects.pop()
    if not lot or (lot.kinds, lot.count) != (Kind.SPECIAL, 1):
        raise UnreadError
    effects.append(checked_move(Move(lot, Place(Who.YOU, Zone.SPECIALS)), Who.YOU, focus))
    focus.selected = focus.taken = None
    return AnotherSpecial()


def with_cards(effect: Effect, actor: Who, effects: list[Effect], focus: Focus) -> Effect | None:
    """None if there is nothing to add yet."""
    effect = _kept_of_a_draw(effect, effects, focus)
    if isinstance(effect, Browse):
        focus.counted, focus.is_browsing = Lot(Who.NOBODY, Zone.BOOM_PILE, Share.ALL), True
        return None
    if isinstance(effect, PlayIt):
        return _played_next(effects, focus)
    taken, focus.taken = focus.taken, None
    refers = isinstance(effect, Move) and effect.lot.who is Who.IT and effect.lot != THE_REST
    if refers and taken and effects[-1:] == [taken]:
        focus.selected = taken.lot
        effects.pop()
    if focus.selected and Who.IT not in players_in(effect):
        raise UnreadError(UNPLACED)
    if isinstance(effect, Choose):
        if effect.who is not Who.CHOSEN or not effects or not isinstance(effects[-1], Choose):
            raise UnreadError("Only one player can be chosen: 'Choose an opponent.'")
        focus.that = Who.CHOSEN
        return None
    if isinstance(effect, PutBack):
        if not focus.has_looked:
            raise UnreadError
        return None
    is_taking = isinstance(effect, Move) and effect.to.zone is Zone.HELD and effect.to.who is actor
    if isinstance(effect, Select) or (
        isinstance(effect, Move) and is_taking and effect.lot.who is actor
    ):
        lot = located(effect.lot, focus, True)
        focus.selected = picked(lot, actor, actor, isinstance(effect, Select))
        remember(effect, focus)
        return None
    if isinstance(effect, Move):
        is_bare = effect.lot == Lot(Who.IT, count=effect.lot.count) and effect.lot != THE_REST
        is_fresh = not (
            focus.has_looked or focus.selected or any(isinstance(e, Move | Draw) for e in effects)
        )
        if is_bare and is_fresh and actor is Who.CHOSEN and isinstance(effect.lot.count, int):
            effect = replace(effect, lot=replace(effect.lot, who=actor))  # "… gives you two"
        has_drawn = effects and isinstance(effects[-1], Draw) and effects[-1].who is actor
        if has_drawn and effect.lot == Lot(actor, count=effect.lot.count):  # BX10
            effect = replace(effect, lot=replace(effect.lot, zone=Zone.BATTLE_DECK))
        effect = checked_move(effect, actor, focus)
        is_cancelling = (effect.lot.zone, effect.to.zone) == (Zone.SPECIALS, Zone.BOOM_PILE)
        focus.taken = effect if is_taking or is_cancelling else None
    elif isinstance(effect, Exchange):
        effect = checked_exchange(effect, actor, focus)
    elif isinstance(effect, Draw) and isinstance(effect.count, int) and effect.count >= 4:
        emptied = (each.lot.zone for each in effects if isinstance(each, Move))
        if Zone.BATTLE_DECK not in emptied:
            raise UnreadError("Say where the old Battle Deck goes before a new one is drawn.")
    elif isinstance(effect, Absorb) and not focus.has_one_card:
        raise UnreadError("Whose numbers are added is unclear.")
    source = effect.lot if isinstance(effect, Move) else effect
    is_one = isinstance(source, Lot | Peek | Draw) and source.count == 1
    focus.has_one_card = is_one and set(players_in(source)) <= {*ONE_PLAYER, Who.NOBODY}
    focus.rest = rest_of(effect)
    focus.selected = focus.counted = None
    focus.is_browsing = False
    focus.peek = effect if isinstance(effect, Peek) else None
    focus.has_looked = focus.has_looked or isinstance(effect, Peek)
    if Who.IT in players_in(effect):
        raise UnreadError
    return effect
