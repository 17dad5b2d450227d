"""A Battle Mode position as two sides, a player and their rivals, in the numbers that matter.

Numbers are the printed ones, since most changes end with the round. A missing card's is -1.
"""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.battle import turns_until_rearranging
from ravebuilder.engine.boom.play.board import Board, Player
from ravebuilder.engine.boom.play.boom_score import boom_threat, matching_fours
from ravebuilder.engine.boom.play.definitions import CardDef
from ravebuilder.engine.boom.play.terms import (
    BATTLE_DECK,
    MATCHING_FOUR,
    SURE,
    Phase,
    Stat,
    Trait,
    Twist,
)


@final
@mypyc_attr(acyclic=True)
class Holding:
    """What a side has before a round, summed up once for all the ways that the round could go."""

    def __init__(
        self, board: Board, player: Player, face_up: list[CardDef], pile: list[CardDef], ahead: i64
    ) -> None:
        """`ahead` is 1 for the player's next turn, and 0 for the one under way."""
        self.face_up = face_up
        self.pile = pile
        self.held = player.held() + i64(player.played is not None) - i64(len(face_up))
        turns = ahead * (1 + player.missed_goes) * i64(not player.extra_turns)  # BB17
        self.wait = max(turns_until_rearranging(board, player) - turns, 0)
        is_late_enough = player.turns + turns >= board.rules.first_boom_turn
        self.may_strike = is_late_enough and not player.has(Twist.NO_BOOM)
        self.is_proof = player.has(Twist.BOOM_PROOF)
        self.specials: i64 = len(player.row) + len(player.active)
        # By a Special that is in the row, or has been played in the turn under way.
        self.lift: i64 = 0  # to a Boom Score
        self.goes_again = not ahead and next_attacker(board) is player
        if not ahead and face_up:
            self.lift = max(player.value(face_up[0], Stat.BOOM) - face_up[0].boom, 0)
        for card in player.row:
            self.lift = max(self.lift, card.lift)
            self.goes_again = self.goes_again or card.gives_turn()
        # Its highest Boom Card, wherever that is.
        self.highest: i64 = -1
        self.has_twin = False
        self.holds_alone: i64 = 0
        for card in face_up:
            self._rank_boom_card(card)
        # The battle cards in the pile.
        self.size: i64 = 0
        self.worth: i64 = 0
        self.stars: i64 = 0
        self.danger: i64 = 0
        self.top: i64 = -1
        self.second: i64 = -1
        self.king: i64 = -1
        self.second_king: i64 = -1
        for card in pile:
            if not card.special:
                self._count(card)
        self.mean_worth = self.worth // max(self.size, 1)
        self.can_draw = self.size > 0 and player.pile.size > 0
        # The two highest Boom Scores of the best matching four that rearranging could lay out.
        self.four: i64 = -1
        self.four_second: i64 = -1
        self.has_four = False  # under the house rule that needs none of them face up
        # What stands behind it: the face-up cards of further rivals.
        self.rivals: i64 = 1
        self.pink: i64 = -1
        self.blue: i64 = -1
        self.guard: i64 = -1
        self.striker: i64 = -1

    def _count(self, card: CardDef) -> None:
        self.size += 1
        self.worth += card.worth
        self.stars += card.stars
        self.second = max(self.second, min(self.top, card.boom))
        self.top = max(self.top, card.boom)
        if card.booms:
            self.danger += card.danger
            self.second_king = max(self.second_king, min(self.king, card.boom))
            self.king = max(self.king, card.boom)
            self._rank_boom_card(card)

    def _rank_boom_card(self, card: CardDef) -> None:
        if card.booms and card.boom >= self.highest:
            self.has_twin = card.boom == self.highest
            self.holds_alone = max(card.holds_alone, self.holds_alone * i64(self.has_twin))
            self.highest = card.boom

    def survives_a_tie(self) -> i64:
        """The chance that the bottom card is not a Special (BS7)."""
        return SURE * self.size // i64(len(self.pile)) if self.can_draw else i64(SURE)

    def find_four(self, board: Board) -> None:
        if not self.wait or board.rules.any_four_owned:
            cards = best_matching(self.face_up + self.pile)
            if cards:
                self.four = cards[0].boom
                self.four_second = cards[1].boom
                self.has_four = board.rules.any_four_owned

    def back_with(self, board: Board, rival: Player) -> None:
        self.rivals += 1
        self.held += rival.held() - i64(BATTLE_DECK)
        if board.phase != Phase.SETUP:
            self.striker = max(self.striker, boom_threat(board, rival))
            for card in rival.battle_deck:
                self.pink = max(self.pink, card.pink_worth)
                self.blue = max(self.blue, card.blue_worth)
                self.guard = max(self.guard, card.boom)

    def guards(self, score: i64) -> i64:
        """About how many cards in the pile have that Boom Score or more."""
        return i64(self.top >= score) + 2 * i64(self.second >= score)

    def strikers(self, guard: i64) -> i64:
        """About how many Boom Cards in the pile beat it."""
        return i64(self.king > guard) + 2 * i64(self.second_king > guard)

    def mates(self, category: i64) -> i64:
        count: i64 = 0
        for card in self.pile:
            count += i64(card.category & category != 0 and not card.special)
        return count

    def chance_of(self, cards: i64, draws: i64) -> i64:
        """Of drawing one of that many cards."""
        return min(SURE * cards * draws // self.size, SURE) if self.can_draw else i64(0)


def best_matching(cards: list[CardDef]) -> list[CardDef]:
    """The two highest Boom Scores in the best Category with a matching four, if there is one."""
    best = highest_boom(cards, matching_fours(cards))
    if best is None:
        return []
    rest = cards.copy()
    rest.remove(best)
    second = highest_boom(rest, best.category)
    return [] if second is None else [best, second]


def highest_boom(cards: list[CardDef], traits: i64) -> CardDef | None:
    """Of the battle cards with one of the traits. Equals go by id, not by their order."""
    best: CardDef | None = None
    best_key: i64 = -1
    for card in cards:
        key = card.boom << 20 | card.id
        if key > best_key and card.traits & traits and not card.special:
            best = card
            best_key = key
    return best


def next_attacker(board: Board) -> Player:
    attacker = board.players[board.caller]
    if attacker.extra_turns:
        return attacker
    following = board.players[board.next_to_play(board.caller)]
    while following.missed_goes and following is not attacker and not attacker.out:
        following = board.players[board.next_to_play(following.seat)]
    return following


def _on_the_table(player: Player) -> list[CardDef]:
    """A played card comes last."""
    played = player.played
    return player.battle_deck if played is None else [*player.battle_deck, played]


def own_holding(board: Board, me: Player, ahead: i64) -> Holding:
    holding = Holding(board, me, _on_the_table(me), me.pile.cards(), ahead)
    holding.find_four(board)
    return holding


def rivals_holding(board: Board, me: Player, rival: Player, ahead: i64) -> Holding:
    """That rival, backed by the others. Every unseen card is taken to be in their pile."""
    unseen = board.boom_pile[: board.face_down]
    for player in board.players:
        if player is not me:
            unseen += player.pile.cards()
            if board.phase == Phase.SETUP:
                unseen += player.battle_deck
    face_up = [] if board.phase == Phase.SETUP else _on_the_table(rival)
    holding = Holding(board, rival, face_up, unseen, ahead)
    if board.phase == Phase.SETUP:  # they are choosing too
        holding.can_draw = True
        holding.guard = holding.top
        holding.striker = holding.king
    for player in board.players:
        if player is not me and player is not rival and not player.out:
            holding.back_with(board, player)
    if holding.rivals == 1:
        holding.find_four(board)
    else:
        holding.held = max(holding.held // holding.rivals, 1)
        holding.worth //= holding.rivals
        holding.stars //= holding.rivals
        holding.danger //= holding.rivals
    return holding


@final
@mypyc_attr(acyclic=True)
class Side:
    """A holding as a round leaves it, before its player draws."""

    def __init__(self, holding: Holding, played: i64 = -1) -> None:
        """Without the face-up card at that place."""
        self.holding = holding
        self.wait = holding.wait
        # Of all its cards.
        self.held = holding.held
        self.worth = holding.worth
        self.stars = holding.stars
        self.danger = holding.danger
        self.top = max(holding.top, holding.guard)
        self.king = max(holding.king, holding.striker)
        # Of those that are face up.
        self.shown: i64 = 0
        self.shown_worth: i64 = 0
        self.category: i64 = Trait.CATEGORIES  # that they share
        self.pink = holding.pink
        self.blue = holding.blue
        self.guard = holding.guard
        self.second: i64 = -1
        self.striker = holding.striker
        place: i64 = 0
        for card in holding.face_up:
            if place != played:
                self.own(card)
                self.show(card)
            place += 1

    def own(self, card: CardDef) -> None:
        self.held += 1
        if not card.special:
            self.worth += card.worth
            self.stars += card.stars
            self.top = max(self.top, card.boom)
            if card.booms:
                self.danger += card.danger
                self.king = max(self.king, card.boom)

    def show(self, card: CardDef) -> None:
        self.shown += 1
        self.shown_worth += card.worth
        self.category &= card.category
        self.pink = max(self.pink, card.pink_worth)
        self.blue = max(self.blue, card.blue_worth)
        self.second = max(self.second, min(self.guard, card.boom))
        self.guard = max(self.guard, card.boom)
        if card.booms:
            self.striker = max(self.striker, card.boom)

    def win(self, card: CardDef) -> None:
        """With no pile, a card that is won comes straight back."""
        self.own(card)
        if not (self.holding.can_draw or card.special) and self.shown < BATTLE_DECK:
            self.show(card)

    def draws(self) -> i64:
        return i64(self.shown < BATTLE_DECK and self.holding.can_draw)

    def has_one_card(self) -> bool:
        return self.shown == 1 and not self.holding.can_draw and self.holding.rivals == 1

    def is_out(self) -> bool:
        return not self.shown and not self.holding.can_draw and self.holding.rivals == 1

    def matches(self, short_by: i64) -> bool:
        return self.category != 0 and self.shown + short_by >= MATCHING_FOUR
