"""Effects that last: when they apply, what sets them off, and when they end."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import Play, Standing
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import SURE, Event, Stat, Twist, Zone
from ravebuilder.engine.boom.play.zones import put
from ravebuilder.engine.core.state import NOBODY


def scene_of(board: Board, standing: Standing) -> Scene:
    scene = Scene(board, board.players[standing.play.seat], standing.target)
    scene.card = standing.card
    return scene


def affected(board: Board, standing: Standing) -> list[Player]:
    if standing.seat != NOBODY:
        return [board.players[standing.seat]]
    return scene_of(board, standing).reached(standing.effect.whom)


def lasting_benefit(board: Board, me: Player) -> i64:
    """Of what Specials have left for later rounds, less the rivals', in thousandths of a card."""
    benefit: i64 = 0
    for player in board.players:
        turns = SURE // 2 * (player.extra_turns - player.missed_goes)
        benefit += turns if player is me else -turns
    for standing in board.standing:
        for player in affected(board, standing):
            benefit += standing.effect.benefit(player) * (i64(1) if player is me else i64(-1))
    return benefit


def renew(board: Board) -> None:
    """Work every player's changes out again. What guards against Specials stands first."""
    for player in board.players:
        player.changes = None
    guard: Play | None = None
    for standing in board.standing:
        board.steps += 1
        effect = standing.effect
        if standing.first > board.rounds:
            continue
        if effect.guards():
            guard = standing.play
        elif board.players[standing.play.seat].has(Twist.SILENCED) and standing.play is not guard:
            continue
        scene = scene_of(board, standing)
        if standing.seat != NOBODY:
            effect.apply(scene, board.players[standing.seat])
        else:
            effect.apply_to_all(scene)


def events_of(board: Board, player: Player) -> i64:
    """What the round that has just been decided was for the player."""
    won = board.leader == player.seat
    events: i64 = Event.ROUND_END
    if board.sits_out(player) and not won:
        return events
    if not player.battle_deck and player.pile.size == player.pile.specials:
        events |= Event.OUT
    if won:
        events |= Event.WIN | Event.WIN_TIE * i64(player.margin == 0)
    else:
        events |= Event.NO_WIN | (i64(Event.TIE) if board.leader == NOBODY else i64(Event.LOSE))
    lost = events & Event.LOSE != 0
    if player.defended_in == board.rounds:
        events |= Event.DEFEND | Event.WIN_DEFEND * i64(won) | Event.LOSE_DEFEND * i64(lost)
    if player.seat == board.caller:
        events |= Event.ATTACK
        if board.stat == Stat.BOOM:
            events |= Event.BOOM | Event.LOSE_BOOM * i64(lost)
    elif board.stat == Stat.BOOM:
        events |= Event.RIVAL_BOOM
    return events


def raise_events(board: Board, player: Player, events: i64) -> bool:
    """Queue the player's triggers, and end what lasted until now. True if anything has ended."""
    before = board.standing
    for standing in before:
        effect = standing.effect
        watched = standing.seat if effect.duration.personal else standing.play.seat
        if watched == player.seat and standing.first <= board.rounds and _is_held(board, standing):
            if effect.fires(player, events) and not player.has(Twist.SILENCED):
                board.pending.append(standing)
            is_early = effect.duration.outlives_round and standing.first == board.rounds
            if effect.ends(player, events) and not is_early:
                board.standing = [each for each in board.standing if each is not standing]
    return board.standing is not before


def begin_turn(board: Board) -> None:
    """In Top Raver too, where a turn is a call (BX3)."""
    renew(board)
    if raise_events(board, board.players[board.caller], Event.TURN):
        renew(board)
    if board.rules.interrupts:
        for player in board.players:
            raise_events(board, player, Event.ROUND_START)


def _is_held(board: Board, standing: Standing) -> bool:
    """False once the Special that has to stay active for it has gone."""
    play = standing.play
    return (
        not standing.effect.keeps_active(board.rules.face_up)
        or play in board.players[play.seat].active
        or (play is board.play and not board.triggered)
    )


def drop_ended(board: Board) -> None:
    if _drop(board):
        renew(board)


def _drop(board: Board) -> bool:
    before = board.standing
    for standing in before:
        if standing.last < board.rounds or not _is_held(board, standing):
            board.standing = [each for each in board.standing if each is not standing]
    return board.standing is not before


def after_round(board: Board) -> None:
    """A Special with nothing left to do leaves the row (BX12)."""
    _drop(board)
    for player in board.players:
        player.changes = None  # until the next turn begins
        for play in player.active:
            if not _is_at_work(board, play):
                player.active = [each for each in player.active if each is not play]
                put(board, "spent", play.card, player, Zone.SPECIALS, player, play.card.end)
    board.boosted = len(board.standing) > 0
    board.plays = 0


def _is_at_work(board: Board, play: Play) -> bool:
    for standing in board.standing:
        if standing.play is play:
            return True
    return False
