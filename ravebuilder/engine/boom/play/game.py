"""Both modes of Boom Ravers behind the shared state interface."""

from typing import Final, final

from mypy_extensions import i64

from ravebuilder.engine.boom.play import (
    battle,
    boom_score,
    display,
    endings,
    reactions,
    rounds,
    specials,
    top_raver,
)
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.moments import stop_at
from ravebuilder.engine.boom.play.secrets import deal_again
from ravebuilder.engine.boom.play.terms import FINISHER, Cap, Moment, Move, Phase, Stat
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, NOBODY, UNFINISHED, State

# What a finished game is counted under. STRIPPED_IN is followed by the round.
AT_THE_LIMIT: Final = "at_the_limit"
STRIPPED_IN: Final = "stripped_in:"
COMEBACK: Final = "comeback"
WON_BY_BOOM: Final = "won_by_boom:"  # followed by the winner's first card to win such a round
WON_BY_COLOURS: Final = "won_by_colours"


@final
class BoomGame(Board):
    def advance(self) -> None:
        """Play on, taking forced moves, until somebody has a choice or the game is over."""
        self.withdraw_offers()
        while self.result is None:
            self.steps += 1
            if self.steps > Cap.STEPS:
                self.finish(NOBODY, UNFINISHED)
            else:
                self._proceed()
            if len(self.actions) > 1:
                return
            if len(self.actions) > 0:
                forced = self.actions[0]
                self.withdraw_offers()
                self._perform(forced)
        self.actor = NOBODY

    def _proceed(self) -> None:
        phase = self.phase
        if self.play is not None:
            specials.resolve(self, self.play)
        elif self.boosted and self.pending:
            specials.begin_trigger(self)
        elif self.moment:
            reactions.offer(self)
        elif phase < Phase.COMPARE and self.rules.face_up:
            battle.proceed(self)
        elif phase < Phase.COMPARE:
            top_raver.proceed(self)
        elif phase == Phase.COMPARE and self.rules.interrupts and stop_at(self, Moment.REVEAL):
            return
        elif phase == Phase.COMPARE and self.stat != Stat.BOOM:
            rounds.compare(self)
        elif phase == Phase.COMPARE:
            boom_score.compare(self)
        elif phase == Phase.DEFEND:
            rounds.offer_defence(self)
        elif phase == Phase.PAY:
            rounds.take_payments(self)
        elif phase == Phase.KEEP:
            boom_score.offer_keeps(self)
        else:
            endings.close_round(self)

    def take(self, action: i64) -> None:
        self._perform(action)
        self.advance()

    def _perform(self, action: i64) -> None:
        move = action & MOVE_MASK
        index = action >> MOVE_BITS
        if self.play is not None:
            self.answers.append(action)
        elif self.moment:
            reactions.perform(self, move, index)
        elif self.phase < Phase.COMPARE and self.rules.face_up:
            battle.perform(self, move, index)
        elif self.phase < Phase.COMPARE:
            top_raver.call(self, move)
        elif move == Move.PAY:
            rounds.pay(self, index)
        elif move == Move.KEEP:
            boom_score.keep(self, self.cards[index])
        else:
            rounds.declare_defence(self, move == Move.DEFEND)

    def clone(self) -> "BoomGame":
        players = [player.clone() for player in self.players]
        twin = BoomGame(self.rules, self.cards, players, self.caller, self.rng.clone())
        twin.copy_progress(self)
        return twin

    def determinize(self, player: i64, rng: Rng) -> State:
        twin = self.clone()
        deal_again(twin, twin.players[player], rng)
        if twin.actor != player:  # their choices came from the cards they had
            twin.advance()
        return twin

    def view(self, player: i64) -> dict[str, object]:
        return display.view(self, player)

    def label(self, action: i64) -> str:
        return display.label(self, action)

    def outlook(self, player: i64) -> i64:
        """The player's share of the cards that are held."""
        held: i64 = 0
        for each in self.players:
            held += each.held()
        return 1000 * self.players[player].held() // max(held, 1)

    def features(self) -> list[str]:
        features = [AT_THE_LIMIT] if self.reached_limit else []
        if self.first_stripped:
            features.append(f"{STRIPPED_IN}{self.first_stripped}")
        result = self.result
        if result is not None and result.winner != NOBODY:
            winner = self.players[result.winner]
            features.append(self._how_won(winner, result.ending))
            if winner.fell_behind:  # BS10
                features.append(COMEBACK)
        return features

    def _how_won(self, winner: Player, ending: str) -> str:
        """By Boom Scores, if those rounds cost the losers more cards than all the others did."""
        if ending == FINISHER:
            return WON_BY_BOOM
        lost: i64 = 0
        lost_to_booms: i64 = 0
        for player in self.players:
            if player is not winner:
                lost += player.dealt - player.held()
                lost_to_booms -= player.boom_gain
        if 2 * lost_to_booms <= max(lost, 0):
            return WON_BY_COLOURS
        return WON_BY_BOOM + ("" if winner.boom_card is None else winner.boom_card.name)
