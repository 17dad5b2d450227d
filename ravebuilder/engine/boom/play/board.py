"""Everything that changes during a game. The rules are functions in the modules beside this."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.definitions import CardDef, Effect, Rules
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.terms import TURNS_TO_REARRANGE, Cap, Phase, Stat, Twist
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import NOBODY, Result, State


def plain(number: i64) -> i64:
    """The strength of a number that does not win ties."""
    return number * 2


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64, pile: list[CardDef], battle_deck: list[CardDef]) -> None:
        self.seat = seat
        self.pile = Pile(pile)
        self.battle_deck = battle_deck
        self.row: list[CardDef] = []  # Specials that have been drawn and not played
        self.active: list[CardDef] = []  # lasting Specials that have been played
        self.played: CardDef | None = None
        self.pledge: i64 = 0  # the place in the Battle Deck that was picked in secret
        self.boosts: list[Effect] = []
        self.swapped = False
        self.twists: i64 = 0
        self.defending = False
        self.owes: i64 = 0
        self.extra_turns: i64 = 0
        self.missed_goes: i64 = 0
        self.turns: i64 = 0  # scheduled ones: missed turns count, and extra ones do not (BB18)
        self.rearranges_at: i64 = TURNS_TO_REARRANGE + 1
        self.stripped_in: i64 = 0  # the last round in which that happened
        self.fell_behind = False  # stripped by a Boom Score that left somebody else more
        self.out = False

    def value(self, card: CardDef, stat: i64) -> i64:
        """What a card counts for in this player's hands."""
        return self._changed(card, stat) if self.has_changes() else card.printed(stat)

    def has_changes(self) -> bool:
        return self.swapped or self.twists != 0 or len(self.boosts) > 0

    def _changed(self, card: CardDef, stat: i64) -> i64:
        """A swap comes first, then doubling, then boosts (BX2, BX5)."""
        value = card.printed(1 - stat if self.swapped and stat != Stat.BOOM else stat)
        if self.twists & 1 << stat:
            value *= 2
        for boost in self.boosts:
            if not boost.categories or boost.categories & card.category:
                value += boost.bonus(stat)
        return max(value, 0)

    def strength(self, card: CardDef, stat: i64) -> i64:
        """The higher wins, whatever a Special has changed. Only the last bit is for ties (BX6)."""
        return self._twisted(card, stat) if self.has_changes() else plain(card.printed(stat))

    def _twisted(self, card: CardDef, stat: i64) -> i64:
        value = self._changed(card, stat)
        if self.twists & Twist.LOWEST_WINS:
            value = Cap.NUMBER - value
        return plain(value) | i64(self.twists & Twist.WINS_TIES != 0)

    def standing(self, stat: i64) -> i64:
        """The strength of the played card, or -1 without one."""
        card = self.played
        return i64(-1) if card is None else self.strength(card, stat)

    def score(self, stat: i64) -> i64:
        """The value of the played card, or -1 without one."""
        card = self.played
        return i64(-1) if card is None else self.value(card, stat)

    def held(self) -> i64:
        """The Battle Deck, the pile and the row of Specials (BB22)."""
        return self.pile.size + i64(len(self.battle_deck) + len(self.row) + len(self.active))

    def clone(self) -> "Player":
        twin = Player(self.seat, self.pile.cards(), self.battle_deck.copy())
        twin.boosts = self.boosts.copy()
        twin.swapped = self.swapped
        twin.twists = self.twists
        twin.turns = self.turns
        twin.out = self.out
        twin.row = self.row.copy()
        twin.active = self.active.copy()
        twin.played = self.played
        twin.pledge = self.pledge
        twin.defending = self.defending
        twin.owes = self.owes
        twin.extra_turns = self.extra_turns
        twin.missed_goes = self.missed_goes
        twin.rearranges_at = self.rearranges_at
        twin.stripped_in = self.stripped_in
        twin.fell_behind = self.fell_behind
        return twin


class Board(State):
    def __init__(
        self, rules: Rules, cards: list[CardDef], players: list[Player], caller: i64, rng: Rng
    ) -> None:
        super().__init__()
        self.rules: Final = rules
        self.cards: Final = cards  # by id
        self.players: Final = players
        self.rng = rng
        self.boom_pile: list[CardDef] = []  # oldest first
        self.face_down: i64 = 0  # how many of those are leftovers of the deal (BB5)
        self.extras: list[CardDef] = []  # in the round, besides the played cards
        self.burned: list[CardDef] = []
        self.set_aside: list[CardDef] = []
        self.phase: i64 = Phase.SETUP
        self.rounds: i64 = 0  # that have ended
        self.turns: i64 = 0  # everyone's scheduled ones
        self.caller = caller
        self.stat: i64 = Stat.PINK
        self.leader: i64 = NOBODY  # whose card is best so far, and in the end who won the round
        self.cursor = caller  # the player whom the phase has reached
        self.special: CardDef | None = None  # the one that is resolving, for `cursor`
        self.effect: i64 = 0  # how far it has got
        self.special_played = False  # this turn
        self.rearranged: i64 = 0  # cards put away this turn
        self.boosted = False
        self.reversed = False  # turns pass to the right
        self.first_stripped: i64 = 0  # the round
        self.reached_limit = False

    def left_of(self, seat: i64) -> i64:
        """The next seat (BG10), whether or not its player is still in."""
        return seat + 1 if seat + 1 < len(self.players) else i64(0)

    def next_in(self, seat: i64) -> i64:
        seat = self.left_of(seat)
        while self.players[seat].out:
            seat = self.left_of(seat)
        return seat

    def next_to_play(self, seat: i64) -> i64:
        """Only turns follow the direction of play: answers always go clockwise (BX7)."""
        return self.previous_in(seat) if self.reversed else self.next_in(seat)

    def previous_in(self, seat: i64) -> i64:
        while True:
            seat = (seat if seat else i64(len(self.players))) - 1
            if not self.players[seat].out:
                return seat

    def offer_each_card(self, move: i64, cards: list[CardDef], specials: bool) -> None:
        """Once each and in order of id, which gives away nothing of the order of a pile."""
        present = vec[bool]([False] * len(self.cards))
        for card in cards:
            present[card.id] = specials or not card.special
        for card_id in range(len(present)):
            if present[card_id]:
                self.offer(move, card_id)
        self.steps += len(cards) + len(self.cards)

    def end_play(self, player: Player) -> None:
        """The played card, if any, leaves the round, whose winner is known by now."""
        if self.notes is not None and player.played is not None:
            self.notes.count_round(player.seat, player.played.id, player.seat == self.leader)
        player.played = None

    def finish(self, winner: i64, ending: str) -> None:
        if self.result is None:
            self.result = Result(winner, ending, self.rounds)

    def copy_progress(self, original: "Board") -> None:
        self.copy_turn(original)
        self.boom_pile = original.boom_pile.copy()
        self.face_down = original.face_down
        self.extras = original.extras.copy()
        self.burned = original.burned.copy()
        self.set_aside = original.set_aside.copy()
        self.phase = original.phase
        self.rounds = original.rounds
        self.turns = original.turns
        self.stat = original.stat
        self.leader = original.leader
        self.cursor = original.cursor
        self.special = original.special
        self.effect = original.effect
        self.special_played = original.special_played
        self.rearranged = original.rearranged
        self.boosted = original.boosted
        self.reversed = original.reversed
        self.first_stripped = original.first_stripped
        self.reached_limit = original.reached_limit
