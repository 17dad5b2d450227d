"""Mulligans, and the steps of a turn in their printed order."""

from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play import dance_off
from ravebuilder.engine.realm.play.board import NO_BOOST, Board, Player
from ravebuilder.engine.realm.play.settling import check_wins
from ravebuilder.engine.realm.play.terms import (
    OPENING_HAND,
    REFILL,
    Cap,
    Healing,
    Move,
    Step,
    When,
)
from ravebuilder.engine.realm.play.triggers import announce, fire
from ravebuilder.engine.realm.play.windows import somebody_might_play
from ravebuilder.engine.realm.play.zones import draw


def deal_hand(board: Board, player: Player) -> None:
    """The whole hand goes back, for one card fewer unless the mulligan is free (RS2, RS3)."""
    while len(player.hand) > 0:
        player.queue.append(player.release(len(player.hand) - 1))
    draw(board, player, OPENING_HAND - max(player.mulligans - board.rules.free_mulligans, 0))


def decide_mulligan(board: Board, move: i64) -> None:
    if move == Move.KEEP:
        board.cursor += 1
        _note_opening_hand(board, board.player(board.actor))
    else:
        player = board.player(board.actor)
        player.mulligans += 1
        deal_hand(board, player)


def _note_opening_hand(board: Board, player: Player) -> None:
    """The Headliner is at hand from the start."""
    for card in [player.headliner, *player.hand]:
        board.note(Note.DRAWN | Note.EARLY, player.seat, card.id)


def proceed(board: Board) -> None:
    """With nothing left to resolve and no window open, move the turn on."""
    step = board.step
    if step == Step.RECHARGE:
        _draw_for_the_turn(board, board.player(board.active))
        _begin(board, Step.DRAW)
    elif step == Step.DRAW:
        _continue_quest(board, board.player(board.active))
        _begin(board, Step.MAIN)
    elif step == Step.MAIN:
        board.step = Step.ATTACKING
        board.cursor = 0
    elif step == Step.RE_GROUP:
        announce(board, board.player(board.active), When.COOL_DOWN)
        _begin(board, Step.COOL_DOWN)
    elif step == Step.COOL_DOWN:
        _rest(board, board.first)
        _rest(board, board.second)
        board.step = Step.WIN_CHECK
    elif step == Step.WIN_CHECK:
        _end_turn(board)
    elif step == Step.MULLIGAN:
        _offer_mulligan(board)
    else:
        _proceed_in_dance_off(board)


def _draw_for_the_turn(board: Board, player: Player) -> None:
    replaced = player.refill_due and board.rules.refill_replaces_draw
    player.refill_due = False
    if board.turn > 1 and not replaced:  # RS5
        draw(board, player, 1)


def _proceed_in_dance_off(board: Board) -> None:
    step = board.step
    if step == Step.ATTACKING:
        if not dance_off.offer_attack(board):
            board.attacked = dance_off.announce_attackers(board)
            _begin(board, Step.ATTACKED if board.attacked else Step.ABILITIES)
    elif step == Step.ATTACKED:
        board.step = Step.DEFENDING
        board.cursor = 0
    elif step == Step.DEFENDING:
        if not dance_off.offer_defence(board):
            dance_off.announce_defenders(board)
            board.step = Step.ABILITIES
            board.open_window(1 - board.active)
    elif step == Step.ABILITIES and not board.attacked:
        _begin(board, Step.FATIGUE)
    elif step == Step.ABILITIES:
        dance_off.deal_fatigue(board, True)
        board.step = Step.OPENERS
    elif step == Step.OPENERS:
        dance_off.deal_fatigue(board, False)
        dance_off.end_battles(board)
        _begin(board, Step.FATIGUE)
    else:
        _begin(board, Step.RE_GROUP)


def _begin(board: Board, step: i64) -> None:
    board.step = step
    if somebody_might_play(board):
        board.open_window(board.active)


def _offer_mulligan(board: Board) -> None:
    if board.cursor == 2:
        _start_turn(board)
        return
    board.actor = board.active ^ board.cursor
    board.offer(Move.KEEP)
    player = board.player(board.actor)
    if len(player.hand) > 1 and not (board.rules.one_mulligan and player.mulligans):
        board.offer(Move.MULLIGAN)


def _start_turn(board: Board) -> None:
    board.turn += 1
    board.changes += 1
    board.venue_played = False
    player = board.player(board.active)
    player.short_of_energy = False
    for piece in player.pieces:
        if piece.stunned:
            piece.stunned -= 1
        piece.tapped = piece.stunned > 0
        piece.uses = 0
    if board.hears(When.LIMITED):
        _lift_limits(board.first)
        _lift_limits(board.second)
    if player.refill_due:  # RS7
        draw(board, player, REFILL)
    if board.rules.healing == Healing.RECHARGE:
        _heal(player)
    announce(board, player, When.RECHARGE)
    _begin(board, Step.RECHARGE)


def _lift_limits(player: Player) -> None:
    for piece in player.listeners:
        piece.spent = 0


def _continue_quest(board: Board, player: Player) -> None:
    """Chapters 2 and 3 come in the next two first main phases (RT18)."""
    if player.listening & When.CHAPTERS:
        for piece in player.listeners:
            fire(
                board, piece, When.CHAPTER_2 if board.turn - piece.entered == 2 else When.CHAPTER_3
            )


def _rest(board: Board, player: Player) -> None:
    """Boosts expire and fatigue heals together (RC9), before the win check (RW3)."""
    if board.rules.healing == Healing.COOL_DOWN:
        _heal(player)
    for being in player.beings:
        if being.passing_boost is not NO_BOOST:
            being.passing_boost = NO_BOOST
            board.unsettled = True


def _heal(player: Player) -> None:
    for being in player.beings:
        being.fatigue = 0
    if player.booth is not None:
        player.booth.fatigue = 0


def _end_turn(board: Board) -> None:
    player = board.player(board.active)
    check_wins(board)
    if board.turn >= Cap.TURNS:
        board.finish(NOBODY, UNFINISHED)
    if board.result is None:
        player.refill_due = len(player.hand) == 0  # RS8
        board.active = 1 - board.active
        _start_turn(board)
