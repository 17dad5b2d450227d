"""A game in words and plain data: what a player sees, and what each action is called."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK, NOBODY
from ravebuilder.engine.realm.play.activation import ability_of, user_of
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.dance_off import attacked_being, can_attack
from ravebuilder.engine.realm.play.jobs import question_of
from ravebuilder.engine.realm.play.operations.flow import Option
from ravebuilder.engine.realm.play.piece import AT_PLAYER, Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import STANDING, Adjustment
from ravebuilder.engine.realm.play.terms import (
    KEYWORD_NAMES,
    RESTRICTION_NAMES,
    Cap,
    Kind,
    Move,
    When,
    Zone,
)
from ravebuilder.engine.realm.play.traits import targets_of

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
        "fatigue_prevented": _is_fatigue_prevented(board),
        "in_force": _in_force(board),
        "resolving": None if job is None else job.source.card.name,
        "resolving_for": None if job is None else int(job.owner),
    }
    if seat != NOBODY:
        me = board.player(seat)
        shown["hand"] = [card.name for card in me.hand]
        # Both from the top down.
        shown["seen_on_top"] = [card.name for card in me.queue[len(me.queue) - me.on_top :]][::-1]
        shown["seen_on_bottom"] = [card.name for card in me.queue[: me.on_bottom]][::-1]
    return shown


def _is_fatigue_prevented(board: Board) -> bool:
    """In every battle, whoever is in it."""
    for held in board.in_force:
        rule = held.rule
        if isinstance(rule, Adjustment) and held.about & (When.HURT | When.HURT_IN_BATTLE):
            if not rule.times and rule.trigger.subject is None and rule.trigger.other is None:
                return True
    return False


def _in_force(board: Board) -> list[dict[str, object]]:
    """The effects that last, apart from those of the cards in play."""
    shown: list[dict[str, object]] = []
    for held in board.in_force:
        if held.ends != STANDING and held.left > 0:
            shown.append({"card": held.job.source.card.name, "owner": held.job.owner})
            cards = [piece for slot in held.job.slots for piece in slot]
            names = [e.card.name for e in cards if e.zone == Zone.PLAY or e.zone == Zone.EXILE]
            about = f" ({', '.join(dict.fromkeys(names))})." if names else "."
            shown[-1]["text"] = held.rule.text.removesuffix(".") + about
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


def venues_in_hand(board: Board) -> int:
    return len([card for card in board.player(board.actor).hand if card.kind == Kind.VENUE])


def _waiting(job: Job) -> dict[str, object]:
    shown: dict[str, object] = {"card": job.source.card.name, "owner": job.owner}
    shown["targets"] = [
        f"player {each.owner}" if each.zone == Zone.PLAYER else int(each.id)
        for each in targets_of(job)
    ]
    options = [each for each in job.ability.operations if isinstance(each, Option)]
    if options:
        shown["option"] = " ".join([each.text for each in options if job.options & each.bit])
    return shown


def _side(player: Player, seat: i64) -> dict[str, object]:
    is_open = seat == player.seat or seat == NOBODY or player.shows_hand
    return {
        "holds": [card.name for card in player.hand] if is_open else None,
        "stamina_points": player.stamina_points,
        "crew": player.crew,
        "kandi": player.kandi,
        "ground_score": player.ground_score,
        "hand": len(player.hand),
        "queue": len(player.queue),
        "camp": [card.name for card in player.camp],
        "exile": [card.name for card in player.exile],
        "shows_hand": player.shows_hand,
        "booth": player.headliner.name if player.in_booth else None,
        "rider": player.rider,
        "prevented": player.prevented,
        "refill_due": player.refill_due,
        "stage": [_piece(p) for p in player.pieces if _is_on_stage(p)],
        "grounds": [_piece(p) for p in player.pieces if not _is_on_stage(p)],
    }


def _is_on_stage(piece: Piece) -> bool:
    """Venues are, and loose Energy."""
    return not piece.card.kind & ~Kind.VENUE


def _piece(piece: Piece) -> dict[str, object]:
    shown: dict[str, object] = {"id": piece.id, "name": piece.card.name, "tapped": piece.tapped}
    if piece.host:
        shown["on"] = piece.host
    if piece.counters:
        shown["counters"] = piece.counters.copy()
    if piece.owner != piece.controller:
        shown["owner"] = piece.owner
    if piece.held:
        shown["held"] = True
    granted = [each.text for each in piece.card.abilities if each not in piece.printed.abilities]
    if granted:
        shown["granted"] = granted
    if piece.card.kind & Kind.BEING:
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
    if board.job is not None:
        return question_of(board.job).describe(board, board.job, move, index)[1]
    if move >= Move.HOLD:
        return _battle_label(board, move, index)
    if move == Move.PLAY:
        return f"Play {player.hand[index].name}"
    if move == Move.HEADLINE:
        return f"Play {player.headliner.name} from the Booth"
    if move == Move.ACTIVATE:
        user = user_of(player, index)
        return f"Use {user.card.name}: {ability_of(user, index).text}"
    if move == Move.KEEP:
        return "Keep this hand"
    if move == Move.MULLIGAN:
        return "Mulligan"
    return "Pass"


def about(board: Board, action: i64) -> tuple[str, str, int, int]:
    """The kind of move, and the card that it belongs to: its name, its owner and its id in play.

    The name is blank where there is no card, and the id is 0 for a card that is not in play.
    """
    move = action & MOVE_MASK
    index = action >> MOVE_BITS
    player = board.player(board.actor)
    job = board.job
    kind = (
        MOVE_NAMES[move] if job is None else question_of(job).describe(board, job, move, index)[0]
    )
    piece = _piece_of(board, move, index)
    if piece is not None:
        return kind, piece.card.name, piece.controller, piece.id * i64(piece.zone != Zone.WAITING)
    if move == Move.PLAY or move == Move.HEADLINE:
        card = player.hand[index] if move == Move.PLAY else player.headliner
        return kind, card.name, player.seat, 0
    if move == Move.PICK or kind == "top":
        return kind, board.cards[index >> 1].name, index & 1, 0
    return kind, "", player.seat, 0


def _piece_of(board: Board, move: i64, index: i64) -> Piece | None:
    if move == Move.ACTIVATE:
        return user_of(board.player(board.actor), index)
    if move == Move.ANSWER:
        return board.waiting[index].source
    if move == Move.TARGET and index >> 1 != Cap.PIECES:
        return board.player(index & 1).pieces[index >> 1]
    if move == Move.ATTACK_BEING or move == Move.DEFEND:
        return attacked_being(board.opponent(board.active), index)
    return board.player(board.active).beings[board.cursor] if move >= Move.HOLD else None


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
