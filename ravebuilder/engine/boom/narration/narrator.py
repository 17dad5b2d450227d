"""The log of Battle Mode and Top Raver."""

from collections.abc import Iterator, Sequence
from typing import Any

from ravebuilder.engine.boom.narration.verdicts import Played, verdict
from ravebuilder.engine.boom.play import display
from ravebuilder.engine.boom.play.terms import Cap
from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, Telling, sentence, without
from ravebuilder.engine.phrases import counted, listed

_UNDECIDED = ("compare", "defend")
_REPLAYED = ("turn", "call")
_BETWEEN_ROUNDS = ("setup", "next_turn")


class BoomNarrator(Narrator):
    step_cap = Cap.STEPS

    # Its seat, its kind, its card or the words of its option, and that card's seat.
    _choice: tuple[int, str, str, int] | None = None
    _played: Sequence[Played] = ()  # kept back until the round is decided

    def opening(self) -> Telling:
        board = self.board
        says = [f"Each player has {counted(board['players'][-1]['cards'], 'card')}."]
        if board["leftovers"]:
            says.append(f"The Boom Pile starts with {counted(board['leftovers'], 'leftover')}.")
        says.append(f"The first call goes to {self.whom(board['caller'])}.")
        return Telling(board, says, title="The deal" if board["phase"] == "setup" else "Round 1")

    def choose(self, state: Any, action: int) -> None:
        kind, card, seat, _ = display.about(state, action)
        if kind == "option":
            card = state.label(action)
        elif kind == "pick" and display.picking(state)[1] == "pile" and not self.sees(state.actor):
            card = "a card"
        self._choice = (state.actor, kind, card, seat)
        self._played = display.showdown(state)

    def tell(self, state: Any, is_last: bool) -> list[Telling]:
        before, choice, self._choice = self.board, self._choice, None
        after = self.board = self.look(state)
        if before == after and not choice:
            return []
        told = []
        if before["phase"] in _UNDECIDED and after["phase"] not in _UNDECIDED + _REPLAYED:
            told.append(verdict(self, before, after["leader"], self._played))
        self._played = display.showdown(state) if after["phase"] in _UNDECIDED else ()
        happened = list(self._happened(before, after)) or self._unseen_effect(before, after)
        says = [*(self._chosen(*choice) if choice else ()), *happened]
        seat = choice[0] if choice else told[0].seat if told else None
        title = ""
        if before["phase"] in _BETWEEN_ROUNDS and after["phase"] not in _BETWEEN_ROUNDS:
            seat, title = after["caller"], f"Round {after['round']}: {self.names[after['caller']]}"
        if says or title:
            told.append(Telling(after, [sentence(line) for line in says], seat, title))
        return told

    def _chosen(self, seat: int, kind: str, card: str, holder: int) -> Iterator[str]:
        who = self.names[seat]
        if kind == "accept":
            yield f"{who} accepted defeat"
        elif kind == "defend":
            yield f"{who} chose to Defend"
        elif kind == "target":
            yield f"{who} targeted {self.whom(holder)}"
        elif kind == "option":
            yield f"{who} chose “{card}”"
        elif kind == "pick":
            yield f"{who} picked {card}"
        elif kind == "keep":
            yield f"{who} kept {card if self.sees(seat) else 'one card'}"
        elif kind == "answer" and self.board["phase"] == "pledge":
            yield f"{who} picked {card if self.sees(seat) else 'a card'} in secret"

    def _unseen_effect(self, before: Board, after: Board) -> list[str]:
        """A step of a Special that moves no card is told in the Special's own words."""
        special, words = after["special"], after["told"]
        if not words or words in (before["told"], self.texts.get(special)):
            return []
        return [f"{self.whose(after['special_for'])} {special}: {words}"]

    def _happened(self, before: Board, after: Board) -> Iterator[str]:
        if after.get("announced") and not before["announced"]:
            yield f"{self.names[after['announced'][0]]} announced {after['announced'][1]}"
        called = before["special"] and before["called"]
        if called and after["called"] not in (None, called):
            yield f"the call was changed to {after['called']}"
        if (special := after["special"]) and special != before["special"]:
            owner, text = after["special_for"], self.texts.get(special, "")
            if after["triggered"]:
                yield f"{self.whose(owner)} {special} was set off"
            else:
                yield f"{self.names[owner]} played {special}{text and ': '}{text}"
                if after["told"]:
                    yield after["told"]
        if after["reversed"] != before["reversed"]:
            yield "the direction of play was reversed"
        if burned := without(after["burned"], before["burned"]):
            yield f"{listed(burned)} burned"
        seats = len(self.names)
        # Whoever called, or won, comes first.
        first = max(after["leader" if after["round"] > before["round"] else "caller"], 0)
        for seat in ((first + place) % seats for place in range(seats)):
            if before["players"][seat] != after["players"][seat]:
                yield from self._cards_of(seat, before, after)
                yield from self._fortunes_of(seat, before["players"][seat], after["players"][seat])
        size = len(after["boom_pile"]) + after["leftovers"]
        added = size - len(before["boom_pile"]) - before["leftovers"]
        if added > 0:
            cards = after["boom_pile"][-1] if added == 1 else f"{added} cards"
            yield f"{cards} went to the Boom Pile (now {size})"

    def _cards_of(self, seat: int, before: Board, after: Board) -> Iterator[str]:
        was, now, who = before["players"][seat], after["players"][seat], self.names[seat]
        if "score" in now and "score" not in was:
            verb = "called" if seat == after["caller"] else "answered"
            card = f" with {now['played']}" if now["played"] else ""
            yield f"{who} {verb} {after['called']} {now['score']}{card}"
            return
        if "score" in was and after["phase"] in _REPLAYED:
            yield f"{who} took back {was['played'] or 'a card'}, to replay the round"
            return
        is_resolving = before["special"] and after["special"]
        added = without(after["in_the_round"], before["in_the_round"])
        if is_resolving and added and seat == after["special_for"]:
            yield f"{who} added {listed(added)} as a second card"
            return
        if is_resolving and (gone := without(_face_up(was), _face_up(now))):
            yield f"{who} parted with {listed(gone)}"
        if is_resolving and len(now["seen"]) > len(was["seen"]):
            yield f"the top of {self.whose(seat)} pile was seen: {listed(now['seen'])}"
        has_played = _special(after) not in (None, _special(before))
        change = now["cards"] - was["cards"] + (has_played and now["cards"] < was["cards"])
        if change > 0 and not without(now["active"], was["active"]):
            is_spared = not is_resolving and after["leader"] != seat
            had_one = (before["boom_pile"] or before["leftovers"]) and not is_spared
            pile = ", with the Boom Pile" if had_one and not after["boom_pile"] else ""
            yield f"{who} took {counted(change, 'card')}{pile} (now {now['cards']})"
        elif change < 0 and before["phase"] == "pay":
            yield f"{who} paid {counted(-change, 'more card')} (now {now['cards']})"
        elif change < 0 and not now["out"]:
            if after["special"] == before["special"] and after["burned"] == before["burned"]:
                yield f"{who} gave up {counted(-change, 'card')} (now {now['cards']})"
        elif before["phase"] == "turn" and after["phase"] == "bring_in":
            yield f"{who} put away {listed(without(was['battle_deck'], now['battle_deck']))}"
        new = without(now["battle_deck"] + now["specials"], was["battle_deck"] + was["specials"])
        if stays := without(now["active"], was["active"]):
            yield f"{listed(stays)} stayed active"
        if new:
            verb = "brought in" if before["phase"] in ("setup", "bring_in") else "drew"
            verb = "got" if is_resolving else verb
            yield f"{who} {verb} {listed(new)}"

    def _fortunes_of(self, seat: int, was: Board, now: Board) -> Iterator[str]:
        who = self.names[seat]
        if now["extra_turns"] > was["extra_turns"]:
            yield f"{who} gained an extra turn"
        if now["missed_goes"] != was["missed_goes"]:
            verb = "will miss" if now["missed_goes"] > was["missed_goes"] else "missed"
            yield f"{who} {verb} a go"
        if now["out"] and not was["out"]:
            yield f"{who} ran out of battle cards, and went out"

    def cards_in(self, board: Board) -> Iterator[tuple[int, str | None]]:
        loose = [*board["pile"], *board["in_the_round"], *board["boom_pile"], *board["burned"]]
        for side in board["players"]:
            loose += [*_face_up(side), *side["seen"], side.get("played")]
        return ((0, name) for name in loose)


def _special(board: Board) -> Any:
    """The one that is resolving, or else waiting for reactions."""
    return board["special"] or board.get("announced")


def _face_up(side: Board) -> list[str]:
    return [*side["battle_deck"], *side["specials"], *side["active"]]
