import getpass
import html
import re

import pytest
from django.test import Client

from ravebuilder.accounts.models import User
from tests.ravebuilder.accounts.conftest import NEW, PASSWORD, is_signed_in, sign_in


def link(page, words):
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>{words}</a>', page.text)[1])


@pytest.mark.parametrize("email", ["", "dj@example.org"])
def test_an_email_is_optional_and_signing_up_never_says_that_one_is_taken(
    client, owner, mailoutbox, email
):
    User.objects.update(email=email)
    client.post("/accounts/signup/", {"username": "new", "email": email, **NEW})
    assert User.objects.get(username="new").email == email
    assert is_signed_in(client)
    assert mailoutbox == []


def test_the_header_leads_to_the_account_and_on_to_the_archive(browser):
    page = browser.get(link(browser.get("/"), "owner"))
    assert link(page, "Download all my decks") == "/decks/archive/"


@pytest.mark.parametrize(
    ("email", "password", "status", "stored"),
    [
        ("New@Example.org", PASSWORD, 302, "new@example.org"),
        ("", PASSWORD, 302, ""),
        ("new@example.org", "wrong", 200, "old@example.org"),
        ("no address", PASSWORD, 200, "old@example.org"),
        (f"{'a' * 250}@example.org", PASSWORD, 200, "old@example.org"),
    ],
)
def test_changing_the_email_takes_the_password(browser, email, password, status, stored):
    User.objects.update(email="old@example.org")
    assert browser.post("/accounts/", {"email": email, "password": password}).status_code == status
    assert User.objects.get().email == stored


def test_changing_the_password_takes_the_old_one_and_signs_other_devices_out(browser):
    phone = Client()
    sign_in(phone)
    refused = browser.post("/accounts/password/change/", {"oldpassword": "wrong", **NEW})
    assert "not your current password" in refused.text
    assert is_signed_in(phone)
    browser.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert (is_signed_in(browser), is_signed_in(phone)) == (True, False)
    assert User.objects.get().check_password(NEW["password1"])


def test_without_mail_the_reset_page_names_a_command_that_works(client, owner, run, monkeypatch):
    reset = link(client.get("/accounts/login/"), r"Forgot your password\?")
    for page in (client.get(reset), client.post(reset, {"email": "dj@example.org"})):
        assert "sends no mail" in page.text
        assert "manage.py changepassword" in page.text
    monkeypatch.setattr(getpass, "getpass", lambda prompt: NEW["password1"])
    assert run("changepassword", "owner").status == 0
    sign_in(client, NEW["password1"])
    assert is_signed_in(client)


@pytest.mark.parametrize("by_a_button", [False, True])
def test_an_expired_sign_in_returns_to_the_editor(client, make_deck, by_a_button):
    editor = f"/decks/{make_deck().pk}/edit/"
    if by_a_button:
        page = client.post(f"{editor}change/", headers={"Referer": f"http://testserver{editor}"})
    else:
        editor += "?q=t%3Abeing&page=2"
        page = client.get(editor)
    assert page.status_code == 404
    form = {"login": "owner", "password": PASSWORD}
    assert client.post(link(page, "Sign in"), form).url == editor


def test_the_way_back_outlasts_the_guest_page_and_a_mistyped_form(client, db):
    sign_up = link(client.get(link(client.get("/rules/"), "Guest")), "Sign up")
    assert sign_up == "/accounts/signup/?next=%2Frules%2F"
    mistyped = client.post("/accounts/signup/", {"username": "a b", "next": "/rules/", **NEW})
    assert link(mistyped, "Sign in") == "/accounts/login/?next=%2Frules%2F"
    assert client.post(sign_up, {"username": "new", **NEW}).url == "/rules/"


def test_next_never_leads_to_another_site(client, owner):
    form = {"login": "owner", "password": PASSWORD, "next": "https://elsewhere.example/"}
    assert client.post("/accounts/login/", form).url == "/decks/"
