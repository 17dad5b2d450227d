"""What a Special does. It resolves for the player at the board's cursor."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.terms import Cap, Move, Op, Whom
from ravebuilder.engine.core.notes import Note


def begin(board: Board, card: CardDef) -> None:
    """The Special waits among the round's cards while it resolves."""
    board.note(Note.PLAYED, board.cursor, card.id)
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
            if rival is not owner and not rival.out:
                _offer_target(board, effect, rival)
        if len(board.actions) > 0:
            return
    else:
        _reach_everyone(board, owner, effect)
    board.effect += 1


def _offer_target(board: Board, effect: Effect, rival: Player) -> None:
    if effect.op == Op.BURN:  # BX9
        for card_id in sorted({int(card.id) for card in rival.row + rival.active}):
            board.offer(Move.BURN, card_id * len(board.players) + rival.seat)
    elif effect.op != Op.STEAL or rival.pile.size:
        board.offer(Move.TARGET, rival.seat)


def to_burn(board: Board, index: i64) -> tuple[Player, CardDef]:
    seats: i64 = len(board.players)
    return board.players[index % seats], board.cards[index // seats]


def aim(board: Board, card: CardDef, index: i64) -> None:
    effect = card.effects[board.effect]
    board.effect += 1
    if effect.op != Op.BURN:
        _carry_out(board, board.players[board.cursor], effect, board.players[index])
        return
    rival, burned = to_burn(board, index)
    (rival.active if burned in rival.active else rival.row).remove(burned)
    board.burned.append(burned)
    renew_boosts(board)  # a Special burns before it does anything else, so none of that is lost


def _put_away(board: Board, owner: Player, card: CardDef) -> None:
    """In Top Raver it stays in the round (BT6). Otherwise only a lasting one is kept (BB9)."""
    board.special = None
    if card.burns:
        board.burned.append(board.extras.pop())
    elif board.rules.face_up:
        (owner.active if card.lasts else board.boom_pile).append(board.extras.pop())


def reaches(board: Board, owner: Player, effect: Effect, player: Player) -> bool:
    """For an effect that needs no choice of target."""
    if effect.whom == Whom.EVERYONE:
        return True
    if effect.whom == Whom.YOU or player is owner:
        return effect.whom == Whom.YOU and player is owner
    if effect.whom == Whom.NEXT_PLAYER:
        return player.seat == board.next_to_play(owner.seat)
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
    elif op == Op.TAKE_BOOM_PILE:
        take_boom_pile(board, player)
    elif op == Op.TWIST:
        board.boosted = True
        player.twists |= effect.amount
    elif op == Op.REVERSE:
        board.reversed = not board.reversed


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
        player.twists = 0
    for player in board.players:
        for card in player.active:
            board.steps += len(card.effects)
            for effect in card.effects:
                if effect.lasting:
                    _reach_everyone(board, player, effect)
