import pytest

from decks.models import Complaint
from ravebuilder.accounts.models import User


@pytest.fixture(params=["deck", "set"])
def subject(request, make_deck, make_set):
    return (make_deck if request.param == "deck" else make_set)("", visibility="public")


def send(client, subject, reason="Rude", address="127.0.0.1"):
    url = f"{subject.get_absolute_url()}report/"
    return client.post(url, {"reason": reason}, REMOTE_ADDR=address)


def test_a_visitor_reports_once_and_staff_dismiss_or_hide(client, staff, press, stranger, subject):
    url = subject.get_absolute_url()
    assert f"{url}report/" in client.get(url).text
    for _ in range(2):
        assert send(client, subject).url == url
    send(client, subject, address="192.0.2.1")
    client.force_login(stranger)
    for address in ("127.0.0.1", "192.0.2.2"):
        send(client, subject, address=address)
    assert "3 reports are waiting" in " ".join(staff.get("/rules/").text.split())
    assert "waiting" not in client.get(url).text
    assert not User.objects.filter(is_guest=True).exists()
    press(Complaint.objects.first(), "dismiss")
    assert (Complaint.objects.count(), client.get(url).status_code) == (2, 200)
    press(Complaint.objects.first(), "hide")
    assert (Complaint.objects.count(), send(client, subject).status_code) == (0, 404)


def test_reports_are_bounded(client, settings, subject):
    settings.ALLOWANCES = settings.ALLOWANCES | {"complaints": (1, 3600)}
    statuses = [send(client, subject, each).status_code for each in (" ", "x" * 501, "x" * 500)]
    assert statuses == [400, 400, 302]
    refused = send(client, subject, "My words")
    assert (refused.status_code, "My words" in refused.text) == (429, True)
    for sender in range(25):
        Complaint.file(subject, str(sender), "Rude")
    assert Complaint.objects.count() == 20
