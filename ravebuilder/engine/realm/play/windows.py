"""The moments at which a player may play cards and use abilities (RT10, RT11).

A window closes when both players pass in a row. Then the last card played resolves, or, with
none waiting, the turn moves on.
"""

from librt.vecs import append, pop
from mypy_extensions import i64

from ravebuilder.engine.core.notes import Note
from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.realm.play.board import Board, Job, Player
from ravebuilder.engine.realm.play.definitions import CardDef
from ravebuilder.engine.realm.play.discounts import cost_of
from ravebuilder.engine.realm.play.payment import (
    can_activate,
    has_colours,
    pay_for_ability,
    pay_for_card,
    survey,
)
from ravebuilder.engine.realm.play.selection import lacks_targets
from ravebuilder.engine.realm.play.terms import Cap, Kind, Move, Step, When
from ravebuilder.engine.realm.play.triggers import announce_play, job_for
from ravebuilder.engine.realm.play.zones import enter


def in_main_phase(board: Board) -> bool:
    return board.step == Step.MAIN or board.step == Step.RE_GROUP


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
        or (
            board.step == Step.ABILITIES
            and board.player(board.active).listening & When.ACTIVATED != 0
        )
    )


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
        if own_turn and player.listening & When.ACTIVATED:
            _offer_abilities(board, player)
        if len(board.actions) > 0:
            board.offer(Move.PASS)
            return
        pass_window(board)


def _in_dance_off(board: Board) -> bool:
    return board.step >= Step.ATTACKED and board.step <= Step.FATIGUE


def _offer_instants(board: Board, player: Player) -> None:
    if board.discounting:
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
                if not lacks_targets(board, card.on_play, player.seat, card, 0):
                    board.offer(Move.PLAY, index)
        index += 1
    if len(board.actions) == 0 and not picky:
        player.had_no_instant_at = board.changes
        player.short_of_energy = not affordable and player.has_plain_sources


def _offer_cards(board: Board, player: Player, kinds: i64) -> None:
    if board.discounting:
        _offer_at_changed_costs(board, player, kinds)
        return
    energy = survey(board, player)
    playable = _playable(board, kinds)
    index: i64 = 0
    for card in player.hand:
        if (card.kind & playable != 0) & (card.cost.total <= energy):  # one branch, not two
            if has_colours(player, card.cost) and _allowed(board, player, card, index):
                board.offer(Move.PLAY, index)
        index += 1
    if kinds == Kind.ANY and player.in_booth:  # RH1
        cost = player.headliner.cost
        if cost.total + player.rider <= energy and has_colours(player, cost):  # RH2
            board.offer(Move.HEADLINE)


def _playable(board: Board, kinds: i64) -> i64:
    return kinds & ~Kind.VENUE if board.venue_played else kinds  # RT2, RT3


def _offer_at_changed_costs(board: Board, player: Player, kinds: i64) -> None:
    """Kept apart, so that games without a discount neither work costs out nor lose their memos."""
    index: i64 = 0
    for card in player.hand:
        if card.kind & _playable(board, kinds) and _can_pay(board, player, card, 0):
            if _allowed(board, player, card, index):
                board.offer(Move.PLAY, index)
        index += 1
    if kinds == Kind.ANY and player.in_booth:
        if _can_pay(board, player, player.headliner, player.rider):
            board.offer(Move.HEADLINE)


def _can_pay(board: Board, player: Player, card: CardDef, rider: i64) -> bool:
    cost = cost_of(board, player, card, rider)
    return cost.total <= survey(board, player) and has_colours(player, cost)


def _allowed(board: Board, player: Player, card: CardDef, index: i64) -> bool:
    if card.kind == Kind.VENUE:  # copies of one Venue are one choice
        return not _held_before(player, card, index)
    if card.kind == Kind.QUEST:  # RT19, RT20
        return not player.listening & When.CHAPTERS
    return not card.kind & Kind.DROP or not lacks_targets(board, card.on_play, player.seat, card, 0)


def _held_before(player: Player, card: CardDef, index: i64) -> bool:
    for earlier in range(index):
        if player.hand[earlier] is card:
            return True
    return False


def _offer_abilities(board: Board, player: Player) -> None:
    """Beings' abilities work after defenders are chosen, the rest in main phases (RT15)."""
    if len(board.waiting) > 0 and board.waiting[-1].owner == player.seat:
        return
    if board.step != Step.ABILITIES and not in_main_phase(board):
        return
    listener: i64 = 0
    for piece in player.listeners:
        card = piece.card
        if card.events & When.ACTIVATED and (card.kind == Kind.BEING) != in_main_phase(board):
            index = listener
            for ability in card.abilities:
                if (
                    ability.when == When.ACTIVATED
                    and not piece.spent & ability.once
                    and can_activate(board, player, piece, ability.price)
                    and not lacks_targets(board, ability, player.seat, card, piece.id)
                ):
                    board.offer(Move.ACTIVATE, index)
                index += Cap.PIECES
        listener += 1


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
    pay_for_card(board, player, card, 0)  # first, since a source may count the cards in hand
    player.release(index)
    board.note(Note.PLAYED, player.seat, card.id)
    board.recount()
    if card.kind == Kind.VENUE:  # opens no window (RT11)
        board.venue_played = True
        board.passed = False
        announce_play(board, player.seat, card)
        enter(board, card, player.seat, board.new_id())
    else:
        _begin(board, card)


def play_headliner(board: Board) -> None:
    player = board.player(board.actor)
    player.in_booth = False
    board.note(Note.PLAYED, player.seat, player.headliner.id)
    pay_for_card(board, player, player.headliner, player.rider)
    _begin(board, player.headliner)


def _begin(board: Board, card: CardDef) -> None:
    job = Job(board.actor, card, card.on_play, board.new_id())
    if card.on_play.has_targets:
        job.aiming = True
        board.job = job
    else:
        await_responses(board, job)


def await_responses(board: Board, job: Job) -> None:
    board.waiting = append(board.waiting, job)
    announce_play(board, job.owner, job.card)
    board.open_window(1 - job.owner)


def activate(board: Board, index: i64) -> None:
    """An ability resolves at once, and its player may go on before the opponent answers."""
    player = board.player(board.actor)
    piece = player.listeners[index % Cap.PIECES]
    ability = piece.card.abilities[index // Cap.PIECES]
    piece.spent |= ability.once
    board.job = job_for(piece, ability)
    pay_for_ability(board, player, piece, ability.price)
    board.open_window(player.seat)
