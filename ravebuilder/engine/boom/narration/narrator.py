"""The log of Battle Mode and Top Raver: the engine's journal, put into words."""

from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import Any

from ravebuilder.engine.boom.narration.moves import UNSPOKEN, describe_moves, line_key, pile_name
from ravebuilder.engine.boom.narration.verdicts import finisher, verdict
from ravebuilder.engine.boom.play.journal import Decided, Finisher, Looked, Moved, Played
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Cap
from ravebuilder.engine.core.state import NOBODY, Fact
from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.narrator import Narrator, Telling, sentence
from ravebuilder.engine.phrases import counted, listed

_FACTS = {
    "dealt": "{who} started with {cards}",
    "leftovers": "the Boom Pile started with {cards}, left over from the deal",
    "starts": "the first call goes to {whom}",
    "began_with": "{whose} Battle Deck: {words}",
    "pledged": "{who} picked {secret} in secret",
    "defended": "{who} chose to Defend",
    "accepted": "{who} accepted defeat",
    "announced": "{who} announced {words}",
    "special": "{who} played {words}{text}",
    "triggered": "{whose} {words} was set off",
    "targeted": "{who} targeted {target}",
    "chose": "{who} chose “{words}”",
    "picked": "{who} picked {words} for {special}",
    "copied": "{whose} {special} copied {words}{text}",
    "effect": "{whose} {special}: “{words}”",
    "came_to_nothing": "{whose} {special}: nothing came of “{words}”",
    "remark": "{whose} {special}: {words}",
    "countered": "{whose} Special was cancelled",
    "recalled": "the call was changed to {words}",
    "tied": "{special} made the round a tie",
    "reversed": "the direction of play was reversed",
    "shuffled": "{whose} {pile} was shuffled",
    "skipped": "{who} skipped the attack",
    "goes_next": "{who} will go next",
    "gained_turns": "{who} gained {turns}",
    "extra_turn": "{who} took an extra turn",
    "will_miss": "{who} will miss {goes}",
    "missed": "{who} missed a go",
    "out": "{who} ran out of battle cards, and went out",
    "limit": "round {number} was the last",
    "counted": "{who} ended with {cards}",
}


class BoomNarrator(Narrator):
    step_cap = Cap.STEPS

    def opening(self) -> Telling:
        told = self._tellings(self.board)
        says = [line for each in told for line in each.says]
        return Telling(
            self.board, says, title="The deal" if self.board["phase"] == "setup" else "Round 1"
        )

    def tell(self, state: Any, is_last: bool) -> list[Telling]:
        before, self.board = self.board, self.look(state)
        return self._tellings(before)

    def _tellings(self, before: Board) -> list[Telling]:
        """Cards that are turned up get a moment of their own, since the step takes them away."""
        told = [Telling(self.board, [])]
        entries = [e for e in self.take_entries() if not (type(e) is Moved and e.why in UNSPOKEN)]
        for _, run in groupby(entries, _line_key):
            group = list(run)
            match group[0]:
                case Decided() as result:
                    told += [verdict(self, before, result), Telling(self.board, [])]
                case Finisher() as turn:
                    told += [finisher(self, self.board, turn), Telling(self.board, [])]
                case Fact("round", seat, _, number):
                    told[-1].seat, told[-1].title = seat, f"Round {number}: {self.names[seat]}"
                case entry:
                    if line := self._line(group, before):
                        told[-1].says.append(sentence(line))
                    if told[-1].seat is None:
                        told[-1].seat = _seat_of(entry)
        return [each for each in told if each.says or each.title]

    def _line(self, group: list[Any], before: Board) -> str:
        match group[0]:
            case Moved():
                return describe_moves(self, group, bool(before["leftovers"]))
            case Played(seat, card, stat, score, is_call):
                verb = "called" if is_call else "answered"
                shown = f" with {card}" if self.board["face_up"] or self.sees(seat) else ""
                return f"{self.names[seat]} {verb} {STAT_NAMES[stat]} {score}{shown}"
            case Looked(viewers, owner, cards) if len(viewers) == len(self.names):
                pile = f"{self.whose(owner)} {pile_name(self)}"
                return f"{pile} was shown to have {listed(cards)} on top"
            case Looked(viewers, owner, cards):
                who = listed([self.names[viewers[0]], *map(self.whom, viewers[1:])])
                shown = f": {listed(cards)}" if any(map(self.sees, viewers)) else ""
                where = f"on top of {self.whose(owner)} {pile_name(self)}"
                return f"{who} looked at {counted(len(cards), 'card')} {where}{shown}"
            case Fact("dealt") if len({each.number for each in group}) == 1:
                return f"each player has {counted(group[0].number, 'card')}"
            case Fact("began_with") as fact:
                return self._fact(fact._replace(words=listed(each.words for each in group)))
        return " ".join(filter(None, map(self._fact, group)))

    def _fact(self, fact: Fact) -> str:
        kind, seat, words, number = fact
        special, text = self.board["special"] or "Special", self.texts.get(words)
        if kind == "effect" and words == self.texts.get(special) and not self.board["triggered"]:
            return ""  # the line before has just said it
        line = _FACTS[kind].format(
            who=self.names[seat],
            whom=self.whom(seat),
            whose=self.whose(seat),
            target=self._target(seat, number) if kind == "targeted" else "",
            words=words,
            secret=words if self.sees(seat) else "a card",
            special=special,
            text=f": {text}" if text else "",
            pile=pile_name(self),
            number=number,
            cards=counted(number, "card"),
            turns=counted(number, "extra turn"),
            goes=counted(number, "go", "goes"),
        )
        return sentence(line)

    def _target(self, chooser: int, seat: int) -> str:
        if seat != chooser:
            return self.whom(seat)
        return "yourself" if seat == self.viewer else "themselves"

    def cards_in(self, board: Board) -> Iterator[tuple[int, str | None]]:
        loose = [*board["pile"], *board["in_the_round"], *board["boom_pile"], *board["burned"]]
        for side in board["players"]:
            loose += [*side["battle_deck"], *side["specials"], *side["active"], *side["seen"]]
            loose.append(side.get("played"))
        return ((0, name) for name in loose)


def _line_key(entry: Any) -> Hashable:
    """Entries in a row that have the same key share a line."""
    match entry:
        case Moved():
            return line_key(entry)
        case Fact("dealt"):
            return entry.kind
        case Fact("began_with"):
            return entry.kind, entry.seat
    return id(entry)


def _seat_of(entry: Any) -> int | None:
    match entry:
        case Moved():
            seat = entry.giver if entry.taker == NOBODY else entry.taker
        case Looked():
            seat = entry.viewers[0]
        case _:
            seat = entry.seat
    return None if seat == NOBODY else seat
