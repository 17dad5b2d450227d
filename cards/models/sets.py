from collections.abc import Sequence
from typing import Any, Self

from django.apps import apps
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone

from ravebuilder.accounts.models import User
from ravebuilder.database import ByCodePoint, JSONTextField
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.interface import Game
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.sharing import Hideable, SharedQuerySet, Visibility, new_id

LONGEST_NAME = 120
LONGEST_DESCRIPTION = 1000


def game_choices() -> dict[str, str]:
    return {slug: game.name for slug, game in GAMES.items()}


def searchable(text: str) -> str:
    """As a search compares it. Apostrophes go too, since few people type them."""
    return fold(text).replace("'", "")


class CardSetQuerySet(SharedQuerySet["CardSet"]):
    def shared_at(self, levels: list[str]) -> models.Q:
        return super().shared_at(levels) & models.Q(withdrawn_at=None)

    def visible_to(self, user: User | None, *, listed: bool = False) -> Self:
        """Its owner can still open a withdrawn set, but it is in nobody's lists."""
        sets = super().visible_to(user, listed=listed)
        return sets.filter(withdrawn_at=None) if listed else sets

    def at_hand(self, user: User | None) -> Self:
        """The user's own sets and the site's: what menus offer without being asked."""
        near = models.Q(owner=None) | models.Q(is_default=True) | models.Q(owner=user)
        order = (models.F("owner").asc(nulls_last=True), "is_sample", "created_at")
        return self.visible_to(user, listed=True).filter(near).order_by(*order)

    def collected_by(self, user: User | None) -> Self:
        """Those of which the user owns a card, unless they have been closed or withdrawn since."""
        held = apps.get_model("cards.Holding").objects.of(user).values("card__card_set")
        return self.visible_to(user).filter(pk__in=held, withdrawn_at=None)

    def hidden(self) -> Self:
        return self.exclude(former_visibility="")

    def with_sizes(self) -> Self:
        cards = apps.get_model("cards.Card").objects.filter(card_set=models.OuterRef("pk"))
        size = cards.current().order_by().values(n=models.Func("pk", function="COUNT"))
        return self.annotate(size=models.Subquery(size)).select_related("owner")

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


class CardSet(Hideable):
    name = models.CharField(max_length=LONGEST_NAME)
    description = models.TextField(blank=True, max_length=LONGEST_DESCRIPTION)
    game = models.CharField(max_length=20, choices=game_choices)
    is_default = models.BooleanField(
        "default", default=False, help_text="Lists that name no set are looked up in it."
    )
    is_sample = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    revised_at = models.DateTimeField(default=timezone.now)
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    # Once it is private or withdrawn: the last revision that other people could see.
    shared_revision = models.PositiveIntegerField(default=0)
    # Of the bundled sheet that a sample set was last loaded from.
    sample_digest = models.CharField(max_length=64, blank=True)
    # What its owner said of the last sheet's headings, for the next preview to start from.
    column_meanings = JSONTextField(default=dict, blank=True)
    # Worked out from its name and its cards, for search.
    search_name = models.TextField(db_default="", editable=False)
    colours = JSONTextField(default=list, blank=True)
    vocabulary_digest = models.CharField(max_length=64, blank=True)
    index_version = models.PositiveSmallIntegerField(default=0)

    objects = CardSetQuerySet.as_manager()

    class Meta(Hideable.Meta):
        ordering = [ByCodePoint("name"), ByCodePoint("id")]
        verbose_name = "set"
        constraints = [
            *Hideable.Meta.constraints,
            models.CheckConstraint(
                name="a_default_set_is_public",
                condition=models.Q(is_default=False)
                | models.Q(visibility=Visibility.PUBLIC, withdrawn_at=None),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = tidy(self.name)
        if not self.name:
            raise RefusalError("A set needs a name.", field="name")
        self.search_name = searchable(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("set", args=[self.pk])

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def is_bundled(self) -> bool:
        return self.is_sample

    @property
    def is_shared(self) -> bool:
        return self.visibility != Visibility.PRIVATE and self.withdrawn_at is None

    def is_open_to(self, user: User | None) -> bool:
        """`visible_to`, for a set that is already loaded."""
        return self.is_shared or self.is_owned_by(user)

    def name_for(self, user: User | None) -> str:
        return self.name if self.is_open_to(user) else "Somebody’s closed set"

    def lock(self) -> None:
        """Inside a transaction: lock the set's row and reload it."""
        self.refresh_from_db(from_queryset=CardSet.objects.select_for_update(no_key=True))

    @transaction.atomic
    def change(self, *, withdrawn: bool | None = None, **details: Any) -> None:
        """Change its name, description, visibility or withdrawal, without making a revision."""
        self.lock()
        if self.is_shared:
            self.shared_revision = self.revision
        for name, value in details.items():
            setattr(self, name, value)
        if withdrawn is not None:
            self.withdrawn_at = (self.withdrawn_at or timezone.now()) if withdrawn else None
        self.is_default &= self.is_shared and self.visibility == Visibility.PUBLIC
        self.save()

    @transaction.atomic
    def hide(self) -> None:
        self.change()  # locks it, and notes the last revision that other people saw
        if self.is_default:
            raise RefusalError(f"{self.name} is a default set. Stop it being one first.")
        super().hide()

    @transaction.atomic
    def stop_being_default(self) -> None:
        defaults = CardSet.objects.filter(is_default=True, game=self.game)
        if {*defaults.select_for_update(no_key=True)} == {self}:
            message = f"{self.name} is the only default set of {self.rules.name}."
            raise RefusalError(f"{message} Make another one a default first.")
        self.change(is_default=False)

    def cards_with_hidden_pictures(self) -> models.QuerySet[Any]:
        return self.cards.filter(picture="", hidden_pictures__isnull=False).distinct()

    def erase(self) -> bool:
        """Delete a withdrawn set for good, and say whether it could be: a deck may still use it."""
        if self.withdrawn_at is None:
            raise RefusalError("Withdraw a set before you delete it.", "not_withdrawn")
        try:
            self.delete()
        except models.ProtectedError:
            return False
        return True


class Upload(models.Model):
    """A sheet between its preview and its import."""

    id = models.SlugField(primary_key=True, default=new_id, editable=False)
    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=255)
    data = models.BinaryField()
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.name
