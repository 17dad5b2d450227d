import io

from django.db import models
from PIL import Image

from cards.models.cards import Card
from ravebuilder.engine.refusal import RefusalError

_THUMBNAIL = (16, 16)
_NOISE = 12  # of 255: more than saving a picture again or resizing it changes its thumbnail


def thumbnail_of(webp: bytes) -> bytes:
    with Image.open(io.BytesIO(webp)) as image:
        small = image.convert("RGBA").resize(_THUMBNAIL, Image.Resampling.BOX)
    return small.convert("RGBa").tobytes()  # premultiplied, so unseen colours do not count


class HiddenPicture(models.Model):
    """A picture that a moderator took off a card. Once it is deleted, only its thumbnail stays."""

    card = models.ForeignKey(Card, models.SET_NULL, null=True, related_name="hidden_pictures")
    digest = models.CharField(max_length=16)
    webp = models.BinaryField(null=True)
    thumbnail = models.BinaryField()
    created_at = models.DateTimeField("hidden", auto_now_add=True)

    def __str__(self) -> str:
        return f"The picture of {self.card or 'a deleted card'}"

    @classmethod
    def refuse_copy(cls, webp: bytes) -> None:
        """By its looks, since a picture that is downloaded and sent again has other bytes."""
        hidden = cls.objects.values_list("thumbnail", flat=True).distinct()
        new = thumbnail_of(webp) if hidden else b""
        for old in hidden:
            if all(abs(a - b) <= _NOISE for a, b in zip(new, bytes(old), strict=True)):
                message = "A moderator has hidden this picture, so it cannot be used."
                raise RefusalError(message, "file", "picture")
