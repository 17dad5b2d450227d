"""A game in words and plain data: what a player sees, and what each action is called."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, NOBODY
from ravebuilder.engine.realm.play.board import AT_PLAYER, PLAYER_ID, Board, Job, Piece, Player
from ravebuilder.engine.realm.play.dance_off import attacked_being, can_attack
from ravebuilder.engine.realm.play.terms import (
    KEYWORD_NAMES,
    RESTRICTION_NAMES,
    Cap,
    Kind,
    Move,
    Op,
    When,
)

STEP_NAMES: Final = (
    ["Mulligans", "Recharge", "Get Through Security", "Scan your Wristband"]
    + ["Dance Off"] * 6
    + ["Re Group", "Cool Down", "Cool Down"]
)
# In the order of `Move`.
MOVE_NAMES: Final = [
    *("pass", "play", "headline", "use", "target", "cancel", "pick", "yes", "no", "keep"),
    *("mulligan", "hold", "attack", "attack", "let_through", "defend"),
]


def view(board: Board, seat: i64) -> dict[str, object]:
    """Hands and Queues are hidden; everything else, and every count, is public (RS10).

    NOBODY is an onlooker, who sees both hands.
    """
    job = board.job
    shown: dict[str, object] = {
        "turn": board.turn,
        "step": STEP_NAMES[board.step],
        "active": board.active,
        "actor": board.actor,
        "players": [_side(board.first, seat), _side(board.second, seat)],
        "waiting": [_waiting(each) for each in board.waiting],
        "fatigue_prevented": board.truce == board.turn,
        "resolving": None if job is None else job.card.name,
        "resolving_for": None if job is None else int(job.owner),
    }
    if seat != NOBODY:
        me = board.player(seat)
        shown["hand"] = [card.name for card in me.hand]
        # Both from the top down.
        shown["seen_on_top"] = [card.name for card in me.queue[len(me.queue) - me.on_top :]][::-1]
        shown["seen_on_bottom"] = [card.name for card in me.queue[: me.on_bottom]][::-1]
    return shown


def progress(board: Board) -> int:
    """It changes with each forced step that is worth a new view."""
    return board.changes * 2 + i64(board.job is not None)


def has_a_dancer(board: Board) -> bool:
    """A Being that could attack, or has an ability to use, in this turn's Dance Off."""
    for being in board.player(board.active).beings:
        if can_attack(board, being) or being.card.events & When.ACTIVATED:
            return True
    return False


def _waiting(job: Job) -> dict[str, object]:
    shown: dict[str, object] = {"card": job.card.name, "owner": job.owner}
    shown["targets"] = [f"player {n - PLAYER_ID}" if n < 0 else n for n in job.targets or []]
    if job.option > 0:
        shown["option"] = job.ability.effects[job.option].text
    return shown


def _side(player: Player, seat: i64) -> dict[str, object]:
    is_open = seat == player.seat or seat == NOBODY
    return {
        "holds": [card.name for card in player.hand] if is_open else None,
        "stamina_points": player.stamina_points,
        "crew": player.crew,
        "kandi": player.kandi,
        "ground_score": player.ground_score,
        "hand": len(player.hand),
        "queue": len(player.queue),
        "camp": [card.name for card in player.camp],
        "booth": player.headliner.name if player.in_booth else None,
        "rider": player.rider,
        "refill_due": player.refill_due,
        "stage": [_piece(p) for p in player.pieces if p.card.kind == Kind.VENUE],
        "grounds": [_piece(p) for p in player.pieces if p.card.kind != Kind.VENUE],
    }


def _piece(piece: Piece) -> dict[str, object]:
    shown: dict[str, object] = {"id": piece.id, "name": piece.card.name, "tapped": piece.tapped}
    if piece.host:
        shown["on"] = piece.host
    if piece.card.kind == Kind.BEING:
        shown["vibe"] = piece.vibe
        shown["stamina"] = piece.stamina
        shown["crew"] = piece.crew
        shown["fatigue"] = piece.fatigue
        shown["stunned"] = piece.stunned > 0
        shown["keywords"] = [name for name, bit in KEYWORD_NAMES.items() if piece.keywords & bit]
        shown["restrictions"] = [n for n, bit in RESTRICTION_NAMES.items() if piece.keywords & bit]
        shown["attacks"] = "player" if piece.attack == AT_PLAYER else int(piece.attack) or None
        shown["defended_by"] = int(piece.defender) or None
    return shown


