"""The three outcomes of a Boom Score attack, in either mode."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.endings import end_round
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.rounds import collect
from ravebuilder.engine.boom.play.terms import FailedBoom, Move, Phase, Stat
from ravebuilder.engine.core.state import NOBODY


def matching_fours(cards: list[CardDef]) -> i64:
    """The Categories, as bits, with four or more of the cards. Duplicates count (BS2)."""
    once: i64 = 0
    twice: i64 = 0
    thrice: i64 = 0
    fours: i64 = 0
    for card in cards:
        fours |= thrice & card.category
        thrice |= twice & card.category
        twice |= once & card.category
        once |= card.category
    return fours


def compare(board: Board) -> None:
    """The highest Boom Score wins, with no tie-break and no Defend (BS4)."""
    best: i64 = -1
    for player in board.players:
        score = player.standing(Stat.BOOM)
        if score >= best:
            board.leader = player.seat if score > best else i64(NOBODY)
            best = score
    attacker = board.players[board.caller]
    failed = board.rules.failed_boom
    if board.leader == NOBODY:  # BS8
        for player in board.players:
            if player is attacker or player.standing(Stat.BOOM) == best:
                board.extras += _strip_to_bottom_card(board, player)
        collect(board)
    elif board.leader == attacker.seat or failed == FailedBoom.FULL_WIN:
        _burn_specials(board)
        board.phase = Phase.KEEP
        board.cursor = board.left_of(board.leader)
        return
    elif failed == FailedBoom.TO_TOP_SCORER:  # BS6
        board.extras += _strip_to_bottom_card(board, attacker)
        collect(board)
    else:
        lost = _strip_to_bottom_card(board, attacker)
        collect(board)
        board.boom_pile += lost
    _end_attack(board)


def _end_attack(board: Board) -> None:
    if any(player.held() > 1 for player in board.players):
        for player in board.players:
            player.fell_behind = player.fell_behind or player.stripped_in == board.rounds + 1
    end_round(board)


def _burn_specials(board: Board) -> None:
    """Every row's Specials leave the game, the winner's too, before cards are kept (BS9)."""
    for player in board.players:
        board.burned += player.row + player.active
        player.row.clear()
        player.active.clear()


def offer_keeps(board: Board) -> None:
    """Each rival keeps any one card that they owned, even the played one (BS5)."""
    while board.cursor != board.leader:
        player = board.players[board.cursor]
        if player.seat == board.caller:  # a failed attacker has no choice
            board.extras += _strip_to_bottom_card(board, player)
        elif not player.out:
            owned = player.battle_deck + player.pile.cards()
            if player.played is not None:
                owned.append(player.played)
            board.actor = player.seat
            board.offer_each_card(Move.KEEP, owned, True)
            if len(board.actions) > 0:
                return
        board.cursor = board.left_of(board.cursor)
    collect(board)
    _end_attack(board)


def keep(board: Board, card: CardDef) -> None:
    player = board.players[board.cursor]
    lost = _strip(board, player, card)
    if player.played is card:
        board.end_play(player)
    else:
        lost.remove(card)
    board.extras += lost
    board.cursor = board.left_of(board.cursor)


def _strip_to_bottom_card(board: Board, player: Player) -> list[CardDef]:
    """The bottom of the pile before anything moves, or with no pile the played card (BS7)."""
    if player.pile.size:
        lost = _strip(board, player, player.pile.at(player.pile.size - 1))
        lost.pop()
        return lost
    card = player.played
    assert card is not None
    board.end_play(player)
    return _strip(board, player, card)


def _strip(board: Board, player: Player, kept: CardDef) -> list[CardDef]:
    """Leave the player a pile of one card, and return all that they held, the pile last."""
    held = player.battle_deck + player.row + player.active + player.pile.cards()
    player.battle_deck.clear()
    player.row.clear()
    player.active.clear()
    player.pile = Pile([kept])
    player.stripped_in = board.rounds + 1
    board.first_stripped = board.first_stripped or player.stripped_in
    return held
