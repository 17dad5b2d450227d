"""Everything that changes during a game. The rules are functions in the modules beside this."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.boom.play.changes import Changes, plain
from ravebuilder.engine.boom.play.definitions import CardDef, Effect, Play, Rules, Standing
from ravebuilder.engine.boom.play.pile import Pile
from ravebuilder.engine.boom.play.terms import (
    BATTLE_DECK,
    TURNS_TO_REARRANGE,
    Phase,
    Stat,
    Twist,
    Zone,
)
from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import NOBODY, Result, State


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64, pile: list[CardDef], battle_deck: list[CardDef]) -> None:
        self.seat = seat
        self.pile = Pile(pile)
        self.battle_deck = battle_deck
        self.row: list[CardDef] = []  # Specials that have been drawn and not played
        self.active: list[Play] = []  # Specials that have been played, and have more to do
        self.played: CardDef | None = None
        self.pledge: i64 = 0  # the place in the Battle Deck that was picked in secret
        self.used: i64 = 0  # the traits of the card that they played last
        self.changes: Changes | None = None
        self.defending = False
        self.called: i64 = Stat.PINK  # the stat that they are Defending against
        self.defended_in: i64 = -1  # the last round in which they did, from 0
        self.margin: i64 = -1  # by which they last won or lost
        self.scored: i64 = -1  # in the called stat, in the last round
        self.streak: i64 = 0  # of rounds won
        self.last_lost: CardDef | None = None
        self.owes: i64 = 0
        self.extra_turns: i64 = 0
        self.missed_goes: i64 = 0
        self.turns: i64 = 0  # scheduled ones: missed turns count, and extra ones do not (BB18)
        self.rearranges_at: i64 = TURNS_TO_REARRANGE + 1
        self.stripped_in: i64 = 0  # the last round in which that happened
        self.fell_behind = False  # stripped by a Boom Score that left somebody else more
        self.dealt = self.pile.size + i64(len(battle_deck))
        self.boom_gain: i64 = 0  # the cards that Boom Score attacks have brought, less those lost
        self.boom_card: CardDef | None = None  # the first that won such a round
        self.out = False

    def change(self) -> Changes:
        changes = Changes() if self.changes is None else self.changes.copy()
        self.changes = changes
        return changes

    def has(self, twist: i64) -> bool:
        changes = self.changes
        return changes is not None and changes.twists & twist != 0

    def is_restricted(self) -> bool:
        """In which card they play."""
        changes = self.changes
        if changes is None:
            return False
        return (
            changes.twists & (Twist.BLIND | Twist.ANSWERS_LOWEST) != 0
            or len(changes.restrictions) > 0
        )

    def playable(self) -> list[CardDef]:
        """Of the Battle Deck. A bar on every card is none (BX23)."""
        changes = self.changes
        if changes is None or not len(changes.restrictions):
            return self.battle_deck
        return [card for card in self.battle_deck if changes.allows(card)] or self.battle_deck

    def deck_size(self) -> i64:
        changes = self.changes
        return i64(BATTLE_DECK) if changes is None else changes.deck_size

    def traits(self, card: CardDef) -> i64:
        changes = self.changes
        return card.traits if changes is None or card.special else changes.traits_of(card)

    def value(self, card: CardDef, stat: i64) -> i64:
        """What a card counts for in this player's hands."""
        if self.changes is None:
            return card.printed(stat)
        return self.changes.value(card, stat, self.defending and stat != self.called)

    def strength(self, card: CardDef, stat: i64) -> i64:
        """The higher wins, whatever a Special has changed. Only the last bit is for ties (BX6)."""
        if self.changes is None:
            return plain(card.printed(stat))
        return self.changes.strength(card, stat, self.defending and stat != self.called)

    def best_face_up(self, stat: i64) -> i64:
        best: i64 = -1
        for card in self.battle_deck:
            best = max(best, self.value(card, stat))
        return best

    def specials(self) -> list[CardDef]:
        """The whole row, the active ones first."""
        return [play.card for play in self.active] + self.row

    def give_up_specials(self) -> list[CardDef]:
        cards = self.row + [play.card for play in self.active]
        self.row.clear()
        self.active.clear()
        return cards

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
        twin = Player(self.seat, [], self.battle_deck.copy())
        twin.pile = self.pile.like(self.pile.cards())
        twin.changes = self.changes
        twin.used = self.used
        twin.called = self.called
        twin.defended_in = self.defended_in
        twin.margin = self.margin
        twin.scored = self.scored
        twin.streak = self.streak
        twin.last_lost = self.last_lost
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
        twin.dealt = self.dealt
        twin.boom_gain = self.boom_gain
        twin.boom_card = self.boom_card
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
        self.specials_left: i64 = 1  # that may be played this turn (BB9)
        self.rearranged: i64 = 0  # cards put away this turn
        self.boosted = False  # a Special has been played this round, or one still stands
        self.standing: list[Standing] = []
        self.pending: list[Standing] = []  # triggers that have fired
        self.plays: i64 = 0  # of Specials, this round
        self.last_special: CardDef | None = None
        self.play: Play | None = None  # the Special that is resolving, for `cursor`
        self.triggered = False  # it was played earlier
        self.agenda: list[Effect] = []  # what it has yet to do, the next last
        self.answers: list[int] = []  # the actions taken for that next effect
        self.asked_for: list[int] = []  # which of its parts each was taken for
        self.target: i64 = NOBODY
        self.rolled: i64 = 0
        self.did = False  # its last effect was carried out in full
        self.handled: CardDef | None = None  # the last card that it picked, moved or showed
        self.moved: i64 = 0  # cards, by its last move of them
        self.fate: i64 = Zone.SPECIALS  # where it goes, unless that is SPECIALS
        self.must_refill = False  # it has taken from a Battle Deck
        self.told = ""  # what it has just done, in words
        self.moment: i64 = 0  # at which the round has stopped for reactions
        self.moments: i64 = 0  # that this round has had
        self.unasked: i64 = 0  # players who have yet to react
        self.interrupted: i64 = 0  # where the cursor was
        self.announced: CardDef | None = None  # the Special that waits for them
        self.countered: i64 = Zone.SPECIALS  # where it goes unplayed, unless that is SPECIALS
        self.goes_next: i64 = NOBODY  # out of turn
        self.final_round: i64 = 0  # that a Special has set
        self.reversed = False  # turns pass to the right
        self.kept: list[CardDef] = []  # so far, by a player who can keep several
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

    def take_next_go(self) -> i64:
        """The seat that a Special has given the next turn to, or NOBODY."""
        seat = self.goes_next
        self.goes_next = NOBODY
        return i64(NOBODY) if seat == NOBODY or self.players[seat].out else seat

    def sits_out(self, player: Player) -> bool:
        return player.has(Twist.SITS_OUT) and player.seat != self.caller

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
        card = player.played
        if card is not None:
            if self.boosted:
                player.used = player.traits(card)
            if self.notes is not None:
                self.notes.count_round(player.seat, card.id, player.seat == self.leader)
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
        self.specials_left = original.specials_left
        self.rearranged = original.rearranged
        self.boosted = original.boosted
        self.standing = original.standing.copy()
        self.pending = original.pending.copy()
        self.plays = original.plays
        self.last_special = original.last_special
        self.play = original.play
        self.triggered = original.triggered
        self.agenda = original.agenda.copy()
        self.answers = original.answers.copy()
        self.asked_for = original.asked_for
        self.target = original.target
        self.rolled = original.rolled
        self.did = original.did
        self.moved = original.moved
        self.handled = original.handled
        self.moment = original.moment
        self.moments = original.moments
        self.unasked = original.unasked
        self.interrupted = original.interrupted
        self.announced = original.announced
        self.countered = original.countered
        self.goes_next = original.goes_next
        self.final_round = original.final_round
        self.fate = original.fate
        self.must_refill = original.must_refill
        self.told = original.told
        self.reversed = original.reversed
        self.kept = original.kept
        self.first_stripped = original.first_stripped
        self.reached_limit = original.reached_limit
