"""Energy and the other prices of cards and abilities.

Nothing is stored (RT7): a payment uses sources, and what they make beyond it is lost. The
engine chooses the sources, sparing first those that cost something and then the colours that
the hand still needs.
"""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.costs import FREE, Cost, Price
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.discounts import cost_of, costs_vary, in_hand
from ravebuilder.engine.realm.play.events import queue_trigger, raise_event
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece, avatar
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.stocks import hand_over_kandi, pay
from ravebuilder.engine.realm.play.tapping import tap
from ravebuilder.engine.realm.play.terms import Cap, Keyword, Kind, Stock, When, Zone
from ravebuilder.engine.realm.play.zones import move


def is_new(board: Board, piece: Piece) -> bool:
    """A Being without Rush can neither attack nor tap for an ability on its first turn (RT17)."""
    return (
        piece.card.kind & Kind.BEING != 0
        and piece.entered == board.turn
        and not piece.keywords & Keyword.RUSH
    )


def can_meet(board: Board, player: Player, piece: Piece, price: Price) -> bool:
    """Whether the price, Energy aside, can be paid in full (RK4, RT16)."""
    # A Kandi or Ground Score card that is sacrificed cannot also be paid.
    itself: i64 = piece.card.counts_as if price.sacrifice else i64(Stock.NONE)
    return (
        not piece.battling
        and not piece.keywords & Keyword.CANNOT_ACTIVATE
        and not (price.tap and (piece.tapped or is_new(board, piece)))
        and piece.uses < Cap.USES
        and player.kandi >= price.kandi + (1 if itself == Stock.KANDI else 0)
        and player.ground_score >= price.ground_score + (1 if itself == Stock.GROUND_SCORE else 0)
    )


def survey(board: Board, player: Player) -> i64:
    """Note on each source what it could give now, and return the sum."""
    if player.surveyed_at != board.changes:
        player.energy = _survey_for(board, player, None, FREE, NO_PIECE)
        player.surveyed_at = board.changes
    return player.energy


def survey_to_play(board: Board, player: Player, card: CardDef) -> i64:
    """With the sources whose Energy may be spent only on such a card."""
    energy = survey(board, player)
    if player.has_plain_sources:
        return energy
    return _survey_for(board, player, None, FREE, in_hand(player, card))


def _survey_for(
    board: Board, player: Player, user: Piece | None, price: Price, played: Piece
) -> i64:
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
        if piece.card.taps_for and not piece.keywords & Keyword.CANNOT_ACTIVATE:
            piece.offer = piece.card.taps_for * i64(not piece.tapped)
        else:
            player.has_plain_sources = False
            source = source_of(piece)
            asked = source.price
            if can_meet(board, player, piece, asked) and _may_pay_for(board, piece, played):
                uses: i64 = i64(1) if asked.tap or asked.sacrifice else Cap.USES - piece.uses
                if source.once_a_turn:
                    uses = min(uses, 1 - piece.uses)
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


def _may_pay_for(board: Board, piece: Piece, played: Piece) -> bool:
    cards = piece.card.pays_for
    return cards is None or cards.includes(board, Job(piece, source_of(piece)), played)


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


def can_pay_price(board: Board, player: Player, piece: Piece, price: Price) -> bool:
    cost = price.energy
    return can_meet(board, player, piece, price) and (
        not cost.total
        or (
            _survey_for(board, player, piece, price, NO_PIECE) >= cost.total
            and has_colours(player, cost)
        )
    )


def can_pay_energy(board: Board, player: Player, cost: Cost) -> bool:
    return survey(board, player) >= cost.total and has_colours(player, cost)


def pay_energy(board: Board, player: Player, cost: Cost) -> None:
    _pay(board, player, cost, survey(board, player) - cost.total, None)


def pay_for_card(board: Board, player: Player, card: CardDef) -> None:
    if costs_vary(board):
        cost = cost_of(board, player, card, True)
        _pay(board, player, cost, survey_to_play(board, player, card) - cost.total, card)
    elif card.cost.total or card.headliner:
        total = card.cost.total + (player.rider if card.headliner else i64(0))
        _pay(board, player, card.cost, survey(board, player) - total, card)


def pay_for_ability(board: Board, player: Player, piece: Piece, price: Price) -> None:
    cost = price.energy
    if cost.total:
        spare = _survey_for(board, player, piece, price, NO_PIECE) - cost.total
        _pay(board, player, cost, spare, None)
    _meet(board, player, piece, price, 1)


def _pay(board: Board, player: Player, cost: Cost, spare: i64, played: CardDef | None) -> None:
    _choose_sources(board, player, cost, spare, played)
    _use_sources(board, player)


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
    board.recount()
    is_heard = board.hears(When.TAPS)
    for piece in player.sources:
        if piece.card.taps_for:
            if piece.offer and (is_heard or piece.card.events & When.TAPS):
                tap(board, piece)
            piece.tapped |= piece.offer > 0
    if not player.has_plain_sources:
        # Listed first, because these prices change the sources and what they yield.
        costly = [
            (piece, piece.offer // max(yield_of(board, piece), 1))
            for piece in player.sources
            if piece.offer and not piece.card.taps_for
        ]
        for piece, uses in costly:
            source = source_of(piece)
            _meet(board, player, piece, source.price, uses)
            for _ in range(uses * i64(source.has_rider)):
                queue_trigger(board, Job(piece, source))


def _meet(board: Board, player: Player, piece: Piece, price: Price, uses: i64) -> None:
    board.recount()
    if piece.zone == Zone.PLAY and price.tap:
        tap(board, piece)
    if piece.zone == Zone.PLAY and (piece.card.events & When.ACTIVATED or not price.tap):
        piece.uses += uses
    if price.kandi_to_opponent:  # RK3
        hand_over_kandi(board, player.seat, price.kandi * uses)
    elif price.kandi:
        pay(board, player.seat, Stock.KANDI, price.kandi * uses)
    if price.ground_score:
        pay(board, player.seat, Stock.GROUND_SCORE, price.ground_score * uses)
    if price.sacrifice and piece.zone == Zone.PLAY:
        if piece.card.kind:  # loose Energy is no card
            raise_event(board, When.SACRIFICES, avatar(player.seat), piece)
        move(board, piece, Zone.CAMP, player.seat)


def source_of(piece: Piece) -> Ability:
    source = piece.card.source
    assert source is not None
    return source


def only_taps(piece: Piece) -> bool:
    source = source_of(piece)
    price = source.price
    is_free = not price.sacrifice and price.kandi + price.ground_score == 0
    return not piece.card.kind or (price.tap and is_free and not source.has_rider)


def yield_of(board: Board, piece: Piece) -> i64:
    """The Energy from one use."""
    amount = source_of(piece).yields
    return (
        piece.card.taps_for if amount is None else amount.value(board, Job(piece, source_of(piece)))
    )
