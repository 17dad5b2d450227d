"""The tables that make up the queue. A study has pairings, each played in chunks of games."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, Self

from django.db import models
from django.db.models.functions import Now
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from cards.models import CardSet
from decks.models import Deck
from ravebuilder.accounts.models import User
from ravebuilder.database import JSONTextField
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.simulation.matchup import Contender
from ravebuilder.engine.studies.design import Design, Plan, Playable, Single
from ravebuilder.engine.studies.fields import Grid
from ravebuilder.engine.studies.kinds import KINDS
from ravebuilder.engine.studies.of_sets import OfSets
from ravebuilder.engine.studies.tuner import Tuning
from ravebuilder.sharing import Shared, SharedQuerySet

LEASE = timedelta(seconds=15)
MOST_FAILURES = 5


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


ACTIVE = (Status.QUEUED, Status.RUNNING)


def _sources() -> models.QuerySet["Source"]:
    return Source.objects.filter(study=models.OuterRef("pk"))


class StudyQuerySet(SharedQuerySet["Study"]):
    def shared_at(self, levels: list[str]) -> models.Q:
        """To anyone but its owner, a study is no more visible than its least visible deck or set.

        It holds its own copy of the cards, so it is not shared while one of their sets is hidden.
        """
        saved = Entrant.objects.filter(study=models.OuterRef("pk"), was_saved=True)
        closed = saved.exclude(deck__visibility__in=levels, deck__deleted_at=None)
        masked = saved.filter(deck__set_links__card_set__in=CardSet.objects.hidden())
        open_sets = CardSet.objects.filter(CardSet.objects.all().shared_at(levels))
        unshared = _sources().filter(models.Q(card_set=None) | ~models.Q(card_set__in=open_sets))
        return super().shared_at(levels) & ~models.Q(
            models.Exists(closed) | models.Exists(masked) | models.Exists(unshared)
        )

    def visible_to(self, user: User | None, *, listed: bool = False) -> Self:
        """Its owner does not either, while another's deck in it is hidden or their set closed."""
        hidden = Deck.objects.hidden_from(user).filter(entrants__study=models.OuterRef("pk"))
        closed = _sources().exclude(card_set=None)
        closed = closed.exclude(card_set__in=CardSet.objects.visible_to(user))
        studies = super().visible_to(user, listed=listed)
        return studies.exclude(models.Exists(hidden)).exclude(models.Exists(closed))

    def active(self) -> Self:
        return self.filter(status__in=ACTIVE)

    def with_progress(self) -> Self:
        chunks = Chunk.objects.filter(pairing__study=models.OuterRef("pk")).order_by()
        played = chunks.values("pairing__study").annotate(n=models.Sum("played")).values("n")
        # Fetch pairings only for matchups. Other kinds of study may have hundreds, and store their
        # own result.
        single = Pairing.objects.filter(study__kind=Single.kind)
        return self.annotate(played=models.Subquery(played)).prefetch_related(
            "entrants",
            models.Prefetch("pairings", single, "only"),
            models.Prefetch("second_opinion__pairings", single, "only"),
        )


class Study(Shared):
    """A matchup is a study of one pairing."""

    kind = models.CharField(max_length=12, default=Single.kind)
    options = JSONTextField(default=dict, blank=True)  # the rest of its `Design`
    planned = models.PositiveBigIntegerField(default=0)  # the most games that it may play
    work = models.PositiveBigIntegerField(default=0)  # `planned`, weighted by how slow its bots are
    reading = JSONTextField(null=True, blank=True)  # the result, unless it is a matchup
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    seed = models.PositiveBigIntegerField()
    engine_version = models.CharField(max_length=40)
    error = models.TextField(blank=True)
    idempotency_key = models.CharField(max_length=255, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    # The workers' time that it has had, as counted among its owner's studies and among users.
    seconds = models.FloatField(default=0)
    owner_seconds = models.FloatField(default=0)
    finished_at = models.DateTimeField(null=True, blank=True)
    # The two have one owner, the same decks and one visibility, so whoever sees one sees both.
    second_opinion_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="second_opinion"
    )

    objects = StudyQuerySet.as_manager()

    class Meta(Shared.Meta):
        ordering = ["-created_at", "id"]
        indexes = [models.Index(fields=["status"])]
        constraints = [
            *Shared.Meta.constraints,
            models.UniqueConstraint(
                fields=["owner", "idempotency_key"],
                condition=~models.Q(idempotency_key=""),
                name="an_idempotency_key_once_an_owner",
            ),
        ]

    def __str__(self) -> str:
        if self.is_of_sets:
            options = self.options["options"]
            sets = listed((each["name"] for each in options["sets"]), most=3)
            subject = options["cards"][options["card"]]["name"] if "card" in options else sets
            return f"{self.title}: {subject}"
        names = [entrant.name for entrant in self.entrants.all()]
        if self.kind == Single.kind:
            return " vs ".join(names)
        return f"{self.title}: {listed(names, most=3) if self.kind == Grid.kind else names[0]}"

    @property
    def title(self) -> str:
        return KINDS[self.kind].title

    @property
    def is_of_sets(self) -> bool:
        """Whether it draws its own decks, so that its pairings are not matchups."""
        return issubclass(KINDS[self.kind], OfSets)

    @property
    def is_always_private(self) -> bool:
        """It shows cards that are in no deck and no set of its own, or a collection."""
        return self.kind == Tuning.kind or self.options["options"].get("copies") is not None

    @cached_property
    def design(self) -> Design:
        contenders = [Contender.from_json(each.contender) for each in self.entrants.all()]
        bots, games, options = (self.options[key] for key in ("bots", "games", "options"))
        return KINDS[self.kind](contenders, tuple(bots), games, self.seed, options)

    def get_absolute_url(self) -> str:
        return reverse("matchup", args=[self.pk])

    @property
    def is_active(self) -> bool:
        return self.status in ACTIVE

    @property
    def games(self) -> int:
        """The number of games. Until a tuning is done, this is the most that it may play."""
        return self.reading["games"] if self.reading else self.planned

    @property
    def result(self) -> dict[str, Any] | None:
        if self.status != Status.DONE:
            return None
        pairings: Sequence[Pairing] = getattr(self, "only", ())
        result: dict[str, Any] | None = (
            self.reading or (pairings[0] if pairings else self.pairings.get()).result
        )
        return result

    @property
    def has_hidden_cards(self) -> bool:
        """Whether a moderator has hidden one of its decks, or one of their sets."""
        decks = Deck.objects.filter(entrants__study=self)
        masked = decks.filter(set_links__card_set__in=CardSet.objects.hidden())
        return decks.hidden_from(None).exists() or masked.exists()

    def end(self, status: Status, error: str = "") -> None:
        """End the study if it is still active, so a finished one cannot be cancelled."""
        this = Study.objects.filter(pk=self.pk).active()
        this.update(status=status, error=error, finished_at=timezone.now())


