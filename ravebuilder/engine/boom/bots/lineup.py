"""Which four cards the standard bot wants face up, at the start and when it may rearrange."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.bots.clashes import best_strength
from ravebuilder.engine.boom.bots.odds import Odds
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import matching_fours
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import Phase, Stat

KEY_CARD: Final = 10_000
PROMISING: Final = 700  # the rank of a Boom Score worth building on, with no rival's in view


@final
@mypyc_attr(acyclic=True)
class Lineup:
    """The best Boom Score stands guard, and the best that can attack does so if it would win."""

    def __init__(self, odds: Odds, board: Board, me: Player) -> None:
        self.guard: CardDef | None = None
        self.striker: CardDef | None = None
        self.category: i64 = 0  # of the matching four that the striker needs
        if me.turns + 3 >= board.rules.first_boom_turn:
            self._plan_boom_scores(odds, board, me)

    def _plan_boom_scores(self, odds: Odds, board: Board, me: Player) -> None:
        owned = me.pile.cards()
        owned += me.battle_deck
        fours = matching_fours(owned)
        any_card = fours != 0 and board.rules.any_four_owned
        guard_key: i64 = -1
        striker_key: i64 = -1
        for card in owned:
            # Equal scores go by id, so that the order of a pile changes nothing.
            key = card.boom << 20 | card.id
            if key > striker_key and not card.special:
                if key > guard_key:
                    self.guard = card
                    guard_key = key
                if card.booms or any_card or fours & card.category:
                    self.striker = card
                    striker_key = key
        striker = self.striker
        if striker is not None and not _would_win(odds, board, me, striker):
            self.striker = None
        elif striker is not None and not striker.booms and not board.rules.any_four_owned:
            self.category = striker.category

    def worth(self, card: CardDef) -> i64:
        worth = card.worth
        if card is self.striker:
            return worth + 3 * KEY_CARD
        if card.category & self.category:
            return worth + 2 * KEY_CARD
        return worth + KEY_CARD if card is self.guard else worth


def _would_win(odds: Odds, board: Board, me: Player, striker: CardDef) -> bool:
    if board.phase == Phase.SETUP:
        return odds.rank(striker, Stat.BOOM) >= PROMISING
    for rival in board.players:
        if rival is not me and best_strength(rival, Stat.BOOM) >= me.strength(striker, Stat.BOOM):
            return False
    return True
