"""Brings the table up to date after a change: stats, tired Beings and lost players."""

from mypy_extensions import i64

from ravebuilder.engine.core.state import DRAW, NOBODY
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.events import announce_leaving
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.standing import apply_standing_abilities
from ravebuilder.engine.realm.play.terms import (
    BY_CREW,
    BY_EMPTY_QUEUE,
    BY_KANDI,
    BY_STAMINA,
    CREW_TO_WIN,
    KANDI_TO_WIN,
    When,
    Zone,
)
from ravebuilder.engine.realm.play.zones import leaving, move


def settle(board: Board) -> None:
    stats_changed = board.unsettled
    board.unsettled = board.wounded = False
    board.changes += 1
    first = board.first
    second = board.second
    if _has_lost(first) and _has_lost(second):  # RW8
        board.finish(NOBODY, DRAW)
    elif _has_lost(first) or _has_lost(second):
        loser = first if _has_lost(first) else second
        board.finish(1 - loser.seat, BY_STAMINA if loser.stamina_points <= 0 else BY_EMPTY_QUEUE)
    if stats_changed:
        apply_standing_abilities(board)
    if board.hears(When.GONE | When.RETURNS):
        _announce_the_tired(board, first)
        _announce_the_tired(board, second)
    _count_crew_and_tire(board, first)
    _count_crew_and_tire(board, second)
    if board.rules.immediate_wins and not board.unsettled:
        check_wins(board)


def _has_lost(player: Player) -> bool:
    return player.stamina_points <= 0 or player.ran_out  # RW1, RW6


def check_wins(board: Board) -> None:
    """Both players, the active one first (RW2), and Crew before Kandi (RW8)."""
    for turn in range(i64(2)):
        player = board.player(board.active ^ turn)
        if player.crew >= CREW_TO_WIN:
            board.finish(player.seat, BY_CREW)
        elif player.kandi >= KANDI_TO_WIN:
            board.finish(player.seat, BY_KANDI)


def _announce_the_tired(board: Board, player: Player) -> None:
    for being in player.beings:
        if being.fatigue >= being.stamina:
            announce_leaving(board, being, leaving(board, being, Zone.CAMP))


def _count_crew_and_tire(board: Board, player: Player) -> None:
    """Every Being adds to Crew (RW4); one whose fatigue reaches its Stamina is out (RC8)."""
    player.crew = 0
    index: i64 = 0
    while index < len(player.beings):
        being = player.beings[index]
        if being.fatigue >= being.stamina:
            move(board, being, Zone.CAMP, being.owner)
        else:
            being.vibe = max(being.vibe, 0)
            being.crew = max(being.crew, 0)
            player.crew += being.crew
            index += 1
    booth = player.booth
    if booth is not None and booth.fatigue >= max(booth.stamina, 1):
        player.rider += 1  # it is sent back to where it already is (RH2)
        booth.fatigue = 0
        booth.struck = True
