"""A sheet is kept between its preview and its import, but not for long."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cards.models import CardSet, Upload
from ravebuilder.accounts.models import User
from ravebuilder.accounts.quotas import measure_again

UPLOADS_LAST = timedelta(days=1)
UPLOADS_A_SET = 3


@transaction.atomic
def keep(card_set: CardSet, name: str, data: bytes) -> Upload:
    older = card_set.uploads.order_by("-created_at").values_list("pk")[UPLOADS_A_SET - 1 :]
    Upload.objects.filter(pk__in=[pk for (pk,) in older]).delete()
    return card_set.uploads.create(name=name, data=data)


def remove_expired_uploads() -> None:
    """A transaction for each owner, so that none is long."""
    expired = Upload.objects.filter(created_at__lt=timezone.now() - UPLOADS_LAST)
    for owner in User.objects.filter(pk__in=expired.values("card_set__owner")):
        expired.filter(card_set__owner=owner).delete()
        measure_again(owner)
