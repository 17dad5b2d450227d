import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, Self

from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse

from cards.models.sets import LONGEST_NAME, CardSet
from ravebuilder.accounts.models import User
from ravebuilder.database import ByCodePoint, JSONTextField
from ravebuilder.engine.boom.cards import CATEGORIES, KINDS
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.giving_way import give_way

LONGEST_LABEL = 40
LONGEST_TEXT = 2000

# A card's content: those of its fields that are not blank. History stores these.
Snapshot = dict[str, Any]
NO_PICTURE: Snapshot = {"picture": "", "picture_is_whole": False, "pictured_as": {}}
_GAME_FIELDS = (
    *("type", "subtypes", "cost", "x_cost", "icons", "colours", "vibe", "stamina", "crew"),
    *("category", "kind", "pink", "pink_label", "blue", "blue_label", "boom_score"),
)
_CONTENT = (
    *("name", "text", "plays_as", "flavour", "extra", *NO_PICTURE, "is_retired"),
    *_GAME_FIELDS,
)


def _choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(str(value), str(value)) for value in values]


class CardQuerySet(models.QuerySet["Card"]):
    def visible_to(self, user: User | None, *, listed: bool = False) -> Self:
        return self.filter(card_set__in=CardSet.objects.visible_to(user, listed=listed))

    def current(self) -> Self:
        return self.filter(is_retired=False)

    def with_owned(self, user: User | None) -> Self:
        held = Holding.objects.of(user).filter(card=models.OuterRef("pk")).values("count")
        return self.annotate(owned=Coalesce(models.Subquery(held), 0))


class Card(models.Model):
    """A blank number is "not given", never 0. The other game's columns stay blank.

    Cards are written only by `cards.errata.revise`. One that is in use is retired, never deleted.
    """

    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="cards")
    name = models.CharField(max_length=LONGEST_NAME)
    key = models.TextField(editable=False, db_index=True)
    position = models.PositiveIntegerField(default=0)
    text = models.TextField(blank=True, max_length=LONGEST_TEXT)
    plays_as = models.TextField(blank=True, max_length=LONGEST_TEXT)  # read in place of the text
    flavour = models.TextField(blank=True, max_length=LONGEST_TEXT)
    # The sheet's other columns, as [heading, cell] pairs in their order.
    extra = JSONTextField(default=list, blank=True)
    picture = models.CharField(max_length=16, blank=True)  # the digest of its `Picture`
    picture_is_whole = models.BooleanField(default=False)  # it shows the card, not only its art
    pictured_as = JSONTextField(default=dict, blank=True)  # the `wording` on a whole picture
    is_retired = models.BooleanField(default=False)
    added_in = models.PositiveIntegerField(default=0)  # the set's revision
    former_keys = JSONTextField(default=list, blank=True)

    # Rave Realm
    type = models.CharField(max_length=20, blank=True, choices=_choices(CardType))
    subtypes = models.CharField(max_length=LONGEST_NAME, blank=True)
    cost = models.PositiveSmallIntegerField(null=True, blank=True)
    x_cost = models.BooleanField(default=False)
    icons = JSONTextField(default=list, blank=True)
    colours = JSONTextField(default=list, blank=True)
    vibe = models.PositiveSmallIntegerField(null=True, blank=True)
    stamina = models.PositiveSmallIntegerField(null=True, blank=True)
    crew = models.PositiveSmallIntegerField(null=True, blank=True)

    # Boom Ravers
    category = models.CharField(max_length=20, blank=True, choices=_choices(CATEGORIES))
    kind = models.CharField(max_length=20, blank=True, choices=_choices(KINDS))
    pink = models.PositiveIntegerField(null=True, blank=True)
    pink_label = models.CharField(max_length=LONGEST_LABEL, blank=True)
    blue = models.PositiveIntegerField(null=True, blank=True)
    blue_label = models.CharField(max_length=LONGEST_LABEL, blank=True)
    boom_score = models.PositiveIntegerField(null=True, blank=True)

    objects = CardQuerySet.as_manager()

    # Where a copy is read that a deck shows without its set.
    shown_at = ""

    class Meta:
        ordering = [ByCodePoint("card_set_id"), "position", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["card_set", "key"], name="one_card_a_name_in_a_set")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.shown_at or reverse("card", args=[self.card_set_id, self.pk])

    @property
    def picture_url(self) -> str:
        if not self.picture:
            return ""
        return f"{reverse('card-picture', args=[self.card_set_id, self.pk])}?v={self.picture}"

    @property
    def wording(self) -> dict[str, str]:
        """A digest of each field that a player reads in order to play it, but for blank ones."""
        content = self.snapshot()
        if "cost" in content:  # an icon more is a change of cost, and fills no blank
            content["cost"] = [self.cost, content.pop("x_cost", None), content.pop("icons", None)]
        read = (name for name in ("name", "text", *_GAME_FIELDS) if name in content)
        return {name: sha256(json.dumps(content[name]).encode()).hexdigest()[:8] for name in read}

    def still_reads(self, wording: dict[str, str]) -> bool:
        return wording.items() <= self.wording.items()

    @property
    def picture_is_outdated(self) -> bool:
        """Errata have changed the card since its whole picture, which would now mislead."""
        return self.picture_is_whole and not self.still_reads(self.pictured_as)

    @property
    def picture_is_face(self) -> bool:
        return self.picture_is_whole and not self.picture_is_outdated

    @property
    def picture_fields(self) -> Snapshot:
        return {name: getattr(self, name) for name in NO_PICTURE}

    def mark_picture(self, *, whole: bool) -> None:
        """A whole picture is taken to show the card as it reads now."""
        self.picture_is_whole = whole and bool(self.picture)
        self.pictured_as = self.wording if self.picture_is_whole else {}

    @property
    def energy(self) -> str:
        """The part of its cost before the icons, such as "2", "X" or "X+1". Blank for 0."""
        return "+".join(str(part) for part in (self.x_cost and "X", self.cost) if part)

    @property
    def printed(self) -> Any:
        """The card as its game's engine takes it."""
        give_way()
        game = GAMES[self.card_set.game]
        return game.card_from_json({name: getattr(self, name) for name in game.card_fields})

    def snapshot(self) -> Snapshot:
        values = ((name, getattr(self, name)) for name in _CONTENT)
        return {name: value for name, value in values if value or type(value) is int}

    def as_in(self, snapshot: Snapshot) -> "Card":
        """A copy with that content, to look at."""
        return Card(pk=self.pk, card_set=self.card_set, added_in=self.added_in, **snapshot)


