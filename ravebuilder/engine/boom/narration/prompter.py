"""The questions of Battle Mode and Top Raver."""

from typing import Any

from ravebuilder.engine.boom.narration.verdicts import OTHER_COLOUR
from ravebuilder.engine.boom.play import display
from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.prompter import Offer, Prompter

_QUESTIONS = {
    "turn": "Your turn: attack with a card from your Battle Deck.",
    "call": "Your call: choose a stat.",
    "bring_in": "Choose a card from your pile to bring in.",
    "pledge": "Pick your card in secret, before the stat is called.",
    "pay": "Your Defend failed and your pile is empty: pay from your Battle Deck.",
    "keep": "The Boom Score takes your cards. Choose one to keep.",
}
_SPECIALS_QUESTIONS = {
    "target": "Choose a target for {special}.",
    "option": "Choose what {special} does.",
    "pick": "Pick a card for {special}: “{effect}”",
}
_MOMENTS = {
    "special": "{player} is playing {special}.",
    "call": "{caller} has called {called}.",
    "reveal": "The cards are down, and {called} is called.",
    "defend": "A Defend is about to be settled.",
    "result": "{winner} won the round{how}.",
}
_ZONES = {"bring_in": "pile", "keep": "pile", "special": "specials"}


class BoomPrompter(Prompter):
    def ask(self, state: Any) -> tuple[str, list[Offer]]:
        board = self.narrator.look(state)
        offers = [self._offer(state, board, action) for action in state.legal_actions()]
        if board.get("moment") and not board["special"]:
            return f"{self._moment(board)} Play a Special?", offers
        if not board["special"]:
            return self._question(board, offers[0]), offers
        asked = _SPECIALS_QUESTIONS[offers[0].kind]
        return asked.format(special=board["special"], effect=display.asking(state)), offers

    def _moment(self, board: Board) -> str:
        names = self.narrator.names
        seat, special = board["announced"] or (0, "")
        return _MOMENTS[board["moment"]].format(
            player=names[seat],
            special=special,
            caller=names[board["caller"]],
            called=board["called"],
            how=f" on {board['called']}, after a Defend" if board["defended"] else "",
            winner="Nobody" if board["leader"] < 0 else names[board["leader"]],
        )

    def _question(self, board: Board, first: Offer) -> str:
        me, called = board["players"][self.narrator.viewer], board["called"]
        if board["phase"] == "setup":
            return f"Choose your Battle Deck: card {len(me['battle_deck']) + 1} of 4."
        if board["phase"] == "answer" and first.seat != self.narrator.viewer:
            return f"Choose the card that {self.narrator.names[first.seat or 0]} answers with."
        if board["phase"] == "answer":
            best = max(side.get("score", 0) for side in board["players"])
            return f"{called} is called, and the highest is {best}. Answer with a card."
        if board["phase"] == "defend":
            leader = board["players"][board["leader"]]
            return (
                f"{self.narrator.names[board['leader']]} leads on {called}, {leader['score']} to "
                f"your {me['score']}. Defend with {OTHER_COLOUR[called]}? Losing that costs more."
            )
        if board["phase"] == "turn" and first.kind != "ready" and not first.card:
            return "Your turn: call a stat, before your card is turned up."
        if first.kind == "ready":
            return "Your turn: the others pick their cards before you call."
        return _QUESTIONS[board["phase"]]

    def _offer(self, state: Any, board: Board, action: int) -> Offer:
        kind, card, seat, score = display.about(state, action)
        if kind == "target":
            whom = "yourself" if seat == self.narrator.viewer else self.narrator.names[seat]
            return Offer(action, f"Target {whom}", kind)
        if not card:
            return Offer(action, state.label(action), kind)
        if kind == "pick":
            verb, zone = state.label(action).split()[0], display.picking(state)[1]
            is_shared = zone in ("boom_pile", "burned")
            label = f"{verb} {'' if is_shared else f'{self.narrator.whose(seat)} '}{card}"
            return Offer(action, label, kind, verb, card, seat, zone)
        short = "Play" if kind == "special" else kind.replace("_", " ").capitalize()
        if score >= 0:
            short = f"{board['called'].split()[0] if kind == 'answer' else short} {score}"
        zone = _ZONES.get(kind, "battle_deck" if board["face_up"] else "top")
        label = state.label(action)
        if kind == "answer" and seat != self.narrator.viewer:
            label = f"Make {self.narrator.names[seat]} answer with {card}"
        return Offer(action, label, kind, short, card, seat, zone)
