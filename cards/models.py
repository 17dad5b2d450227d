from collections.abc import Iterable, Sequence
from typing import Any

from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from ravebuilder.accounts.models import User
from ravebuilder.engine.boom.cards import CATEGORIES, KINDS
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Shared, SharedQuerySet

LONGEST_NAME = 120
LONGEST_LABEL = 40
LONGEST_TEXT = 2000


def game_choices() -> dict[str, str]:
    return {slug: game.name for slug, game in GAMES.items()}


def _choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(str(value), str(value)) for value in values]


class CardSetQuerySet(SharedQuerySet["CardSet"]):
    def for_lookup(self, ids: Sequence[str], user: User | None) -> list["CardSet"]:
        """The named sets in their order or, with none named, the site's default sets.

        Among those, real cards come before samples of the same name.
        """
        sets = self.visible_to(user)
        if not ids:
            return list(sets.filter(is_default=True).order_by("is_sample", "created_at"))
        found = sets.in_bulk(ids)
        for each in ids:
            if each not in found:
                message = f"There is no set {quoted(each)}."
                raise RefusalError(message, "unknown_set", "sets")
        return [found[each] for each in dict.fromkeys(ids)]


class CardSet(Shared):
    name = models.CharField(max_length=LONGEST_NAME)
    game = models.CharField(max_length=20, choices=game_choices)
    is_default = models.BooleanField(default=False)
    is_sample = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    revised_at = models.DateTimeField(default=timezone.now)
    # Of the bundled sheet that a sample set was last loaded from.
    sample_digest = models.CharField(max_length=64, blank=True)

    objects = CardSetQuerySet.as_manager()

    class Meta(Shared.Meta):
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def revise(self) -> None:
        """Record that the set's cards have changed."""
        this = CardSet.objects.filter(pk=self.pk)
        this.update(revision=models.F("revision") + 1, revised_at=timezone.now())
        self.refresh_from_db(fields=["revision", "revised_at"])


class CardQuerySet(models.QuerySet["Card"]):
    def visible_to(self, user: User | None, *, listed: bool = False) -> "CardQuerySet":
        return self.filter(card_set__in=CardSet.objects.visible_to(user, listed=listed))


class Card(models.Model):
    """A blank number is "not given", never 0. The other game's columns stay blank."""

    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="cards")
    name = models.CharField(max_length=LONGEST_NAME)
    key = models.TextField(editable=False, db_index=True)
    position = models.PositiveIntegerField(default=0)
    text = models.TextField(blank=True, max_length=LONGEST_TEXT)
    flavour = models.TextField(blank=True, max_length=LONGEST_TEXT)
    # The sheet's other columns, as [heading, cell] pairs in their order.
    extra = models.JSONField(default=list, blank=True)

    # Rave Realm
    type = models.CharField(max_length=20, blank=True, choices=_choices(CardType))
    subtypes = models.CharField(max_length=LONGEST_NAME, blank=True)
    cost = models.PositiveSmallIntegerField(null=True, blank=True)
    icons = models.JSONField(default=list, blank=True)
    colours = models.JSONField(default=list, blank=True)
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

    class Meta:
        ordering = ["card_set_id", "position", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["card_set", "key"], name="one_card_a_name_in_a_set")
        ]

    def __str__(self) -> str:
        return self.name

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        self.key = name_key(self.name)
        super().save(*args, **kwargs)
        self.card_set.revise()

    def get_absolute_url(self) -> str:
        return reverse("card", args=[self.card_set_id, self.pk])

    @property
    def printed(self) -> Any:
        """The card as its game's engine takes it."""
        game = GAMES[self.card_set.game]
        return game.card_from_json({name: getattr(self, name) for name in game.card_fields})
