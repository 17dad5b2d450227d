"""The card sheets that Tabletop Simulator may fetch without signing in."""

from django.db import models
from django.urls import reverse

from decks.models.decks import Deck
from decks.models.history import DeckVersion
from ravebuilder.database import JSONTextField
from ravebuilder.sharing import Visibility, new_id


class TabletopSheetQuerySet(models.QuerySet["TabletopSheet"]):
    def reachable(self) -> "TabletopSheetQuerySet":
        """Those that anybody may fetch who knows their id."""
        allowed = models.Q(is_owners=True) | ~models.Q(deck__visibility=Visibility.PRIVATE)
        return self.filter(allowed, deck__deleted_at=None, deck__former_visibility="")


class TabletopSheet(models.Model):
    """A saved object finds a card by its place, so a sheet keeps its cards when its deck changes.

    The program never fetches an address twice, so a sheet that looks otherwise is a new row.
    """

    id = models.SlugField(primary_key=True, default=new_id, editable=False)
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="tabletop_sheets")
    version = models.ForeignKey(DeckVersion, models.CASCADE, null=True, related_name="+")
    # It shows what only the deck's owner can open, and lasts until they revoke it.
    is_owners = models.BooleanField()
    cards = JSONTextField()  # the id of each, or its name if no set has it
    revisions = JSONTextField()  # by the id of each set: the one that was exported
    digest = models.CharField(max_length=32)
    exported_at = models.DateTimeField(auto_now=True)

    objects = TabletopSheetQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deck", "digest"], name="a_sheet_once")]

    def __str__(self) -> str:
        return f"A sheet of {self.deck}"

    def get_absolute_url(self) -> str:
        return reverse("tabletop-sheet", args=[self.pk])
