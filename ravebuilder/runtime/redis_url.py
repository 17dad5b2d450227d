"""The one reading of `REDIS_URL`, since Celery and redis-py would each read it differently."""

import re
import ssl
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_FILES = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")
_OPTIONS = {
    "redis": ("db",),
    "rediss": ("db", "ssl_cert_reqs", "ssl_check_hostname", *_FILES),
    "redis+socket": ("db", "virtual_host"),
}
_VERIFY = {"required": ssl.CERT_REQUIRED, "optional": ssl.CERT_OPTIONAL, "none": ssl.CERT_NONE}
_BAD_URL = (  # It does not quote the URL, which may hold a password.
    "REDIS_URL is redis:// or rediss:// and then USER:PASSWORD@HOST:PORT/NUMBER, of which only the "
    "host is needed, or redis+socket:///PATH. Percent-encode any / ? # [ or ] in the password."
)


@dataclass(frozen=True)
class RedisServer:
    url: str  # for redis-py
    broker_url: str
    tls: dict[str, Any]  # for both


def read_redis_url(url: str) -> RedisServer:
    try:
        parts = urlsplit(url)
        has_host = parts.port != 0 and bool(parts.hostname)
    except ValueError:
        raise ImproperlyConfigured(_BAD_URL) from None
    is_socket = parts.scheme == "redis+socket"
    options = dict(parse_qsl(parts.query, keep_blank_values=True))
    in_path = "" if is_socket else parts.path.strip("/")
    number = options.get("db") or options.get("virtual_host") or in_path or "0"
    has_place = parts.path.strip("/") if is_socket else has_host
    is_whole = has_place and re.fullmatch("[0-9]+", number) and "#" not in url
    if parts.scheme not in _OPTIONS or not is_whole:
        raise ImproperlyConfigured(_BAD_URL)
    if unknown := sorted(options.keys() - _OPTIONS[parts.scheme]):
        raise ImproperlyConfigured(
            f"REDIS_URL is given the option {unknown[0]}, but {parts.scheme}:// takes only "
            f"{', '.join(_OPTIONS[parts.scheme])}."
        )
    user, at, host = parts.netloc.rpartition("@")
    # Celery would take a semicolon for the start of another URL.
    place = ":".join(quote(unquote(each), safe="") for each in user.split(":", 1)) + at + host
    if is_socket:
        place += parts.path
        broker_url = f"redis+socket://{place}?virtual_host={number}"
        return RedisServer(f"unix://{place}?db={number}", broker_url, {})
    plain = f"{parts.scheme}://{place}/{number}"
    return RedisServer(plain, plain, _tls(options) if parts.scheme == "rediss" else {})


def _tls(options: dict[str, str]) -> dict[str, Any]:
    verify = _VERIFY.get(options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_"))
    check_name = options.get("ssl_check_hostname", "true").lower()
    if verify is None or check_name not in ("true", "false"):
        raise ImproperlyConfigured(
            "REDIS_URL is given a value that is not known: ssl_cert_reqs is required or none, "
            "and ssl_check_hostname is true or false."
        )
    files = {name: options[name] for name in _FILES if name in options}
    _try_loading(files)
    checks_name = check_name == "true" and verify != ssl.CERT_NONE
    return {"ssl_cert_reqs": verify, "ssl_check_hostname": checks_name, **files}


def _try_loading(files: dict[str, str]) -> None:
    authority, authorities, certificate, key = map(files.get, _FILES)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if authority or authorities:
            context.load_verify_locations(authority, authorities)
        if certificate or key:
            context.load_cert_chain(certificate or "", key, password="")
    except OSError as error:
        raise ImproperlyConfigured(
            f"REDIS_URL is given a file that cannot be used, in {' or '.join(files)}: {error}."
        ) from error
