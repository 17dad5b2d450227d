"""Mulligans, and the steps of a turn in their printed order."""

from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY, UNFINISHED
from ravebuilder.engine.realm.play import dance_off
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.events import player_event, tell_itself
from ravebuilder.engine.realm.play.expiry import expire
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import moment
from ravebuilder.engine.realm.play.settling import check_wins
from ravebuilder.engine.realm.play.tapping import recharge
from ravebuilder.engine.realm.play.terms import (
    OPENING_HAND,
    REFILL,
    Cap,
    Healing,
    Move,
    Step,
    Until,
    When,
    Zone,
)
from ravebuilder.engine.realm.play.windows import somebody_might_play
from ravebuilder.engine.realm.play.zones import draw, move


def deal_hand(board: Board, player: Player) -> None:
    """The whole hand goes back, for one card fewer unless the mulligan is free (RS2, RS3)."""
    while len(player.hand) > 0:
        player.queue.append(player.release(len(player.hand) - 1))
    draw(board, player, OPENING_HAND - max(player.mulligans - board.rules.free_mulligans, 0))


def decide_mulligan(board: Board, answer: i64) -> None:
    if answer == Move.KEEP:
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
        _begin(board, Step.DRAW, When.SECURITY)
    elif step == Step.DRAW:
        _continue_quest(board, board.player(board.active))
        _begin(board, Step.MAIN, When.MAIN)
    elif step == Step.MAIN:
        board.step = Step.ATTACKING
        board.cursor = 0
        player_event(board, When.DANCE_OFF, board.active)
    elif step == Step.RE_GROUP:
        _begin(board, Step.COOL_DOWN, When.COOL_DOWN)
    elif step == Step.COOL_DOWN:
        _rest(board)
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
            _begin(board, Step.ATTACKED if board.attacked else Step.ABILITIES, 0)
    elif step == Step.ATTACKED:
        board.step = Step.DEFENDING
        board.cursor = 0
    elif step == Step.DEFENDING:
        if not dance_off.offer_defence(board):
            board.step = Step.ABILITIES
            dance_off.announce_defenders(board)
            board.open_window(1 - board.active)
    elif step == Step.ABILITIES and not board.attacked:
        _begin(board, Step.FATIGUE, When.DANCE_OFF_END)
    elif step == Step.ABILITIES:
        dance_off.deal_fatigue(board, True)
        board.step = Step.OPENERS
    elif step == Step.OPENERS:
        dance_off.deal_fatigue(board, False)
        dance_off.end_battles(board)
        _begin(board, Step.FATIGUE, When.DANCE_OFF_END)
    else:
        _expire(board, Until.DANCE_OFF)
        _begin(board, Step.RE_GROUP, When.RE_GROUP)


def _begin(board: Board, step: i64, event: i64) -> None:
    board.step = step
    player_event(board, event, board.active)
    if (board.first.listening | board.second.listening) & When.TIMED:
        board.unsettled = True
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


def _expire(board: Board, until: i64) -> None:
    if board.expiring:
        expire(board, moment(board.turn, until))


def _start_turn(board: Board) -> None:
    board.turn += 1
    board.turn_began = board.steps
    board.recount()
    board.venues_played = 0
    _expire(board, Until.NEXT_TURN)
    if board.memories:
        board.memories = [each for each in board.memories if each.turn == board.turn - 1]
    player = board.player(board.active)
    player.short_of_energy = False
    for piece in player.pieces:
        recharge(board, piece)
        piece.uses = 0
    if board.hears(When.LIMITED):
        for piece in board.pieces():
            _lift_limits(piece)
    if player.refill_due:  # RS7
        board.record("refill", player.seat)
        draw(board, player, REFILL)
    if board.rules.healing == Healing.RECHARGE:
        _heal(player)
    _begin(board, Step.RECHARGE, When.RECHARGE)


def _lift_limits(piece: Piece) -> None:
    bit: i64 = 1
    for ability in piece.card.abilities:
        if not ability.once_a_game:
            piece.spent &= ~bit
        bit <<= 1


def _continue_quest(board: Board, player: Player) -> None:
    """Chapters 2 and 3 come in the next two first main phases (RT18)."""
    if player.listening & When.CHAPTERS:
        for piece in player.listeners:
            is_second = board.turn - piece.entered <= 2
            chapter = i64(When.CHAPTER_2) if is_second else i64(When.CHAPTER_3)
            if piece.card.events & chapter:
                tell_itself(board, chapter, piece, NO_PIECE, 1)


def _rest(board: Board) -> None:
    """Boosts expire and fatigue heals together (RC9), before the win check (RW3)."""
    _expire(board, Until.END_OF_TURN)
    for seat in range(i64(2)):
        player = board.player(seat)
        player.shows_hand = False
        if board.rules.healing == Healing.COOL_DOWN:
            _heal(player)
        if player.listening & When.LOOSE:
            for energy in [piece for piece in player.listeners if not piece.card.kind]:
                move(board, energy, Zone.NOWHERE, seat)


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