class SearchEntry(models.Model):
    """A card's searchable fields, from `cards.search.index`. A narrow table is faster to scan."""

    card = models.OneToOneField(Card, models.CASCADE, primary_key=True, related_name="+")
    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="+")
    position = models.PositiveIntegerField()
    is_retired = models.BooleanField()
    name = models.TextField()
    types = models.TextField()
    colours = models.TextField()
    keywords = models.TextField()
    text = models.TextField()
    flavour = models.TextField(db_default="")
    cost = models.PositiveSmallIntegerField(null=True)
    vibe = models.PositiveSmallIntegerField(null=True)
    stamina = models.PositiveSmallIntegerField(null=True)
    crew = models.PositiveSmallIntegerField(null=True)
    pink = models.PositiveIntegerField(null=True)
    blue = models.PositiveIntegerField(null=True)
    boom = models.PositiveIntegerField(null=True)
    # Filled in later by `cards.search.unsimulated`, with the version of the engine that read it.
    is_unsimulated = models.BooleanField(default=False)
    read_by = models.CharField(max_length=16, blank=True)

    def __str__(self) -> str:
        return self.name


class Picture(models.Model):
    """In the database, so that servers need no shared disk and one backup holds everything."""

    card = models.OneToOneField(Card, models.CASCADE, primary_key=True, related_name="+")
    webp = models.BinaryField()

    def __str__(self) -> str:
        return f"The picture of {self.card}"


class HoldingQuerySet(models.QuerySet["Holding"]):
    def of(self, user: User | None) -> Self:
        return self.filter(user=user)  # with None this matches nothing, even in a subquery


class Holding(models.Model):
    """How many of a card somebody owns. Nobody else ever sees it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    card = models.ForeignKey(Card, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField()

    objects = HoldingQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "card"], name="a_card_held_once"),
            models.CheckConstraint(name="a_holding_has_copies", condition=models.Q(count__gte=1)),
        ]

    def __str__(self) -> str:
        return f"{self.count} {self.card}"
