"""Who may see a set, deck or matchup."""

import secrets
from typing import TYPE_CHECKING, Self, TypeVar

from django.db import models

if TYPE_CHECKING:
    from ravebuilder.accounts.models import User

M = TypeVar("M", bound=models.Model)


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
