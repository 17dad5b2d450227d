import hashlib
import secrets

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction
from django.utils import timezone

from ravebuilder.accounts.signals import account_closing


class User(AbstractUser):
    """A guest is a user too, known only by their browser's session, so ownership has one form."""

    is_guest = models.BooleanField(default=False)
    last_seen = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return "a guest" if self.is_guest else self.username

    @transaction.atomic
    def close(self) -> None:
        """Delete the account and what it owns, but for what other people's decks depend on."""
        account_closing.send(User, user=self)
        self.delete()


class Token(models.Model):
    """An API token. Only its hash is stored, so it can be shown just once."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"A token of {self.user}"

    @classmethod
    def issue(cls, user: User) -> str:
        secret = f"rb_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, digest=_digest(secret))
        return secret

    @staticmethod
    def holder(secret: str) -> User | None:
        return User.objects.filter(tokens__digest=_digest(secret), is_active=True).first()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
