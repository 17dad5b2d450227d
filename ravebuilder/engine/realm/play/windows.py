"""The moments at which a player may play cards and use abilities (RT10, RT11).

A window closes when both players pass in a row. Then the last card played resolves, or, with
none waiting, the turn moves on.
"""

from librt.vecs import append, pop
from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.play.activation import in_main_phase, is_usable, offer_abilities
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.discounts import cost_of, costs_vary
from ravebuilder.engine.realm.play.events import raise_event
from ravebuilder.engine.realm.play.payment import has_colours, pay_for_card, survey, survey_to_play
from ravebuilder.engine.realm.play.piece import NO_PIECE, Piece, avatar
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.rules_in_force import consult
from ravebuilder.engine.realm.play.terms import (
    Consulted,
    Keyword,
    Kind,
    Move,
    Step,
    When,
    Whose,
    Zone,
)
from ravebuilder.engine.realm.play.traits import targets_of
from ravebuilder.engine.realm.play.zones import enter


def somebody_might_play(board: Board) -> bool:
    """False only where the window that a step begins with would be sure to find nothing."""
    return (
        in_main_phase(board)
        or _might_play_an_instant(board, board.first)
        or _might_play_an_instant(board, board.second)
        or len(board.triggers) > 0
        or board.unsettled
        or board.wounded
        or board.rules.any_drop_in_battle
        or (board.step == Step.ABILITIES and _has_abilities(board, board.player(board.active)))
        or (board.first.listening | board.second.listening) & When.QUICK != 0
    )


def _has_abilities(board: Board, player: Player) -> bool:
    return (player.listening & When.ACTIVATED | board.carried & When.AWAY) != 0


def _might_play_an_instant(board: Board, player: Player) -> bool:
    """Most windows find nothing to play, so a player's answer is kept for as long as it holds."""
    return (
        player.instants > 0
        and not player.short_of_energy
        and player.had_no_instant_at != board.changes
    )


def offer_plays(board: Board) -> None:
    while board.window != NOBODY and board.job is None:
        player = board.player(board.window)
        board.actor = player.seat
        own_turn = player.seat == board.active
        if own_turn and in_main_phase(board) and len(board.waiting) == 0:
            _offer_cards(board, player, Kind.ANY)
        elif board.rules.any_drop_in_battle and _in_dance_off(board):  # RT9
            _offer_cards(board, player, Kind.DROP)
        elif _might_play_an_instant(board, player):
            _offer_instants(board, player)
        if _has_abilities(board, player):
            offer_abilities(board, player)
        if len(board.actions) > 0:
            board.offer(Move.PASS)
            return
        pass_window(board)


def _in_dance_off(board: Board) -> bool:
    return board.step >= Step.ATTACKED and board.step <= Step.FATIGUE


def _offer_instants(board: Board, player: Player) -> None:
    if costs_vary(board):
        _offer_at_changed_costs(board, player, Kind.INSTANT)
        return
    energy = survey(board, player)
    affordable = False
    picky = False
    index: i64 = 0
    for card in player.hand:
        if (card.kind == Kind.INSTANT) & (card.cost.total <= energy):
            if has_colours(player, card.cost):
                affordable = True
                picky |= card.on_play.is_picky
                if _is_playable(board, player, card):
                    board.offer(Move.PLAY, index)
        index += 1
    if len(board.actions) == 0 and not picky:
        player.had_no_instant_at = board.changes
        player.short_of_energy = not affordable and player.has_plain_sources


def _offer_cards(board: Board, player: Player, kinds: i64) -> None:
    if costs_vary(board):
        _offer_at_changed_costs(board, player, kinds)
        return
    energy = survey(board, player)
    playable = _playable(board, player, kinds)
    index: i64 = 0
    for card in player.hand:
        if (card.kind & playable != 0) & (card.cost.total <= energy):  # one branch, not two
            if has_colours(player, card.cost) and _allowed(board, player, card, index):
                board.offer(Move.PLAY, index)
        index += 1
    if kinds == Kind.ANY and player.in_booth:  # RH1
        cost = player.headliner.cost
        if cost.total + player.rider <= energy and has_colours(player, cost):  # RH2
            if _is_playable(board, player, player.headliner):
                board.offer(Move.HEADLINE)


