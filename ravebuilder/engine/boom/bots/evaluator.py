"""The one price of a Battle Mode position: a side's chance of winning, out of WON.

Its merits give the chance in a quiet game. To that is added what the side that attacks next can
gain by a Boom Score, and from it is taken what the other then can.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.sides import Holding, Side, own_holding, rivals_holding
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.standing import lasting_benefit
from ravebuilder.engine.boom.play.terms import SURE, Cap
from ravebuilder.engine.core.state import NOBODY

WON: Final = SURE * SURE
LATE_ROUNDS: Final = 24  # this far before the round limit, the weight `late` counts by half


@final
@mypyc_attr(acyclic=True)
class Evaluator:
    def __init__(self, weights: Weights, board: Board) -> None:
        self.weights = weights
        last = board.final_round or board.rules.round_limit or i64(Cap.ROUNDS)
        left = max(last - board.rounds, 1)
        self.cards = weights.cards + weights.late * LATE_ROUNDS // (left + LATE_ROUNDS)

    def price(self, mine: Side, theirs: Side, is_my_turn: bool, bonus: i64 = 0) -> i64:
        if mine.is_out() or theirs.is_out():
            return i64(0) if mine.is_out() else i64(WON)
        mover, waiter = (mine, theirs) if is_my_turn else (theirs, mine)
        colours = i64(mover.pink > waiter.pink) + i64(mover.blue > waiter.blue)
        if colours and waiter.has_one_card():  # which is about to be beaten
            return i64(WON - SURE) if is_my_turn else i64(SURE)
        odds = self._lead(mover, waiter, colours) + (bonus if is_my_turn else -bonus)
        chance = WON // 2 + WON // 2 * odds // (max(odds, -odds) + 2 * SURE)
        rivals = theirs.holding.rivals
        if rivals > 1:
            mine_alone = chance if is_my_turn else WON - chance
            shared = WON * mine_alone // (mine_alone + rivals * (WON - mine_alone))
            chance = shared if is_my_turn else WON - shared
        chance -= self._gain(waiter, mover, WON - chance, 1) * self.weights.threat // SURE
        chance += self._gain(mover, waiter, chance, 0)
        return chance if is_my_turn else WON - chance

    def _lead(self, mover: Side, waiter: Side, colours: i64) -> i64:
        """In thousandths of the log-odds. The mover has the best card in that many colours."""
        weights = self.weights
        lead = weights.turn + self._merit(mover, waiter, 1) - self._merit(waiter, mover, 0)
        lead += self.cards * (mover.held - waiter.held) // (mover.held + waiter.held + 1)
        lead += _share(weights.worth, mover.worth, waiter.worth)
        lead += _share(weights.stars, mover.stars, waiter.stars)
        lead += _share(weights.danger, mover.danger, waiter.danger)
        if not colours:
            return lead + weights.doomed * i64(mover.has_one_card())
        return lead + weights.leads_one + weights.leads_both * i64(colours > 1)

    def _merit(self, side: Side, rival: Side, moves_first: i64) -> i64:
        weights = self.weights
        face_up = side.shown_worth + side.draws() * side.holding.mean_worth
        merit = face_up * (weights.face_up if side.wait else weights.face_up_due)
        merit += weights.best_face_up * (side.pink + side.blue)
        merit += (weights.few * SURE + weights.mean_worth * side.worth) // max(side.held, 1)
        merit //= SURE
        merit += weights.wait * side.wait if side.wait else weights.due
        merit += weights.special * side.holding.specials
        merit += weights.top * i64(side.top > rival.top)
        merit += weights.guard * i64(side.guard > rival.guard)
        merit += weights.matching * i64(side.matches(1))
        is_open = i64(side.king > rival.guard)
        if side.king > rival.king:
            merit += weights.king + weights.king_face_up * i64(side.striker == side.king)
            if side.king > rival.top:
                return merit + weights.king_alone
            is_first = i64(side.wait < rival.wait + moves_first)
            return merit + is_open * (weights.king_open + weights.king_first * is_first)
        if side.king >= 0 and side.top > rival.king:
            return merit + weights.covered + weights.covered_open * is_open
        return merit + weights.open * is_open

    def _gain(self, side: Side, rival: Side, quiet: i64, later: i64) -> i64:
        """By a Boom Score, over the quiet game. `later` is 1 if the rival has a turn first."""
        holding = side.holding
        guard = rival.top if later and not rival.wait else rival.guard
        if side.top + holding.lift <= guard or not holding.may_strike or rival.holding.is_proof:
            return 0
        gain = self._gain_with(side, rival, quiet, later, guard, 0)
        if holding.lift:
            gain = max(gain, self._gain_with(side, rival, quiet, later, guard, holding.lift))
        return gain

    def _gain_with(
        self, side: Side, rival: Side, quiet: i64, later: i64, guard: i64, lift: i64
    ) -> i64:
        """The best attack that the side has, can rearrange into, or may draw."""
        holding = side.holding
        beats = max(guard - lift, -1)
        chance: i64 = SURE
        score = side.striker if side.wait else side.king
        cover = side.guard if side.wait else side.top
        if score == cover and holding.can_draw:  # the same card, which goes under the pile
            cover = side.second
        if score <= beats:
            score = side.guard if side.wait else holding.four
            second = side.second if side.wait else holding.four_second
            draws = side.draws() + later
            if score > beats and (not side.wait or side.matches(0) or holding.has_four):
                cover = score if second > beats else second
            elif holding.king > beats:
                score = holding.king
                cover = side.guard
                chance = holding.chance_of(holding.strikers(beats), draws)
            elif score > beats and side.matches(1):
                cover = score if second > beats else second
                chance = holding.chance_of(holding.mates(side.category), 1)
            else:
                return 0
        guards = rival.holding.guards(score + lift)
        chance = chance * (SURE - rival.holding.chance_of(guards, rival.draws() + later)) // SURE
        goes_again = holding.goes_again and not lift  # only one Special is played in a turn
        after = blend(self.after_strike(side, rival, cover, goes_again), quiet)
        return max(after - quiet, 0) * chance // SURE

    def after_strike(self, side: Side, victim: Side, cover: i64, goes_again: bool) -> i64:
        """The chance of winning, in thousandths. The victim keeps their highest Boom Card (BS10).

        `cover` is the highest Boom Score that the attacker still has face up. Between equal Boom
        Cards the attacker is struck back, and then has to strike into a tie.
        """
        weights = self.weights
        king = victim.king
        if goes_again or king < cover or king < 0:
            return weights.safe
        if side.king > king:
            can_be_stopped = max(side.top, victim.top + 1) > side.king or side.holding.has_twin
            unguarded = weights.regained if can_be_stopped else weights.safe
        elif cover == king:
            unguarded = SURE - self.after_last_tie(side.holding, victim.holding)
        elif side.king == king or victim.holding.has_twin:
            unguarded = self.after_last_tie(side.holding, victim.holding)
        else:
            unguarded = weights.struck_back
        guarded = side.holding.chance_of(side.holding.guards(king), 1)
        return (guarded * weights.safe + (SURE - guarded) * unguarded) // SURE

    def after_last_tie(self, attacker: Holding, victim: Holding) -> i64:
        """For whoever has only such a Boom Card as the victim's, and ties with all the rest."""
        rival_stays = (attacker.survives_a_tie() + victim.survives_a_tie()) // 2
        return after_tie(self.last_card_holds(victim.holds_alone), SURE, rival_stays)

    def last_card_holds(self, holds_alone: i64) -> i64:
        return self.weights.last_tie + (SURE - self.weights.last_tie) * holds_alone // SURE


