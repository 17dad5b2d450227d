"""What can be true of one card."""

from typing import final

from mypy_extensions import i64

from ravebuilder.engine.realm.play.amounts import counters_on, stat_of
from ravebuilder.engine.realm.play.board import Board, Job
from ravebuilder.engine.realm.play.definitions import Trigger
from ravebuilder.engine.realm.play.piece import NOT_ATTACKING, Piece, is_among
from ravebuilder.engine.realm.play.program import Amount, Subject, Trait
from ravebuilder.engine.realm.play.terms import Posture, Step
from ravebuilder.engine.realm.play.zones import equipment_on


@final
class HasBits(Trait):
    """Any of these types, colours or keywords."""

    def __init__(self, kinds: i64, colours: i64, keywords: i64) -> None:
        self.kinds = kinds
        self.colours = colours
        self.keywords = keywords

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        card = piece.card
        looks = card.kind & self.kinds | card.colours & self.colours
        return looks | piece.keywords & self.keywords != 0


@final
class HasSubtype(Trait):
    def __init__(self, stem: str) -> None:
        self.stem = stem

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        return self.stem in piece.card.subtypes


@final
class InPosture(Trait):
    def __init__(self, posture: i64) -> None:
        self.posture = posture

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        if self.posture == Posture.EQUIPPED:
            return len(equipment_on(board, piece)) > 0
        colours = piece.card.colours
        posture: i64 = i64(Posture.TAPPED) if piece.tapped else i64(Posture.UNTAPPED)
        posture |= Posture.STUNNED * i64(piece.stunned > 0)
        posture |= Posture.BATTLING * i64(piece.battling)
        posture |= Posture.DEFENDING * i64(piece.defending > 0)
        posture |= Posture.COLOURLESS * i64(colours == 0)
        posture |= Posture.MULTICOLOURED * i64(colours & (colours - 1) != 0)
        if piece.attack != NOT_ATTACKING:
            posture |= Posture.ATTACKING
            if board.step > Step.DEFENDING:
                posture |= i64(Posture.BLOCKED) if piece.defender else i64(Posture.UNBLOCKED)
        return posture & self.posture != 0


@final
class InZone(Trait):
    def __init__(self, zone: i64) -> None:
        self.zone = zone

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        return piece.zone == self.zone


@final
class Measures(Trait):
    """One of its numbers, or its counters of one name, lie between two amounts."""

    def __init__(self, stat: i64, counter: str | None, least: Amount, most: Amount) -> None:
        self.stat = stat
        self.counter = counter
        self.least = least
        self.most = most

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        counter = self.counter
        number = stat_of(piece, self.stat) if counter is None else counters_on(piece, counter)
        return self.least.value(board, job) <= number and number <= self.most.value(board, job)


@final
class BelongsTo(Trait):
    def __init__(self, players: Subject, as_owner: bool) -> None:
        self.players = players
        self.as_owner = as_owner

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        for player in self.players.select(board, job):
            if player.owner == (piece.owner if self.as_owner else piece.controller):
                return True
        return False


@final
class IsOneOf(Trait):
    def __init__(self, cards: Subject) -> None:
        self.cards = cards

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        return self.cards.includes(board, job, piece)


@final
class Named(Trait):
    """It has this name, or that of one of these cards."""

    def __init__(self, name: str, cards: Subject) -> None:
        self.name = name
        self.cards = cards

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        if self.name:
            return piece.card.name.casefold() == self.name
        return piece.card.name in [each.card.name for each in self.cards.select(board, job)]


@final
class AttachedTo(Trait):
    def __init__(self, beings: Subject) -> None:
        self.beings = beings

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        host = board.piece(piece.host) if piece.host else None
        return host is not None and self.beings.includes(board, job, host)


@final
class Battles(Trait):
    """It is in a battle with one of these Beings."""

    def __init__(self, beings: Subject) -> None:
        self.beings = beings

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        for being in self.beings.select(board, job):
            if (piece.defender or piece.attack) == being.id and being.id:
                return True
            if (being.defender or being.attack) == piece.id and piece.id:
                return True
        return False


@final
class Targets(Trait):
    """It is being played, and one of its targets is among these."""

    def __init__(self, targets: Subject) -> None:
        self.targets = targets

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        for played in board.waiting:
            if played.source is piece:
                for target in targets_of(played):
                    if self.targets.includes(board, job, target):
                        return True
        return False


def targets_of(job: Job) -> list[Piece]:
    """Of a card that is waiting to resolve."""
    if len(job.slots) == 1 and not job.ability.cost_slots and len(job.slots[0]) <= 1:
        return job.slots[0]
    found: list[Piece] = []
    for slot in job.slots[job.ability.cost_slots :]:
        found += [piece for piece in slot if not is_among(piece, found)]
    return found


@final
class Underwent(Trait):
    """It was the subject of one of these events in this turn."""

    def __init__(self, trigger: Trigger) -> None:
        self.trigger = trigger

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        other = self.trigger.other
        for event in board.memories:
            if event.turn == board.turn and event.events & self.trigger.events:
                if event.subject is piece:
                    if other is None or other.includes(board, job, event.other):
                        return True
        return False


@final
class Combined(Trait):
    """From `least` to `most` of the traits fit, which serves for "and", "or" and "non-"."""

    def __init__(self, traits: list[Trait], least: i64, most: i64) -> None:
        self.traits = traits
        self.least = least
        self.most = most

    def fits(self, board: Board, job: Job, piece: Piece) -> bool:
        count: i64 = 0
        for trait in self.traits:
            count += i64(trait.fits(board, job, piece))
        return self.least <= count and count <= self.most
