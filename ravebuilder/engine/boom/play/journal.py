"""What a narrated game writes in its journal, besides facts. Every move of a card is there."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import Stat, Zone
from ravebuilder.engine.core.state import NOBODY

_SHARED: Final = (Zone.BOOM_PILE, Zone.BURNED, Zone.ROUND)


class Moved(NamedTuple):
    """A shared zone's seat is NOBODY. `total` is what the taker, or the Boom Pile, now holds."""

    why: str
    card: str
    giver: int
    origin: int
    taker: int
    zone: int
    total: int


class Played(NamedTuple):
    seat: int
    card: str
    stat: int
    score: int
    is_call: bool


class Looked(NamedTuple):
    viewers: list[int]
    owner: int
    cards: list[str]


class Score(NamedTuple):
    seat: int
    card: str
    called: int
    other: int  # colour


class Decided(NamedTuple):
    """`showdown` has the seats that met in a Defend, if there was one."""

    winner: int
    stat: int
    scores: list[Score]
    showdown: list[int]


class Finisher(NamedTuple):
    """One card from each player who is still level."""

    scores: list[Score]


def move(
    board: Board, why: str, card: CardDef, giver: Player, origin: i64, taker: Player, zone: i64
) -> None:
    """Call it once the card has arrived."""
    if board.journal is not None:
        total = i64(len(board.boom_pile)) if zone == Zone.BOOM_PILE else taker.held()
        source, to = _seat(giver, origin), _seat(taker, zone)
        board.journal.append(Moved(why, card.name, source, origin, to, zone, total))


def moves(
    board: Board, why: str, cards: list[CardDef], player: Player, origin: i64, zone: i64
) -> None:
    """Between one player's zones, or the shared ones."""
    if board.journal is not None:
        for card in cards:
            move(board, why, card, player, origin, player, zone)


def _seat(player: Player, zone: i64) -> int:
    return NOBODY if int(zone) in _SHARED else int(player.seat)


def played(board: Board, player: Player, origin: i64) -> None:
    if board.journal is not None and player.played is not None:
        card, is_call = player.played, player.seat == board.caller
        move(board, "played", card, player, origin, player, Zone.PLAYED)
        score = player.score(board.stat)
        board.journal.append(Played(player.seat, card.name, board.stat, score, is_call))


def looked(board: Board, viewers: list[Player], owner: Player, count: i64) -> None:
    if board.journal is not None and viewers and owner.pile.size:
        cards = [card.name for card in owner.pile.cards()[:count]]
        board.journal.append(Looked([each.seat for each in viewers], owner.seat, cards))


def stripped(board: Board, player: Player, kept: list[CardDef], keeps_played: bool) -> None:
    """Call it before a Boom Score takes the player's cards."""
    if board.journal is None:
        return
    pile, face_up = player.pile.cards(), player.battle_deck.copy()
    in_play = [player.played] if keeps_played and player.played is not None else []
    origins: list[int] = []
    for card in kept:
        origin = Zone.PLAYED if card in in_play else Zone.PILE if card in pile else Zone.BATTLE_DECK
        (in_play if card in in_play else pile if card in pile else face_up).remove(card)
        origins.append(origin)
    moves(board, "stripped", face_up, player, Zone.BATTLE_DECK, Zone.ROUND)
    moves(board, "stripped", player.specials(), player, Zone.SPECIALS, Zone.ROUND)
    moves(board, "stripped", pile, player, Zone.PILE, Zone.ROUND)
    for card, origin in zip(kept, origins, strict=True):
        move(board, "kept", card, player, origin, player, Zone.PILE)


def decided(board: Board, challenged: i64 = NOBODY) -> None:
    """`challenged` is the seat that led when players could Defend."""
    if board.journal is None:
        return
    other = board.stat if board.stat == Stat.BOOM else 1 - board.stat
    scores: list[Score] = []
    for player in board.players:
        card = player.played
        if card is not None:
            scores.append(
                Score(player.seat, card.name, player.score(board.stat), player.score(other))
            )
    defenders = [int(player.seat) for player in board.players if player.defending]
    showdown = [int(challenged), *defenders] if defenders else []
    board.journal.append(Decided(board.leader, board.stat, scores, showdown))


def finisher(board: Board, stacks: list[list[CardDef]]) -> None:
    if board.journal is None:
        return
    level = list(range(len(stacks)))
    for depth in range(max([len(stack) for stack in stacks])):
        cards = {seat: stacks[seat][depth] for seat in level if depth < len(stacks[seat])}
        if len(level) < 2 or not cards:
            return
        scores = [Score(seat, card.name, card.boom, 0) for seat, card in cards.items()]
        board.journal.append(Finisher(scores))
        best = max([each.called for each in scores])
        level = [each.seat for each in scores if each.called == best]
