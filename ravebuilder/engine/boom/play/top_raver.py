"""Top Raver's way to play a round's cards: each from the top of a stack in fixed order (BT4)."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal, specials, standing
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boomers, may_call
from ravebuilder.engine.boom.play.moments import stop_at
from ravebuilder.engine.boom.play.terms import MATCHING_FOUR, Moment, Move, Phase, Stat, Zone
from ravebuilder.engine.core.state import NOBODY


def proceed(board: Board) -> None:
    if board.phase == Phase.SETUP:
        board.record("round", board.caller, "", 1)
    elif board.phase == Phase.NEXT_TURN:
        board.caller = _next_caller(board)
        if board.journal is not None:
            board.record("round", board.caller, "", board.rounds + 1)
        if board.boosted:
            board.phase = Phase.CALL
            standing.begin_turn(board)
            return
    if board.phase == Phase.ANSWER:
        _answer(board)
    else:
        board.phase = Phase.CALL
        board.cursor = board.caller
        _offer_call(board, board.players[board.caller])


def _next_caller(board: Board) -> i64:
    """The winner, or after a tie the same caller (BT10), unless a Special says otherwise (BX3)."""
    seat = board.caller
    for _ in range(i64(len(board.players))):
        player = board.players[seat]
        if player.extra_turns and not player.out:
            player.extra_turns -= 1
            board.record("extra_turn", seat)
            return seat
        seat = board.left_of(seat)
    jumper = board.take_next_go()
    if jumper != NOBODY or board.leader != NOBODY:
        seat = board.leader if jumper == NOBODY else jumper
    while board.players[seat].out or board.players[seat].missed_goes:
        if not board.players[seat].out:
            board.record("missed", seat)
        board.players[seat].missed_goes = max(board.players[seat].missed_goes - 1, 0)
        seat = board.next_to_play(seat)
    return seat


def _turns_up_a_special(board: Board, player: Player) -> bool:
    """A Special without stats resolves, and the next card battles (BT6). A reaction waits."""
    if player.pile.specials and not player.pile.at(0).has_stats:
        card = player.pile.draw()
        if card.waits():
            player.row.append(card)
            journal.move(board, "drawn", card, player, Zone.PILE, player, Zone.SPECIALS)
        else:
            specials.announce(board, card, Zone.PILE)
        return True
    return False


def _offer_call(board: Board, caller: Player) -> None:
    if not caller.pile.size:  # it held only Specials
        board.stat = Stat.PINK
        board.phase = Phase.COMPARE
    elif not _turns_up_a_special(board, caller):
        board.actor = caller.seat
        if not board.boosted or may_call(caller, Stat.PINK):
            board.offer(Move.CALL_PINK)
        if not board.boosted or may_call(caller, Stat.BLUE):
            board.offer(Move.CALL_BLUE)
        if (board.rules.boom_attack or board.boosted) and _may_boom(board, caller):
            board.offer(Move.BOOM_SCORE)


def _may_boom(board: Board, caller: Player) -> bool:
    """A Boom Card on top, or four of a Category (BT14). With attacks off, only by a Special."""
    pile = caller.pile
    if not board.rules.boom_attack:
        changes = caller.changes
        if changes is None or not changes.boomers & caller.traits(pile.at(0)):
            return False
    top = [pile.at(depth) for depth in range(min(pile.size, MATCHING_FOUR))]
    return top[0].traits & boomers(caller, top) != 0


def call(board: Board, stat: i64) -> None:
    caller = board.players[board.caller]
    caller.played = caller.pile.draw()
    board.stat = stat
    if board.journal is not None:
        journal.played(board, caller, Zone.PILE)
    board.phase = Phase.ANSWER
    board.cursor = board.left_of(board.caller)
    if not (board.rules.interrupts and stop_at(board, Moment.CALL)):
        _answer(board)


def _answer(board: Board) -> None:
    while board.cursor != board.caller:
        player = board.players[board.cursor]
        if player.pile.size and not (board.boosted and board.sits_out(player)):
            if _turns_up_a_special(board, player):
                return
            player.played = player.pile.draw()
            if board.journal is not None:
                journal.played(board, player, Zone.PILE)
        board.cursor = board.left_of(board.cursor)
    board.phase = Phase.COMPARE