class Entrant(models.Model):
    """A deck in a study, with its cards as they were when the study was accepted."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="entrants")
    position = models.PositiveSmallIntegerField()
    deck = models.ForeignKey(Deck, models.SET_NULL, null=True, blank=True, related_name="entrants")
    was_saved = models.BooleanField()  # false for a list sent with the request
    deck_revision = models.PositiveIntegerField(null=True, blank=True)
    deck_version = models.PositiveIntegerField(null=True, blank=True)  # None for the draft
    contender = JSONTextField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["study", "position"], name="a_place_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return str(self.contender["name"])


class Source(models.Model):
    """A set that a study draws its decks from."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="sources")
    card_set = models.ForeignKey(CardSet, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"A set of study {self.study_id}"


class Pairing(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="pairings")
    entrant_positions = JSONTextField()
    bots = JSONTextField()
    games = models.PositiveIntegerField()
    seed = models.PositiveBigIntegerField(default=0)
    stage = models.PositiveSmallIntegerField(default=0)
    swap = JSONTextField(null=True, blank=True)
    setup = JSONTextField(null=True, blank=True)
    result = JSONTextField(null=True, blank=True)
    winners = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Pairing {self.pk}"

    @property
    def plan(self) -> Plan:
        swap = (self.swap[0], self.swap[1]) if self.swap else None
        decks = tuple(self.entrant_positions)
        return Plan(decks, self.games, self.seed, self.stage, swap, self.setup)

    @property
    def report(self) -> dict[str, Any] | None:
        """Its result, if it is a matchup of decks that stay the same."""
        return self.result if self.entrant_positions else None

    def matchup(self) -> Playable:
        return self.study.design.matchup(self.plan)


class ChunkQuerySet(models.QuerySet["Chunk"]):
    def unplayed(self) -> Self:
        return self.filter(tally__isnull=True)

    def leased(self) -> Self:
        return self.filter(leased_until__isnull=False)

    def in_play(self) -> Self:
        return self.leased().filter(paused_by="")

    def claimable(self) -> Self:
        return self.unplayed().filter(leased_until=None, pairing__study__status__in=ACTIVE)


class Chunk(models.Model):
    """Some games of a pairing. It belongs to the worker that made the latest `attempt`.

    A matchup's last chunk has no games: it records the replays.
    """

    pairing = models.ForeignKey(Pairing, models.CASCADE, related_name="chunks")
    first_game = models.PositiveIntegerField()
    games = models.PositiveIntegerField()
    attempt = models.PositiveIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)
    leased_until = models.DateTimeField(null=True, blank=True)
    paused_by = models.CharField(max_length=32, blank=True)  # the shift that will go on with it
    played = models.PositiveIntegerField(default=0)  # 0 until the tally is in, then `games`
    tally = JSONTextField(null=True, blank=True)

    objects = ChunkQuerySet.as_manager()

    paid_until = 0.0  # how far its turn has been charged for, by the worker's monotonic clock

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(
                name="unplayed_chunks", fields=["pairing"], condition=models.Q(tally__isnull=True)
            ),
            models.Index(
                name="leased_chunks",
                fields=["leased_until"],
                condition=models.Q(leased_until__isnull=False),
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["pairing", "first_game"], name="a_game_in_one_chunk")
        ]

    def __str__(self) -> str:
        last = self.first_game + self.games - 1
        return f"games {self.first_game:,} to {last:,}" if self.games else "the replays"


class WorkerQuerySet(models.QuerySet["Worker"]):
    def alive(self) -> Self:
        return self.filter(seen_at__gte=Now() - LEASE)

    def slots(self) -> int:
        return self.aggregate(n=models.Sum("slots"))["n"] or 0


class Worker(models.Model):
    """A Celery worker's heartbeat."""

    name = models.CharField(max_length=255, primary_key=True)
    slots = models.PositiveSmallIntegerField()
    engine_version = models.CharField(max_length=40)
    build = models.CharField(max_length=12, blank=True)  # "compiled" or "interpreted"
    seen_at = models.DateTimeField()

    objects = WorkerQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name
