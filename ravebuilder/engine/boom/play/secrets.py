"""What a player cannot see, and dealing all of it again."""

from mypy_extensions import i64

from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import BATTLE_DECK, Phase
from ravebuilder.engine.core.rng import Rng


def only_announced(board: Board) -> bool:
    """In Top Raver a rival's card is a number called out, until the round is decided (BD3)."""
    return not board.rules.face_up and board.phase <= Phase.DEFEND


def tie_break_score(board: Board, player: Player) -> i64:
    """The other colour, where a tie for the lead has made the player announce it, or else -1."""
    if board.phase != Phase.DEFEND:
        return -1
    best = board.players[board.leader].standing(board.stat)
    tied = [each for each in board.players if each.standing(board.stat) == best]
    return player.score(1 - board.stat) if len(tied) > 1 and player in tied else i64(-1)


def deal_again(board: Board, viewer: Player, rng: Rng) -> None:
    board.rng = rng.split()
    if board.actor != viewer.seat:  # those picks are secret
        board.kept = []
    if board.rules.face_up:  # the contents of one's own pile are known, but not their order
        known, rest = _split(viewer, viewer)
        viewer.pile = viewer.pile.like(known + _shuffled(rest, rng))
    rivals = [player for player in board.players if player is not viewer]
    unseen = board.set_aside + board.boom_pile[: board.face_down]
    for rival in rivals:
        unseen += _split(rival, viewer)[1]
        if board.phase == Phase.SETUP:
            unseen += rival.battle_deck
        if rival.played is not None and only_announced(board):
            unseen.append(rival.played)
    unseen = _shuffled(unseen, rng)
    if only_announced(board):
        _play_again(board, rivals, unseen)
    piles = [_start_of_pile(board, rival, _split(rival, viewer)[0], unseen) for rival in rivals]
    for rival, pile in zip(rivals, piles, strict=True):
        while len(pile) < rival.pile.size:
            pile.append(unseen.pop())
        rival.pile = rival.pile.like(pile)
        if rival.battle_deck:
            rival.pledge = rng.below(len(rival.battle_deck))
    board.boom_pile[: board.face_down] = unseen[: board.face_down]
    board.set_aside = unseen[board.face_down :]


def _split(player: Player, viewer: Player) -> tuple[list[CardDef], list[CardDef]]:
    """The top cards of the player's pile that the viewer has looked at, and the rest."""
    cards = player.pile.cards()
    known = player.pile.known_to(viewer.seat)
    return cards[:known], cards[known:]


def _shuffled(cards: list[CardDef], rng: Rng) -> list[CardDef]:
    """Sorted first, so that the new order owes nothing to the true one."""
    cards.sort(key=lambda card: card.id)
    rng.shuffle(cards)
    return cards


def _start_of_pile(
    board: Board, rival: Player, known: list[CardDef], unseen: list[CardDef]
) -> list[CardDef]:
    """Those that a rival's pile must hold: a Battle Deck's (BB7), or one to call or bring in."""
    if board.phase == Phase.SETUP:
        rival.battle_deck = _take_battle_cards(unseen, len(rival.battle_deck))
        return _take_battle_cards(unseen, BATTLE_DECK - len(rival.battle_deck))
    is_calling = board.phase == Phase.CALL and not board.rules.face_up and board.play is None
    is_calling = is_calling and not board.moment
    needs_one = rival.seat == board.caller and (is_calling or board.phase == Phase.BRING_IN)
    has_one = len(known) == rival.pile.size or any(not card.special for card in known)
    return known + _take_battle_cards(unseen, i64(needs_one and not has_one))


def _take_battle_cards(unseen: list[CardDef], count: i64) -> list[CardDef]:
    taken = [card for card in unseen if not card.special][:count]
    for card in taken:
        unseen.remove(card)
    return taken


def _play_again(board: Board, rivals: list[Player], unseen: list[CardDef]) -> None:
    """Each played card becomes one that fits what was announced. The scarcest fits go first."""
    fits = [(rival, _fitting(board, rival, unseen)) for rival in rivals if rival.played is not None]
    for rival, fitting in sorted(fits, key=lambda fit: len(fit[1])):
        left = [card for card in fitting if card in unseen]
        card = (left or [each for each in unseen if each.has_stats])[0]
        unseen.remove(card)
        rival.played = card


def _fitting(board: Board, rival: Player, unseen: list[CardDef]) -> list[CardDef]:
    score = rival.score(board.stat)
    other = tie_break_score(board, rival)
    return [
        card
        for card in unseen
        if card.has_stats
        and rival.value(card, board.stat) == score
        and (other < 0 or rival.value(card, 1 - board.stat) == other)
    ]
