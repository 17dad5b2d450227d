"""Which card a player plays in Battle Mode, where a Special limits their choice (BX23)."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.terms import Phase, Twist, Zone


def may_play(board: Board, player: Player, place: i64) -> bool:
    """A card that is played blind is offered as the first."""
    if player.has(Twist.BLIND):
        return place == 0
    cards = player.battle_deck
    board.steps += len(cards)
    allowed = player.playable()
    if board.phase == Phase.ANSWER and player.has(Twist.ANSWERS_LOWEST):
        lowest = min([int(player.value(card, board.stat)) for card in allowed])
        allowed = [card for card in allowed if player.value(card, board.stat) == lowest]
    return cards[place] in allowed


def play_card(board: Board, player: Player, place: i64) -> None:
    if player.has(Twist.BLIND):
        _play_blind(board, player)
    else:
        player.played = player.battle_deck.pop(place)
        if board.journal is not None:
            journal.played(board, player, Zone.BATTLE_DECK)


def _play_blind(board: Board, player: Player) -> None:
    """A Special that is turned up goes to the row (BB8)."""
    if player.has(Twist.FROM_PILE) and player.pile.size > player.pile.specials:
        while player.pile.at(0).special:
            player.row.append(player.pile.draw())
            journal.move(board, "drawn", player.row[-1], player, Zone.PILE, player, Zone.SPECIALS)
        player.played = player.pile.draw()
        journal.played(board, player, Zone.PILE)
    else:
        player.played = player.battle_deck.pop(board.rng.below(len(player.battle_deck)))
        journal.played(board, player, Zone.BATTLE_DECK)
