"""A game in words and plain data: what a player sees, and what each action is called."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.effects.control import Question
from ravebuilder.engine.boom.play.effects.moves import Transfer
from ravebuilder.engine.boom.play.history import final_score
from ravebuilder.engine.boom.play.rounds import defend_score
from ravebuilder.engine.boom.play.secrets import only_announced, tie_break_score
from ravebuilder.engine.boom.play.specials import scene_of
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Move, Phase, Twist
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, NOBODY

# In the order of `Phase`, `Move`, `Moment` and `Zone`.
PHASE_NAMES: Final = [
    *("setup", "next_turn", "turn", "bring_in", "pledge", "call", "answer", "compare", "defend"),
    *("pay", "keep", "after"),
]
MOVE_NAMES: Final = [
    *("pink", "blue", "boom", "answer", "bring_in", "put_away", "special", "ready", "accept"),
    *("defend", "pay", "keep", "target", "pick", "option"),
]
MOMENT_NAMES: Final = {0: "", 1: "special", 2: "call", 4: "reveal", 8: "defend", 16: "result"}
ZONE_NAMES: Final = ["pile", "battle_deck", "specials", "boom_pile", "burned"]


def _names(cards: list[CardDef]) -> list[str]:
    return [card.name for card in cards]


def view(board: Board, seat: i64) -> dict[str, object]:
    """A player knows their own stack in Top Raver (BT4), and what is in their pile otherwise.

    NOBODY is an onlooker, who sees every card that is played or is on top of a stack.
    """
    pile = [] if seat == NOBODY else _names(board.players[seat].pile.cards())
    shown: dict[str, object] = {
        "face_up": board.rules.face_up,
        "phase": PHASE_NAMES[board.phase],
        "leader": board.leader,
        "special": None if board.play is None else board.play.card.name,
        "special_for": None if board.play is None else int(board.cursor),
        "triggered": board.play is not None and board.triggered,
        "told": board.told,
        "tops": [_top(board, player, seat) for player in board.players],
        "round": board.rounds + 1,
        "caller": board.caller,
        "actor": board.actor,
        "reversed": board.reversed,
        "called": STAT_NAMES[_shown_stat(board)] if board.phase >= Phase.ANSWER else None,
        "defended": _was_defended(board),
        "pile": sorted(pile) if board.rules.face_up else pile,
        "players": [_public(board, each, seat) for each in board.players],
        "in_the_round": _names(board.extras),
        "boom_pile": _names(board.boom_pile[board.face_down :]),
        "leftovers": board.face_down,
        "burned": _names(board.burned),
        "set_aside": len(board.set_aside),
    }
    if board.rules.interrupts:
        card = board.announced
        shown["moment"] = MOMENT_NAMES[board.moment]
        shown["announced"] = None if card is None else [int(board.interrupted), card.name]
    return shown


def _shown_stat(board: Board) -> i64:
    """The called one or, once a Defend has been settled, the colour that settled it."""
    return 1 - board.stat if _was_defended(board) else board.stat


def _was_defended(board: Board) -> bool:
    declared = any(player.defended_in == board.rounds for player in board.players)
    return declared and board.phase >= Phase.PAY


def _seen(board: Board, player: Player, seat: i64) -> list[str]:
    """What the viewer has looked at in the pile. An onlooker sees what anybody has."""
    known: i64 = 0
    for viewer in board.players:
        if _is_open(viewer, seat):
            known = max(known, player.pile.known_to(viewer.seat))
    return [player.pile.at(depth).name for depth in range(known)]


def picking(board: Board) -> tuple[int, str]:
    """The seat and the zone from which a Special's cards are being picked."""
    transfer = board.agenda[-1]
    assert isinstance(transfer, Transfer)
    haul = transfer.asking(scene_of(board))
    return haul.source.seat, ZONE_NAMES[haul.origin]


def asking(board: Board) -> str:
    """The effect that a Special's question is about."""
    return board.agenda[-1].words


def _is_open(player: Player, seat: i64) -> bool:
    return seat == player.seat or seat == NOBODY


