"""Where the site departs from django-allauth's defaults."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from django.http import HttpRequest
from django.urls import reverse

from ravebuilder.accounts.models import User
from ravebuilder.web.links import absolute_url


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "too_many_login_attempts": "Too many wrong passwords. Wait five minutes, and try again.",
        "username_password_mismatch": "The username or the password is not correct.",
        "incorrect_password": "That is not your password.",
        "enter_current_password": "That is not your current password.",
    }

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """The default holds the Host header, where each new port number would earn more tries."""
        return str(credentials.get("username", "")).lower()

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = urlsplit(super().get_reset_password_from_key_url(key)).path
        return absolute_url(self.request, path)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site_url = absolute_url(self.request, reverse("home"))
        super().send_mail(template_prefix, email, context | {"site_url": site_url})


def forget_failures(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """After a reset. django-allauth forgets only those counted against an email."""
    ratelimit.clear(request, action="login_failed", key=user.username.lower())
