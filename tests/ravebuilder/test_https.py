import io

import pytest
from django.core.management import call_command
from django.test import Client

from tests.ravebuilder.accounts.conftest import configure  # noqa: F401

SITE = "https://decks.example.org"


@pytest.fixture
def behind_a_proxy(configure):  # noqa: F811
    configure(SITE_URL=SITE, RAVEBUILDER_PROXIES="1")


def test_the_deployment_checks_pass(behind_a_proxy):
    out = io.StringIO()
    call_command("check", "--deploy", "--tag=security", "--fail-level=WARNING", stdout=out)
    assert "no issues" in out.getvalue()


def test_all_but_the_probes_is_sent_to_https(behind_a_proxy, db):
    client = Client(HTTP_HOST="127.0.0.1")
    assert client.get("/decks/?page=1")["Location"] == f"{SITE}/decks/?page=1"
    assert [client.get(path).status_code for path in ("/livez", "/healthz")] == [200, 503]
    page = client.get("/accounts/login/", headers={"X-Forwarded-Proto": "https"})
    assert page["Strict-Transport-Security"] == "max-age=31536000"
    assert page.cookies["csrftoken"]["secure"]


def test_a_site_on_a_lan_needs_no_https(client, db):
    page = client.get("/accounts/login/", headers={"X-Forwarded-Proto": "https"})
    assert (page.status_code, page.cookies["csrftoken"]["secure"]) == (200, "")
    assert "Strict-Transport-Security" not in page
