"""Checks a move of cards, and fills in where they come from and who picks them (BX10, BX14)."""

from dataclasses import replace

from ravebuilder.engine.boom.text.meaning import Effect, Kind, Lot, Pick, Place, Share, Who, Zone
from ravebuilder.engine.boom.text.move_builders import THE_REST
from ravebuilder.engine.boom.text.operations import Exchange, Move
from ravebuilder.engine.boom.text.parts import Select
from ravebuilder.engine.boom.text.references import ONE_PLAYER, Focus
from ravebuilder.engine.text.reports import UnreadError

CHOICES = (Pick.YOUR_CHOICE, Pick.THEIR_CHOICE)
_FACE_UP = (Zone.BATTLE_DECK, Zone.SPECIALS)
_BLIND = (Pick.TOP, Pick.BOTTOM, Pick.RANDOM, Pick.THEIR_CHOICE)
_NOT_RIVALS = (Who.YOU, Who.NOBODY)
_MOST_OPTIONS = 4
_WHERE = "Say where the cards are: a pile, a Battle Deck, a row of Specials or the Boom Pile."


def with_owner(effect: Effect, actor: Who, focus: Focus) -> Effect:
    """Cards that are burned or taken are not the player's own just because nobody is named."""
    if not isinstance(effect, Move | Select) or effect.lot.who is not Who.UNSAID:
        return effect
    takes = isinstance(effect, Move) and effect.to.who is Who.UNSAID
    selects = isinstance(effect, Select)
    is_open = effect.lot.zone is None and not effect.lot.by and effect.lot.pick not in _BLIND
    if focus.is_browsing and actor is Who.YOU and is_open and (takes or selects):
        return replace(effect, lot=replace(effect.lot, who=Who.IT))
    if focus.peek and actor is Who.YOU and is_open:
        if not (takes or selects or focus.peek.who is Who.YOU):
            raise UnreadError("Say whose cards they are, or write 'one of them'.")
        return replace(effect, lot=replace(effect.lot, who=Who.IT))
    burns = isinstance(effect, Move) and effect.to.zone is Zone.BURNED
    is_on_table = selects or effect.lot.zone is Zone.SPECIALS or effect.lot.count is Share.ALL
    is_anyones = burns or (effect.lot.kinds is Kind.SPECIAL and is_on_table)
    if not takes and (actor is not Who.YOU or not is_anyones):
        return effect
    if effect.lot.kinds is not Kind.SPECIAL or actor is not Who.YOU:
        raise UnreadError("Say whose cards they are: 'the top card of an opponent's pile'.")
    one, every = (Who.AN_OPPONENT, Who.EACH_OPPONENT) if takes else (Who.A_PLAYER, Who.EVERYONE)
    who = every if effect.lot.count is Share.ALL else one
    return replace(effect, lot=replace(effect.lot, who=who))


def _referred(lot: Lot, focus: Focus) -> Lot:
    """The cards that "it", "them" or "one of them" means."""
    if lot == THE_REST:
        if focus.rest is None:
            raise UnreadError("Which cards are meant is unclear. " + _WHERE)
        return focus.rest
    is_all = lot.count is Share.ALL and not lot.up_to
    if is_all and focus.selected and lot.pick is None:
        return focus.selected
    if is_all and focus.counted and lot.pick is None:
        return focus.counted
    if focus.counted and focus.counted.zone is Zone.BOOM_PILE and not focus.selected:
        return replace(lot, who=Who.NOBODY, zone=Zone.BOOM_PILE)
    peek = focus.peek
    if peek is None or peek.who not in ONE_PLAYER or focus.selected or lot.pick in _BLIND:
        raise UnreadError("Which cards are meant is unclear. " + _WHERE)
    if is_all and lot.pick is None:
        return Lot(peek.who, Zone.PILE, peek.count, pick=Pick.TOP)
    if isinstance(peek.count, Share):
        if is_all:
            raise UnreadError("Only the top cards of a pile can be put in order.")
        return replace(lot, who=peek.who, zone=Zone.PILE, pick=Pick.CHOICE)
    count = peek.count if is_all else lot.count
    return Lot(peek.who, Zone.PILE, count, lot.kinds, Pick.CHOICE, lot.up_to, peek.count)


def rest_of(effect: Effect) -> Lot | None:
    """What stays on top of a pile after some of its top cards have been picked."""
    if not isinstance(effect, Move) or effect.to.zone in (Zone.TOP, Zone.SHUFFLED):
        return None
    lot = effect.lot
    if isinstance(lot.count, Share) or lot.depth <= lot.count or lot.up_to or lot.kinds:
        return None
    return Lot(lot.who, Zone.PILE, lot.depth - lot.count, pick=Pick.TOP)


def located(lot: Lot, focus: Focus, is_picked: bool = False) -> Lot:
    if lot.zone is Zone.PLAYED and not is_picked:
        raise UnreadError("A card that has been played can only be swapped.")
    if lot.who is Who.IT:
        return _referred(lot, focus)
    if lot.zone is None:
        if lot.pick in (Pick.TOP, Pick.BOTTOM):
            return replace(lot, zone=Zone.PILE)
        if lot.kinds is Kind.SPECIAL:
            return replace(lot, zone=Zone.SPECIALS)
        if isinstance(lot.count, Share) and not lot.kinds:
            raise UnreadError(_WHERE)
        is_picked = is_picked or bool(lot.kinds or lot.by) or lot.pick in (*CHOICES, Pick.CHOICE)
        return replace(lot, zone=Zone.BATTLE_DECK if is_picked else Zone.PILE)
    return lot


