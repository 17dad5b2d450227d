"""Whether the standard bot reacts, in a round that is under way."""

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import answer_margin, best_of_rivals
from ravebuilder.engine.boom.bots.odds import Odds, boom_prize
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import is_spared
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import SURE, Moment, Move, Stat, Twist, Zone
from ravebuilder.engine.core.state import MOVE_BITS


def best_reaction(odds: Odds, board: Board, me: Player) -> i64:
    best: i64 = Move.READY
    best_gain: i64 = 0
    for action in board.actions:
        if action != Move.READY:
            card = me.row[action >> MOVE_BITS]
            for effects in card.ways:
                scene = Scene(board, me)
                gain = gain_in_round(odds, scene, effects) - cost_of(card, scene.wins)
                if gain > best_gain:
                    best = action
                    best_gain = gain
    return best


def cost_of(card: CardDef, wins: bool) -> i64:
    """One that burns is lost, but no rival gains it. Most go to whoever wins the round."""
    if card.end != Zone.BOOM_PILE:
        return SURE // 2 * i64(card.end == Zone.BURNED)
    return SURE * i64(not card.lasts and not wins)


def gain_in_round(odds: Odds, scene: Scene, effects: list[Effect]) -> i64:
    """In thousandths of a card. The changes are tried, and then put back."""
    board = scene.board
    stat = board.stat
    for player in board.players:
        player.true_changes = player.changes
    before = _expected(odds, board, scene.owner, stat)
    scene.foresee(effects)
    after = _expected(odds, board, scene.owner, stat)
    board.stat = stat
    for player in board.players:
        player.changes = player.true_changes
    scene.wins = after > 0
    scene.foreseen = True
    return scene.worth(effects) + after - before


def _expected(odds: Odds, board: Board, me: Player, called: i64) -> i64:
    if board.moment == Moment.SPECIAL or board.sits_out(me):
        return 0
    chance = _chance(odds, board, me, called)
    prize = i64(len(board.boom_pile) + len(board.players))
    loss: i64 = 1
    if board.stat == Stat.BOOM:
        prize = boom_prize(board, me)
        loss = i64(1) if is_spared(board, me) else me.held()
    elif (me.defending or me.owes) and not me.has(Twist.FREE_DEFEND):
        loss += board.rules.stake
    return chance * prize - (SURE - chance) * loss


def _chance(odds: Odds, board: Board, me: Player, called: i64) -> i64:
    if board.moment == Moment.RESULT:
        return SURE * i64(board.leader == me.seat)
    played = me.played
    cards = me.battle_deck if played is None else [played]
    if board.rules.face_up:
        to_beat = best_of_rivals(board, me)
        return SURE * i64(any(answer_margin(board, me, card, to_beat) > 0 for card in cards))
    cards = cards or me.pile.cards()[:1]
    if not cards:
        return 0
    # In Top Raver a rival's card is only the number that they have announced.
    stat = 1 - called if board.moment == Moment.DEFEND else board.stat
    chance: i64 = SURE
    for rival in board.players:
        if rival is me or rival.out:
            continue
        if rival.played is None or stat != called or rival.changes is not rival.true_changes:
            chance = min(chance, odds.chance(me, cards[0], stat))
        elif rival.standing(stat) >= me.strength(cards[0], stat):
            return 0
    return chance