def label(board: Board, action: i64) -> str:
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.player(board.actor)
    if move >= Move.HOLD:
        return _battle_label(board, move, index)
    if move == Move.PLAY:
        return f"Play {player.hand[index].name}"
    if move == Move.HEADLINE:
        return f"Play {player.headliner.name} from the Booth"
    if move == Move.ACTIVATE:
        card = player.listeners[index % Cap.PIECES].card
        return f"Use {card.name}: {card.abilities[index // Cap.PIECES].text}"
    if move == Move.KEEP:
        return "Keep this hand"
    if move == Move.MULLIGAN:
        return "Mulligan"
    return "Pass" if move == Move.PASS else _choice_label(board, move, index)


def about(board: Board, action: i64) -> tuple[str, str, int, int]:
    """The kind of move, and the card that it belongs to: its name, its owner and its id in play.

    The name is blank where there is no card, and the id is 0 for a card that is not in play.
    """
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.player(board.actor)
    kind = MOVE_NAMES[move]
    job = board.job
    op = i64(-1) if job is None else job.ability.effects[job.position].op
    piece = _piece_of(board, move, index)
    if piece is not None:
        return kind, piece.card.name, piece.owner, piece.id
    if move == Move.PLAY or move == Move.HEADLINE:
        card = player.hand[index] if move == Move.PLAY else player.headliner
        return kind, card.name, player.seat, 0
    if move == Move.ANSWER:
        return kind, board.waiting[index].card.name, board.waiting[index].owner, 0
    if op == Op.SCRY:
        return "top" if move == Move.YES else "bottom", board.cards[index].name, player.seat, 0
    if move == Move.PICK:
        return "discard" if op == Op.DISCARD else "take", board.cards[index].name, player.seat, 0
    return "choose" if op == Op.CHOOSE else "leave" if op == Op.LOOK else kind, "", player.seat, 0


def _piece_of(board: Board, move: i64, index: i64) -> Piece | None:
    if move == Move.ACTIVATE:
        return board.player(board.actor).listeners[index % Cap.PIECES]
    if move == Move.TARGET and index >> 1 != Cap.PIECES:
        return board.player(index & 1).pieces[index >> 1]
    if move == Move.ATTACK_BEING or move == Move.DEFEND:
        return attacked_being(board.opponent(board.active), index)
    return board.player(board.active).beings[board.cursor] if move >= Move.HOLD else None


def _choice_label(board: Board, move: i64, index: i64) -> str:
    job = board.job
    assert job is not None
    effect = job.ability.effects[job.position]
    if effect.op == Op.CHOOSE:
        return f"Choose: {job.ability.effects[index].text}"
    if effect.op == Op.SCRY:
        return f"Put {board.cards[index].name} on {'top' if move == Move.YES else 'the bottom'}"
    if effect.op == Op.LOOK and move == Move.NO:
        return "Leave the rest"
    if move == Move.TARGET and index >> 1 == Cap.PIECES:
        return "Target yourself" if index & 1 == board.actor else "Target your opponent"
    if move == Move.TARGET:
        piece = board.player(index & 1).pieces[index >> 1]
        return f"Target {'your' if piece.owner == board.actor else 'their'} {piece.card.name}"
    if move == Move.ANSWER:
        return f"Cancel {board.waiting[index].card.name}"
    if move == Move.PICK:
        verb = "Discard" if effect.op == Op.DISCARD else "Take"
        return f"{verb} {board.cards[index].name}"
    return f"{'Yes' if move == Move.YES else 'No'}: {job.ability.text}"


def _battle_label(board: Board, move: i64, index: i64) -> str:
    attacker = board.player(board.active).beings[board.cursor].card.name
    if move == Move.HOLD:
        return f"Hold {attacker} back"
    if move == Move.ATTACK:
        return f"Attack with {attacker}"
    if move == Move.LET_THROUGH:
        return f"Let {attacker} through"
    other = attacked_being(board.opponent(board.active), index).card.name
    if move == Move.ATTACK_BEING:
        return f"Attack {other} with {attacker}"
    return f"Defend against {attacker} with {other}"
