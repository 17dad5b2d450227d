"""The reset by mail, through a real SMTP server on loopback."""

import email.policy
import re
from datetime import datetime, timedelta

import pytest
from aiosmtpd.controller import Controller
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.test import Client

from ravebuilder.accounts.models import User
from tests.processes import free_port
from tests.ravebuilder.accounts.conftest import NEW, PASSWORD, is_signed_in, sign_in

KNOWN, UNKNOWN = "dj@example.org", "nobody@example.org"


class Inbox(list):
    answer = "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.answer

    def link(self):
        return re.search(r"http\S+/key/\S+", self[-1].get_content())[0]


@pytest.fixture
def inbox(configure, owner):
    User.objects.update(email=KNOWN)
    inbox = Inbox()
    inbox.server = Controller(inbox, "127.0.0.1", free_port(), server_hostname="localhost")
    inbox.server.start()
    configure(EMAIL_URL=f"smtp://127.0.0.1:{inbox.server.port}", EMAIL_FROM="RB <rb@example.org>")
    yield inbox
    if inbox.server.server:
        inbox.server.stop()


def ask(address):
    return Client(HTTP_HOST="localhost").post(
        "/accounts/password/reset/", {"email": address}, follow=True
    )


def works(link):
    return "Save and sign in" in Client().get(link, follow=True).text


def test_the_link_sets_a_password_once_and_signs_in_even_after_too_many_failures(client, inbox):
    phone = Client()
    sign_in(phone)
    for _ in range(5):
        sign_in(client, "forgotten")
    ask("DJ@example.org")
    assert [(mail["From"], mail["To"]) for mail in inbox] == [("RB <rb@example.org>", KNOWN)]
    assert "password of owner" in inbox[0].get_content()
    client.post(client.get(inbox.link()).url, NEW)
    assert (is_signed_in(client), is_signed_in(phone)) == (True, False)
    assert sign_in(phone, NEW["password1"]).status_code == 302
    assert not works(inbox.link())


@pytest.mark.parametrize(("minutes", "expected"), [(59, True), (61, False)])
def test_the_link_lasts_an_hour(inbox, monkeypatch, minutes, expected):
    ask(KNOWN)
    later = datetime.now() + timedelta(minutes=minutes)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self: later)
    assert works(inbox.link()) == expected


def test_an_address_that_was_replaced_resets_nothing(browser, inbox):
    ask(KNOWN)
    old_link = inbox.link()
    assert works(old_link)
    browser.post("/accounts/", {"email": "new@example.org", "password": PASSWORD})
    assert not works(old_link)
    ask(KNOWN)
    assert "/key/" not in inbox[-1].get_content()
    ask("new@example.org")
    assert works(inbox.link())


def test_the_page_is_the_same_whoever_has_an_account(inbox):
    known, unknown = ask(KNOWN), ask(UNKNOWN)
    assert "Check your mail" in known.text
    assert (known.redirect_chain, known.text) == (unknown.redirect_chain, unknown.text)
    assert "No account there has this address" in inbox[1].get_content()


def test_every_link_in_a_mail_starts_with_site_url(inbox, configure):
    configure(SITE_URL="https://decks.example.org")
    ask(KNOWN)
    ask(UNKNOWN)
    sites = [re.findall(r"\w+://[^/]+", mail.get_content()) for mail in inbox]
    assert sites == [["https://decks.example.org"] * 2, ["https://decks.example.org"]]


@pytest.mark.parametrize("fault", ["down", "refusing"])
def test_a_mail_servers_fault_is_told_to_everyone_alike_and_logged(inbox, caplog, fault):
    inbox.answer = "554 No thanks"
    if fault == "down":
        inbox.server.stop()
    for page in (ask(KNOWN), ask(UNKNOWN)):
        assert (page.status_code, "The mail was not sent" in page.text) == (200, True)
    assert ("Connection refused" if fault == "down" else "No thanks") in caplog.text


def test_an_address_is_sent_five_mails_at_most(inbox):
    pages = [ask(UNKNOWN) for _ in range(6)]
    assert (len(inbox), pages[-1].status_code) == (5, 429)
    assert "Wait five minutes" in pages[-1].text
