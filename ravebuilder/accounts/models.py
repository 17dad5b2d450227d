import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from django.apps import apps
from django.contrib.auth.models import AbstractUser
from django.db import DEFAULT_DB_ALIAS, models, transaction
from django.utils import timezone

from ravebuilder.accounts.signals import account_closing
from ravebuilder.runtime.full_disk import skipped_on_a_full_disk
from ravebuilder.sharing import Shared

LONGEST_TOKEN_NAME = 60
# As SQL, since building this query would cost Django over half as much as checking a list.
_FIND_TOKEN = """
    SELECT t.id, t.user_id, t.read_only, t.last_used_at, u.username, u.is_guest
    FROM accounts_token t JOIN accounts_user u ON u.id = t.user_id
    WHERE t.digest = %s AND u.is_active
"""


class User(AbstractUser):
    """A guest is a user too, known only by their browser's session, so ownership has one form."""

    is_guest = models.BooleanField(default=False)
    last_seen = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return "a guest" if self.is_guest else self.username

    def close(self) -> None:
        """Delete the account and what it owns, but for what other people's decks depend on."""
        self._delete_one_by_one()
        with transaction.atomic():
            account_closing.send(User, user=self)
            self.delete()

    def _delete_one_by_one(self) -> None:
        """One transaction for a whole quota would stop everybody else's saves. Sets go last."""
        for model in reversed(list(apps.get_models())):
            if issubclass(model, Shared):
                for row in model._base_manager.filter(owner=self).only("pk"):
                    if not getattr(row, "is_default", False):
                        with suppress(models.ProtectedError):
                            row.delete()


class Token(models.Model):
    """An API token. Only its hash is stored, so it can be shown just once."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LONGEST_TOKEN_NAME, blank=True, default="")
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name or "Unnamed token"

    @classmethod
    def issue(cls, user: User, name: str = "", *, read_only: bool = False) -> str:
        secret = f"rb_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, name=name, digest=_digest(secret), read_only=read_only)
        return secret

    @classmethod
    def find(cls, secret: str) -> "Token | None":
        """Its user's other fields are loaded when they are asked for."""
        for token in cls.objects.raw(_FIND_TOKEN, [_digest(secret)]):
            known = [getattr(token, name) for name in ("user_id", "username", "is_guest")]
            token.user = User.from_db(DEFAULT_DB_ALIAS, ["id", "username", "is_guest"], known)
            return token
        return None

    @classmethod
    def holder(cls, secret: str) -> User | None:
        token = cls.find(secret)
        return token.user if token else None

    def note_use(self) -> None:
        """To the minute, so that reading does not turn into writing."""
        now = timezone.now()
        if self.last_used_at is None or now - self.last_used_at > timedelta(minutes=1):
            with skipped_on_a_full_disk():
                Token.objects.filter(pk=self.pk).update(last_used_at=now)


class StorageTally(models.Model):
    """The bytes that a user stored when last measured, plus all that they have written since."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    stored = models.BigIntegerField(default=0)
    measured_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.stored:,} bytes"


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
