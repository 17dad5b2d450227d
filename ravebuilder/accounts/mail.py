"""Django's mail settings, from `EMAIL_URL` and `EMAIL_FROM`."""

from email.utils import parseaddr
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

_USUAL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_BAD_URL = (  # It does not quote the URL, which may hold a password.
    "EMAIL_URL is smtp://, smtp+tls:// or smtp+ssl:// and then USER:PASSWORD@HOST:PORT, of which "
    "only the host is needed. Percent-encode any / ? # [ or ] in the password."
)


def mail_settings(url: str, sender: str) -> dict[str, Any]:
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    try:
        parts, server = urlsplit(url), Env.email_url_config(url)
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(_BAD_URL) from None
    has_more = parts.path.strip("/") or parts.query or parts.fragment
    if parts.scheme not in _USUAL_PORTS or not parts.hostname or has_more:
        raise ImproperlyConfigured(_BAD_URL)
    if "@" not in parseaddr(sender)[1] or not sender.isprintable():
        raise ImproperlyConfigured("EMAIL_FROM is one address: RaveBuilder <decks@example.org>")
    return {
        **server,
        "EMAIL_PORT": parts.port or _USUAL_PORTS[parts.scheme],
        "EMAIL_TIMEOUT": 10,
        "DEFAULT_FROM_EMAIL": sender,
    }
