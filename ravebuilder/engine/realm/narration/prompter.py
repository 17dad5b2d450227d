"""The questions that Rave Realm asks a person, and when it passes for them without asking."""

from typing import Any

from ravebuilder.engine.narration.events import Board
from ravebuilder.engine.narration.prompter import END_TURN, Offer, Prompter
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.realm.play import display

_MAIN, _RE_GROUP = "Scan your Wristband", "Re Group"
_ZONES = {"play": "holds", "discard": "holds", "headline": "booth", "cancel": "waiting"}
_QUESTIONS = {
    "keep": "Keep this hand? It has {venues}, and you want two or three.",
    "hold": "Dance Off: does {card} attack?",
    "let_through": "{card} is attacking. Who defends?",
    "target": "Choose a target for {source}.",
    "cancel": "Choose the card that {source} cancels.",
    "top": "{source}: put each card on the top or the bottom of your Queue.",
    "choose": "{source}: choose one.",
    "yes": "{source}: will you?",
}


class RealmPrompter(Prompter):
    def ask(self, state: Any) -> tuple[str, list[Offer]]:
        board = self.narrator.look(state)
        offers = [_offer(state, action) for action in state.legal_actions()]
        if offers[-1].kind != "pass":
            question = _QUESTIONS.get(offers[0].kind, "{source}: choose a card to {verb}.")
            card, verb = offers[0].card, offers[0].kind
            venues = counted(display.venues_in_hand(state), "Venue")
            source = board["resolving"]
            return question.format(card=card, source=source, verb=verb, venues=venues), offers
        *plays, passing = offers
        if not self._is_main_phase(board):
            return self._response_question(board), [*plays, Offer(passing.id, "Pass", "pass")]
        question = f"{board['step']}: play what you like."
        if board["step"] == _MAIN and display.has_a_dancer(state):
            plays.append(Offer(passing.id, "Go to the Dance Off", "pass"))
        return question, [*plays, Offer(END_TURN, "End turn", "end_turn")]

    def _is_main_phase(self, board: Board) -> bool:
        is_mine = board["active"] == self.narrator.viewer
        return is_mine and board["step"] in (_MAIN, _RE_GROUP) and not board["waiting"]

    def _response_question(self, board: Board) -> str:
        if board["waiting"]:
            job = board["waiting"][-1]
            return f"Respond to {self.narrator.whose(job['owner'])} {job['card']}?"
        if _is_battling(board):
            return "Play or use anything before fatigue is dealt?"
        return f"{board['step']}: play or use anything now?"

    def needless(self, state: Any, ending_turn: bool) -> int | None:
        """A person is asked in their main phases, in battles, and when a rival's card waits."""
        board = self.narrator.look(state)
        kinds = {display.about(state, action)[0]: action for action in state.legal_actions()}
        if board["waiting"]:
            is_own = board["waiting"][-1]["owner"] == self.narrator.viewer
            return kinds.get("pass") if is_own else None
        if ending_turn:
            return kinds.get("pass", kinds.get("hold"))
        matters = self._is_main_phase(board) or _is_battling(board) or "use" in kinds
        return None if matters else kinds.get("pass")


def _is_battling(board: Board) -> bool:
    return any(piece.get("attacks") for piece in board["players"][board["active"]]["grounds"])


def _offer(state: Any, action: int) -> Offer:
    kind, card, seat, piece = display.about(state, action)
    label = state.label(action)
    if not card:
        return Offer(action, label, kind)
    short = "Play" if kind == "headline" else kind.replace("_", " ").capitalize()
    zone = "in_play" if piece else _ZONES.get(kind, "queue")
    return Offer(action, label, kind, short, card, seat, zone, piece or None)
