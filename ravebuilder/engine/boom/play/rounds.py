"""From the cards on the table to the round's winner: the tie-break, Defend, and collecting."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.endings import end_round
from ravebuilder.engine.boom.play.history import record_round
from ravebuilder.engine.boom.play.moments import stop_at
from ravebuilder.engine.boom.play.terms import Moment, Move, Phase, Twist, Zone
from ravebuilder.engine.boom.play.zones import put, take_boom_pile
from ravebuilder.engine.core.state import NOBODY


def compare(board: Board) -> None:
    """The highest card leads, whoever called (BB12). Those tied for it compare the other colour."""
    best: i64 = -1
    board.leader = NOBODY
    tied: i64 = -1  # their best in the other colour (BT8, BB13)
    for player in board.players:
        score = player.standing(board.stat)
        if score >= best and score >= 0:
            other = player.standing(1 - board.stat)
            if score > best or other > tied:
                best = score
                tied = other
                board.leader = player.seat
            elif other == tied:
                board.leader = NOBODY
    if board.leader != NOBODY and (board.rules.defend or board.boosted):  # BD10
        _go_round_from_leader(board, Phase.DEFEND)
    else:
        if board.journal is not None:
            journal.decided(board)
        _conclude(board)


def _conclude(board: Board) -> None:
    """With nothing to pay."""
    if board.rules.interrupts:
        board.phase = Phase.PAY
        board.cursor = board.leader
    else:
        collect(board)
        end_round(board)


def _go_round_from_leader(board: Board, phase: i64) -> None:
    board.phase = phase
    board.cursor = board.left_of(board.leader)


def may_defend(board: Board, player: Player) -> bool:
    """Only a card that is lower on the called stat (BD7, BD10)."""
    return (
        player.played is not None
        and player.standing(board.stat) >> 1 < board.players[board.leader].standing(board.stat) >> 1
        and has_defend(board, player)
    )


def has_defend(board: Board, player: Player) -> bool:
    """A Special's ban beats another's leave (BX17)."""
    if player.has(Twist.NO_DEFEND | Twist.MAY_DEFEND):
        return not player.has(Twist.NO_DEFEND)
    return board.rules.defend and (player.seat != board.caller or board.rules.caller_may_defend)


def defend_score(board: Board, player: Player) -> i64:
    """What a player who has not yet declared would Defend with."""
    card = player.played
    assert card is not None
    other = 1 - board.stat
    return (
        card.printed(other) if player.changes is None else player.changes.value(card, other, True)
    )


def defend_strength(board: Board, player: Player) -> i64:
    card = player.played
    if player.changes is None or card is None:
        return player.standing(1 - board.stat)
    return player.changes.strength(card, 1 - board.stat, True)


def offer_defence(board: Board) -> None:
    """Defenders declare clockwise from the leader, for one showdown (BD8)."""
    while board.cursor != board.leader:
        if may_defend(board, board.players[board.cursor]):
            board.actor = board.cursor
            board.offer(Move.ACCEPT)
            board.offer(Move.DEFEND)
            return
        board.cursor = board.left_of(board.cursor)
    if not (board.rules.interrupts and stop_at(board, Moment.DEFEND)):
        _show_down(board)


def declare_defence(board: Board, defends: bool) -> None:
    player = board.players[board.cursor]
    if board.journal is not None:
        board.record("defended" if defends else "accepted", player.seat)
    player.defending = defends
    player.called = board.stat
    if defends:
        player.defended_in = board.rounds
    board.cursor = board.left_of(board.cursor)


def _show_down(board: Board) -> None:
    """The other colour of the same cards decides (BD2). After a tie nobody pays (BD9)."""
    leader = board.players[board.leader]
    best = leader.standing(1 - board.stat)
    for player in board.players:
        if player.defending:
            score = player.standing(1 - board.stat)
            if score >= best:
                board.leader = player.seat if score > best else i64(NOBODY)
                best = score
    if board.journal is not None:
        journal.decided(board, leader.seat)
    for player in board.players:
        # Only in Top Raver does a beaten leader pay too (BD5).
        stakes = player.defending or (player is leader and not board.rules.face_up)
        if stakes and board.leader != NOBODY and board.leader != player.seat:
            player.owes = board.rules.stake
        player.defending = False
    if board.leader == NOBODY:
        _conclude(board)
    else:
        _go_round_from_leader(board, Phase.PAY)


def take_payments(board: Board) -> None:
    """From the top of the pile (BD4), failing that from the Battle Deck, or not at all (BD6)."""
    if board.rules.interrupts and stop_at(board, Moment.RESULT):
        return
    while board.cursor != board.leader:
        payer = board.players[board.cursor]
        if payer.has(Twist.FREE_DEFEND):
            payer.owes = 0
        while payer.owes and payer.pile.size:
            _pay_with(board, payer, payer.pile.draw(), Zone.PILE)
        if payer.owes and payer.battle_deck:
            board.actor = payer.seat
            for place in range(i64(len(payer.battle_deck))):
                board.offer(Move.PAY, place)
            return
        payer.owes = 0
        board.cursor = board.left_of(board.cursor)
    collect(board)
    end_round(board)


def pay(board: Board, place: i64) -> None:
    payer = board.players[board.cursor]
    _pay_with(board, payer, payer.battle_deck.pop(place), Zone.BATTLE_DECK)


def _pay_with(board: Board, payer: Player, card: CardDef, origin: i64) -> None:
    board.extras.append(card)
    payer.owes -= 1
    if board.journal is not None:
        journal.move(board, "paid", card, payer, origin, payer, Zone.ROUND)


def collect(board: Board) -> None:
    """The leader takes their card, the others clockwise, the extras, then the Boom Pile (BT7).

    With no leader the round's cards join the Boom Pile instead (BT9).
    """
    winner = None if board.leader == NOBODY else board.players[board.leader]
    if board.rules.interrupts:
        record_round(board)
    if board.boosted and winner is not None:
        for player in board.players:
            _divert(board, player, player is winner)
    seat = board.caller if winner is None else winner.seat
    for _ in range(i64(len(board.players))):
        player = board.players[seat]
        card = player.played
        board.end_play(player)
        if card is not None and winner is not None:
            winner.pile.put_under(card)
            if board.journal is not None:
                journal.move(board, "won", card, player, Zone.PLAYED, winner, Zone.PILE)
        elif card is not None:
            put(board, "unclaimed", card, player, Zone.PLAYED, player, Zone.BOOM_PILE)
        seat = board.left_of(seat)
    if board.extras:
        board.steps += len(board.extras)
        if winner is None:
            add_to_boom_pile(board, board.extras)
        else:
            for extra in board.extras:
                winner.pile.put_under(extra)
            if board.journal is not None:
                journal.moves(board, "won", board.extras, winner, Zone.ROUND, Zone.PILE)
        board.extras.clear()
    if winner is not None and not winner.has(Twist.NO_BOOM_PILE):
        take_boom_pile(board, winner)


def add_to_boom_pile(board: Board, at_stake: list[CardDef]) -> None:
    board.boom_pile += at_stake
    caller = board.players[board.caller]
    journal.moves(board, "unclaimed", at_stake, caller, Zone.ROUND, Zone.BOOM_PILE)


def _divert(board: Board, player: Player, has_won: bool) -> None:
    """Where a Special says that the played card goes, in place of the winner's pile (BX8)."""
    card = player.played
    if card is None or not player.has(i64(Twist.KEEPS_WINNER) if has_won else Twist.DIVERTED):
        return
    board.end_play(player)
    zone: i64 = Zone.PILE
    if not has_won and not player.has(Twist.KEEPS_CARD | Twist.KEEPS_IN_PILE):
        zone = Zone.BURNED
    elif board.rules.face_up and (has_won or player.has(Twist.KEEPS_CARD)):
        zone = Zone.BATTLE_DECK
    elif has_won:
        zone = Zone.TOP
    put(board, "diverted", card, player, Zone.PLAYED, player, zone)
