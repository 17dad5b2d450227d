"""Everything that changes during a game. The rules are functions in the modules beside this."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ravebuilder.engine.core.state import NOBODY, Result, State
from ravebuilder.engine.realm.play.definitions import NO_ABILITY, UNKNOWN, Ability, CardDef, Rules
from ravebuilder.engine.realm.play.piece import NO_PIECE, NO_PIECES, Piece
from ravebuilder.engine.realm.play.player import Player
from ravebuilder.engine.realm.play.program import Operation
from ravebuilder.engine.realm.play.terms import Step, When, Zone

NO_SLOTS: Final[list[list[Piece]]] = []


@final
@mypyc_attr(acyclic=True)
class Job:
    """A played card or an ability on its way through its operations."""

    def __init__(self, source: Piece, ability: Ability) -> None:
        self.source = source  # what "this" means
        self.owner = source.controller  # who "you" is
        self.ability = ability
        self.slots = [NO_PIECES] * ability.slots if ability.slots else NO_SLOTS
        self.cause = NO_PIECE  # the subject of the event that set it off
        self.other = NO_PIECE  # that event's other party
        self.amount: i64 = 0  # of that event
        self.x = source.x
        self.position: i64 = 0
        self.aiming = False  # a played card makes its choices before anyone responds
        self.aimed = False
        self.picks_left: i64 = -1
        self.options: i64 = 0  # the chosen ones, as bits
        self.heads = False
        self.total: i64 = 0  # scratch: what a program that is run for a number has come to
        self._alone = NO_PIECES
        self._host = NO_PIECES

    def alone(self, piece: Piece) -> list[Piece]:
        """A list of just that piece. It is usually the one that was asked for last."""
        if len(self._alone) == 0 or self._alone[0] is not piece:
            self._alone = [piece]
        return self._alone

    def host_alone(self, host: Piece) -> list[Piece]:
        """One list serves for each Being that a bot tries some Equipment on."""
        if len(self._host) == 0:
            self._host = [host]
        elif self._host[0] is not host:
            self._host[0] = host
        return self._host

    def copy(self) -> "Job":
        """It points to the same pieces."""
        twin = Job(self.source, NO_ABILITY)
        twin.ability = self.ability
        twin.slots = self.slots.copy() if self.slots else NO_SLOTS
        return self.pass_on(twin)

    def pass_on(self, twin: "Job") -> "Job":
        """All but its source, its ability and its slots."""
        twin.owner = self.owner
        twin.cause = self.cause
        twin.other = self.other
        twin.amount = self.amount
        twin.x = self.x
        twin.position = self.position
        twin.aiming = self.aiming
        twin.aimed = self.aimed
        twin.picks_left = self.picks_left
        twin.options = self.options
        twin.heads = self.heads
        return twin


@final
@mypyc_attr(acyclic=True)
class Trial:
    """One job and one piece, used again for each ability that is only tried: new ones are slow."""

    def __init__(self) -> None:
        self._piece = Piece(UNKNOWN, 0, 0, Zone.NOWHERE)
        self._job = Job(self._piece, NO_ABILITY)
        self._slots: list[list[list[Piece]]] = [NO_SLOTS]  # one list of each length
        self._picks: list[list[Piece]] = []  # for each slot

    def piece(self, card: CardDef, seat: i64, zone: i64) -> Piece:
        piece = self._piece
        piece.printed = piece.card = card
        piece.owner = piece.controller = seat
        piece.zone = zone
        piece.vibe = card.vibe
        piece.stamina = card.stamina
        piece.crew = card.crew
        piece.keywords = card.keywords
        piece.host = 0
        return piece

    def job(self, source: Piece, ability: Ability) -> Job:
        job = self._job
        job.source = source
        job.owner = source.controller
        job.ability = ability
        job.x = source.x
        job.position = job.options = 0
        job.picks_left = -1
        job.heads = False
        if ability.slots or len(job.slots) > 0:
            self._clear_slots(job, ability.slots)
        return job

    def _clear_slots(self, job: Job, count: i64) -> None:
        if len(job.slots) != count:
            while len(self._slots) <= count:
                self._slots.append([NO_PIECES] * len(self._slots))
            job.slots = self._slots[count]
        for slot in range(count):
            job.slots[slot] = NO_PIECES

    def only(self, slot: i64, piece: Piece) -> list[Piece]:
        """A list of just that piece, which holds until the next is tried in that slot."""
        while len(self._picks) <= slot:
            self._picks.append([piece])
        picked = self._picks[slot]
        picked[0] = piece
        return picked

    def copy_of(self, original: Job) -> Job:
        job = original.pass_on(self.job(original.source, original.ability))
        for slot in range(original.ability.slots):
            job.slots[slot] = original.slots[slot]
        return job


@final
@mypyc_attr(acyclic=True)
class InForce:
    """A prevention, discount, delayed effect or other rule, with the job that made it."""

    def __init__(self, rule: Operation, job: Job, about: i64, ends: i64, left: i64) -> None:
        self.rule = rule
        self.job = job
        self.about = about  # `When` or `Consulted` bits
        self.ends = ends
        self.left = left  # of a rule that is used up


@final
@mypyc_attr(acyclic=True)
class Memory:
    """An event of this turn or the last, which some card looks back on."""

    def __init__(self, turn: i64, events: i64, subject: Piece, other: Piece, amount: i64) -> None:
        self.turn = turn
        self.events = events
        self.subject = subject
        self.other = other
        self.amount = amount


NO_RULES: Final[list[InForce]] = []
NO_MEMORIES: Final[list[Memory]] = []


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
        self.turn_began: i64 = 0  # at that many steps
        self.step: i64 = Step.MULLIGAN
        self.cursor: i64 = 0  # who decides on a mulligan, or which Being attacks or is met
        self.venues_played: i64 = 0
        self.window: i64 = NOBODY  # who may play now
        self.passed = False  # the other player has just passed in this window
        self.waiting = vec[Job]()  # played cards; the last resolves first (RT10)
        self.triggers = vec[Job]()
        self.job: Job | None = None
        self.in_force = NO_RULES  # replaced and never changed, as `memories` is
        self.consulted: i64 = 0  # what those rules are about
        self.memories = NO_MEMORIES
        self.remembered: i64 = 0  # the events that any card of the matchup looks back on
        self.carried: i64 = 0  # COSTING and AWAY, if any card of the matchup has them
        self.unsettled = False  # stats may have changed
        self.wounded = False  # somebody has been dealt fatigue
        self.attacked = False  # this turn
        self.expiring = False  # something may end at a set moment
        self.reshaped = False  # a card has been changed in more than a Being's numbers
        self.layer: i64 = 0  # scratch: the pass that standing abilities are being applied in
        self._trial: Trial | None = None
        self.last_id: i64 = 0
        self.changes: i64 = 0  # rises with whatever could change what a player can pay or play
        # Of a copy on which a bot tries a line: it stops as this step ends; a trigger has fired.
        self.halts = self.triggered = False

    def trial(self) -> Trial:
        if self._trial is None:
            self._trial = Trial()
        return self._trial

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

    def pieces(self) -> list[Piece]:
        found: list[Piece] = []
        for seat in range(i64(2)):
            for piece in self.player(seat).pieces:
                found.append(piece)
        return found

    def new_id(self) -> i64:
        self.last_id += 1
        return self.last_id

    def open_window(self, seat: i64) -> None:
        self.window = seat
        self.passed = False

    def hears(self, events: i64) -> bool:
        listening = self.first.listening | self.second.listening
        return (listening | self.consulted | self.remembered) & events != 0

    def recount(self) -> None:
        """Something has changed that a standing ability could depend on."""
        self.changes += 1
        if (self.first.listening | self.second.listening) & When.COUNTING:
            self.unsettled = True

    def wound(self) -> None:
        self.wounded = True
        self.recount()

    def enforce(self, rules: list[InForce]) -> None:
        self.in_force = rules
        self.consulted = 0
        for each in rules:
            self.consulted |= each.about

    def finish(self, winner: i64, ending: str) -> None:
        if self.result is None:
            self.result = Result(winner, ending, self.turn)

    def copy_progress(self, original: "Board") -> None:
        self.copy_turn(original)
        self.turn = original.turn
        self.turn_began = original.turn_began
        self.step = original.step
        self.cursor = original.cursor
        self.venues_played = original.venues_played
        self.window = original.window
        self.passed = original.passed
        self.remembered = original.remembered
        self.carried = original.carried
        self.unsettled = original.unsettled
        self.wounded = original.wounded
        self.attacked = original.attacked
        self.expiring = original.expiring
        self.reshaped = original.reshaped
        self.last_id = original.last_id
        self.halts = original.halts
        self.triggered = original.triggered
        twins = _Twins(self)
        for job in original.waiting:
            self.waiting = append(self.waiting, twins.job(job))
        for job in original.triggers:
            self.triggers = append(self.triggers, twins.job(job))
        self.job = None if original.job is None else twins.job(original.job)
        if original.in_force:
            self.enforce([twins.rule(each) for each in original.in_force])
        if original.memories:
            self.memories = [twins.memory(each) for each in original.memories]


@final
@mypyc_attr(acyclic=True)
class _Twins:
    """Points what a cloned board holds at that board's own pieces."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.waiting = NO_PIECES

    def piece(self, piece: Piece) -> Piece:
        if piece.zone == Zone.PLAY:
            return self.board.piece(piece.id) or piece
        if piece.zone != Zone.WAITING:
            return piece
        for twin in self.waiting:
            if twin.id == piece.id:
                return twin
        self.waiting = [*self.waiting, piece.clone()]
        return self.waiting[-1]

    def job(self, job: Job) -> Job:
        twin = job.copy()
        twin.source = self.piece(job.source)
        twin.cause = self.piece(job.cause)
        twin.other = self.piece(job.other)
        for slot in range(len(job.slots)):
            twin.slots[slot] = [self.piece(piece) for piece in job.slots[slot]]
        return twin

    def rule(self, old: InForce) -> InForce:
        return InForce(old.rule, self.job(old.job), old.about, old.ends, old.left)

    def memory(self, old: Memory) -> Memory:
        subject = self.piece(old.subject)
        return Memory(old.turn, old.events, subject, self.piece(old.other), old.amount)