def may_play_a_venue(board: Board, player: Player) -> bool:
    """One a turn, in either main phase (RT2, RT3)."""
    if not board.consulted:
        return not board.venues_played
    return board.venues_played < consult(board, Consulted.VENUES, avatar(player.seat), NO_PIECE, 1)


def _playable(board: Board, player: Player, kinds: i64) -> i64:
    return kinds if may_play_a_venue(board, player) else kinds & ~Kind.VENUE


def _offer_at_changed_costs(board: Board, player: Player, kinds: i64) -> None:
    """Kept apart, so that games without a discount neither work costs out nor lose their memos."""
    index: i64 = 0
    for card in player.hand:
        if card.kind & _playable(board, player, kinds) and _can_pay(board, player, card):
            if _allowed(board, player, card, index):
                board.offer(Move.PLAY, index)
        index += 1
    if kinds == Kind.ANY and player.in_booth:
        headliner = player.headliner
        if _can_pay(board, player, headliner) and _is_playable(board, player, headliner):
            board.offer(Move.HEADLINE)


def _can_pay(board: Board, player: Player, card: CardDef) -> bool:
    cost = cost_of(board, player, card)
    return cost.total <= survey_to_play(board, player, card) and has_colours(player, cost)


def _allowed(board: Board, player: Player, card: CardDef, index: i64) -> bool:
    if card.kind == Kind.VENUE:  # copies of one Venue are one choice
        return not _held_before(player, card, index)
    if card.kind == Kind.QUEST and player.listening & When.CHAPTERS:  # RT19, RT20
        return False
    return _is_playable(board, player, card)


def _is_playable(board: Board, player: Player, card: CardDef) -> bool:
    return not card.on_play.aims or _can_be_aimed(board, player, card)


def _can_be_aimed(board: Board, player: Player, card: CardDef) -> bool:
    """Most cards need just a Being, which is quicker to find without a job."""
    whose = card.on_play.wanted_being
    if whose & Whose.YOURS and len(player.beings) > 0:
        return True
    rivals = board.opponent(player.seat).beings
    if whose and (not whose & Whose.THEIRS or len(rivals) == 0):
        return False
    if whose and not rivals[0].keywords & Keyword.SHIELDING:
        return True
    zone = i64(Zone.BOOTH) if card.headliner else i64(Zone.HAND)
    return is_usable(board, board.trial().piece(card, player.seat, zone), card.on_play)


def _held_before(player: Player, card: CardDef, index: i64) -> bool:
    for earlier in range(index):
        if player.hand[earlier] is card:
            return True
    return False


def pass_window(board: Board) -> None:
    if not board.passed:
        board.passed = True
        board.window = 1 - board.window
    elif len(board.waiting) > 0:
        board.waiting, board.job = pop(board.waiting)
        board.open_window(1 - board.waiting[-1].owner if len(board.waiting) > 0 else board.active)
    else:
        board.window = NOBODY


def play_from_hand(board: Board, index: i64) -> None:
    player = board.player(board.actor)
    card = player.hand[index]
    pay_for_card(board, player, card)  # first, since a source may count the cards in hand
    player.release(index)
    _begin(board, player, card)


def play_headliner(board: Board) -> None:
    player = board.player(board.actor)
    player.in_booth = False
    pay_for_card(board, player, player.headliner)
    _begin(board, player, player.headliner)


def _begin(board: Board, player: Player, card: CardDef) -> None:
    board.note(Note.PLAYED, player.seat, card.id)
    board.recount()
    piece = Piece(card, board.new_id(), player.seat, Zone.WAITING)
    if card.kind == Kind.VENUE:  # opens no window (RT11)
        board.venues_played += 1
        board.passed = False
        raise_event(board, When.PLAYS, avatar(player.seat), piece)
        enter(board, piece)
        return
    job = Job(piece, card.on_play)
    if card.on_play.aims:
        job.aiming = True
        board.job = job
    else:
        await_responses(board, job)


def await_responses(board: Board, job: Job) -> None:
    board.waiting = append(board.waiting, job)
    raise_event(board, When.PLAYS, avatar(job.owner), job.source)
    if job.slots:
        for target in targets_of(job):
            raise_event(board, When.TARGETED, target, job.source)
    board.open_window(1 - job.owner)
