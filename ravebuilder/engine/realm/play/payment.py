"""Energy and the other prices of cards and abilities.

Nothing is stored (RT7): a payment uses sources, and what they make beyond it is lost. The
engine chooses the sources, sparing first those that cost something and then the colours that
the hand still needs.
"""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, CardDef, Cost, Effect, Price
from ravebuilder.engine.realm.play.discounts import cost_of
from ravebuilder.engine.realm.play.selection import amount_of, has_target, holds
from ravebuilder.engine.realm.play.terms import Cap, Count, Keyword, Kind, Op, When
from ravebuilder.engine.realm.play.zones import adjust, hand_over_kandi, send_to_camp

NO_PRICE: Final = Price()


def is_new(board: Board, piece: Piece) -> bool:
    """A Being without Rush can neither attack nor tap for an ability on its first turn (RT17)."""
    return (
        piece.card.kind == Kind.BEING
        and piece.entered == board.turn
        and not piece.keywords & Keyword.RUSH
    )


def can_meet(board: Board, player: Player, piece: Piece, price: Price) -> bool:
    """Whether the price, Energy aside, can be paid in full (RK4, RT16)."""
    # A Kandi or Ground Score card that is sacrificed cannot also be paid.
    itself: i64 = piece.card.counts_as if price.sacrifice else i64(Count.NONE)
    return (
        not piece.battling
        and not (price.tap and (piece.tapped or is_new(board, piece)))
        and piece.uses < Cap.USES
        and player.kandi >= price.kandi + (1 if itself == Count.KANDI else 0)
        and player.ground_score >= price.ground_score + (1 if itself == Count.GROUND_SCORE else 0)
    )


def survey(board: Board, player: Player) -> i64:
    """Note on each source what it could give now, and return the sum."""
    if player.surveyed_at != board.changes:
        player.energy = _survey_for(board, player, None, NO_PRICE)
        player.surveyed_at = board.changes
    return player.energy


