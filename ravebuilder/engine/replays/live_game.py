"""Resumes a person's game against bots, and plays it up to that person's next decision."""

import time
from dataclasses import asdict
from functools import cached_property
from typing import Any

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import Bot, State
from ravebuilder.engine.narration.events import Recording
from ravebuilder.engine.narration.prompter import END_TURN, PLAY_ON, Offer
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.replays.playback import bots_of, streams_of, thinking
from ravebuilder.engine.replays.recorder import Recorder
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.simulation.steps import Steps, run

PERSON = 0  # their seat
# After this long the bots pause until the next request. Pausing does not change their choices.
THINKING_SECONDS = 1.5
# The CPU time that slow cards may take for each part of a request: setting the game up again, one
# search by an expert, a run of moves that is not meant to pause, and recording every hand.
LONGEST_PART_SECONDS = 2.0

_WAITING = "The bots are playing.", [Offer(PLAY_ON, "Let the bots play on", "play_on")]
_TOO_SLOW = (
    f"These cards take over {LONGEST_PART_SECONDS:g} s to read and to bring to this point of the "
    "game. Nothing is lost: try again, since the cards that were read are kept. If that does not "
    "help, the game is too slow to play here, and can only be conceded."
)


class TooSlowError(RefusalError):
    pass


class LiveGame:
    """A game in progress.

    `progress` holds everyone's actions and the bots' random streams, so the game can be resumed
    without making a bot decide any move again.
    """

    def __init__(
        self,
        matchup: Matchup,
        first: int,
        progress: dict[str, Any] | None = None,
        recording: Recording | None = None,
    ) -> None:
        self.matchup, self.first = matchup, first
        self.actions: list[int] = list(progress["actions"]) if progress else []
        self.rngs = streams_of(matchup, first)
        try:
            state = run(self._setting_up(), LONGEST_PART_SECONDS)
        except TimeoutError:
            raise TooSlowError(_TOO_SLOW, "limit") from None
        if progress:
            self.rngs = [Rng(*words) for words in progress["streams"]]
            self.recorder = Recorder(matchup, state, PERSON, recording)
        else:
            self.recorder = Recorder.from_the_deal(matchup, first, PERSON)
        self.state = self.recorder.state

    def _setting_up(self) -> Steps[State]:
        yield from self.matchup.reading()
        state = self.matchup.table.deal(self.matchup.seed, self.first)
        for action in self.actions:
            state.apply(action)
            yield
        return state

    @property
    def progress(self) -> dict[str, Any]:
        return {"actions": self.actions, "streams": [[r.a, r.b, r.c, r.d] for r in self.rngs]}

    def _prompt_and_offers(self) -> tuple[str, list[Offer]]:
        if self.state.result is not None:
            return "", []
        return self.recorder.prompter.ask(self.state) if self.state.actor == PERSON else _WAITING

    def act(self, action: int, every_chance: bool = False) -> Recording:
        if action not in [offer.id for offer in self._prompt_and_offers()[1]]:
            raise RefusalError(f"{action} is not a legal action now.", "illegal_action", "action")
        if action >= 0:
            self._apply(action)
        return self.play_on(every_chance, ending_turn=action == END_TURN)

    def play_on(self, every_chance: bool = False, ending_turn: bool = False) -> Recording:
        """The recording up to the person's next decision, with the `prompt` and its `actions`."""
        state, narrator = self.state, self.recorder.narrator
        turn = narrator.board.get("turn")
        deadline = time.monotonic() + THINKING_SECONDS
        limit = time.thread_time() + LONGEST_PART_SECONDS
        while state.result is None and time.thread_time() < limit:
            ending_turn = ending_turn and narrator.look(state)["turn"] == turn
            if state.actor != PERSON:
                self._apply(self._bots_choice())
                if time.monotonic() > deadline and state.actor != PERSON and not ending_turn:
                    break
                continue
            action = self.recorder.prompter.needless(state, ending_turn)
            if action is None or (every_chance and not ending_turn):
                break
            self._apply(action)
        prompt, offers = self._prompt_and_offers()
        self.recorder.show((offer.seat, offer.card) for offer in offers)
        return self.recorder.pause() | {"prompt": prompt, "actions": list(map(asdict, offers))}

    @cached_property
    def _bots(self) -> list[Bot]:
        return bots_of(self.matchup)

    def _bots_choice(self) -> int:
        """A search cannot be kept for the next request, so the standard bot ends a slow one."""
        state, seat = self.state, self.state.actor
        try:
            return run(thinking(self._bots[seat], state, self.rngs[seat]), LONGEST_PART_SECONDS)
        except TimeoutError:
            del self._bots  # with the search that is half done
            return self.matchup.table.standard_bot(seat).choose(state, self.rngs[seat])

    def _apply(self, action: int) -> None:
        self.actions.append(action)
        self.recorder.apply(action)

    def with_open_hands(self) -> Recording:
        recorder = Recorder.from_the_deal(self.matchup, self.first)
        limit = time.thread_time() + LONGEST_PART_SECONDS
        for action in self.actions:
            if time.thread_time() > limit:
                recorder.skip_the_rest()
            recorder.apply(action)
        return recorder.pause()
