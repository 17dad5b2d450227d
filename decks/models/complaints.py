"""What a visitor tells the moderators about a deck or a set. The pages call it a report."""

from typing import Any

from django.db import models
from django.dispatch import receiver
from django.utils.crypto import salted_hmac

from cards.models import CardSet
from decks.models.decks import Deck
from ravebuilder.sharing import was_hidden

LONGEST_REASON = 500
MOST_WAITING = 20  # about one deck or set


class Complaint(models.Model):
    """It is deleted once it has been dealt with."""

    deck = models.ForeignKey(Deck, models.CASCADE, null=True, related_name="complaints")
    card_set = models.ForeignKey(CardSet, models.CASCADE, null=True, related_name="complaints")
    sender = models.CharField(max_length=64)  # a keyed hash, only for telling a repeat
    reason = models.TextField(max_length=LONGEST_REASON)
    created_at = models.DateTimeField("sent", auto_now_add=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = "report"
        constraints = [
            models.UniqueConstraint(fields=["deck", "sender"], name="a_deck_reported_once"),
            models.UniqueConstraint(fields=["card_set", "sender"], name="a_set_reported_once"),
            models.CheckConstraint(
                name="a_complaint_has_one_subject",
                condition=models.Q(deck=None) ^ models.Q(card_set=None),
            ),
        ]

    def __str__(self) -> str:
        return f"The report of {self.subject}"

    @property
    def subject(self) -> Deck | CardSet:
        subject = self.deck or self.card_set
        assert subject is not None
        return subject

    @staticmethod
    def file(subject: Deck | CardSet, sender: str, reason: str) -> None:
        if subject.complaints.count() < MOST_WAITING:
            key = salted_hmac("complaint", sender, algorithm="sha256").hexdigest()
            subject.complaints.get_or_create(sender=key, defaults={"reason": reason})


@receiver(was_hidden)
def close_complaints(instance: Deck | CardSet, **kwargs: Any) -> None:
    instance.complaints.all().delete()
