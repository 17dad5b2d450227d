"""Which Special the standard bot plays, and how it answers what a Special asks."""

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import Stakes, best_expected
from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.bots.reactions import cost_of, gain_in_round
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import Effect
from ravebuilder.engine.boom.play.effects.control import Either, Question
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.specials import scene_of
from ravebuilder.engine.boom.play.terms import Move, Phase
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK


def best_special(board: Board, me: Player) -> i64:
    """The action, or -1."""
    stakes = Stakes(board, me)
    before = best_expected(board, me, stakes)
    best: i64 = -1
    best_gain: i64 = 0
    for action in board.actions:
        if action & MOVE_MASK == Move.SPECIAL:
            card = me.row[action >> MOVE_BITS]
            for effects in card.ways:
                scene = Scene(board, me)
                gain = _gain(scene, effects, stakes, before) - cost_of(card, scene.wins)
                if gain > best_gain:
                    best = action
                    best_gain = gain
    return best


def _gain(scene: Scene, effects: list[Effect], stakes: Stakes, before: i64) -> i64:
    """In thousandths of a card."""
    after = before
    for effect in effects:
        if effect.foresees:
            after = _expected_with(scene, effects, stakes, before)
            break
    scene.wins = after > 0
    scene.foreseen = True
    return scene.worth(effects) + after - before


def _expected_with(scene: Scene, effects: list[Effect], stakes: Stakes, before: i64) -> i64:
    """The changes are tried on the face-up cards, and then put back."""
    players = scene.board.players
    for player in players:
        player.true_changes = player.changes
    scene.foresee(effects)
    after = before
    for player in players:
        if player.changes is not player.true_changes:
            after = best_expected(scene.board, scene.owner, stakes)
            break
    for player in players:
        player.changes = player.true_changes
    return after


def best_answer(odds: Odds, board: Board) -> i64:
    question = board.agenda[-1]
    assert isinstance(question, Question)
    best = board.actions[0]
    best_rating: i64 = -(1 << 60)
    for action in board.actions:
        scene = scene_of(board)
        if not isinstance(question, Either) or question.is_theirs:
            rating = question.rating(scene, action)
        elif board.moment:
            rating = gain_in_round(odds, scene, question.options[action >> MOVE_BITS])
        elif board.phase == Phase.TURN:
            stakes = Stakes(board, scene.owner)
            before = best_expected(board, scene.owner, stakes)
            rating = _gain(scene, question.options[action >> MOVE_BITS], stakes, before)
        else:
            rating = question.rating(scene, action)
        if rating > best_rating:
            best = action
            best_rating = rating
    return best
