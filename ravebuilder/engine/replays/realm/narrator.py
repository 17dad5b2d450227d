"""Rave Realm's log."""

from collections.abc import Iterator
from typing import Any

from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.play import display
from ravebuilder.engine.realm.play.terms import Cap
from ravebuilder.engine.replays.events import Board
from ravebuilder.engine.replays.narrator import Narrator, Telling, sentence
from ravebuilder.engine.replays.realm.sides import CREW_IS, SideChange, named


class RealmNarrator(Narrator):
    step_cap = Cap.STEPS

    _progress = -1
    _choice: tuple[int, str, str, str] | None = None  # its seat, kind, card and label

    def opening(self) -> Telling:
        says = [self._hand(seat, "drew") for seat in (0, 1)]
        first = self.whom(self.board["active"])
        return Telling(self.board, [*says, f"The first turn goes to {first}."], title="The deal")

    def _hand(self, seat: int, verb: str) -> str:
        cards = counted(self.board["players"][seat]["hand"], "card")
        return f"{self.names[seat]} {verb} {cards}."

    def choose(self, state: Any, action: int) -> None:
        kind, card, _, _ = display.about(state, action)
        self._choice = None if kind == "pass" else (state.actor, kind, card, state.label(action))

    def tell(self, state: Any, is_last: bool) -> list[Telling]:
        progress = display.progress(state)
        if progress == self._progress and not (self._choice or is_last):
            return []
        self._progress = -1 if is_last else progress  # the next clone counts afresh
        before, choice, self._choice = self.board, self._choice, None
        after = self.board = self.look(state)
        says = self._chosen(*choice) if choice else []
        if not choice or choice[1] != "mulligan":
            happened = list(self._happened(before, after, choice[2] if choice else ""))
            says += [_caused(before["resolving"], happened)] if happened else []
        if after["turn"] != before["turn"]:
            title = f"Turn {after['turn']}: {self.names[after['active']]}"
            return [Telling(after, says, after["active"], title)]
        seat = choice[0] if choice else before["resolving_for"]
        return [Telling(after, says, after["active"] if seat is None else seat)] if says else []

    def _chosen(self, seat: int, kind: str, card: str, label: str) -> list[str]:
        """The choices that the board does not show, in words that give no hidden card away."""
        who = self.names[seat]
        if kind in ("play", "headline"):
            return [f"{who} played {card}{' from the DJ Booth' if kind == 'headline' else ''}."]
        if kind in ("keep", "mulligan"):
            return [self._hand(seat, "kept" if kind == "keep" else "took a mulligan, and drew")]
        if kind == "use":
            return [sentence(f"{who} used {label.removeprefix('Use ')}")]
        if kind in ("top", "bottom"):
            return [f"{who} put {card if self.sees(seat) else 'a card'} on the Queue’s {kind}."]
        if kind in ("choose", "no"):
            verb = "chose" if kind == "choose" else "declined"
            return [sentence(f"{who} {verb}: {label.partition(': ')[2]}")]
        return []

    def _happened(self, before: Board, after: Board, played: str) -> Iterator[str]:
        for job in after["waiting"][len(before["waiting"]) :]:
            targets = [named(self, after, each) for each in job["targets"] if each]
            if targets:
                yield f"{job['card']} was aimed at {listed(dict.fromkeys(targets))}"
        if len(after["waiting"]) < len(before["waiting"]) and before["resolving"]:
            gone = [job for job in before["waiting"] if job not in after["waiting"]]
            yield from (f"{job['card']} was cancelled" for job in gone)
        if after["fatigue_prevented"] and not before["fatigue_prevented"]:
            yield "battles deal no fatigue this turn"
        for seat in (0, 1):
            if before["players"][seat] != after["players"][seat]:
                yield from SideChange(self, seat, before, after).told(played)

    def cards_in(self, board: Board) -> Iterator[tuple[int, str | None]]:
        for seat, side in enumerate(board["players"]):
            in_play = [piece["name"] for piece in side["stage"] + side["grounds"]]
            for name in (*(side["holds"] or ()), *side["camp"], *in_play, side["booth"]):
                yield seat, name
        yield from ((job["owner"], job["card"]) for job in board["waiting"])
        yield board["resolving_for"], board["resolving"]
        for name in board.get("seen_on_top", []) + board.get("seen_on_bottom", []):
            yield self.viewer, name


def _caused(card: str | None, happened: list[str]) -> str:
    """One line, which starts with the card that was resolving."""
    line = " ".join(map(sentence, happened))
    # Crew is counted afterwards, whichever card is resolving by then.
    is_crew_alone = len(happened) == 1 and CREW_IS in line
    return f"{card}: {line}" if card and not (is_crew_alone or line.startswith(card)) else line
