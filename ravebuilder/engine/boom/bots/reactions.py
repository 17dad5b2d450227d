"""Whether the standard bot reacts, in a round that is under way."""

from mypy_extensions import i64

from ravebuilder.engine.boom.bots.clashes import (
    Opposition,
    Stakes,
    answer_margin,
    best_of_rivals,
    key_boom_score,
)
from ravebuilder.engine.boom.bots.odds import Odds, boom_prize
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boom_threat, is_spared, may_call
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.secrets import only_announced
from ravebuilder.engine.boom.play.specials import is_allowed
from ravebuilder.engine.boom.play.terms import (
    SURE,
    Event,
    Moment,
    Move,
    Responder,
    Stat,
    Twist,
    Zone,
)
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


def can_turn_a_defend(odds: Odds, board: Board, me: Player) -> bool:
    """Whether a reaction in the row makes it worth declaring one."""
    can = False
    for card in me.row:
        if card.cue & Event.DEFEND and is_allowed(board, card):
            called = me.called
            me.called = board.stat
            me.defending = True
            board.moment = Moment.DEFEND
            for effects in card.ways:
                scene = Scene(board, me)
                gain = gain_in_round(odds, scene, effects)
                can = can or (scene.wins and gain > cost_of(card, True))
            board.moment = 0
            me.defending = False
            me.called = called
    return can


def cost_of(card: CardDef, wins: bool) -> i64:
    """One that burns is lost, but no rival gains it. Most go to whoever wins the round."""
    if card.end != Zone.BOOM_PILE:
        return SURE // 2 * i64(card.end == Zone.BURNED)
    return SURE * i64(not card.lasts and not wins)


def gain_in_round(odds: Odds, scene: Scene, effects: list[Effect]) -> i64:
    """In thousandths of a card. The changes are tried, and then put back."""
    board = scene.board
    stat = board.stat
    played = scene.owner.played
    for player in board.players:
        player.true_changes = player.changes
    before = _expected(odds, board, scene.owner, stat)
    scene.foresee(effects)
    if not scene.replayed:
        after = _expected(odds, board, scene.owner, stat)
    elif board.rules.face_up:
        after = before if _repeats(board) else _with_any_cards(board, scene.owner)
    else:
        after = _with_the_same_cards(odds, board, scene.owner, before)
    board.stat = stat
    scene.owner.played = played
    for player in board.players:
        player.changes = player.true_changes
    scene.wins = after > 0
    scene.foreseen = True
    return scene.worth(effects) + after - before


def _expected(odds: Odds, board: Board, me: Player, called: i64) -> i64:
    if board.moment == Moment.SPECIAL or board.sits_out(me):
        return 0
    return _at_stake(board, me, _chance(odds, board, me, called))


def _at_stake(board: Board, me: Player, chance: i64) -> i64:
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
    cards = me.playable() if played is None else [played]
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


def _is_changed(board: Board) -> bool:
    """By what is being tried."""
    return any(player.changes is not player.true_changes for player in board.players)


def _repeats(board: Board) -> bool:
    """Cards that are picked before the call would be picked again."""
    return board.rules.responder == Responder.BEFORE_CALL and not _is_changed(board)


def _with_the_same_cards(odds: Odds, board: Board, me: Player, before: i64) -> i64:
    """A replay in Top Raver, where only the call or a number can change."""
    caller = board.players[board.caller]
    called = board.stat
    card = me.played
    if called == Stat.BOOM or card is None:
        return i64(-SURE) if caller.has(Twist.NO_BOOM) else before
    is_open = not only_announced(board)
    if not may_call(caller, called) or (me is caller and is_open and not _is_changed(board)):
        board.stat = 1 - called
    elif not _is_changed(board):
        return before
    if is_open:
        return _at_stake(board, me, SURE * i64(answer_margin(board, me, card, -1) > 0))
    return _expected(odds, board, me, called)


def _with_any_cards(board: Board, me: Player) -> i64:
    """A replay in Battle Mode: the worst of the attacker's best attacks. The cards are put back."""
    played = [player.played for player in board.players]
    for player in board.players:
        card = player.played
        if card is not None:
            player.battle_deck.append(card)
        player.played = None
    expected = _against_the_best_attack(board, me, board.players[board.caller])
    for player in board.players:
        player.played = played[player.seat]
        if player.played is not None:
            player.battle_deck.pop()
    return expected


def _against_the_best_attack(board: Board, me: Player, attacker: Player) -> i64:
    stakes = Stakes(board, attacker)
    opposition = Opposition(board, attacker)
    strike = boom_threat(board, attacker)
    key = key_boom_score(board, me)
    spare = [card for card in me.playable() if me.value(card, Stat.BOOM) != key]
    best: i64 = -(1 << 40)
    worst: i64 = 0
    for card in attacker.playable():
        attacker.played = card
        for stat in range(i64(3) if attacker.value(card, Stat.BOOM) == strike else i64(2)):
            if stat != Stat.BOOM and not may_call(attacker, stat):
                continue
            board.stat = stat
            chance = opposition.chance(board, attacker, card, stat)
            theirs = stakes.expected(chance, stat)
            mine = me.playable() if stat == Stat.BOOM else spare
            if me is attacker:
                theirs = _at_stake(board, me, chance * i64(card in mine))
                expected = theirs
            else:
                wins = any(answer_margin(board, me, each, -1) > 0 for each in mine)
                expected = _at_stake(board, me, (SURE - chance) * i64(wins))
            if theirs > best or (theirs == best and expected < worst):
                best = theirs
                worst = expected
    return worst
