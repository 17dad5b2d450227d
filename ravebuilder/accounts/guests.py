"""Visitors without an account. They stay anonymous to Django, so they can still sign in."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from ravebuilder.accounts.allowances import address_of, spend
from ravebuilder.accounts.models import User
from ravebuilder.accounts.quotas import unlimited
from ravebuilder.accounts.signals import guest_adopted
from ravebuilder.runtime.full_disk import skipped_on_a_full_disk
from ravebuilder.sharing import Shared, new_id

SESSION_KEY = "guest"


def visitor(request: HttpRequest) -> User | None:
    """The signed-in user, or the guest of this session, if either exists."""
    return request.user if isinstance(request.user, User) else _guest(request)


def owner_for(request: HttpRequest) -> User:
    """The visitor, who becomes a guest now if this is their first write."""
    user = visitor(request)
    if user is None:
        spend("guests", address_of(request))  # each has a cap on queued work of their own
        user = User.objects.create_user(f"guest:{new_id()}", is_guest=True)
        request.session.cycle_key()
        request.session[SESSION_KEY] = user.username
    return user


def _guest(request: HttpRequest) -> User | None:
    name = request.session.get(SESSION_KEY)
    guests = User.objects.filter(is_guest=True, is_active=True)
    guest = guests.filter(username=name).first() if name else None
    if guest is not None and timezone.now() - guest.last_seen > timedelta(hours=1):
        guest.last_seen = timezone.now()
        with skipped_on_a_full_disk():
            guest.save(update_fields=["last_seen"])
        request.session.modified = True  # renews the cookie
    return guest


def adopt_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """Signing up or in hands over everything that the session's guest owns."""
    guest = _guest(request)
    if guest is not None:
        with transaction.atomic(), unlimited():
            for model in apps.get_models():
                if issubclass(model, Shared):
                    model._base_manager.filter(owner=guest).update(owner=user)
            guest_adopted.send(User, guest=guest, user=user)
            guest.delete()
        del request.session[SESSION_KEY]


def remove_absent_guests() -> None:
    cutoff = timezone.now() - timedelta(days=settings.GUEST_DAYS)
    for guest in User.objects.filter(is_guest=True, last_seen__lt=cutoff):
        guest.close()
