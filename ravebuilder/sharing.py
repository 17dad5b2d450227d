"""Who may see a set, deck or matchup."""

import secrets
from typing import TYPE_CHECKING, Any, Self, TypeVar

from django.db import models, transaction
from django.dispatch import Signal

from ravebuilder.engine.refusal import RefusalError

if TYPE_CHECKING:
    from ravebuilder.accounts.models import User

M = TypeVar("M", bound=models.Model)

was_hidden = Signal()  # with `instance`, inside the transaction


def new_id() -> str:
    """Unguessable, since knowing its id is all it takes to see what is unlisted."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(20))


class Visibility(models.TextChoices):
    PRIVATE = "private", "Private: only you"
    UNLISTED = "unlisted", "Unlisted: anyone with the link"
    PUBLIC = "public", "Public: listed for everyone"


class SharedQuerySet(models.QuerySet[M]):
    def shared_at(self, levels: list[str]) -> models.Q:
        return models.Q(visibility__in=levels)

    def visible_to(self, user: "User | None", *, listed: bool = False) -> Self:
        """What the user may open by its id, or with `listed`, what their lists show."""
        shared = self.shared_at([Visibility.PUBLIC, *([] if listed else [Visibility.UNLISTED])])
        return self.filter(shared if user is None else shared | models.Q(owner=user))

    def owned_by(self, user: "User | None") -> Self:
        return self.none() if user is None else self.filter(owner=user)


class Shared(models.Model):
    """Without an owner it is the site's own, and its id is a slug."""

    id = models.SlugField(primary_key=True, default=new_id, editable=False)
    owner = models.ForeignKey("accounts.User", models.CASCADE, null=True, blank=True)
    visibility = models.CharField(max_length=8, choices=Visibility, default=Visibility.PRIVATE)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                name="%(app_label)s_%(class)s_visibility",
                condition=models.Q(visibility__in=Visibility.values),
            )
        ]

    def is_owned_by(self, user: "User | None") -> bool:
        return user is not None and self.owner_id == user.pk


class Hideable(Shared):
    """A moderator hides it by making it private and keeping it so, which every route respects."""

    # Blank unless it is hidden.
    former_visibility = models.CharField(max_length=8, blank=True, default="", editable=False)

    class Meta(Shared.Meta):
        abstract = True
        constraints = [
            *Shared.Meta.constraints,
            models.CheckConstraint(
                name="%(app_label)s_%(class)s_hidden_is_private",
                condition=models.Q(former_visibility="") | models.Q(visibility=Visibility.PRIVATE),
            ),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.is_hidden and self.visibility != Visibility.PRIVATE:
            kind = self._meta.verbose_name
            message = f"A moderator has hidden this {kind}, so it cannot be shared."
            raise RefusalError(message, field="visibility")
        super().save(*args, **kwargs)

    @property
    def is_hidden(self) -> bool:
        return bool(self.former_visibility)

    @property
    def is_bundled(self) -> bool:
        """Whether it comes with RaveBuilder, which loads it again at each start."""
        raise NotImplementedError

    @transaction.atomic
    def hide(self) -> None:
        shown = type(self)._base_manager.filter(pk=self.pk, former_visibility="")
        shown.update(former_visibility=models.F("visibility"), visibility=Visibility.PRIVATE)
        was_hidden.send(type(self), instance=self)

    def unhide(self) -> None:
        hidden = type(self)._base_manager.filter(pk=self.pk).exclude(former_visibility="")
        hidden.update(visibility=models.F("former_visibility"), former_visibility="")
