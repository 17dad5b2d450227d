"""Finds a win that takes several cards, none of which looks best on its own."""

from typing import Final

from mypy_extensions import i64

from ravebuilder.engine.core.state import MOVE_BITS, MOVE_MASK
from ravebuilder.engine.realm.bots.spending import energy_for_card
from ravebuilder.engine.realm.play.board import Board
from ravebuilder.engine.realm.play.definitions import Ability, CardDef
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.terms import (
    CREW_TO_WIN,
    KANDI_TO_WIN,
    Move,
    Stock,
    When,
)

CREW: Final = 0
KANDI: Final = 1
STAMINA: Final = 2
WITHIN_REACH: Final = 6
DEEPEST: Final = 3  # cards


def finishing_play(board: Board, me: Player, energy: i64) -> i64:
    """The first of some cards that the Energy covers and that win together, or PASS."""
    if me.crew >= CREW_TO_WIN or me.kandi >= KANDI_TO_WIN:
        return Move.PASS
    play = _finish(board, me, STAMINA, board.opponent(me.seat).stamina_points, energy, 0, DEEPEST)
    if play == Move.PASS:
        play = _finish(board, me, KANDI, KANDI_TO_WIN - me.kandi, energy, 0, DEEPEST)
    if play == Move.PASS:
        play = _finish(board, me, CREW, CREW_TO_WIN - me.crew, energy, 0, DEEPEST)
    return play


def _finish(
    board: Board, me: Player, race: i64, short: i64, energy: i64, first: i64, cards: i64
) -> i64:
    if short > WITHIN_REACH or not cards:
        return Move.PASS
    for place in range(first, i64(len(board.actions))):
        action = board.actions[place]
        move = action & MOVE_MASK
        if move != Move.PLAY and move != Move.HEADLINE:
            continue
        card = me.hand[action >> MOVE_BITS] if move == Move.PLAY else me.headliner
        left = energy - energy_for_card(board, me, card)
        progress = _progress(card, race) if left >= 0 else i64(0)
        if progress >= short or (
            progress > 0
            and _finish(board, me, race, short - progress, left, place + 1, cards - 1) != Move.PASS
        ):
            return action
    return Move.PASS


def _progress(card: CardDef, race: i64) -> i64:
    """What the card is sure to add to a race on the turn it is played."""
    progress: i64 = card.crew if race == CREW else i64(0)
    if race == KANDI and card.counts_as == Stock.KANDI:
        progress += 1
    progress += _sure_progress(card.on_play, race)
    for ability in card.abilities:
        if ability.when & (When.ENTERS | When.CHAPTER_1 | When.ALWAYS):
            progress += _sure_progress(ability, race)
    return progress


def _sure_progress(ability: Ability, race: i64) -> i64:
    sure = ability.sure
    return sure.crew if race == CREW else sure.kandi if race == KANDI else sure.fatigue
