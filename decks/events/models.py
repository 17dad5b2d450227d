from collections.abc import Iterator

from django.db import models
from django.urls import reverse

from cards.models import CardSet
from decks.events.checks import Checker, Conditions
from decks.events.limits import LONGEST_NAME
from decks.events.submissions import Submission
from decks.models import format_choices
from ravebuilder.database import JSONTextField
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Shared, SharedQuerySet


class EventQuerySet(SharedQuerySet["Event"]):
    def shared_at(self, levels: list[str]) -> models.Q:
        """Players' lists are their organiser's secret."""
        return models.Q(pk__in=[])


class Event(Shared):
    """It stores no verdict: each is worked out from the cards as they are now."""

    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    format = models.CharField(max_length=20, choices=format_choices, default=DEFAULT_FORMAT)
    sets = JSONTextField(default=list)
    players = models.PositiveSmallIntegerField(null=True, blank=True)
    house_rules = JSONTextField(default=dict)
    banned = JSONTextField(default=list)
    corrections = JSONTextField(default=dict)

    objects = EventQuerySet.as_manager()

    class Meta(Shared.Meta):
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name or "Your event"

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.pk])

    def open_sets(self) -> list[CardSet]:
        """Those of its sets that have not been deleted, or closed to its organiser."""
        found = CardSet.objects.visible_to(self.owner).in_bulk(self.sets)
        return [found[each] for each in self.sets if each in found]

    @property
    def lost_sets(self) -> int:
        return len(self.sets) - len(self.open_sets())

    def checker(self) -> Checker:
        """With no set of its game left, it uses the default ones."""
        sets = self.open_sets()
        has_own = any(each.rules is FORMATS[self.format].game for each in sets)
        ids = [each.pk for each in sets] if has_own else []
        conditions = Conditions(self.format, ids, self.players, self.house_rules, self.banned)
        return Checker(conditions, self.owner, self.corrections)

    def lock(self) -> None:
        """Inside a transaction: lock the event's row and reload it."""
        self.refresh_from_db(from_queryset=Event.objects.select_for_update(no_key=True))

    def contents(self) -> Iterator[bytes]:
        return map(bytes, self.lists.values_list("content", flat=True))


class Bundle(models.Model):
    """A paste or a file of several lists, kept so that it can be read in another way."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="bundles")
    name = models.TextField(blank=True)  # of its file
    content = models.BinaryField()
    how = models.TextField()
    doubts = JSONTextField(default=list)
    columns = JSONTextField(default=list)
    advice = JSONTextField(default=dict)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name or "Paste"


class PlayerList(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="lists")
    bundle = models.ForeignKey(Bundle, models.CASCADE, null=True, related_name="lists")
    player = models.CharField(max_length=LONGEST_NAME, blank=True)
    source = models.TextField()
    content = models.BinaryField()
    error = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.player or "Unnamed list"

    @property
    def submission(self) -> Submission:
        error = RefusalError(self.error) if self.error else None
        return Submission(self.player, self.source, bytes(self.content), error)
