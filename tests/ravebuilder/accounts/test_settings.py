import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import get_connection
from django.test import Client

from ravebuilder.web.links import absolute_url
from tests.ravebuilder.accounts.conftest import PASSWORD


@pytest.mark.parametrize(
    ("site_url", "start"),
    [
        ("", "http://testserver"),
        ("https://Decks.example.org/", "https://decks.example.org"),
        ("http://[2001:db8::1]:8000", "http://[2001:db8::1]:8000"),
    ],
)
def test_site_url_starts_a_link_and_is_an_allowed_host(configure, rf, site_url, start):
    configure(SITE_URL=site_url)
    assert absolute_url(rf.get("/"), "/decks/a/") == f"{start}/decks/a/"
    assert Client().get("/livez", HTTP_HOST=start.partition("//")[2]).status_code == 200


def test_a_form_is_accepted_from_site_url_behind_a_proxy_that_ends_https(configure, owner):
    configure(SITE_URL="https://decks.example.org")
    client = Client(enforce_csrf_checks=True, HTTP_HOST="decks.example.org")
    token = client.get("/accounts/login/").cookies["csrftoken"].value
    form = {"login": "owner", "password": PASSWORD, "csrfmiddlewaretoken": token}
    for origin, status in [("https://other.example.org", 403), ("https://decks.example.org", 302)]:
        assert client.post("/accounts/login/", form, HTTP_ORIGIN=origin).status_code == status


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://mail.example", (25, None, None, False, False)),
        ("smtp+tls://a%40b:p%2Fw+@mail.example", (587, "a@b", "p/w+", True, False)),
        ("smtp+ssl://a:1234@mail.example:2465/", (2465, "a", "1234", False, True)),
    ],
)
def test_email_url_describes_the_server(configure, settings, url, expected):
    configure(EMAIL_URL=url, SITE_URL="https://decks.example.org")
    smtp = get_connection()  # which is not opened
    assert smtp.host == "mail.example"
    assert (smtp.port, smtp.username or None, smtp.password or None) == expected[:3]
    assert (smtp.use_tls, smtp.use_ssl) == expected[3:]
    assert settings.DEFAULT_FROM_EMAIL == "RaveBuilder <ravebuilder@decks.example.org>"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SITE_URL", "decks.example.org"),
        ("SITE_URL", "https://example.org/decks"),
        ("SITE_URL", "https://example.org#top"),
        ("SITE_URL", "https://example.org:port"),
        ("SITE_URL", "http://["),
        ("EMAIL_URL", "mail.example"),
        ("EMAIL_URL", "smtp://"),
        ("EMAIL_URL", "smtps://mail.example"),
        ("EMAIL_URL", "smtp://a:hunter2/x@mail.example"),
        ("EMAIL_URL", "smtp://mail.example?tls=True"),
        ("EMAIL_FROM", "RaveBuilder"),
        ("RAVEBUILDER_PROXIES", "-1"),
    ],
)
def test_a_bad_variable_is_refused_by_name(configure, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} is") as refusal:
        configure(**{"EMAIL_URL": "smtp://mail.example", name: value})
    assert "hunter2" not in str(refusal.value)
