"""Deleting an account, or a guest's data."""

from django.contrib.auth import SESSION_KEY, logout
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from ravebuilder.accounts.models import User


def leave(request: HttpRequest, user: User) -> None:
    delete_account(user)
    logout(request)


def delete_account(user: User) -> None:
    elsewhere = [] if user.is_guest else _sessions_of(user)  # a guest has only this one
    user.close()
    Session.objects.filter(pk__in=elsewhere).delete()


def _sessions_of(user: User) -> list[str]:
    """They hold the username. Each has to be decoded, so this stays outside any transaction."""
    decode = SessionStore().decode
    rows = Session.objects.values_list("pk", "session_data").iterator()
    return [key for key, data in rows if decode(data).get(SESSION_KEY) == str(user.pk)]
