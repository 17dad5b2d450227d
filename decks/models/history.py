"""What a deck has held: its published versions, and the steps that its editor can undo."""

from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property

from cards.catalogue import Catalogue, Shelf
from cards.models import Card, CardSet
from decks.models.contents import Contents
from decks.models.decks import LONGEST_NAME, Deck, require_legal
from decks.models.excerpts import masked, shown_alone
from ravebuilder.accounts.models import User
from ravebuilder.database import JSONTextField
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.verdict import Verdict
from ravebuilder.engine.simulation.matchup import Contender

LONGEST_NOTES = 20_000
LONGEST_EDIT_ID = 40


class DeckVersion(models.Model):
    """A legal deck, frozen with its cards' data. It is as visible as its deck."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    notes = models.TextField(blank=True)  # Markdown
    stored = JSONTextField()  # its `Contents`
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["deck", "number"], name="a_version_once")]

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.clean()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("version", args=[self.deck_id, self.number])

    def clean(self) -> None:
        """A list is judged when it is written. No later erratum or ruling unseats a version."""
        saved = DeckVersion.objects.filter(pk=self.pk).values_list("deck", "stored").first()
        if self.deck_id is None or saved == (self.deck_id, self.stored):
            return
        try:
            self.contents = Contents.from_json(self.stored)
        except (KeyError, TypeError, ValueError) as error:
            raise ValidationError("A version holds a deck's contents.", code="invalid") from error
        require_legal(self.verdict if saved else partial(self.verdict_today, self.deck.owner))

    @cached_property
    def contents(self) -> Contents:
        return Contents.from_json(self.stored)

    @cached_property
    def catalogue(self) -> Catalogue:
        """Its cards as they were published, but for those of a hidden set."""
        nowhere = CardSet(pk="", game=self.deck.rules.game.slug)
        sets = [each.card_set for each in self.contents.sources if each.card_set.is_hidden]
        hidden = {*self.cards.filter(card__card_set__in=sets)} if sets else ()
        cards = [
            shown_alone(
                Card(pk=each.card_id, card_set=nowhere),
                masked(each.card_id, each.face) if each in hidden else each.face,
                *("version-card", self.deck_id, self.number),
            )
            for each in self.cards.all()
        ]
        return Catalogue([nowhere], excerpts={"": Shelf(cards, 0, is_excerpt=True)})

    def decklist(self) -> Decklist[Any]:
        return self.contents.list_in(self.catalogue, self.deck.rules)

    def verdict(self) -> Verdict:
        return self.deck.rules.check(self.decklist())

    def verdict_today(self, viewer: User | None) -> Verdict:
        """Of the same list, with any errata since."""
        catalogue = self.deck.catalogue(viewer, self.contents)
        return self.deck.rules.check(self.contents.list_in(catalogue, self.deck.rules))

    def contender(self, viewer: User | None = None) -> Contender:
        return Contender(f"{self.name} v{self.number}", self.deck.rules, self.decklist())


class VersionCard(models.Model):
    version = models.ForeignKey(DeckVersion, models.CASCADE, related_name="cards")
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")
    face = JSONTextField()  # its snapshot

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.face["name"])


class UndoStep(models.Model):
    """What the deck held before an edit or, once that is undone, after it."""

    deck = models.ForeignKey(Deck, models.CASCADE, related_name="steps")
    # What an Undo names. For an edit in the editor it is the edit's id, which is known offline.
    key = models.CharField(max_length=LONGEST_EDIT_ID, default="")
    label = models.TextField()
    stored = JSONTextField()  # `Contents`
    is_undone = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.label
