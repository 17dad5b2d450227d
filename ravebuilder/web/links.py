"""Addresses that leave the site: share links, QR codes and mail."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")


def absolute_url(request: HttpRequest, path: str) -> str:
    return f"{settings.SITE_URL}{path}" if settings.SITE_URL else request.build_absolute_uri(path)


def reach_of(url: str) -> Literal["computer", "network", "internet"]:
    """From how far away it can be opened, judging by its host alone."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        if f".{host}".endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith(_LOCAL_ENDINGS) else "internet"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "internet" if address.is_global else "network"
