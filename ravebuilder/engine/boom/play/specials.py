"""What a Special does. It resolves for the player at the board's cursor."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.terms import Cap, Move, Op, Whom


def begin(board: Board, card: CardDef) -> None:
    """The Special waits among the round's cards while it resolves."""
    board.extras.append(card)
    board.special = card
    board.effect = 0


def resolve(board: Board, card: CardDef) -> None:
    owner = board.players[board.cursor]
    if board.effect == len(card.effects):
        _put_away(board, owner, card)
        return
    effect = card.effects[board.effect]
    if effect.whom == Whom.AN_OPPONENT:
        board.actor = owner.seat
        for rival in board.players:
            if rival is not owner and not rival.out and (effect.op != Op.STEAL or rival.pile.size):
                board.offer(Move.TARGET, rival.seat)
        if len(board.actions) > 0:
            return
    else:
        _reach_everyone(board, owner, effect)
    board.effect += 1


def aim(board: Board, card: CardDef, seat: i64) -> None:
    _carry_out(board, board.players[board.cursor], card.effects[board.effect], board.players[seat])
    board.effect += 1


def _put_away(board: Board, owner: Player, card: CardDef) -> None:
    """In Top Raver it stays in the round (BT6). Otherwise only a lasting one is kept (BB9)."""
    board.special = None
    if board.rules.face_up:
        (owner.active if card.lasts else board.boom_pile).append(board.extras.pop())


def reaches(board: Board, owner: Player, effect: Effect, player: Player) -> bool:
    """For an effect that needs no choice of target."""
    if effect.whom == Whom.YOU or player is owner:
        return effect.whom == Whom.YOU and player is owner
    if effect.whom == Whom.NEXT_PLAYER:
        return player.seat == board.next_in(owner.seat)
    return not player.out


def _reach_everyone(board: Board, owner: Player, effect: Effect) -> None:
    seat = owner.seat
    for _ in board.players:
        if reaches(board, owner, effect, board.players[seat]):
            _carry_out(board, owner, effect, board.players[seat])
        seat = board.left_of(seat)


def _carry_out(board: Board, owner: Player, effect: Effect, player: Player) -> None:
    op = effect.op
    board.steps += 1
    if op == Op.EXTRA_TURN:
        player.extra_turns = min(player.extra_turns + effect.amount, Cap.GOES)
    elif op == Op.MISS_A_GO:
        player.missed_goes = min(player.missed_goes + effect.amount, Cap.GOES)
    elif op == Op.BOOST:
        board.boosted = True
        if len(player.boosts) < Cap.BOOSTS:
            player.boosts.append(effect)
    elif op == Op.SWAP:
        board.boosted = True
        player.swapped = not player.swapped
    elif op == Op.STEAL:
        for _ in range(min(effect.amount, player.pile.size)):
            owner.pile.put_under(player.pile.draw())
            board.steps += 1
    elif op == Op.SHUFFLE:
        shuffle_pile(board, player)
    else:
        take_boom_pile(board, player)


def shuffle_pile(board: Board, player: Player) -> None:
    cards = player.pile.cards()
    board.rng.shuffle(cards)
    board.steps += len(cards)
    player.pile = Pile(cards)


def take_boom_pile(board: Board, player: Player) -> None:
    if board.boom_pile:
        for card in board.boom_pile:
            player.pile.put_under(card)
        board.boom_pile.clear()
        board.face_down = 0


def renew_boosts(board: Board) -> None:
    """When a round ends, only the standing text of active Specials still counts."""
    board.boosted = False
    for player in board.players:
        player.boosts.clear()
        player.swapped = False
    for player in board.players:
        for card in player.active:
            board.steps += len(card.effects)
            for effect in card.effects:
                if effect.lasting:
                    _reach_everyone(board, player, effect)
