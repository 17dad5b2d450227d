"""Resolving a Special, or one of its triggers: its effects in order, and then where it goes."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import endings, journal, standing
from ravebuilder.engine.boom.play.board import Board
from ravebuilder.engine.boom.play.definitions import CardDef, Effect, Play
from ravebuilder.engine.boom.play.effects.lasting import Trigger
from ravebuilder.engine.boom.play.effects.twists import Bend
from ravebuilder.engine.boom.play.moments import stop_at
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import Cap, Moment, Twist, Zone
from ravebuilder.engine.boom.play.zones import draw_up_to, put
from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY


def scene_of(board: Board) -> Scene:
    return Scene(board, board.players[board.cursor], board.target)


def is_allowed(board: Board, card: CardDef) -> bool:
    """For the player at the cursor."""
    if board.players[board.cursor].has(Twist.NO_SPECIALS):
        return False
    for condition in card.needs:
        if not condition.holds(scene_of(board)):
            return False
    return True


def announce(board: Board, card: CardDef, origin: i64) -> None:
    """The others can react before it resolves."""
    player = board.players[board.cursor]
    journal.move(board, "played", card, player, origin, player, Zone.ROUND)
    if board.rules.interrupts and stop_at(board, Moment.SPECIAL):
        board.record("announced", player.seat, card.name)
        board.announced = card
        board.extras.append(card)
    else:
        begin(board, card)


def begin(board: Board, card: CardDef) -> None:
    """The Special waits among the round's cards while it resolves."""
    board.note(Note.PLAYED, board.cursor, card.id)
    board.record("special", board.cursor, card.name)
    board.extras.append(card)
    board.boosted = True
    board.plays += 1
    _start(board, Play(card, board.cursor), card.effects, NOBODY)
    board.triggered = False
    if not board.moment:
        board.fate = board.countered
        board.countered = Zone.SPECIALS
    if board.fate == Zone.SPECIALS:
        if board.plays > Cap.PLAYS or not is_allowed(board, card) or _is_cancelled(board):
            board.fate = Zone.BOOM_PILE
    if board.fate != Zone.SPECIALS:
        board.agenda.clear()
        board.told = "It has no effect."
        board.record("remark", board.cursor, board.told)


def begin_trigger(board: Board) -> None:
    waiting = board.pending.pop(0)
    trigger = waiting.effect
    assert isinstance(trigger, Trigger)
    if waiting.play in board.players[waiting.play.seat].active:
        board.cursor = waiting.play.seat
        _start(board, waiting.play, trigger.effects, waiting.target)
        board.triggered = True
        board.record("triggered", board.cursor, waiting.play.card.name)


def _start(board: Board, play: Play, effects: list[Effect], target: i64) -> None:
    board.play = play
    board.agenda = effects.copy()
    board.agenda.reverse()
    board.target = target
    board.handled = None
    board.moved = 0
    board.fate = Zone.SPECIALS
    board.told = ""


def _is_cancelled(board: Board) -> bool:
    player = board.players[board.cursor]
    if player.has(Twist.CANCELLED) and not player.has(Twist.SILENCED):
        for each in board.standing:
            effect = each.effect
            if isinstance(effect, Bend) and effect.twist == Twist.CANCELLED:
                if each.first <= board.rounds and player in standing.affected(board, each):
                    board.standing.remove(each)
                    standing.renew(board)
                    return True
    return player.has(Twist.SILENCED)


def resolve(board: Board, play: Play) -> None:
    """An effect that asks a question stays on the agenda, and runs again with the answer."""
    if not board.agenda:
        _finish(board, play)
        return
    effect = board.agenda.pop()
    board.told = ""
    if effect.words:
        board.did = True
    written = _journal_length(board)
    effect.run(scene_of(board))
    if len(board.actions) > 0:
        board.agenda.append(effect)
    else:
        board.answers.clear()
        if board.told:
            board.record("remark", play.seat, board.told)
        elif effect.words and _journal_length(board) == written:
            board.record("came_to_nothing" if effect.records else "effect", play.seat, effect.words)
        board.told = board.told or effect.words


def _journal_length(board: Board) -> i64:
    return i64(0) if board.journal is None else i64(len(board.journal))


def _finish(board: Board, play: Play) -> None:
    board.play = None
    board.told = ""
    owner = board.players[play.seat]
    if not board.triggered:
        if not (play.card.copies or play.card.cue):
            board.last_special = play.card
        _put_away(board, play)
    elif board.fate != Zone.SPECIALS and play in owner.active:
        owner.active.remove(play)
        is_given = board.fate == Zone.HELD
        heir = board.players[board.leader] if is_given else owner
        zone = i64(Zone.PILE) if is_given else board.fate
        put(board, "spent", play.card, owner, Zone.SPECIALS, heir, zone)
    standing.drop_ended(board)
    if board.rules.face_up and board.moment:  # nobody goes out in the middle of a round
        for player in board.players if board.must_refill else []:
            draw_up_to(board, player, player.deck_size() - i64(player.played is not None))
        board.must_refill = False
    elif board.rules.face_up:
        endings.settle(board)


def _put_away(board: Board, play: Play) -> None:
    """In Top Raver it stays in the round (BT6). Only one with more to do is kept (BB9, BX12)."""
    card = play.card
    owner = board.players[play.seat]
    stays = False
    for each in board.standing:
        if each.play is play and each.effect.keeps_active(board.rules.face_up):
            stays = stays or not (card.end != Zone.BOOM_PILE and each.effect.duration.while_active)
    if stays and board.fate == Zone.SPECIALS:
        board.extras.pop()
        owner.active.append(play)
        journal.move(board, "lasts", card, owner, Zone.ROUND, owner, Zone.SPECIALS)
        return
    zone = card.end if board.fate == Zone.SPECIALS else board.fate
    if zone != Zone.BOOM_PILE or board.rules.face_up:
        put(board, "spent", board.extras.pop(), owner, Zone.ROUND, owner, zone)
