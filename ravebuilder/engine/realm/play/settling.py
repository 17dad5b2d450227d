"""Brings the table up to date after a change: stats, tired Beings and lost players."""

from mypy_extensions import i64

from ravebuilder.engine.core.state import DRAW, NOBODY
from ravebuilder.engine.realm.play.board import NO_BOOST, Board, Piece, Player
from ravebuilder.engine.realm.play.definitions import Ability, Boost, Effect, capped
from ravebuilder.engine.realm.play.selection import amount_of, belongs, covers, holds, named
from ravebuilder.engine.realm.play.terms import (
    BY_CREW,
    BY_EMPTY_QUEUE,
    BY_KANDI,
    BY_STAMINA,
    CREW_TO_WIN,
    KANDI_TO_WIN,
    Op,
    Scope,
    When,
)
from ravebuilder.engine.realm.play.triggers import fire, mourn
from ravebuilder.engine.realm.play.zones import send_to_camp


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
        board.discounting = board.hears(When.DISCOUNTING)
        _reset_stats(first)
        _reset_stats(second)
        _apply_standing_boosts(board, first)
        _apply_standing_boosts(board, second)
    if board.hears(When.WATCHES):
        _mourn_the_tired(board, first)
        _mourn_the_tired(board, second)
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


def _reset_stats(player: Player) -> None:
    for being in player.beings:
        card = being.card
        being.vibe = card.vibe
        being.stamina = card.stamina
        being.crew = card.crew
        being.keywords = card.keywords
        if being.passing_boost is not NO_BOOST or being.lasting_boost is not NO_BOOST:
            _boost(being, being.passing_boost, 1)
            _boost(being, being.lasting_boost, 1)


def _apply_standing_boosts(board: Board, player: Player) -> None:
    if player.listening & When.ALWAYS:
        for piece in player.listeners:
            for ability in piece.card.abilities:
                if ability.when == When.ALWAYS:
                    _apply(board, piece, ability)


def _apply(board: Board, source: Piece, ability: Ability) -> None:
    for effect in ability.effects:
        if effect.op == Op.IF:
            if not holds(board, effect, source.owner, source.id):
                return  # a gate covers the rest of its sentence
            continue
        times = amount_of(board, effect, source.owner, source.id)
        if effect.group.scope == Scope.EACH:
            _boost_each(board.first, source, effect, times)
            _boost_each(board.second, source, effect, times)
        elif effect.op == Op.BOOST:
            being = named(board, effect.group, source.id, source.host, 0)
            if being is not None:
                _boost(being, effect.boost, times)


def _boost_each(player: Player, source: Piece, effect: Effect, times: i64) -> None:
    if covers(effect.group.whose, source.owner, player.seat):
        for being in player.beings:
            if belongs(being, effect.group, source.owner, source.id):
                _boost(being, effect.boost, times)


def _boost(being: Piece, boost: Boost, times: i64) -> None:
    if times:
        being.vibe = capped(being.vibe + boost.vibe * times)
        being.stamina = capped(being.stamina + boost.stamina * times)
        being.crew = capped(being.crew + boost.crew * times)
        being.keywords |= boost.keywords


def _mourn_the_tired(board: Board, player: Player) -> None:
    for being in player.beings:
        if being.fatigue >= being.stamina:
            mourn(board, being, When.GONE)


def _count_crew_and_tire(board: Board, player: Player) -> None:
    """Every Being adds to Crew (RW4); one whose fatigue reaches its Stamina is out (RC8)."""
    player.crew = 0
    index: i64 = 0
    while index < len(player.beings):
        being = player.beings[index]
        if being.fatigue >= being.stamina:
            fire(board, being, When.FATIGUED)
            send_to_camp(board, being)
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
