import runpy

import pytest

from tests.processes import CHECKOUT

SETTINGS = str(CHECKOUT / "ravebuilder" / "settings.py")
PASSWORD = "glow-sticks-4"  # the `owner` fixture's
NEW = {"password1": "bass-bins-77", "password2": "bass-bins-77"}


def sign_in(client, password=PASSWORD, login="owner", **request):
    return client.post("/accounts/login/", {"login": login, "password": password}, **request)


def is_signed_in(client):
    return client.get("/accounts/").context["user"].is_authenticated


@pytest.fixture
def configure(monkeypatch, settings):
    """Reads the settings again under these variables, and takes on those that change."""

    def read(**environment):
        before = runpy.run_path(SETTINGS)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        for name, value in runpy.run_path(SETTINGS).items():
            if name.isupper() and value != before.get(name):
                setattr(settings, name, value)

    return read
