"""The three outcomes of a Boom Score attack, in either mode."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.changes import Changes
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.endings import end_round
from ravebuilder.engine.boom.play.moments import stop_at
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.rounds import add_to_boom_pile, collect
from ravebuilder.engine.boom.play.terms import (
    MATCHING_FOUR,
    FailedBoom,
    Moment,
    Move,
    Phase,
    Stat,
    Trait,
    Twist,
    Zone,
)
from ravebuilder.engine.core.state import NOBODY


def matching_fours(cards: list[CardDef], changes: Changes | None = None) -> i64:
    """The Categories, as bits, with four or more of the cards. Duplicates count (BS2)."""
    once: i64 = 0
    twice: i64 = 0
    thrice: i64 = 0
    fours: i64 = 0
    for card in cards:
        category = card.category if changes is None else changes.traits_of(card) & Trait.CATEGORIES
        fours |= thrice & category
        thrice |= twice & category
        twice |= once & category
        once |= category
    return fours if changes is None else fours | thrice & changes.threes


def boomers(player: Player, cards: list[CardDef]) -> i64:
    """The traits that let a card of a player who holds these Boom Score (BS2, BS3)."""
    changes = player.changes
    if changes is None or not (
        changes.twists | changes.threes | changes.traits | changes.boomers | len(changes.aliases)
    ):
        if len(cards) == MATCHING_FOUR and not cards[0].category & cards[1].category:
            return Trait.BOOM  # the usual case, and a hot one
        return i64(Trait.ANY) if matching_fours(cards) else i64(Trait.BOOM)
    if changes.twists & Twist.NO_BOOM:
        return 0
    if matching_fours(cards, changes):
        return Trait.ANY
    traits = changes.boomers | Trait.BOOM
    return i64(Trait.ANY) if traits & changes.traits else traits


def boom_threat(board: Board, player: Player) -> i64:
    """The best Boom Score that the player could attack with on their next turn, or -1."""
    best: i64 = -1
    is_to_attack = player.seat == board.caller and player.played is None
    if player.turns + i64(not is_to_attack) >= board.rules.first_boom_turn:
        traits = boomers(player, player.battle_deck)
        if traits and board.rules.any_four_owned:
            traits = Trait.ANY
        for card in player.battle_deck:
            if card.traits & traits:
                best = max(best, player.value(card, Stat.BOOM))
    return best


def may_call(player: Player, stat: i64) -> bool:
    """Pink or Blue. A ban on both is none (BX17)."""
    changes = player.changes
    return changes is None or changes.twists & (Twist.NO_PINK | Twist.NO_BLUE) != 1 << stat


def is_spared(board: Board, player: Player) -> bool:
    """They lose only the card that they played (BX16)."""
    if player.seat == board.caller:
        return player.has(Twist.SAFE_BOOM)
    return player.has(Twist.BOOM_PROOF | Twist.SITS_OUT)


def compare(board: Board) -> None:
    """The highest Boom Score wins, with no tie-break and no Defend (BS4)."""
    former = board.leader
    best: i64 = -1
    for player in board.players:
        score = player.standing(Stat.BOOM)
        if score >= best:
            board.leader = player.seat if score > best else i64(NOBODY)
            best = score
    if not board.moments & Moment.RESULT or board.leader != former:  # it runs again after reactions
        journal.decided(board)
    if board.rules.interrupts and stop_at(board, Moment.RESULT):
        return
    for player in board.players:
        player.boom_gain -= player.held() + i64(player.played is not None)
    if board.leader != NOBODY and board.players[board.leader].boom_card is None:
        board.players[board.leader].boom_card = board.players[board.leader].played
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
        add_to_boom_pile(board, lost)
    _end_attack(board)


def _end_attack(board: Board) -> None:
    for player in board.players:
        player.boom_gain += player.held()
    if any(player.held() > 1 for player in board.players):
        for player in board.players:
            player.fell_behind = player.fell_behind or player.stripped_in == board.rounds + 1
    end_round(board)


def _burn_specials(board: Board) -> None:
    """Every row's Specials leave the game, the winner's too, before cards are kept (BS9)."""
    for player in board.players:
        if player.row or player.active:
            cards = player.give_up_specials()
            board.burned += cards
            journal.moves(board, "spent", cards, player, Zone.SPECIALS, Zone.BURNED)


def offer_keeps(board: Board) -> None:
    """Each rival keeps any one card that they owned, even the played one (BS5)."""
    while board.cursor != board.leader:
        player = board.players[board.cursor]
        if player.seat == board.caller:  # a failed attacker has no choice
            board.extras += _strip_to_bottom_card(board, player)
        elif not player.out and not is_spared(board, player):
            board.actor = player.seat
            board.offer_each_card(Move.KEEP, _unkept(board, player), True)
            if len(board.actions) > 0:
                return
        board.cursor = board.left_of(board.cursor)
    collect(board)
    _end_attack(board)


def _unkept(board: Board, player: Player) -> list[CardDef]:
    owned = player.battle_deck + player.pile.cards()
    if player.played is not None:
        owned.append(player.played)
    for card in board.kept:
        owned.remove(card)
    return owned


def keep(board: Board, card: CardDef) -> None:
    player = board.players[board.cursor]
    kept = [card]
    if player.changes is not None and player.changes.chosen > 1:
        board.kept = kept = board.kept + kept
        if len(kept) < player.changes.chosen and _unkept(board, player):
            return
        board.kept = []
    journal.stripped(board, player, kept, True)
    lost = _strip(board, player, kept)
    for each in kept:
        if player.played is each:
            board.end_play(player)
        else:
            lost.remove(each)
    board.extras += lost
    board.cursor = board.left_of(board.cursor)


def _strip_to_bottom_card(board: Board, player: Player) -> list[CardDef]:
    """The bottom of the pile before anything moves, or with no pile the played card (BS7)."""
    if is_spared(board, player):
        return []
    if player.pile.size:
        kept = [player.pile.at(player.pile.size - 1)]
        if player.changes is not None and player.seat == board.caller:
            kept = player.pile.cards()[-player.changes.kept :]
        journal.stripped(board, player, kept, False)
        lost = _strip(board, player, kept)
        for _ in kept:
            lost.pop()
        return lost
    card = player.played
    assert card is not None
    kept = [card]
    journal.stripped(board, player, kept, True)
    board.end_play(player)
    return _strip(board, player, kept)


def _strip(board: Board, player: Player, kept: list[CardDef]) -> list[CardDef]:
    """Leave the player a pile of those cards, and return all that they held, the pile last."""
    held = player.battle_deck
    if player.row or player.active:
        held += player.give_up_specials()
    held += player.pile.cards()
    player.battle_deck = []
    player.pile = Pile(kept)
    player.stripped_in = board.rounds + 1
    board.first_stripped = board.first_stripped or player.stripped_in
    return held
