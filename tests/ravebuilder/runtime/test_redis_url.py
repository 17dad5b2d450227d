import runpy

import pytest
from celery import _state
from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError
from redis import RedisError

from ravebuilder.accounts import counters
from ravebuilder.runtime.redis_url import read_redis_url
from tests.processes import CHECKOUT
from tests.ravebuilder.accounts.conftest import configure  # noqa: F401
from tests.servers import SecureRedis


@pytest.fixture(scope="module")
def redis():
    with SecureRedis() as server:
        yield server


def use_broker():
    current = _state.get_current_app()
    app = runpy.run_path(str(CHECKOUT / "ravebuilder" / "celery.py"))["app"]
    current.set_current()
    with app.connection_for_write(transport_options={"max_retries": 0}) as connection:
        assert connection.default_channel.client.client_info()["db"] == 2


def use_cache():
    RedisCache.get(caches["default"], "key")


def use_counters():
    counters._count_in_redis("key", 60, 1)


@pytest.mark.parametrize(
    ("url", "is_trusted"),
    [
        ("{url}", False),
        ("{url}?ssl_cert_reqs=CERT_REQUIRED", False),
        ("{url}?ssl_ca_certs={certificate}", True),
        ("{url}?ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={certificate}", True),
        ("{misnamed}?ssl_ca_certs={certificate}", False),
        ("{misnamed}?ssl_ca_certs={certificate}&ssl_check_hostname=false", True),
        ("{url}?ssl_cert_reqs=none", True),
        ("redis+socket://:p;w%2Fd@{socket}?virtual_host=2", True),
    ],
)
def test_the_broker_the_cache_and_the_counters_trust_alike(redis, configure, url, is_trusted):  # noqa: F811
    misnamed = redis.url.replace("127.0.0.1", "localhost")
    configure(REDIS_URL=url.format(url=redis.url, misnamed=misnamed, **vars(redis)))
    for use in (use_broker, use_cache, use_counters):
        if is_trusted:
            use()
        else:
            with pytest.raises((RedisError, OperationalError), match="CERTIFICATE_VERIFY_FAILED"):
                use()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("localhost", "redis:// or rediss://"),
        ("redis://", "only the host is needed"),
        ("redis://localhost:port", "PORT"),
        ("redis://localhost/cache", "NUMBER"),
        ("redis://:hunter2/x@localhost", "Percent-encode"),
        ("redis://:1?hunter2@localhost", "Percent-encode"),
        ("redis://localhost?socket_timeout=5", "socket_timeout"),
        ("redis://localhost?ssl_cert_reqs=required", "redis:// takes only db"),
        ("rediss://localhost?ssl_cert_reqs=yes", "required or none"),
        ("rediss://localhost?ssl_ca_certs=missing.pem", "ssl_ca_certs: .* No such file"),
        ("rediss://localhost?ssl_keyfile=missing.pem", "ssl_keyfile"),
    ],
)
def test_what_cannot_work_is_refused(url, cause):
    with pytest.raises(ImproperlyConfigured, match=f"^REDIS_URL is.*{cause}") as refusal:
        read_redis_url(url)
    assert "hunter2" not in str(refusal.value)
