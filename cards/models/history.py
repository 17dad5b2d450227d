from django.db import models
from django.utils import timezone

from cards.models.cards import Card
from cards.models.sets import CardSet
from ravebuilder.database import JSONTextField


class SetRevision(models.Model):
    """Its new cards are those whose `added_in` is its number."""

    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    summary = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["card_set", "number"], name="a_revision_once")
        ]

    def __str__(self) -> str:
        return f"Revision {self.number}"


class CardChange(models.Model):
    """A card's snapshots on either side of a revision of its set."""

    revision = models.ForeignKey(SetRevision, models.CASCADE, related_name="changes")
    card = models.ForeignKey(Card, models.CASCADE, related_name="changes")
    before = JSONTextField()
    after = JSONTextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.after['name']} in {self.revision}"
