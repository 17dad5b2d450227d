"""How often one address or account may do something. `settings.ALLOWANCES` has the numbers."""

import math
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

from ravebuilder.accounts.counters import count


class UsedUpError(Exception):
    def __init__(self, most: int, wait: int) -> None:
        super().__init__(most, wait)
        self.most = most
        self.wait = wait  # seconds


def spend(allowance: str, spender: object) -> None:
    if settings.RATE_LIMITS:
        most, seconds = settings.ALLOWANCES[allowance]
        used, left = count(f"{allowance}:{spender}", seconds)
        if used > most:
            raise UsedUpError(most, max(math.ceil(left), 1))


def address_of(request: HttpRequest) -> str:
    """The IP address that our outermost proxy saw. Earlier forwarded addresses may be forged."""
    if settings.PROXIES:
        forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if len(forwarded) >= settings.PROXIES and (
            address := client_address(forwarded[-settings.PROXIES])
        ):
            return address
    return client_address(request.META.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=1024)
def client_address(written: str) -> str:
    """Drops the port that some proxies add. An IPv6 client has a whole /64, which counts as one."""
    host = written.strip()
    if host.startswith("[") or host.count(":") == 1:
        host = host.lstrip("[").partition("]" if "]" in host else ":")[0]
    try:
        address = ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
