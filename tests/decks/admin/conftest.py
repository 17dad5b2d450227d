import io

import pytest
from django.test import Client
from PIL import Image

from ravebuilder.accounts.models import User
from ravebuilder.moderation.model_admin import admin_url


@pytest.fixture
def staff(db):
    client = Client()
    client.force_login(User.objects.create_user("volunteer", is_staff=True))
    return client


@pytest.fixture
def press(staff):
    """Presses a button, says yes if it asks, and gives the messages."""

    def press_button(row, name):
        page = staff.post(admin_url(type(row), "press", row.pk, name), {"sure": ""}, follow=True)
        assert page.status_code == 200
        return " ".join(map(str, page.context["messages"]))

    return press_button


def drawing(size=(300, 200), turn=0):
    file = io.BytesIO()
    image = Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 30).rotate(turn)
    image.resize(size).save(file, "PNG")
    return file.getvalue()
