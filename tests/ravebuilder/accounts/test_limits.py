import subprocess
import time

import psutil
import pytest
from django.core.cache import cache, caches
from django.test import Client

from ravebuilder.accounts.models import User
from tests.processes import free_port, program, wait_for
from tests.ravebuilder.accounts.conftest import PASSWORD, is_signed_in, sign_in

LIMITED = "Too many wrong passwords"


def fail(times, login="owner"):
    for _ in range(times):
        assert "not correct" in sign_in(Client(), "wrong", login).text


def test_five_failures_stop_even_the_right_password_for_five_minutes(client, owner, monkeypatch):
    fail(5)
    start = time.time()
    monkeypatch.setattr(time, "time", lambda: start + 280)
    assert LIMITED in sign_in(client).text
    monkeypatch.setattr(time, "time", lambda: start + 301)
    assert sign_in(client).status_code == 302


def test_signing_in_is_no_failure(owner):
    fail(4)
    assert [sign_in(Client()).status_code for _ in range(3)] == [302] * 3


def test_a_name_is_one_name_from_any_address_under_any_host_and_in_any_case(client, owner):
    for n, name in enumerate(["Owner", "OWNER", " owner", "oWner", "owner "], 1):
        sign_in(client, "wrong", name, REMOTE_ADDR=f"192.0.2.{n}", HTTP_HOST=f"localhost:{n}")
    assert LIMITED in sign_in(client).text


@pytest.mark.parametrize(("proxies", "added"), [("0", ""), ("1", ", 198.51.100.7")])
def test_a_forged_x_forwarded_for_earns_no_more_tries(client, db, configure, proxies, added):
    configure(RAVEBUILDER_PROXIES=proxies)
    pages = [
        sign_in(client, "wrong", f"name{n}", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}{added}")
        for n in range(11)
    ]
    assert [LIMITED in page.text for page in pages] == [False] * 10 + [True]
    neighbour = sign_in(client, "wrong", HTTP_X_FORWARDED_FOR="198.51.100.8")
    assert (LIMITED in neighbour.text) == (proxies == "0")


def test_the_admin_has_no_form_of_its_own(client, owner):
    User.objects.update(is_staff=True)
    sent = client.post("/admin/login/?next=/admin/", {"username": "owner", "password": PASSWORD})
    assert sent.url == "/accounts/login/?next=%2Fadmin%2F"
    assert not is_signed_in(client)


def test_the_admin_tells_an_ordinary_user_why_not(browser):
    page = browser.get("/admin/", follow=True)
    assert (page.status_code, "may not open" in page.text) == (403, True)


@pytest.mark.parametrize("path", ["/accounts/", "/accounts/delete/"])
def test_the_account_pages_share_the_limit(browser, path):
    fail(4)
    assert "not your password" in browser.post(path, {"password": "wrong"}).text
    assert LIMITED in browser.post(path, {"password": PASSWORD}).text


def test_a_crowded_cache_forgets_no_failure(client, owner):
    fail(5)
    cache.set_many({f"other-{n}": n for n in range(400)})
    assert LIMITED in sign_in(client).text


def test_the_limits_can_be_switched_off(client, owner, configure):
    configure(RAVEBUILDER_RATE_LIMITS="off")
    fail(31)
    assert sign_in(client).status_code == 302


@pytest.fixture
def redis(tmp_path, configure):
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", tmp_path]
    command = [program("redis-server", "valkey-server"), *options]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            wait_for(server.net_connections)
            configure(REDIS_URL=f"redis://127.0.0.1:{port}/0")
            yield server
        finally:
            server.kill()


def test_redis_counts_and_the_database_stands_in_while_it_is_frozen(
    client, owner, redis, caplog, monkeypatch
):
    fail(5)
    caches["database"].clear()
    assert LIMITED in sign_in(client).text
    redis.suspend()
    fail(5, "another")
    assert LIMITED in sign_in(client, "wrong", "another").text
    assert "Redis does not answer" in caplog.text
    redis.resume()
    monkeypatch.setattr("ravebuilder.runtime.cache._retry_at", 0.0)
    assert LIMITED in sign_in(client, REMOTE_ADDR="192.0.2.1").text
