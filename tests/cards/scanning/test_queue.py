import io
from datetime import timedelta

import pytest
from django.utils import timezone
from PIL import Image

from cards.scanning import queue, tasks
from cards.scanning.models import Scan
from ravebuilder.accounts import quotas

pytestmark = pytest.mark.usefixtures("scanning")


def send(api, photo, query="game=rave-realm"):
    return api.post(f"/api/v1/scans/?{query}", photo, content_type="image/jpeg")


def codes(reply):
    return reply.status_code, [each["code"] for each in reply.json()["errors"]]


def test_a_photo_is_kept_upright_and_without_the_cameras_data(api):
    exif = Image.Exif()
    exif[0x112], exif[0x10F] = 6, "SecretCam"
    Image.new("RGB", (60, 40)).save(file := io.BytesIO(), "JPEG", exif=exif, comment="SecretCam")
    reply = send(api, file.getvalue())
    assert (reply.status_code, reply.json()["status"], reply.json()["cards"]) == (202, "queued", [])
    scan = Scan.objects.get()
    for stored in map(bytes, (scan.photo, scan.thumbnail)):
        assert (Image.open(io.BytesIO(stored)).size, b"SecretCam" in stored) == ((40, 60), False)


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("", "required"),
        ("game=chess", "invalid_choice"),
        ("game=rave-realm&set=nowhere", "unknown_set"),
        ("game=rave-realm&set=bass-bunker", "wrong_game"),
    ],
)
def test_a_wrong_question_is_refused(api, jpeg, query, code):
    assert codes(send(api, jpeg, query)) == (400, [code])


def test_photos_count_against_the_quota_and_only_so_many_wait(api, jpeg, monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 1)
    first = send(api, jpeg).json()["id"]
    assert codes(send(api, jpeg)) == (400, ["queue_full"])
    assert api.delete(f"/api/v1/scans/{first}/").status_code == 204
    monkeypatch.setattr(quotas, "STORAGE", quotas.Quota(1, len(jpeg) // 2))
    assert codes(send(api, jpeg)) == (400, ["quota"])


def test_a_photo_expires_after_a_week(api, make_scan):
    old, recent = make_scan(None), make_scan(None)
    for scan, days in ((old, 7.1), (recent, 6.9)):
        Scan.objects.filter(pk=scan.pk).update(created_at=timezone.now() - timedelta(days))
    assert api.get(f"/api/v1/scans/{old.pk}/").status_code == 404
    queue.remove_expired_scans()
    assert Scan.objects.get() == recent


def test_people_take_turns(make_scan, stranger):
    mine = [make_scan(None, status="queued") for _ in range(3)]
    theirs = make_scan(None, status="queued", owner=stranger)
    assert [queue.claim() for _ in range(3)] == [mine[0], theirs, mine[1]]


def test_a_lost_photo_is_read_again_but_not_for_ever(make_scan):
    make_scan(None, status="queued", photo=b"kills workers")
    claims = []
    for _ in range(queue.MOST_ATTEMPTS):
        claims.append(queue.claim())
        assert queue.claim() is None
        Scan.objects.update(worked_at=timezone.now() - 2 * queue.LEASE)
    assert not queue.report(claims[0])
    tasks.read_photos()
    scan = Scan.objects.get()
    assert (scan.status, scan.error_code, bytes(scan.photo)) == ("failed", "fault", b"")