def _top(board: Board, player: Player, seat: i64) -> str | None:
    is_known = _is_open(player, seat) and not board.rules.face_up and player.pile.size > 0
    return player.pile.at(0).name if is_known else None


def _is_blind(board: Board, player: Player, move: i64) -> bool:
    return move <= Move.ANSWER and board.rules.face_up and player.has(Twist.BLIND)


def about(board: Board, action: i64) -> tuple[str, str, int, int]:
    """The kind of move, and the card that it belongs to: its name, its holder and a number.

    The name is blank where there is no card. The number is what the move would score, or -1.
    """
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.players[board.cursor]
    kind = MOVE_NAMES[move]
    if _is_blind(board, player, move):
        return kind, "", player.seat, -1
    if move <= Move.BOOM_SCORE:
        card = player.battle_deck[index] if board.rules.face_up else player.pile.at(0)
        return kind, card.name, player.seat, player.value(card, move)
    if move == Move.ANSWER and board.phase == Phase.ANSWER:
        card = player.battle_deck[index]
        return kind, card.name, player.seat, player.value(card, board.stat)
    if move == Move.ANSWER or move == Move.PUT_AWAY or move == Move.PAY:
        return kind, player.battle_deck[index].name, player.seat, -1
    if move == Move.BRING_IN or move == Move.KEEP:
        return kind, board.cards[index].name, player.seat, -1
    if move == Move.SPECIAL:
        return kind, player.row[index].name, player.seat, -1
    if move == Move.PICK:
        return kind, board.cards[index].name, picking(board)[0], -1
    return kind, "", index if move == Move.TARGET else player.seat, -1


def _public(board: Board, player: Player, seat: i64) -> dict[str, object]:
    is_viewer = _is_open(player, seat)
    shown: dict[str, object] = {
        "out": player.out,
        "cards": player.held(),
        "battle_deck": _names(player.battle_deck)
        if is_viewer or board.phase != Phase.SETUP
        else [],
        "specials": _names(player.row),
        "active": [play.card.name for play in player.active],
        "seen": _seen(board, player, seat),
        "extra_turns": player.extra_turns,
        "missed_goes": player.missed_goes,
        "defending": player.defending,
    }
    card = player.played
    if card is not None:
        shown["played"] = card.name if is_viewer or not only_announced(board) else None
        shown["score"] = final_score(board, player, _shown_stat(board))
        if tie_break_score(board, player) >= 0:
            shown["tie_break"] = tie_break_score(board, player)
    return shown


def label(board: Board, action: i64) -> str:
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.players[board.cursor]
    if board.play is not None:
        question = board.agenda[-1]
        assert isinstance(question, Question)
        return question.label(scene_of(board), action)
    if _is_blind(board, player, move):
        return "Answer blind" if move == Move.ANSWER else f"Call {STAT_NAMES[move]} blind"
    if move <= Move.BOOM_SCORE:
        card = player.battle_deck[index] if board.rules.face_up else player.pile.at(0)
        return f"Call {STAT_NAMES[move]} {player.value(card, move)} on {card.name}"
    if move == Move.ANSWER:
        verb = "Answer" if board.actor == player.seat else f"Make seat {player.seat + 1} answer"
        return f"{verb} with {player.battle_deck[index].name}"
    if move == Move.BRING_IN:
        return f"Bring in {board.cards[index].name}"
    if move == Move.PUT_AWAY:
        return f"Put away {player.battle_deck[index].name}"
    if move == Move.SPECIAL:
        return f"Play {player.row[index].name}"
    if move == Move.PAY:
        return f"Pay with {player.battle_deck[index].name}"
    if move == Move.KEEP:
        return f"Keep {board.cards[index].name}"
    if move == Move.DEFEND:
        return f"Defend with {STAT_NAMES[1 - board.stat]} {defend_score(board, player)}"
    if board.moment:
        return "Play no Special"
    return "Accept defeat" if move == Move.ACCEPT else "Go on to the attack"
