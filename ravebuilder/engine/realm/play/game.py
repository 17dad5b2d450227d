"""Rave Realm behind the shared state interface."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, NOBODY, UNFINISHED, State
from ravebuilder.engine.realm.play import activation, dance_off, display, jobs, turn, windows
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.events import next_trigger
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.settling import settle
from ravebuilder.engine.realm.play.terms import Cap, Move


@final
class RealmGame(Board):
    def advance(self) -> None:
        """Play on, taking forced moves, until somebody has a choice or the game is over."""
        self.withdraw_offers()
        while self.result is None:
            self.steps += 1
            if self.steps > Cap.STEPS:
                self.finish(NOBODY, UNFINISHED)
            elif self.unsettled or self.wounded:
                settle(self)
            elif self.job is not None:
                self.changes += 1
                jobs.work(self, self.job)
            elif len(self.triggers) > 0:
                self.job = next_trigger(self)
            elif self.window != NOBODY:
                windows.offer_plays(self)
            elif self.halts:
                return
            else:
                turn.proceed(self)
            if len(self.actions) > 1:
                return
            if len(self.actions) > 0:
                forced = self.actions[0]
                self.withdraw_offers()
                self._perform(forced)
        self.actor = NOBODY

    def take(self, action: i64) -> None:
        self._perform(action)
        self.advance()

    def _perform(self, action: i64) -> None:
        move = action & MOVE_MASK
        index = action >> MOVE_BITS
        if self.job is not None:
            jobs.decide(self, self.job, move, index)
        elif move == Move.PASS:
            windows.pass_window(self)
        elif move == Move.PLAY:
            windows.play_from_hand(self, index)
        elif move == Move.HEADLINE:
            windows.play_headliner(self)
        elif move == Move.ACTIVATE:
            activation.activate(self, index)
        elif move >= Move.LET_THROUGH:
            dance_off.declare_defence(self, move, index)
        elif move >= Move.HOLD:
            dance_off.declare_attack(self, move, index)
        else:
            turn.decide_mulligan(self, move)

    def clone(self) -> "RealmGame":
        twin = RealmGame(
            self.rules, self.cards, self.first.clone(), self.second.clone(), self.active
        )
        twin.copy_progress(self)
        return twin

    def determinize(self, player: i64, rng: Rng) -> State:
        twin = self.clone()
        _forget_the_order(twin.player(player), rng)
        rival = twin.opponent(player)
        _deal_again(rival, 0 if rival.shows_hand else len(rival.hand), rng)
        if twin.actor == rival.seat:  # their choices came from the hand they had
            twin.advance()
        return twin

    def blanked(self, seat: i64, rng: Rng) -> "RealmGame":
        """A clone in which both Queues and the other hand hold only cards that do nothing."""
        twin = self.clone()
        twin.triggered = False
        twin.first.blank_queue(rng)
        twin.second.blank_queue(rng)
        twin.opponent(seat).blank_hand()
        return twin

    def mulligans(self) -> list[int]:
        return [self.first.mulligans, self.second.mulligans]

    def view(self, player: i64) -> dict[str, object]:
        return display.view(self, player)

    def label(self, action: i64) -> str:
        return display.label(self, action)


def _forget_the_order(player: Player, rng: Rng) -> None:
    """Of the cards that the player has not seen. Sorted, so new draws owe nothing to true ones."""
    stop = len(player.queue) - player.on_top
    unseen = player.queue[player.on_bottom : stop]
    player.queue[player.on_bottom : stop] = sorted(unseen, key=lambda card: card.id)
    player.rng = rng.split()


def _deal_again(rival: Player, in_hand: i64, rng: Rng) -> None:
    """How many cards they have seen in their Queue is public, but not which."""
    on_top = rival.on_top
    on_bottom = rival.on_bottom
    for _ in range(in_hand):
        rival.queue.append(rival.release(0))
    rival.shuffle()
    _forget_the_order(rival, rng)
    for _ in range(in_hand):
        rival.draw_card()
    for _ in range(on_bottom):
        rival.put_on_bottom(rival.take_top())
    rival.turn_up(on_top)
