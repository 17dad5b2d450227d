"""A hidden picture leaves every card that has it, so no page, proxy or preview can show it."""

from django.db import transaction

from cards.edits import save_card
from cards.models import Card, HiddenPicture, Picture
from cards.models.hidden_pictures import thumbnail_of


def hide_picture(picture: Picture, *, keep: bool = True) -> None:
    """Without `keep` it cannot be put back."""
    digest, webp = picture.card.picture, bytes(picture.webp)
    kept = {"digest": digest, "thumbnail": thumbnail_of(webp), "webp": webp if keep else None}
    for card in Card.objects.filter(picture=digest).exclude(picture=""):
        with transaction.atomic():
            save_card(card, {}, webp=b"")
            HiddenPicture.objects.create(card=card, **kept)


@transaction.atomic
def unhide_picture(hidden: HiddenPicture) -> None:
    """Allow it again, and give it back to those of its cards that have had no other since."""
    copies = HiddenPicture.objects.filter(digest=hidden.digest)
    cards = list(Card.objects.filter(hidden_pictures__in=copies, picture=""))
    webp = hidden.webp
    copies.delete()
    if webp:
        for card in cards:
            save_card(card, {}, webp=bytes(webp), whole=_was_whole(card, hidden.digest))


def _was_whole(card: Card, digest: str) -> bool:
    """Whether that picture was last marked as the whole card, as it still reads."""
    earlier = (card.as_in(change.before) for change in card.changes.reverse())
    marked = next((each.pictured_as for each in earlier if each.picture == digest), None)
    return bool(marked and card.still_reads(marked))


def erase_picture(hidden: HiddenPicture) -> None:
    HiddenPicture.objects.filter(digest=hidden.digest).update(webp=None)
