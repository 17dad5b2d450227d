"""A game in words and plain data: what a player sees, and what each action is called."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.secrets import only_announced, tie_break_score
from ravebuilder.engine.boom.play.specials import to_burn
from ravebuilder.engine.boom.play.terms import STAT_NAMES, Move, Phase
from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK


def _names(cards: list[CardDef]) -> list[str]:
    return [card.name for card in cards]


def view(board: Board, seat: i64) -> dict[str, object]:
    """A player knows their own stack in Top Raver (BT4), and what is in their pile otherwise."""
    pile = _names(board.players[seat].pile.cards())
    return {
        "round": board.rounds + 1,
        "caller": board.caller,
        "actor": board.actor,
        "reversed": board.reversed,
        "called": STAT_NAMES[board.stat] if board.phase >= Phase.ANSWER else None,
        "pile": sorted(pile) if board.rules.face_up else pile,
        "players": [_public(board, player, player.seat == seat) for player in board.players],
        "in_the_round": _names(board.extras),
        "boom_pile": _names(board.boom_pile[board.face_down :]),
        "leftovers": board.face_down,
        "burned": _names(board.burned),
        "set_aside": len(board.set_aside),
    }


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
