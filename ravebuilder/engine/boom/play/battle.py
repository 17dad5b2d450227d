"""Battle Mode's way to play a round's cards: each from a face-up Battle Deck."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play import journal, specials, standing
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boomers, may_call
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.moments import stop_at
from ravebuilder.engine.boom.play.notes import note_the_deal
from ravebuilder.engine.boom.play.restrictions import may_play, play_card
from ravebuilder.engine.boom.play.terms import (
    BATTLE_DECK,
    TURNS_TO_REARRANGE,
    Moment,
    Move,
    Phase,
    Responder,
    Twist,
    Zone,
)
from ravebuilder.engine.boom.play.zones import shuffle_pile


def proceed(board: Board) -> None:
    phase = board.phase
    if phase == Phase.NEXT_TURN:
        _next_turn(board)
    elif phase == Phase.TURN:
        _offer_turn(board, board.players[board.caller])
    elif phase == Phase.ANSWER or phase == Phase.PLEDGE:
        _offer_answer(board)
    elif phase == Phase.CALL:
        _offer_attacks(board, board.players[board.caller])
    elif phase == Phase.BRING_IN:
        _offer_pile(board)
    else:
        _set_up(board)


def perform(board: Board, move: i64, index: i64) -> None:
    player = board.players[board.cursor]
    if move <= Move.BOOM_SCORE:
        _attack(board, move, index)
    elif move == Move.ANSWER:
        _answer(board, player, index)
    elif move == Move.BRING_IN:
        _bring_in(board, player, board.cards[index])
    elif move == Move.PUT_AWAY:
        _put_away(board, player, index)
    elif move == Move.SPECIAL:
        board.specials_left -= 1
        specials.announce(board, player.row.pop(index), Zone.SPECIALS)
    else:
        _go_round(board, Phase.PLEDGE)


def _set_up(board: Board) -> None:
    """Each player chooses four in secret, and the rest are shuffled face down (BB6)."""
    for player in board.players:
        if len(player.battle_deck) < BATTLE_DECK:
            board.cursor = player.seat
            _offer_pile(board)
            return
    for player in board.players:
        shuffle_pile(board, player)
        if board.journal is not None:
            for card in player.battle_deck:
                board.record("began_with", player.seat, card.name)
    note_the_deal(board)
    _schedule(board, board.caller)
    _begin_turn(board)


def _offer_pile(board: Board) -> None:
    board.actor = board.cursor
    board.offer_each_card(Move.BRING_IN, board.players[board.cursor].pile.cards(), False)


def _next_turn(board: Board) -> None:
    """To the left, whoever won. Missing a go skips only the attack (BB17)."""
    player = board.players[board.caller]
    if player.extra_turns and not player.out:
        player.extra_turns -= 1
        board.record("extra_turn", player.seat)
    else:
        jumper = board.take_next_go()
        player = _schedule(board, board.next_to_play(board.caller) if jumper < 0 else jumper)
        while player.missed_goes:
            player.missed_goes -= 1
            board.record("missed", player.seat)
            player = _schedule(board, board.next_to_play(board.caller))
    _begin_turn(board)


def _schedule(board: Board, seat: i64) -> Player:
    board.caller = seat
    board.turns += 1
    player = board.players[seat]
    player.turns += 1
    return player


def _begin_turn(board: Board) -> None:
    board.phase = Phase.TURN
    board.cursor = board.caller
    board.specials_left = 1
    board.rearranged = 0
    if board.journal is not None:
        board.record("round", board.caller, "", board.rounds + 1)
    if board.boosted:
        standing.begin_turn(board)


def _offer_turn(board: Board, player: Player) -> None:
    board.actor = board.cursor = player.seat
    if board.rules.responder == Responder.BEFORE_CALL:
        board.offer(Move.READY)
    else:
        _offer_attacks(board, player)
    if board.specials_left:
        place: i64 = 0
        for card in player.row:
            if card.effects and not card.waits() and specials.is_allowed(board, card):
                board.offer(Move.SPECIAL, place)
            place += 1
        board.steps += place
    is_due = board.rearranged > 0 or turns_until_rearranging(board, player) <= 0
    if is_due and player.pile.size > player.pile.specials and not player.has(Twist.NO_REARRANGE):
        # What has been brought in this turn lies last, and stays.
        for place in range(i64(len(player.battle_deck)) - board.rearranged):
            board.offer(Move.PUT_AWAY, place)


def turns_until_rearranging(board: Board, player: Player) -> i64:
    return player.rearranges_at - _clock(board, player)


def _clock(board: Board, player: Player) -> i64:
    """What "3 full turns" counts (BB18)."""
    return player.turns if board.rules.rearrange_by_circuits else board.turns


def _put_away(board: Board, player: Player, place: i64) -> None:
    """The old card goes under the pile, nothing is shuffled, and the wait restarts (BB19)."""
    card = player.battle_deck.pop(place)
    player.pile.put_under(card)
    journal.move(board, "put_away", card, player, Zone.BATTLE_DECK, player, Zone.PILE)
    player.rearranges_at = _clock(board, player) + TURNS_TO_REARRANGE
    board.rearranged += 1
    board.phase = Phase.BRING_IN


def _bring_in(board: Board, player: Player, card: CardDef) -> None:
    player.pile.pull_out(card)
    player.battle_deck.append(card)
    if board.journal is not None:
        why = "set_up" if board.phase == Phase.SETUP else "brought_in"
        journal.move(board, why, card, player, Zone.PILE, player, Zone.BATTLE_DECK)
    if board.phase == Phase.BRING_IN:
        board.phase = Phase.TURN


def _offer_attacks(board: Board, player: Player) -> None:
    """The attack is compulsory (BB11). A Boom Card needs no matching four (BS3)."""
    board.actor = player.seat
    traits = _boomers(board, player) if player.turns >= board.rules.first_boom_turn else i64(0)
    pink = may_call(player, Move.CALL_PINK)
    blue = may_call(player, Move.CALL_BLUE)
    is_free = not player.is_restricted()
    place: i64 = 0
    for card in player.battle_deck:
        if is_free or may_play(board, player, place):
            if pink:
                board.offer(Move.CALL_PINK, place)
            if blue:
                board.offer(Move.CALL_BLUE, place)
            if card.traits & traits and (is_free or not player.has(Twist.BLIND)):
                board.offer(Move.BOOM_SCORE, place)
        place += 1


def _boomers(board: Board, player: Player) -> i64:
    if not board.rules.any_four_owned:  # BS1
        return boomers(player, player.battle_deck)
    board.steps += player.held()
    return boomers(player, player.battle_deck + player.specials() + player.pile.cards())


def _attack(board: Board, stat: i64, place: i64) -> None:
    board.stat = stat
    attacker = board.players[board.caller]
    play_card(board, attacker, place)
    if board.phase == Phase.TURN:
        _go_round(board, Phase.ANSWER)
    else:
        for player in board.players:
            if player is not attacker and _answers(board, player):
                play_card(board, player, player.pledge)
        board.phase = Phase.COMPARE
    if board.rules.interrupts:
        stop_at(board, Moment.CALL)


def _answers(board: Board, player: Player) -> bool:
    return len(player.battle_deck) > 0 and not board.sits_out(player)


def _go_round(board: Board, phase: i64) -> None:
    board.phase = phase
    board.cursor = board.next_in(board.caller)


def _offer_answer(board: Board) -> None:
    """Everyone else answers with one card, clockwise (BB10)."""
    if board.cursor == board.caller:
        board.phase = Phase.COMPARE if board.phase == Phase.ANSWER else Phase.CALL
        return
    player = board.players[board.cursor]
    if board.boosted and not _answers(board, player):
        board.cursor = board.next_in(board.cursor)
        return
    is_free = not (board.boosted and player.is_restricted())
    attacker_picks = board.rules.responder == Responder.ATTACKER_PICKS or player.has(Twist.STEERED)
    board.actor = board.caller if attacker_picks else board.cursor
    for place in range(i64(len(player.battle_deck))):
        if is_free or may_play(board, player, place):
            board.offer(Move.ANSWER, place)


def _answer(board: Board, player: Player, place: i64) -> None:
    if board.phase == Phase.PLEDGE:
        player.pledge = place
        if not player.has(Twist.BLIND):
            board.record("pledged", board.actor, player.battle_deck[place].name)
    else:
        play_card(board, player, place)
    board.cursor = board.next_in(board.cursor)
