"""One player's zones and numbers."""

from typing import Final, final

from librt.vecs import append, extend, pop, vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.realm.play.definitions import UNKNOWN, CardDef
from ravebuilder.engine.realm.play.piece import BOOTH_ID, Piece
from ravebuilder.engine.realm.play.terms import STARTING_STAMINA, Kind, Zone

NO_CARDS: Final[list[CardDef]] = []


def _without(pieces: vec[Piece], piece: Piece) -> vec[Piece]:
    """`remove` would compare each pair through Python."""
    index: i64 = 0
    while pieces[index] is not piece:
        index += 1
    return pop(pieces, index)[0]


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64, headliner: CardDef, queue: list[CardDef], rng: Rng) -> None:
        self.seat = seat
        self.headliner = headliner
        # In no order, so that a draw is at random, apart from the cards that the player has seen:
        # the last `on_top` and the first `on_bottom` of the list lie as they do in the pile.
        self.queue: Final = queue
        self.on_top: i64 = 0
        self.on_bottom: i64 = 0
        self.rng = rng
        self.hand = vec[CardDef](capacity=12)
        self.camp: Final[list[CardDef]] = []
        self.exile = NO_CARDS  # replaced and never changed, so that clones can share it
        self.shows_hand = False  # until the end of the turn
        self.stamina_points: i64 = STARTING_STAMINA
        self.kandi: i64 = 0
        self.ground_score: i64 = 0
        self.crew: i64 = 0
        self.in_booth = True
        self.booth: Piece | None = None  # the Headliner there, if it can be attacked (RC1)
        self.rider: i64 = 0
        self.prevented: i64 = 0  # all the fatigue that the player and their Beings were spared
        self.mulligans: i64 = 0
        self.refill_due = False
        self.ran_out = False  # of cards to draw, where that loses
        self.instants: i64 = 0  # in hand
        self.short_of_energy = False  # for any of them, until a card or a source comes or untaps
        self.had_no_instant_at: i64 = -1  # the board's `changes` when none could be played
        self.surveyed_at: i64 = -1  # the board's `changes` when the sources were last asked
        self.energy: i64 = 0  # what they then offered
        self.colours: i64 = 0  # and in which colours
        self.has_plain_sources = True  # each taps for a fixed amount, and that is all
        self.pieces = vec[Piece](capacity=16)
        # Indexes of `pieces`, in the same order.
        self.beings = vec[Piece](capacity=8)
        self.sources = vec[Piece](capacity=8)
        self.listeners = vec[Piece](capacity=8)
        self.listening: i64 = 0  # the events that any listener waits for

    def enlist(self, piece: Piece) -> None:
        card = piece.card
        self.pieces = append(self.pieces, piece)
        if card.kind & Kind.BEING:
            self.beings = append(self.beings, piece)
        if card.source is not None:
            self.sources = append(self.sources, piece)
            self.short_of_energy = False
        if card.listens:
            self.listeners = append(self.listeners, piece)
            self.listening |= card.listens

    def dismiss(self, piece: Piece) -> None:
        card = piece.card
        self.pieces = _without(self.pieces, piece)
        if card.kind & Kind.BEING:
            self.beings = _without(self.beings, piece)
        if card.source is not None:
            self.sources = _without(self.sources, piece)
        if card.listens:
            self.listeners = _without(self.listeners, piece)
            self.listening = 0
            for listener in self.listeners:
                self.listening |= listener.card.listens

    def hold(self, card: CardDef) -> None:
        self.hand = append(self.hand, card)
        if card.kind == Kind.INSTANT:
            self.instants += 1
            self.short_of_energy = False

    def release(self, index: i64) -> CardDef:
        self.hand, card = pop(self.hand, index)
        if card.kind == Kind.INSTANT:
            self.instants -= 1
        return card

    def draw_card(self) -> None:
        if self.on_top | self.on_bottom:
            self.hold(self.take_top())
            return
        place = self.rng.below(len(self.queue))
        self.hold(self.queue[place])
        self.queue[place] = self.queue[-1]
        self.queue.pop()

    def turn_up(self, count: i64) -> None:
        """Settle which cards are the top ones."""
        queue = self.queue
        size: i64 = len(queue)
        while self.on_top < min(count, size):
            unseen = size - self.on_top - self.on_bottom
            self.on_top += 1
            if unseen:
                place = self.on_bottom + self.rng.below(unseen)
                queue[place], queue[size - self.on_top] = queue[size - self.on_top], queue[place]
            else:
                self.on_bottom -= 1

    def take_top(self) -> CardDef:
        self.turn_up(1)
        self.on_top -= 1
        return self.queue.pop()

    def take_from_queue(self, card: CardDef, lowest: bool) -> bool:
        """Take out its highest or its lowest copy, if there is one."""
        queue = self.queue
        if card not in queue:
            return False
        size: i64 = len(queue)
        place: i64 = queue.index(card) if lowest else size - 1 - queue[::-1].index(card)
        if place >= size - self.on_top:
            self.on_top -= 1
        elif place < self.on_bottom:
            self.on_bottom -= 1
        queue.pop(place)
        return True

    def put_under_top(self, card: CardDef, depth: i64) -> None:
        self.turn_up(depth)
        self.queue.insert(max(len(self.queue) - depth, 0), card)
        self.on_top += 1

    def put_on_bottom(self, card: CardDef) -> None:
        self.queue.insert(0, card)
        self.on_bottom += 1

    def shuffle(self) -> None:
        self.on_top = self.on_bottom = 0

    def blank_queue(self, rng: Rng) -> None:
        for place in range(len(self.queue)):
            self.queue[place] = UNKNOWN
        self.rng = rng.split()

    def blank_hand(self) -> None:
        for place in range(len(self.hand)):
            self.hand[place] = UNKNOWN
        self.instants = 0

    def being(self, piece_id: i64) -> Piece | None:
        for piece in self.beings:
            if piece.id == piece_id:
                return piece
        return self.booth if piece_id == BOOTH_ID + self.seat else None

    def open_booth(self) -> None:
        """In the Booth a Headliner has its numbers, and no abilities (RH4)."""
        self.booth = Piece(self.headliner, BOOTH_ID + self.seat, self.seat, Zone.BOOTH)
        self.booth.keywords = 0

    def clone(self) -> "Player":
        twin = Player(self.seat, self.headliner, self.queue.copy(), self.rng.clone())
        twin.hand = extend(twin.hand, self.hand)
        twin.camp.extend(self.camp)
        twin.exile = self.exile
        twin.shows_hand = self.shows_hand
        twin.on_top = self.on_top
        twin.on_bottom = self.on_bottom
        twin.stamina_points = self.stamina_points
        twin.kandi = self.kandi
        twin.ground_score = self.ground_score
        twin.crew = self.crew
        twin.in_booth = self.in_booth
        twin.booth = None if self.booth is None else self.booth.clone()
        twin.ran_out = self.ran_out
        twin.rider = self.rider
        twin.prevented = self.prevented
        twin.mulligans = self.mulligans
        twin.refill_due = self.refill_due
        twin.instants = self.instants
        for piece in self.pieces:
            twin.enlist(piece.clone())
        return twin
