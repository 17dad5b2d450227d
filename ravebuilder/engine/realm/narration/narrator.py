"""Rave Realm's log."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ravebuilder.engine.core.state import Fact
from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, Telling, sentence
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.realm.narration.sides import CREW_IS, SideChange, named, pieces_of
from ravebuilder.engine.realm.play import display
from ravebuilder.engine.realm.play.terms import Cap

_SPOKEN = ("play", "headline", "keep", "mulligan", "use", "top", "bottom", "choose", "no")
# `SideChange` tells of the other kinds.
_FACTS = {
    "coin": "{who} flipped a coin: {words}",
    "traded": "{who} traded {number} Kandi with {rival}",
    "no_trade": "{who} could not trade Kandi with {rival}",
    "lost_target": "{words} lost a target",
    "refill": "{who} had ended a turn with no cards in hand, and got a refill",
    "reshuffled": "{whose} Camp was shuffled into the Queue",
    "empty_queue": "{who} had to draw, but the Queue was empty",
}


class RealmNarrator(Narrator):
    step_cap = Cap.STEPS

    _progress = -1
    _has_entered = False  # a card came into play in the moment that was told last
    _choice: tuple[int, str, str, str] | None = None  # its seat, kind, card and label

    def opening(self) -> Telling:
        says = [self._describe_hand(seat, "drew") for seat in (0, 1)]
        first = self.whom(self.board["active"])
        return Telling(self.board, [*says, f"The first turn goes to {first}."], title="The deal")

    def _describe_hand(self, seat: int, verb: str) -> str:
        cards = counted(self.board["players"][seat]["hand"], "card")
        return f"{self.names[seat]} {verb} {cards}."

    def choose(self, state: Any, action: int) -> None:
        kind, card, _, _ = display.about(state, action)
        self._choice = None if kind == "pass" else (state.actor, kind, card, state.label(action))

    def tell(self, state: Any, is_last: bool) -> list[Telling]:
        progress = display.progress(state)
        if progress == self._progress and not (self._choice or self.journal or is_last):
            return []
        self._progress = -1 if is_last else progress  # the next clone counts afresh
        before, choice, self._choice = self.board, self._choice, None
        after = self.board = self.look(state)
        entries = self.take_entries()
        says = [sentence(self._describe_choice(*choice))] if choice and choice[1] in _SPOKEN else []
        if choice and choice[1] in ("top", "bottom"):
            says = [f"{before['resolving']}: {says[0]}"]
        if not choice or choice[1] != "mulligan":
            card = choice[2] if choice else ""
            happened = [
                *self._describe_facts(entries),
                *self._describe_targets(state, before),
                *self._describe_changes(before, after, card, entries),
            ]
            if happened:
                says.append(_line_with_cause(self._cause(before, happened), happened))
                self._has_entered = bool(_in_play(after) - _in_play(before))
        if after["turn"] != before["turn"]:
            title = f"Turn {after['turn']}: {self.names[after['active']]}"
            return [Telling(after, says, after["active"], title)]
        seat = choice[0] if choice else before["resolving_for"]
        return [Telling(after, says, after["active"] if seat is None else seat)] if says else []

    def _cause(self, before: Board, happened: list[str]) -> str | None:
        """Numbers are recounted a step late, so the card that is resolving may not be the cause."""
        is_crew_alone = len(happened) == 1 and CREW_IS in happened[0]
        is_recount = self._has_entered and all(" is now " in each for each in happened)
        return None if is_crew_alone or is_recount else before["resolving"]

    def _describe_choice(self, seat: int, kind: str, card: str, label: str) -> str:
        """Describe a choice that the board does not show, without revealing a hidden card."""
        who = self.names[seat]
        if kind in ("play", "headline"):
            return f"{who} played {card}{' from the DJ Booth' if kind == 'headline' else ''}"
        if kind in ("keep", "mulligan"):
            return self._describe_hand(
                seat, "kept" if kind == "keep" else "took a mulligan, and drew"
            )
        if kind == "use":
            return f"{who} used {label.removeprefix('Use ')}"
        if kind in ("top", "bottom"):
            return f"{who} put {card if self.sees(seat) else 'a card'} on the Queue’s {kind}"
        return f"{who} {'chose' if kind == 'choose' else 'declined'}: {label.partition(': ')[2]}"

    def _describe_facts(self, entries: list[Any]) -> Iterator[str]:
        for fact in entries:
            if isinstance(fact, Fact) and fact.kind in _FACTS:
                yield _FACTS[fact.kind].format(
                    who=self.names[fact.seat],
                    whose=self.whose(fact.seat),
                    rival=self.whom(1 - fact.seat),
                    **fact._asdict(),
                )

    def _describe_targets(self, state: Any, before: Board) -> Iterator[str]:
        # A cancel targets a waiting card, and a view has no ids for those, so use the state.
        waiting = {
            job.source.id: f"{self.whose(job.owner)} {job.source.card.name}"
            for job in state.waiting
        }
        for job in self.board["waiting"][len(before["waiting"]) :]:
            targets = [waiting.get(n) or named(self, self.board, n) for n in job["targets"] if n]
            if targets:
                yield f"{job['card']} was aimed at {listed(dict.fromkeys(targets))}"

    def _describe_changes(
        self, before: Board, after: Board, card: str, entries: list[Any]
    ) -> Iterator[str]:
        if len(after["waiting"]) < len(before["waiting"]) and before["resolving"]:
            gone = [job for job in before["waiting"] if job not in after["waiting"]]
            yield from (f"{job['card']} was cancelled" for job in gone)
        if after["fatigue_prevented"] and not before["fatigue_prevented"]:
            yield "battles deal no fatigue this turn"
        elif before["resolving"]:
            rules = (each for each in after["in_force"] if each not in before["in_force"])
            for each in rules:
                yield f"in force for {self.whom(each['owner'])}: {each['text'].rstrip('.')}"
        for seat in (0, 1):
            if entries or before["players"][seat] != after["players"][seat]:
                yield from SideChange(self, seat, before, entries).told(card)

    def cards_in(self, board: Board) -> Iterator[tuple[int, str | None]]:
        for seat, side in enumerate(board["players"]):
            in_play = [piece["name"] for piece in side["stage"] + side["grounds"]]
            for name in (
                *(side["holds"] or ()),
                *side["camp"],
                *side["exile"],
                *in_play,
                side["booth"],
            ):
                yield seat, name
        yield from ((job["owner"], job["card"]) for job in board["waiting"])
        yield board["resolving_for"], board["resolving"]
        for name in board.get("seen_on_top", []) + board.get("seen_on_bottom", []):
            yield self.viewer, name


def _line_with_cause(card: str | None, happened: list[str]) -> str:
    """Join what happened into one line, which starts with the card that was resolving."""
    times = Counter(sorted(happened, key=lambda words: words == f"{card} went to Camp"))
    line = " ".join(sentence(words if n == 1 else f"{words} (×{n})") for words, n in times.items())
    return f"{card}: {line}" if card and not line.startswith(card) else line


def _in_play(board: Board) -> set[int]:
    return {number for side in board["players"] for number in pieces_of(side)}