def _survey_for(board: Board, player: Player, user: Piece | None, price: Price) -> i64:
    """What `user` needs for the rest of `price` is held back."""
    player.surveyed_at = -1
    player.colours = 0
    player.has_plain_sources = True
    total: i64 = 0
    kandi = player.kandi - price.kandi
    ground_score = player.ground_score - price.ground_score
    for piece in player.sources:
        piece.offer = 0
        if piece is user and (price.tap or price.sacrifice):
            continue
        if piece.card.taps_for:
            piece.offer = piece.card.taps_for * i64(not piece.tapped)
        else:
            player.has_plain_sources = False
            source = source_of(piece)
            asked = source.price
            if can_meet(board, player, piece, asked):
                uses: i64 = i64(1) if asked.tap or asked.sacrifice else Cap.USES - piece.uses
                if asked.kandi:
                    uses = min(uses, kandi // asked.kandi)
                if asked.ground_score:
                    uses = min(uses, ground_score // asked.ground_score)
                piece.offer = uses * yield_of(board, piece)
                if piece.offer:
                    kandi -= uses * asked.kandi
                    ground_score -= uses * asked.ground_score
        # Arithmetic, since whether a source is tapped is a branch that no processor can predict.
        total += piece.offer
        player.colours |= piece.card.makes * i64(piece.offer > 0)
    return total


def has_colours(player: Player, cost: Cost) -> bool:
    """Whether the surveyed sources can pay the cost's icons (RT5: its number takes any colour)."""
    return not cost.needs & ~player.colours and (cost.icons < 2 or _meets_demands(player, cost))


def _meets_demands(player: Player, cost: Cost) -> bool:
    for demand in cost.demands:
        supply: i64 = 0
        for piece in player.sources:
            if piece.offer and piece.card.makes & demand.colours:
                supply += piece.offer
                if supply >= demand.energy:
                    break
        if supply < demand.energy:
            return False
    return True


def can_activate(board: Board, player: Player, piece: Piece, price: Price) -> bool:
    if not can_meet(board, player, piece, price):
        return False
    for outlay in price.outlays:
        if not _can_lay_out(board, player, piece, outlay):
            return False
    cost = price.energy
    return not cost.total or (
        _survey_for(board, player, piece, price) >= cost.total and has_colours(player, cost)
    )


def _can_lay_out(board: Board, player: Player, piece: Piece, outlay: Effect) -> bool:
    if outlay.op == Op.SEND:
        return has_target(board, outlay, player.seat, piece.card, piece.id)
    if outlay.op == Op.FATIGUE_PLAYER:
        return player.stamina_points > outlay.amount
    return len(player.hand) >= outlay.amount


def pay_for_card(board: Board, player: Player, card: CardDef, rider: i64) -> None:
    cost = card.cost
    if board.discounting:
        cost = cost_of(board, player, card, rider)
        rider = 0
    if cost.total + rider:
        _choose_sources(board, player, cost, survey(board, player) - cost.total - rider, card)
        _use_sources(board, player)


def pay_for_ability(board: Board, player: Player, piece: Piece, price: Price) -> None:
    cost = price.energy
    if cost.total:
        _choose_sources(
            board, player, cost, _survey_for(board, player, piece, price) - cost.total, None
        )
        _use_sources(board, player)
    _meet(board, player, piece, price, 1)


def _choose_sources(
    board: Board, player: Player, cost: Cost, spare: i64, played: CardDef | None
) -> None:
    """Start from every source, and withdraw the most precious while the rest can still pay."""
    if not spare:
        return
    if not player.has_plain_sources:
        for piece in player.sources:
            if piece.offer and not piece.card.taps_for and not only_taps(piece):
                spare = _withdraw(player, piece, cost, spare, yield_of(board, piece))
    if not player.has_plain_sources or player.listening & When.ACTIVATED:
        for piece in player.sources:
            if piece.offer and (not piece.card.taps_for or piece.card.events & When.ACTIVATED):
                spare = _withdraw(player, piece, cost, spare, yield_of(board, piece))
    wanted: i64 = player.headliner.cost.colours if player.in_booth else i64(0)
    for card in player.hand:
        wanted |= i64(0) if card is played else card.cost.colours
    missing = wanted
    for piece in player.sources:
        if piece.offer and piece.card.makes & missing:
            spare = _withdraw(player, piece, cost, spare, piece.offer)
            if not spare:
                return
            if not piece.offer:
                missing &= ~piece.card.makes
    for piece in player.sources:
        if piece.offer and piece.card.makes & wanted:
            spare = _withdraw(player, piece, cost, spare, piece.offer)
            if not spare:
                return
    for piece in player.sources:
        if piece.offer:
            spare = _withdraw(player, piece, cost, spare, piece.offer)


def _withdraw(player: Player, piece: Piece, cost: Cost, spare: i64, each_use: i64) -> i64:
    while piece.offer and each_use <= spare:
        piece.offer -= each_use
        if piece.card.makes & cost.colours and not _meets_demands(player, cost):
            piece.offer += each_use
            break
        spare -= each_use
    return spare


def _use_sources(board: Board, player: Player) -> None:
    board.changes += 1
    for piece in player.sources:
        if piece.card.taps_for:
            piece.tapped |= piece.offer > 0
    if not player.has_plain_sources:
        # Listed first, because these prices change the sources and what they yield.
        costly = [
            (piece, piece.offer // yield_of(board, piece))
            for piece in player.sources
            if piece.offer and not piece.card.taps_for
        ]
        for piece, uses in costly:
            _meet(board, player, piece, source_of(piece).price, uses)


def _meet(board: Board, player: Player, piece: Piece, price: Price, uses: i64) -> None:
    board.changes += 1
    if price.tap:
        piece.tapped = True
    if piece.card.events & When.ACTIVATED or not price.tap:
        piece.uses += uses
    if price.kandi_to_opponent:  # RK3
        hand_over_kandi(board, player, price.kandi * uses)
    elif price.kandi:
        adjust(board, player, Count.KANDI, -min(price.kandi * uses, player.kandi))
    if price.ground_score:
        spent = min(price.ground_score * uses, player.ground_score)
        adjust(board, player, Count.GROUND_SCORE, -spent)
    if price.sacrifice and board.piece(piece.id) is not None:
        send_to_camp(board, piece)


def source_of(piece: Piece) -> Ability:
    source = piece.card.source
    assert source is not None
    return source


def only_taps(piece: Piece) -> bool:
    price = source_of(piece).price
    return price.tap and not price.sacrifice and price.kandi + price.ground_score == 0


def yield_of(board: Board, piece: Piece) -> i64:
    """The Energy from one use: the ability is any conditions, then one ADD_ENERGY."""
    for effect in source_of(piece).effects:
        if effect.op == Op.ADD_ENERGY:
            return amount_of(board, effect, piece.owner, piece.id)
        if effect.op == Op.IF and not holds(board, effect, piece.owner, piece.id):
            break
    return 0
