"""The moments at which a round stops, so that players can react out of turn (BX20)."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.standing import events_of, raise_events, renew
from ravebuilder.engine.boom.play.terms import Event, Moment, Stat


def stop_at(board: Board, moment: i64) -> bool:
    """True if a trigger or a reaction could act. Only a Special stops a round more than once."""
    if board.moments & moment and moment != Moment.SPECIAL:
        return False
    board.moments |= moment
    board.moment = moment
    board.interrupted = board.cursor
    if moment == Moment.REVEAL and board.boosted:  # some changes depend on the cards played
        renew(board)
    stops = False
    for player in board.players:
        events = cues_of(board, player)
        raise_events(board, player, events & (Event.CALLED | Event.ATTACKED | Event.RIVAL_SPECIAL))
        for card in player.row:
            stops = stops or card.cue & events != 0
    if stops or board.pending:
        board.unasked = len(board.players)
        return True
    board.moment = 0
    return False


def cues_of(board: Board, player: Player) -> i64:
    """What this moment is for the player, as Events."""
    moment = board.moment
    if player.out:
        return 0
    if moment == Moment.SPECIAL:
        return Event.RIVAL_SPECIAL * i64(player.seat != board.interrupted)
    if board.sits_out(player):
        return 0
    if moment == Moment.CALL:
        call = i64(Event.RIVAL_BOOM) if board.stat == Stat.BOOM else i64(Event.CALLED)
        return (call | Event.ATTACKED) * i64(player.seat != board.caller) | Event.CALL
    if moment == Moment.RESULT:
        return events_of(board, player) & ~(Event.DEFEND | Event.RIVAL_BOOM)
    events: i64 = 0
    best: i64 = -1
    for other in board.players:
        if other.defending:
            events |= i64(Event.DEFEND) if other is player else i64(Event.RIVAL_DEFEND)
        if other is not player:
            best = max(best, other.standing(board.stat))
    if moment == Moment.DEFEND or player.played is None:
        return events
    lead = player.standing(board.stat) - best
    return Event.REVEALED | Event.LOSING * i64(lead < 0) | Event.TYING * i64(lead == 0)
