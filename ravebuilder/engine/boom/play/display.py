"""A game in words and plain data: what a player sees, and what each action is called."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.secrets import only_announced, tie_break_score
from ravebuilder.engine.boom.play.specials import to_burn
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Move, Phase, Stat
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, NOBODY

# In the order of `Phase`, and of `Move`.
PHASE_NAMES: Final = [
    *("setup", "next_turn", "turn", "bring_in", "pledge", "call", "answer", "compare", "defend"),
    *("pay", "keep"),
]
MOVE_NAMES: Final = [
    *("pink", "blue", "boom", "answer", "bring_in", "put_away", "special", "ready", "accept"),
    *("defend", "pay", "keep", "target", "burn"),
]


def _names(cards: list[CardDef]) -> list[str]:
    return [card.name for card in cards]


def view(board: Board, seat: i64) -> dict[str, object]:
    """A player knows their own stack in Top Raver (BT4), and what is in their pile otherwise.

    NOBODY is an onlooker, who sees every card that is played or is on top of a stack.
    """
    pile = [] if seat == NOBODY else _names(board.players[seat].pile.cards())
    return {
        "face_up": board.rules.face_up,
        "phase": PHASE_NAMES[board.phase],
        "leader": board.leader,
        "special": None if board.special is None else board.special.name,
        "special_for": None if board.special is None else int(board.cursor),
        "tops": [_top(board, player, seat) for player in board.players],
        "round": board.rounds + 1,
        "caller": board.caller,
        "actor": board.actor,
        "reversed": board.reversed,
        "called": STAT_NAMES[board.stat] if board.phase >= Phase.ANSWER else None,
        "pile": sorted(pile) if board.rules.face_up else pile,
        "players": [_public(board, each, _is_open(each, seat)) for each in board.players],
        "in_the_round": _names(board.extras),
        "boom_pile": _names(board.boom_pile[board.face_down :]),
        "leftovers": board.face_down,
        "burned": _names(board.burned),
        "set_aside": len(board.set_aside),
    }


def _is_open(player: Player, seat: i64) -> bool:
    return seat == player.seat or seat == NOBODY


def _top(board: Board, player: Player, seat: i64) -> str | None:
    is_known = _is_open(player, seat) and not board.rules.face_up and player.pile.size > 0
    return player.pile.at(0).name if is_known else None


def showdown(board: Board) -> list[tuple[int, str, int, int]]:
    """Each played card's seat, name, called score and other colour: public once it is decided."""
    other = board.stat if board.stat == Stat.BOOM else 1 - board.stat
    played: list[tuple[int, str, int, int]] = []
    for player in board.players:
        card = player.played
        if card is not None:
            played.append((player.seat, card.name, player.score(board.stat), player.score(other)))
    return played


def about(board: Board, action: i64) -> tuple[str, str, int, int]:
    """The kind of move, and the card that it belongs to: its name, its holder and a number.

    The name is blank where there is no card. The number is what the move would score, or -1.
    """
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.players[board.cursor]
    kind = MOVE_NAMES[move]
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
    if move == Move.BURN:
        rival, card = to_burn(board, index)
        return kind, card.name, rival.seat, -1
    return kind, "", index if move == Move.TARGET else player.seat, -1


def _public(board: Board, player: Player, is_viewer: bool) -> dict[str, object]:
    shown: dict[str, object] = {
        "out": player.out,
        "cards": player.held(),
        "battle_deck": _names(player.battle_deck)
        if is_viewer or board.phase != Phase.SETUP
        else [],
        "specials": _names(player.row),
        "active": _names(player.active),
        "extra_turns": player.extra_turns,
        "missed_goes": player.missed_goes,
        "defending": player.defending,
    }
    card = player.played
    if card is not None:
        shown["played"] = card.name if is_viewer or not only_announced(board) else None
        shown["score"] = player.score(board.stat)
        if tie_break_score(board, player) >= 0:
            shown["tie_break"] = tie_break_score(board, player)
    return shown


def label(board: Board, action: i64) -> str:
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.players[board.cursor]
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
    if move == Move.TARGET:
        return f"Target seat {index + 1}"
    if move == Move.BURN:
        rival, card = to_burn(board, index)
        return f"Burn seat {rival.seat + 1}'s {card.name}"
    if move == Move.DEFEND:
        return f"Defend with {STAT_NAMES[1 - board.stat]} {player.score(1 - board.stat)}"
    return "Accept defeat" if move == Move.ACCEPT else "Go on to the attack"
