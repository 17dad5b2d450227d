"""Effects in which a player picks cards, one at a time, from a hand, Camp or Queue."""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job, Player
from ravebuilder.engine.realm.play.definitions import CardDef, Effect
from ravebuilder.engine.realm.play.effects import players_of
from ravebuilder.engine.realm.play.selection import amount_of
from ravebuilder.engine.realm.play.terms import Kind, Move, Op, Place, Whose
from ravebuilder.engine.realm.play.zones import enter, put_in_hand


def _picker(board: Board, job: Job, effect: Effect) -> Player:
    yours = players_of(job, effect) == Whose.YOURS
    return board.player(job.owner) if yours else board.opponent(job.owner)


def _pile(player: Player, effect: Effect) -> list[CardDef]:
    if effect.op == Op.DISCARD:
        return list(player.hand)
    return player.camp if effect.op == Op.RECOVER else player.queue


def offer_picks(board: Board, job: Job, effect: Effect) -> None:
    player = _picker(board, job, effect)
    board.actor = player.seat
    if job.picks_left < 0:
        job.picks_left = amount_of(board, effect, job.owner, job.source)
    if effect.op == Op.SEARCH:
        player.shuffle()
    if job.picks_left:
        offer_cards(board, Move.PICK, _pile(player, effect), effect)
    if len(board.actions) == 0:
        finish_picking(board, job)


def offer_cards(board: Board, move: i64, cards: list[CardDef], effect: Effect) -> None:
    """In order of id, which gives away nothing of the order of the Queue."""
    into_play = effect.place == Place.PLAY or effect.place == Place.PLAY_TAPPED
    kinds: i64 = i64(Kind.FREESTANDING) if into_play else i64(Kind.ANY)
    ids = {int(card.id) for card in cards if card.kind & kinds and effect.group.admits(card)}
    for card_id in sorted(ids):
        board.offer(move, card_id)


def finish_picking(board: Board, job: Job) -> None:
    board.recount()
    job.picks_left = -1
    job.position += 1


def pick(board: Board, job: Job, effect: Effect, card: CardDef) -> None:
    player = _picker(board, job, effect)
    job.picks_left -= 1
    if effect.op == Op.DISCARD:
        player.camp.append(player.release(_pile(player, effect).index(card)))
        return
    _pile(player, effect).remove(card)
    if effect.place == Place.HAND:
        put_in_hand(board, player, card)
    else:
        enter(board, card, player.seat, board.new_id(), 0, effect.place == Place.PLAY_TAPPED)
