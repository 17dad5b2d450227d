"""Scrying, and taking cards from among the top few of the Queue.

The cards stay in the Queue meanwhile: the top `picks_left` of them are still to be placed.
"""

from mypy_extensions import i64

from ravebuilder.engine.realm.play.board import Board, Job, Player
from ravebuilder.engine.realm.play.definitions import CardDef, Effect
from ravebuilder.engine.realm.play.picks import finish_picking, offer_cards
from ravebuilder.engine.realm.play.selection import amount_of
from ravebuilder.engine.realm.play.terms import Move, Op, Place
from ravebuilder.engine.realm.play.zones import put_in_hand


def offer_top_cards(board: Board, job: Job, effect: Effect) -> None:
    player = board.player(job.owner)
    size: i64 = len(player.queue)
    if job.picks_left < 0:
        job.picks_left = min(amount_of(board, effect, job.owner, job.source), size)
        job.taken = 0
        player.turn_up(job.picks_left)
    cards = player.queue[size - job.picks_left :]
    if effect.op == Op.SCRY:
        offer_cards(board, Move.YES, cards, effect)
    if job.taken < effect.most:
        offer_cards(board, Move.PICK, cards, effect)
    if len(board.actions) == 0:
        _put_away_the_rest(board, job, effect)
    elif effect.op == Op.LOOK and job.taken >= effect.least:
        board.offer(Move.NO)


def place_card(board: Board, job: Job, effect: Effect, move: i64, card_id: i64) -> None:
    player = board.player(job.owner)
    if move == Move.NO:
        _put_away_the_rest(board, job, effect)
        return
    card = _lift(player, board.cards[card_id])
    job.picks_left -= 1
    if move == Move.YES:  # under those still to be placed, so the last one kept is drawn first
        player.queue.insert(len(player.queue) - job.picks_left, card)
        player.on_top += 1
    elif effect.op == Op.SCRY:
        player.put_on_bottom(card)
    else:
        put_in_hand(board, player, card)
        job.taken += 1


def _lift(player: Player, card: CardDef) -> CardDef:
    place: i64 = len(player.queue) - 1
    while player.queue[place] is not card:
        place -= 1
    player.on_top -= 1
    return player.queue.pop(place)


def _put_away_the_rest(board: Board, job: Job, effect: Effect) -> None:
    player = board.player(job.owner)
    for _ in range(job.picks_left):
        if effect.place == Place.CAMP:
            player.camp.append(player.take_top())
        else:
            player.put_on_bottom(player.take_top())
    finish_picking(board, job)