def picked(lot: Lot, actor: Who, receiver: Who, is_searched: bool = False) -> Lot:
    """`is_searched` says that its owner would look through a pile for them."""
    pick = lot.pick
    if lot.by and lot.zone is not Zone.BATTLE_DECK:
        raise UnreadError("Only a card in a Battle Deck is picked by its numbers.")
    if lot.zone is Zone.SPECIALS:
        if lot.kinds not in Kind.SPECIAL:
            raise UnreadError("A row holds only Specials.")
        lot = replace(lot, kinds=Kind.SPECIAL)
    if lot.zone is Zone.BATTLE_DECK and Kind.SPECIAL in lot.kinds:
        raise UnreadError("Specials are in a row, and not in a Battle Deck.")
    if lot.count is Share.ALL and not (lot.up_to or lot.depth):
        return replace(lot, pick=Pick.TOP)
    if (lot.zone in _FACE_UP and pick in (Pick.TOP, Pick.BOTTOM)) or (
        lot.depth and (lot.zone is not Zone.PILE or lot.count is Share.HALF)
    ):
        raise UnreadError("Only a pile has a top and a bottom.")
    if pick is None:
        is_blind = lot.zone is Zone.PILE and not (lot.kinds or lot.depth or is_searched)
        is_half = lot.count is Share.HALF and lot.zone not in _FACE_UP
        pick = Pick.TOP if is_blind or is_half else Pick.CHOICE
    chooser = receiver if lot.who in _NOT_RIVALS else lot.who
    if pick is Pick.CHOICE:
        pick = Pick.YOUR_CHOICE if actor is Who.YOU else Pick.THEIR_CHOICE
        if actor not in (Who.YOU, chooser):
            raise UnreadError("Cards can be picked only by you, or by the other player involved.")
    if pick is Pick.THEIR_CHOICE and chooser in _NOT_RIVALS:
        raise UnreadError("Who picks the cards is unclear.")
    if lot.up_to and pick not in CHOICES:
        is_gain = receiver is Who.YOU and lot.who is not Who.YOU
        is_few = actor is Who.YOU and lot.count in range(1, _MOST_OPTIONS + 1)
        if lot.count is Share.ALL or not (is_gain or is_few):
            raise UnreadError("'Up to' needs cards that a player picks. Give a number.")
        lot = replace(lot, up_to=not is_gain)
    return replace(lot, pick=pick)


def checked_move(move: Move, actor: Who, focus: Focus) -> Move:
    is_vague = move.lot == Lot(move.lot.who, count=move.lot.count) and move.lot.who is not Who.IT
    if is_vague and move.to.zone is Zone.BURNED:
        raise UnreadError(_WHERE)
    lot, to = located(move.lot, focus), move.to
    if to.who is Who.IT:
        if lot.who is Who.NOBODY:
            raise UnreadError("Say whose pile the cards go to.")
        to = replace(to, who=lot.who)
    if to.zone is Zone.HELD:
        is_passed = lot.zone is Zone.BATTLE_DECK and to.who in (Who.LEFT, Who.RIGHT)
        zone = Zone.BATTLE_DECK if is_passed else Zone.PILE
        to = Place(to.who, Zone.SPECIALS if lot.zone is Zone.SPECIALS else zone)
    is_special = lot.kinds is Kind.SPECIAL or lot.zone is Zone.SPECIALS
    if to.zone is Zone.SPECIALS and not is_special:
        raise UnreadError("A row holds only Specials.")
    if (to.who, to.zone) == (lot.who, lot.zone) and to.zone is not Zone.PILE:
        raise UnreadError("The cards are there already.")
    if lot.who in (Who.LEFT, Who.RIGHT) or (
        to.who in (Who.LEFT, Who.RIGHT) and lot.who is Who.NOBODY
    ):
        raise UnreadError("Whose left or right is meant is unclear.")
    return Move(picked(lot, actor, to.who, lot.who is to.who and to.zone is Zone.BATTLE_DECK), to)


def _playable(lot: Lot) -> Lot:
    if lot.zone is Zone.PLAYED:
        return replace(lot, pick=Pick.TOP)
    if Kind.SPECIAL in lot.kinds:
        raise UnreadError
    return replace(lot, kinds=lot.kinds or Kind.BATTLE)


def checked_exchange(exchange: Exchange, actor: Who, focus: Focus) -> Exchange:
    lot, other = located(exchange.lot, focus, True), located(exchange.other, focus, True)
    is_uneven = lot.count != other.count or (other.by if lot.up_to else other.up_to)
    if is_uneven or lot.count is Share.HALF:
        raise UnreadError("A swap is of the same number of cards on each side.")
    if (lot.who, lot.zone) == (other.who, other.zone):
        raise UnreadError("Say where the cards on each side of the swap are.")
    if Zone.PLAYED in (lot.zone, other.zone):
        if lot.count != 1 or lot.up_to or Zone.SPECIALS in (lot.zone, other.zone):
            raise UnreadError
        lot, other = _playable(lot), _playable(other)
    is_own = lot.who is other.who
    if not is_own and not {lot.who, other.who} <= {*ONE_PLAYER, Who.NOBODY}:
        raise UnreadError("Cards are swapped with one player at a time.")
    first = picked(lot, actor, other.who, is_own)
    if lot.up_to and first.pick not in CHOICES:
        raise UnreadError("'Up to' needs cards that a player picks. Give a number.")
    as_many = replace(other, count=1, up_to=False) if lot.up_to else other
    return Exchange(first, replace(picked(as_many, actor, lot.who, is_own), count=lot.count))