def after_tie(holds: i64, stays: i64, rival_stays: i64) -> i64:
    """The attacker's chance when each keeps one card (BS8), and is out if that is a Special.

    Otherwise the next round takes everything, and `holds` is the chance of winning it.
    """
    against_a_card = stays * holds // SURE
    against_a_special = (SURE + stays) // 2  # two Specials draw
    return (rival_stays * against_a_card + (SURE - rival_stays) * against_a_special) // SURE


def _share(weight: i64, mine: i64, theirs: i64) -> i64:
    return weight * (mine - theirs) // (mine + theirs + SURE)


def blend(chance: i64, quiet: i64) -> i64:
    """A Boom Score's chance, with a little of the quiet game's to choose between equals."""
    return (15 * SURE * chance + quiet) // 16


def price_of(weights: Weights, board: Board, me: Player) -> i64:
    """Of a game as it stands. Cards that have been played count as face up."""
    result = board.result
    if result is not None:
        return i64(WON // 2) if result.winner == NOBODY else WON * i64(result.winner == me.seat)
    if me.out:
        return 0
    is_my_turn = board.caller == me.seat
    rival = board.players[board.next_to_play(me.seat) if is_my_turn else board.caller]
    mine = Side(own_holding(board, me, i64(not is_my_turn)))
    theirs = Side(rivals_holding(board, me, rival, i64(is_my_turn)))
    bonus = weights.lasting * lasting_benefit(board, me) // SURE
    return Evaluator(weights, board).price(mine, theirs, is_my_turn, bonus)
