from typing import Any, Self

from django.db import models
from django.urls import reverse

from ravebuilder.database import JSONTextField
from ravebuilder.engine.build.sources import engine_version
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from ravebuilder.sharing import Shared, SharedQuerySet

ENGINE_CHANGED = (
    "The engine has been updated since this game began, and might not play it the same way, so it "
    "cannot go on. Its log is kept."
)


class Replay(models.Model):
    """One game of a pairing, stored as events so that it still opens after the engine changes."""

    pairing = models.ForeignKey("matchups.Pairing", models.CASCADE, related_name="replays")
    game = models.PositiveIntegerField()
    why = models.TextField()  # why this game was kept
    outcome = models.TextField()
    recording = models.BinaryField()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["pairing", "game"], name="a_replay_once")]

    def __str__(self) -> str:
        return f"Game {self.game:,}"


class GameQuerySet(SharedQuerySet["Game"]):
    def unfinished(self) -> Self:
        return self.filter(finished_at=None)

    def for_a_list(self) -> Self:
        return self.defer("contenders", "trimmings", "progress", "recording", "open_recording")


class Game(Shared):
    """A person's game against bots. It is always private, and they sit in seat 0."""

    title = models.TextField()
    format = models.CharField(max_length=20)
    contenders = JSONTextField()
    trimmings = JSONTextField()  # by card name, the fields that only a card's face needs
    bot = models.CharField(max_length=20)
    seats = models.PositiveSmallIntegerField()
    first = models.PositiveSmallIntegerField()  # the seat that starts
    seed = models.PositiveBigIntegerField()  # a secret until the end
    engine_version = models.CharField(max_length=40)
    move = models.PositiveIntegerField(default=0)  # how many actions the person has sent
    progress = JSONTextField()  # `LiveGame.progress`, which would reveal hidden cards
    recording = models.BinaryField()  # what the person has seen
    open_recording = models.BinaryField(default=b"", blank=True)  # with every hand, once it is over
    result = JSONTextField(null=True, blank=True)
    played_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta(Shared.Meta):
        ordering = ["-played_at", "id"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def is_current(self) -> bool:
        return self.engine_version == engine_version()

    @property
    def status(self) -> str:
        return "over" if self.finished_at else "playing" if self.is_current else "outdated"

    def matchup(self) -> Matchup:
        stored: list[dict[str, Any]] = self.contenders
        decks = tuple(Contender.from_json(each) for each in stored)
        return Matchup(decks, (self.bot,) * self.seats, 1, self.seed)
