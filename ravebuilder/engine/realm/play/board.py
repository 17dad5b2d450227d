"""Everything that changes during a game. The rules are functions in the modules beside this."""

from typing import Final, final

from librt.vecs import append, extend, pop, vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.rng import Rng
from ravebuilder.engine.core.state import NOBODY, Result, State
from ravebuilder.engine.realm.play.definitions import Ability, Boost, CardDef, Rules
from ravebuilder.engine.realm.play.terms import STARTING_STAMINA, Kind, Step, When

NO_BOOST: Final = Boost(0, 0, 0, 0)

# `Piece.attack` is one of these, or the id of the Being under attack.
NOT_ATTACKING: Final = 0
AT_PLAYER: Final = -1
# Plus its seat, the id of a Headliner in the Booth.
BOOTH_ID: Final = 1 << 40
# Plus their seat, the id of a player who is a target.
PLAYER_ID: Final = -2


@final
@mypyc_attr(acyclic=True)
class Piece:
    """A card or token in play. Pieces point to each other by id, so that clones are cheap."""

    def __init__(self, card: CardDef, piece_id: i64, owner: i64, entered: i64) -> None:
        self.card: Final = card
        self.id = piece_id
        self.owner = owner
        self.entered = entered  # the turn
        self.tapped = False
        self.stunned: i64 = 0  # Recharges until it untaps
        self.fatigue: i64 = 0
        self.vibe = card.vibe
        self.stamina = card.stamina
        self.crew = card.crew
        self.keywords = card.keywords
        self.passing_boost = NO_BOOST
        self.lasting_boost = NO_BOOST
        self.host: i64 = 0  # the Being that this Equipment is on
        self.uses: i64 = 0  # abilities activated this turn
        self.spent: i64 = 0  # the once-a-turn abilities that have worked this turn, as bits
        self.attack: i64 = NOT_ATTACKING
        self.defender: i64 = 0  # the Being that stopped its attack
        self.battling = False
        self.defending = False
        self.struck = False  # it has dealt its fatigue in this Dance Off
        self.offer: i64 = 0  # scratch: the Energy it gives to the payment being worked out
        self.mourned = False  # scratch: other cards have been told that it is going to Camp
        self.imagined = False  # scratch: it takes part in the battle that a bot is weighing

    def clone(self) -> "Piece":
        twin = Piece(self.card, self.id, self.owner, self.entered)
        twin.tapped = self.tapped
        twin.stunned = self.stunned
        twin.fatigue = self.fatigue
        twin.vibe = self.vibe
        twin.stamina = self.stamina
        twin.crew = self.crew
        twin.keywords = self.keywords
        twin.passing_boost = self.passing_boost
        twin.lasting_boost = self.lasting_boost
        twin.host = self.host
        twin.uses = self.uses
        twin.spent = self.spent
        twin.attack = self.attack
        twin.defender = self.defender
        twin.battling = self.battling
        twin.defending = self.defending
        twin.struck = self.struck
        return twin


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
        self.stamina_points: i64 = STARTING_STAMINA
        self.kandi: i64 = 0
        self.ground_score: i64 = 0
        self.crew: i64 = 0
        self.in_booth = True
        self.booth: Piece | None = None  # the Headliner there, if it can be attacked (RC1)
        self.rider: i64 = 0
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
        if card.kind == Kind.BEING:
            self.beings = append(self.beings, piece)
        if card.source is not None:
            self.sources = append(self.sources, piece)
            self.short_of_energy = False
        if card.events & When.LISTENED:
            self.listeners = append(self.listeners, piece)
            self.listening |= card.events

    def dismiss(self, piece: Piece) -> None:
        card = piece.card
        self.pieces = _without(self.pieces, piece)
        if card.kind == Kind.BEING:
            self.beings = _without(self.beings, piece)
        if card.source is not None:
            self.sources = _without(self.sources, piece)
        if card.events & When.LISTENED:
            self.listeners = _without(self.listeners, piece)
            self.listening = 0
            for listener in self.listeners:
                self.listening |= listener.card.events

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

    def put_on_bottom(self, card: CardDef) -> None:
        self.queue.insert(0, card)
        self.on_bottom += 1

    def shuffle(self) -> None:
        self.on_top = self.on_bottom = 0

    def being(self, piece_id: i64) -> Piece | None:
        for piece in self.beings:
            if piece.id == piece_id:
                return piece
        return self.booth if piece_id == BOOTH_ID + self.seat else None

    def open_booth(self) -> None:
        """In the Booth a Headliner has its numbers, and no abilities (RH4)."""
        self.booth = Piece(self.headliner, BOOTH_ID + self.seat, self.seat, 0)
        self.booth.keywords = 0

    def clone(self) -> "Player":
        twin = Player(self.seat, self.headliner, self.queue.copy(), self.rng.clone())
        twin.hand = extend(twin.hand, self.hand)
        twin.camp.extend(self.camp)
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
        twin.mulligans = self.mulligans
        twin.refill_due = self.refill_due
        twin.instants = self.instants
        for piece in self.pieces:
            twin.enlist(piece.clone())
        return twin


