"""What the standard bot does with its Battle Mode turn: rearrange, play a Special, attack."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.clashes import Opposition, boom_threat, key_boom_score
from ravebuilder.engine.boom.bots.lineup import Lineup
from ravebuilder.engine.boom.bots.odds import SURE, Odds, best_target, boom_prize
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef, Effect
from ravebuilder.engine.boom.play.specials import reaches
from ravebuilder.engine.boom.play.terms import Move, Op, Stat, Twist, Whom
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK

NOTHING: Final = -1
CLEARLY_BETTER: Final = 300


def choose_in_turn(odds: Odds, board: Board, me: Player) -> i64:
    action = _best_swap(odds, board, me)
    if action == NOTHING and me.row:
        action = _best_special(board, me)
    if action != NOTHING:
        return action
    return Move.READY if board.actions[0] == Move.READY else best_attack(odds, board, me)


@final
@mypyc_attr(acyclic=True)
class Stakes:
    """What an attack can win or lose, in cards."""

    def __init__(self, board: Board, me: Player) -> None:
        self.round: i64 = len(board.boom_pile)
        for rival in board.players:
            if rival is not me and not rival.out:
                self.round += 1 if rival.held() > 1 else 2  # knocking out is worth more
        self.boom_won = boom_prize(board, me)
        self.boom_lost = me.held() - 1

    def expected(self, chance: i64, stat: i64) -> i64:
        """In thousandths of a card."""
        if stat == Stat.BOOM:
            return chance * self.boom_won - (SURE - chance) * self.boom_lost
        return chance * self.round - (SURE - chance)


def best_attack(odds: Odds, board: Board, me: Player) -> i64:
    """The most cards expected and, between equals, the weakest card that does the job."""
    stakes = Stakes(board, me)
    opposition = Opposition(board, me)
    key = key_boom_score(board, me)
    best = board.actions[0]
    best_gain: i64 = -(1 << 40)
    for action in board.actions:
        stat = action & MOVE_MASK
        if stat > Move.BOOM_SCORE:
            break
        card = me.battle_deck[action >> MOVE_BITS]
        gain = stakes.expected(opposition.chance(board, me, card, stat), stat)
        gain -= odds.worth(card) // 8
        if stat != Stat.BOOM:  # the dearer a card that it takes to beat this one, the better
            gain += odds.rank(card, 1 - stat) // 16
            gain -= SURE * stakes.boom_lost // 2 if me.value(card, Stat.BOOM) == key else i64(0)
        if gain > best_gain:
            best = action
            best_gain = gain
    return best


def _best_swap(odds: Odds, board: Board, me: Player) -> i64:
    if board.actions[-1] & MOVE_MASK != Move.PUT_AWAY:
        return NOTHING
    lineup = Lineup(odds, board, me)
    worst: i64 = 0
    for depth in range(me.pile.size):
        card = me.pile.at(depth)
        if not card.special:
            worst = max(worst, lineup.worth(card) - CLEARLY_BETTER)
    swap: i64 = NOTHING
    for action in board.actions:
        if action & MOVE_MASK == Move.PUT_AWAY:
            worth = lineup.worth(me.battle_deck[action >> MOVE_BITS])
            if worth < worst:
                swap = action
                worst = worth
    return swap


def _best_special(board: Board, me: Player) -> i64:
    stakes = Stakes(board, me)
    before = _best_expected(board, me, stakes)
    best: i64 = NOTHING
    best_gain: i64 = 0
    for action in board.actions:
        if action & MOVE_MASK == Move.SPECIAL:
            card = me.row[action >> MOVE_BITS]
            after = _expected_with(board, me, card, stakes, before)
            # A spent Special goes to whoever wins the round.
            spent = i64(0) if card.lasts or after > 0 else i64(SURE)
            if card.burns:  # it is lost, but no rival gains it
                spent = SURE // 2
            gain = _lasting_gain(board, me, card, after) + after - before - spent
            if gain > best_gain:
                best = action
                best_gain = gain
    return best


def _lasting_gain(board: Board, me: Player, card: CardDef, expected: i64) -> i64:
    """In thousandths of a card, apart from what the Special does for this round."""
    gain: i64 = 0
    for effect in card.effects:
        sign: i64 = i64(1) if effect.whom == Whom.YOU else i64(-1)
        if effect.op == Op.EXTRA_TURN:
            gain += SURE // 2
        elif effect.op == Op.MISS_A_GO:
            gain -= sign * SURE // 2
        elif effect.op == Op.STEAL:
            gain += SURE * min(effect.amount, _largest_rival_pile(board, me))
        elif effect.op == Op.TAKE_BOOM_PILE:
            gain += SURE * i64(len(board.boom_pile))
        elif effect.op == Op.BURN:
            gain += _burning_gain(board, me)
        elif effect.op == Op.REVERSE:
            gain += _reversing_gain(board, me)
        elif effect.op == Op.TWIST and effect.amount == Twist.KEEPS_CARD:
            gain += 5 * SURE // 4 if expected <= 0 else 0  # a battle card is worth more than this
        elif effect.op == Op.TWIST:
            gain += sign * SURE // 2 if effect.lasting and effect.whom != Whom.EVERYONE else 0
        elif effect.lasting:
            gain += sign * (effect.pink + effect.blue + effect.boom) * 50
    return gain


def _burning_gain(board: Board, me: Player) -> i64:
    gain: i64 = 0
    for rival in board.players:
        if rival is not me and (rival.active or rival.row):
            gain = max(gain, 2 * SURE if rival.active else SURE)
    return gain


def _reversing_gain(board: Board, me: Player) -> i64:
    """It keeps the more dangerous neighbour waiting."""
    left = boom_threat(board, board.players[board.next_in(me.seat)])
    right = boom_threat(board, board.players[board.previous_in(me.seat)])
    return i64(SURE // 2) if (right > left if board.reversed else left > right) else i64(0)


def _largest_rival_pile(board: Board, me: Player) -> i64:
    largest: i64 = 0
    for rival in board.players:
        if rival is not me:
            largest = max(largest, rival.pile.size)
    return largest


def _best_expected(board: Board, me: Player, stakes: Stakes) -> i64:
    best: i64 = -SURE
    opposition = Opposition(board, me)
    strike = boom_threat(board, me)
    for card in me.battle_deck:
        for stat in range(i64(3) if me.value(card, Stat.BOOM) == strike else i64(2)):
            best = max(best, stakes.expected(opposition.chance(board, me, card, stat), stat))
    return best


def _expected_with(board: Board, me: Player, card: CardDef, stakes: Stakes, before: i64) -> i64:
    """Once the Special has changed the face-up numbers. They are put back afterwards."""
    tried: list[tuple[Effect, Player]] = []
    for effect in card.effects:
        if effect.op == Op.BOOST or effect.op == Op.SWAP or effect.op == Op.TWIST:
            for player in board.players:
                if _would_reach(board, me, effect, player):
                    tried.append((effect, player))
    if not tried:
        return before
    twists = [player.twists for player in board.players]
    for effect, player in tried:
        if effect.op == Op.BOOST:
            player.boosts.append(effect)
        elif effect.op == Op.SWAP:
            player.swapped = not player.swapped
        else:
            player.twists |= effect.amount
    expected = _best_expected(board, me, stakes)
    for effect, player in tried:
        player.twists = twists[player.seat]
        if effect.op == Op.BOOST:
            player.boosts.pop()
        elif effect.op == Op.SWAP:
            player.swapped = not player.swapped
    return expected


def _would_reach(board: Board, me: Player, effect: Effect, player: Player) -> bool:
    if effect.whom == Whom.AN_OPPONENT:
        return player is best_target(board, me, effect)
    return reaches(board, me, effect, player)
