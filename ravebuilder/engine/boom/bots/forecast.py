"""The price of each way that a Battle Mode round can go, worked out without playing it.

A card is given by its place among a side's face-up cards, where one that is played comes last.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.clashes import (
    LOSS,
    TIE,
    WIN,
    chance_against_others,
    clash,
    who_picks,
)
from ravebuilder.engine.boom.bots.evaluator import WON, Evaluator, after_tie, blend
from ravebuilder.engine.boom.bots.sides import (
    Holding,
    Side,
    next_attacker,
    own_holding,
    rivals_holding,
)
from ravebuilder.engine.boom.bots.weights import Weights
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boomers, is_spared, may_call
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.scene import Scene
from ravebuilder.engine.boom.play.terms import SURE, Responder, Stat

HOPELESS: Final = 10  # the chance, in thousandths, of a player whose own Boom Score strips them
REMEMBERED: Final = 5  # the places on each side whose prices are kept
_UNKNOWN: Final = vec[i64]([-1] * (REMEMBERED * REMEMBERED * 3))


@final
@mypyc_attr(acyclic=True)
class Forecast:
    """For one player, against one rival's choice of card. Further rivals only win or lose."""

    def __init__(self, weights: Weights, board: Board, me: Player, rival: Player) -> None:
        self.evaluator = Evaluator(weights, board)
        self.board = board
        self.me = me
        self.rival = rival
        self.mine = own_holding(board, me, 1)
        self.theirs = rivals_holding(board, me, rival, 1)
        self.next = next_attacker(board)
        self._prices = _UNKNOWN[:]
        self._refuters = vec[i64]([0, 0, 0])  # the answer to try first, for each call

    def attack(self, place: i64, stat: i64, floor: i64) -> i64:
        """Its price, or any number up to `floor` if it is no more than that."""
        responder = who_picks(self.board, self.rival)
        answers: i64 = len(self.theirs.face_up)
        chance = self.chance(place, stat)
        lowest: i64 = WON
        highest: i64 = 0
        total: i64 = 0
        answer = self._refuters[stat]
        for _ in range(answers):
            price = self.meeting(place, answer, stat, chance)
            if price <= floor and responder == Responder.AFTER_CALL:
                self._refuters[stat] = answer
                return price
            answer = answer + 1 if answer + 1 < answers else i64(0)
            lowest = min(lowest, price)
            highest = max(highest, price)
            total += price
        if responder == Responder.BEFORE_CALL:
            return total // max(answers, 1)
        return lowest if responder == Responder.AFTER_CALL else highest

    def best_attack(self, floor: i64) -> i64:
        """The price of the best, or `floor`."""
        me = self.me
        for place in range(i64(len(me.battle_deck))):
            for stat in range(i64(3)):
                if _can_call(me, self.mine, me.battle_deck[place], stat):
                    floor = max(floor, self.attack(place, stat, floor))
        return floor

    def special(self, card: CardDef, without: i64) -> i64:
        """Of playing one that describes itself and then attacking, given the price `without` it.

        Its changes are made to the game itself, which is quicker than a copy, and then undone.
        """
        weights = self.evaluator.weights
        scene = Scene(self.board, self.me)
        bonus = weights.take * min(card.takes, self.rival.pile.size)
        is_spent = True
        for change in card.changes:
            if change.keeps_active(True):
                is_spent = False
                for player in scene.reached(change.whom):
                    benefit = weights.lasting * change.benefit(player) // SURE
                    bonus += benefit if player is self.me else -benefit
        bonus -= weights.special * i64(is_spent)
        forecast = self._having_played(card) if card.lift or card.gives_turn() else self
        true_changes = [player.changes for player in self.board.players]
        for change in card.changes:
            change.apply_to_all(scene)
        price = forecast.best_attack(without if bonus <= 0 else i64(0))
        for player in self.board.players:
            player.changes = true_changes[player.seat]
        return price + price * (WON - price) // WON * bonus // SURE

    def _having_played(self, card: CardDef) -> "Forecast":
        self._change_turns(card, 1)
        forecast = Forecast(self.evaluator.weights, self.board, self.me, self.rival)
        self._change_turns(card, -1)
        forecast.mine.goes_again = forecast.mine.goes_again and not card.gives_turn()
        forecast.mine.lift *= i64(not card.lift)
        return forecast

    def _change_turns(self, card: CardDef, sign: i64) -> None:
        self.me.extra_turns += sign * card.extra_turns
        for whom in card.missing_a_go:
            for player in Scene(self.board, self.me).reached(whom):
                player.missed_goes += sign

    def pledge(self, place: i64) -> i64:
        """Of a card that is picked before the call, against the attack that suits it least."""
        lowest: i64 = WON
        for other in range(i64(len(self.theirs.face_up))):
            for stat in range(i64(3)):
                if _can_call(self.rival, self.theirs, self.theirs.face_up[other], stat):
                    lowest = min(lowest, self.meeting(place, other, stat, SURE))
        return lowest

    def steer(self, other: i64) -> i64:
        """Of making the rival answer with that card."""
        places = range(len(self.mine.face_up))
        if self.me.played is not None:
            return self.meeting(places[-1], other, self.board.stat, SURE)
        return max([self.meeting(place, other, stat, SURE) for place in places for stat in (0, 1)])

    def answer(self, place: i64) -> i64:
        board = self.board
        attack = i64(len(self.theirs.face_up)) - 1
        if board.stat == Stat.BOOM:
            best = self.rival.standing(Stat.BOOM)
            for player in board.players:
                best = max(best, player.standing(Stat.BOOM))
            lead = self.me.strength(self.mine.face_up[place], Stat.BOOM) - best
            if lead <= 0 and best > self.rival.standing(Stat.BOOM):
                # It has been stopped, and a tie for highest would strip this player too (BS8).
                return self.after(place, attack, LOSS) * i64(lead < 0)
            return self.meeting(place, attack, Stat.BOOM, SURE)
        return self.meeting(place, attack, board.stat, self.chance(place, board.stat))

    def keep(self, card: CardDef) -> i64:
        """Of being stripped to that card."""
        holding = Holding(self.board, self.me, [card], [], 1)
        holding.held = holding.specials = holding.lift = 0
        holding.goes_again = False
        holding.wait = 1  # there is nothing to rearrange
        theirs = Side(self.theirs, i64(len(self.theirs.face_up)) - 1)
        won = self.theirs.face_up[-1:] + self.mine.face_up[::-1]
        pile = self.mine.pile.copy()
        (won if card in won else pile).remove(card)
        for each in won:
            theirs.win(each)
        for each in pile:
            theirs.own(each)
        price = self.evaluator.price(Side(holding), theirs, self.next is self.me)
        if card.booms and card.boom == theirs.guard and self.next is self.me:
            return max(price, blend(self.evaluator.after_last_tie(self.theirs, self.mine), price))
        return price

    def chance(self, place: i64, stat: i64) -> i64:
        """That the card beats the further rivals."""
        if self.theirs.rivals == 1:
            return SURE
        card = self.mine.face_up[place]
        return chance_against_others(self.board, stat, self.me, card, self.rival)

    def meeting(self, place: i64, other: i64, stat: i64, chance: i64) -> i64:
        card = self.mine.face_up[place]
        outcome = clash(self.board, stat, self.me, card, self.rival, self.theirs.face_up[other])
        price = self._price(place, other, stat, outcome if chance else i64(LOSS))
        if chance and chance < SURE:
            return (
                chance * price + (SURE - chance) * self._price(place, other, stat, LOSS)
            ) // SURE
        return price

    def _price(self, place: i64, other: i64, stat: i64, outcome: i64) -> i64:
        price = self.after(place, other, outcome)
        if stat != Stat.BOOM or is_spared(self.board, self.rival if outcome == WIN else self.me):
            return price
        is_mine = self.board.caller == self.me.seat
        chance: i64 = HOPELESS
        if outcome == TIE and self.theirs.rivals > 1:  # the others gain by it
            return blend(2 * HOPELESS, price)
        if outcome == TIE and is_mine:
            chance = self._after_tie(self.mine, place, self.theirs)
        elif outcome == TIE:
            chance = self._after_tie(self.theirs, other, self.mine)
        elif is_mine and outcome == WIN:
            chance = self._after_strike(self.mine, place, self.theirs)
        elif not is_mine and outcome == LOSS:
            chance = self._after_strike(self.theirs, other, self.mine)
        return blend(chance if is_mine else SURE - chance, price)

    def _after_tie(self, attacker: Holding, place: i64, defender: Holding) -> i64:
        evaluator = self.evaluator
        holds = evaluator.weights.tie
        if self.next.seat == self.board.caller:
            holds = SURE - holds
        elif not attacker.can_draw:
            holds = evaluator.last_card_holds(attacker.face_up[place].holds_alone)
        return after_tie(holds, attacker.survives_a_tie(), defender.survives_a_tie())

    def _after_strike(self, attacker: Holding, place: i64, victim: Holding) -> i64:
        side = Side(attacker, place)
        side.win(attacker.face_up[place])
        goes_again = self.next.seat == self.board.caller
        return self.evaluator.after_strike(side, Side(victim), side.guard, goes_again)

    def after(self, place: i64, other: i64, outcome: i64) -> i64:
        """A round in Pink or Blue. No Special that changes numbers for the round changes this."""
        if place >= REMEMBERED or other >= REMEMBERED:
            return self._work_out(place, other, outcome)
        key = (place * REMEMBERED + other) * 3 + outcome - LOSS
        if self._prices[key] < 0:
            self._prices[key] = self._work_out(place, other, outcome)
        return self._prices[key]

    def _work_out(self, place: i64, other: i64, outcome: i64) -> i64:
        board = self.board
        mine = Side(self.mine, place)
        theirs = Side(self.theirs, other)
        if outcome == TIE and not (mine.is_out() or theirs.is_out()):  # the next winner takes them
            share = self.evaluator.weights.next_round
            share = share if self.next is self.me else SURE - share
            won, lost = self.after(place, other, WIN), self.after(place, other, LOSS)
            return (share * won + (SURE - share) * lost) // SURE
        if outcome != TIE:
            winner = mine if outcome == WIN else theirs
            winner.win(self.mine.face_up[place])
            winner.win(self.theirs.face_up[other])
            winner.held += board.face_down + (self.theirs.rivals - 1) * i64(outcome == WIN)
            for depth in range(board.face_down, i64(len(board.boom_pile))):
                winner.win(board.boom_pile[depth])
        return self.evaluator.price(mine, theirs, self.next is self.me)


def _can_call(player: Player, holding: Holding, card: CardDef, stat: i64) -> bool:
    if stat != Stat.BOOM:
        return may_call(player, stat)
    can = holding.has_four or card.traits & boomers(player, player.battle_deck) != 0
    return can and holding.may_strike
