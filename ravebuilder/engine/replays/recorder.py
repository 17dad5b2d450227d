"""Applies a game's actions, and writes down what one viewer sees happen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ravebuilder.engine.boom.narration.narrator import BoomNarrator
from ravebuilder.engine.boom.narration.prompter import BoomPrompter
from ravebuilder.engine.core.state import DRAW, NOBODY, State
from ravebuilder.engine.formats import BOOM_RAVERS, RAVE_REALM
from ravebuilder.engine.legality.decklist import PrintedCard
from ravebuilder.engine.narration.events import FORMAT, Board, Event, Recording, changes
from ravebuilder.engine.narration.narrator import Narrator, Telling
from ravebuilder.engine.narration.prompter import Prompter
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.realm.narration.narrator import RealmNarrator
from ravebuilder.engine.realm.narration.prompter import RealmPrompter
from ravebuilder.engine.replays.slow_motion import narrate
from ravebuilder.engine.simulation.matchup import Matchup

MOST_EVENTS = 5000
# Past that limit, each of a person's moves may still add this many events.
_FEWEST_NEW_EVENTS = 40

_VOICES: dict[str, tuple[type[Narrator], type[Prompter]]] = {
    RAVE_REALM.slug: (RealmNarrator, RealmPrompter),
    BOOM_RAVERS.slug: (BoomNarrator, BoomPrompter),
}


def seat_names(matchup: Matchup) -> list[str]:
    if matchup.format.is_dealt_out:
        return [f"Seat {seat + 1}" for seat in range(len(matchup.bots))]
    names = [each.name for each in matchup.contenders]
    uses = Counter(names)
    return [name if uses[name] == 1 else f"{name} {n}" for n, name in enumerate(names, 1)]


@lru_cache(1000)
def _face(card: PrintedCard) -> dict[str, Any]:
    """The card as JSON. Recordings share the result, so never change it."""
    return card.to_json()


class Recorder:
    """The viewer is a seat, or NOBODY for an onlooker who is shown every hand."""

    def __init__(
        self,
        matchup: Matchup,
        state: State,
        viewer: int = NOBODY,
        so_far: Recording | None = None,
        journal: Sequence[object] = (),
    ) -> None:
        self.matchup, self.state = matchup, state
        self.decks = [{card.name: card for card, _ in deck.known} for deck in matchup.decks]
        self.cards = {name: card for deck in reversed(self.decks) for name, card in deck.items()}
        self._unread = matchup.format.game.unread_among(matchup.cards)
        narrator, prompter = _VOICES[matchup.format.game.slug]
        texts = {name: card.rules_text for name, card in self.cards.items()}
        self.narrator = narrator(seat_names(matchup), viewer, texts)
        self.prompter = prompter(self.narrator)
        self.narrator.board = self.narrator.look(state)
        self._shown: Board = self.narrator.board if so_far else {}
        self.recording = so_far or self._empty_recording()
        self.events: list[Event] = self.recording["events"]
        self._room = max(MOST_EVENTS, len(self.events) + _FEWEST_NEW_EVENTS)
        self._skipped = 0
        if viewer == NOBODY:
            self.show((seat, name) for seat, deck in enumerate(self.decks) for name in deck)
        if not so_far:
            self.narrator.journal += journal
            self._write(self.narrator.opening())

    @classmethod
    def from_the_deal(cls, matchup: Matchup, game: int, viewer: int = NOBODY) -> "Recorder":
        journal: list[object] = []
        state = matchup.table.deal(matchup.seed, game, None, journal)
        return cls(matchup, state, viewer, journal=journal)

    def _empty_recording(self) -> Recording:
        viewer = self.narrator.viewer
        return {
            "format": FORMAT,
            "game": self.matchup.format.game.slug,
            "seats": self.narrator.names,
            "viewer": None if viewer == NOBODY else viewer,
            "cards": {},
            "not_simulated": {},
            "events": [],
            "result": None,
        }

    def apply(self, action: int) -> None:
        if len(self.events) >= self._room:
            self._skipped += 1
            self.state.apply(action)
            return
        for telling in narrate(self.narrator, self.state, action):
            self._write(telling)

    def skip_the_rest(self) -> None:
        self._room = 0

    def pause(self) -> Recording:
        """The recording, with the board as it stands now, and the ending if there is one."""
        board = self.narrator.look(self.state)
        if self._skipped:
            left_out = f"The game is too long to keep whole: {counted(self._skipped, 'move')}"
            self._write(Telling(board, [f"{left_out} went by here."]))
        result = self.state.result
        if result is None:
            if board != self._shown:
                self._write(Telling(board, []))
            return self.recording
        game = self.matchup.format.game
        after = f"after {counted(result.length, game.length_unit)}"
        if result.winner != NOBODY:
            words = (
                f"{self.narrator.names[result.winner]} won {after}: {game.endings[result.ending]}."
            )
        else:
            words = f"{'A draw' if result.ending == DRAW else 'Stopped unfinished'} {after}."
        self._write(Telling(board, []))
        winner = None if result.winner == NOBODY else result.winner
        end(self.recording, result.ending, words, winner, result.length)
        return self.recording

    def _write(self, telling: Telling) -> None:
        event: Event = {"says": telling.says, "changes": changes(self._shown, telling.board)}
        if telling.title:
            event["title"] = telling.title
        if telling.seat is not None:
            event["seat"] = telling.seat
        self._shown = telling.board
        self.events.append(event)
        if self.narrator.viewer != NOBODY:
            self.show(self.narrator.cards_in(telling.board))

    def show(self, cards: Iterable[tuple[Any, str | None]]) -> None:
        """Add these cards to the recording. If two share a name, the later's key has its seat."""
        faces = self.recording["cards"]
        for seat, name in cards:
            if name in self.cards:  # a created token has no card
                card = self.decks[seat % len(self.decks)].get(name, self.cards[name])
                key = name if card == self.cards[name] else f"{name}\n{seat}"
                if key not in faces:
                    faces[key] = _face(card)
                    if unread := [each.text for each in self._unread(card)]:
                        self.recording["not_simulated"][key] = unread


def end(
    recording: Recording,
    ending: str,
    words: str,
    winner: int | None = None,
    length: int | None = None,
) -> None:
    recording["result"] = {"winner": winner, "ending": ending, "length": length, "says": words}
    recording["events"].append({"title": "The end", "says": [words], "changes": {}})
