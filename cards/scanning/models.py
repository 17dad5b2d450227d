"""A photo, and the cards that were read in it, until their owner has reviewed them."""

from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from cards.catalogue import Catalogue, Listed
from cards.models import CardSet, game_choices
from cards.sheets.columns import blank_cells, key_of
from ravebuilder.accounts.models import User
from ravebuilder.database import JSONTextField
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.names import name_key
from ravebuilder.sharing import new_id

SCANS_LAST = timedelta(days=7)
LONG_WAIT = timedelta(minutes=2)


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


ACTIVE = (Status.QUEUED, Status.RUNNING)


def catalogue_for(user: User | None, game: str, set_id: str | None) -> Catalogue:
    """What a photo's cards are looked up in: one set, or all that the user has to hand."""
    if set_id:
        sets = [CardSet.objects.visible_to(user).filter(pk=set_id)]
    else:
        sets = [CardSet.objects.at_hand(user), CardSet.objects.collected_by(user)]
    found = dict.fromkeys(each for some in sets for each in some.filter(game=game))
    return Catalogue(list(found), user, GAMES[game])


class ScanQuerySet(models.QuerySet["Scan"]):
    def current(self) -> Self:
        return self.filter(created_at__gt=timezone.now() - SCANS_LAST)

    def visible_to(self, user: User | None) -> Self:
        return self.current().filter(owner=user).defer("photo", "thumbnail")

    def on_page(
        self, user: User | None, game: str, card_set: CardSet | None, *, is_deck: bool
    ) -> Self:
        """Those that are reviewed together."""
        return self.visible_to(user).filter(game=game, card_set=card_set, is_deck=is_deck)


class Scan(models.Model):
    id = models.SlugField(primary_key=True, default=new_id, editable=False)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    game = models.CharField(max_length=20, choices=game_choices)
    card_set = models.ForeignKey(CardSet, models.CASCADE, null=True, blank=True, related_name="+")
    is_deck = models.BooleanField(default=False)
    photo = models.BinaryField(blank=True)  # a JPEG, kept until it has been read
    thumbnail = models.BinaryField()  # a WebP
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    error = models.TextField(blank=True)
    error_code = models.CharField(max_length=20, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    worked_at = models.DateTimeField(null=True, blank=True)  # its worker's last sign of life
    created_at = models.DateTimeField(auto_now_add=True)

    objects = ScanQuerySet.as_manager()

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return f"Scan {self.pk}"

    @property
    def is_active(self) -> bool:
        return self.status in ACTIVE

    @property
    def is_overdue(self) -> bool:
        return self.status == Status.QUEUED and timezone.now() - self.created_at > LONG_WAIT

    @property
    def expires_at(self) -> datetime:
        return self.created_at + SCANS_LAST

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_for(self.owner, self.game, self.card_set_id)

    @property
    def known(self) -> dict[str, Listed]:
        return self.catalogue.by_key


class ScannedCard(models.Model):
    """As it was read, and then as its reviewer has changed it. Copies in one photo share a row."""

    scan = models.ForeignKey(Scan, models.CASCADE, related_name="cards")
    cells = JSONTextField(default=dict)  # as the card form takes them, by their keys
    doubtful = JSONTextField(default=list, blank=True)  # the keys to check
    count = models.PositiveSmallIntegerField(default=1)
    webp = models.BinaryField(blank=True)  # the card, straightened, or only its name

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.cells.get("name", ""))

    @property
    def by_column(self) -> dict[str, str]:
        """The cells that are not blank, as a sheet heads them."""
        cells = {column: self.cells.get(key_of(column)) for column in blank_cells(self.scan.game)}
        return {column: cell for column, cell in cells.items() if cell}

    @property
    def match(self) -> Listed | None:
        return self.scan.known.get(name_key(str(self)))