@final
@mypyc_attr(acyclic=True)
class Job:
    """A played card, trigger or activated ability on its way through its effects."""

    def __init__(self, owner: i64, card: CardDef, ability: Ability, source: i64) -> None:
        self.owner = owner
        self.card = card
        self.ability = ability
        self.source = source  # the piece that "this" means; a played card keeps the id in play
        self.host: i64 = 0  # the piece that "equipped Being" means
        self.aiming = False  # a played card chooses its targets before anyone responds
        self.targets: list[int] | None = None  # those targets, one for each effect
        self.target: i64 = 0  # the piece that "it" means
        self.position: i64 = 0
        self.picks_left: i64 = -1
        self.taken: i64 = 0  # of the cards that are being looked at
        self.option: i64 = 0  # the place of the chosen option among the effects
        self.fighter: i64 = 0

    def clone(self) -> "Job":
        twin = Job(self.owner, self.card, self.ability, self.source)
        twin.host = self.host
        twin.aiming = self.aiming
        twin.targets = None if self.targets is None else self.targets.copy()
        twin.target = self.target
        twin.position = self.position
        twin.picks_left = self.picks_left
        twin.taken = self.taken
        twin.option = self.option
        twin.fighter = self.fighter
        return twin


class Board(State):
    def __init__(
        self, rules: Rules, cards: list[CardDef], first: Player, second: Player, active: i64
    ) -> None:
        super().__init__()
        self.rules: Final = rules
        self.cards: Final = cards  # by id
        self.first: Final = first
        self.second: Final = second
        self.active = active
        self.turn: i64 = 0
        self.step: i64 = Step.MULLIGAN
        self.cursor: i64 = 0  # who decides on a mulligan, or which Being attacks or is met
        self.venue_played = False
        self.window: i64 = NOBODY  # who may play now
        self.passed = False  # the other player has just passed in this window
        self.waiting = vec[Job]()  # played cards; the last resolves first (RT10)
        self.triggers = vec[Job]()
        self.job: Job | None = None
        self.unsettled = False  # stats may have changed
        self.wounded = False  # somebody has been dealt fatigue
        self.attacked = False  # this turn
        self.truce: i64 = -1  # the turn in which battles deal no fatigue
        self.discounting = False  # a card in play changes what others cost
        self.last_id: i64 = 0
        self.changes: i64 = 0  # rises with whatever could change what a player can pay or play

    def player(self, seat: i64) -> Player:
        return self.second if seat else self.first

    def opponent(self, seat: i64) -> Player:
        return self.first if seat else self.second

    def piece(self, piece_id: i64) -> Piece | None:
        for piece in self.first.pieces:
            if piece.id == piece_id:
                return piece
        for piece in self.second.pieces:
            if piece.id == piece_id:
                return piece
        return None

    def new_id(self) -> i64:
        self.last_id += 1
        return self.last_id

    def open_window(self, seat: i64) -> None:
        self.window = seat
        self.passed = False

    def hears(self, event: i64) -> bool:
        return (self.first.listening | self.second.listening) & event != 0

    def recount(self) -> None:
        """Something has changed that a standing boost could be counting."""
        self.changes += 1
        if self.hears(When.COUNTING):
            self.unsettled = True

    def wound(self) -> None:
        self.wounded = True
        self.recount()

    def finish(self, winner: i64, ending: str) -> None:
        if self.result is None:
            self.result = Result(winner, ending, self.turn)

    def copy_progress(self, original: "Board") -> None:
        self.copy_turn(original)
        self.turn = original.turn
        self.step = original.step
        self.cursor = original.cursor
        self.venue_played = original.venue_played
        self.window = original.window
        self.passed = original.passed
        for job in original.waiting:
            self.waiting = append(self.waiting, job.clone())
        for job in original.triggers:
            self.triggers = append(self.triggers, job.clone())
        self.job = None if original.job is None else original.job.clone()
        self.unsettled = original.unsettled
        self.wounded = original.wounded
        self.attacked = original.attacked
        self.truce = original.truce
        self.discounting = original.discounting
        self.last_id = original.last_id
