"""A card's picture is decoded and written anew, so nothing but its pixels is ever served."""

import io
import warnings

from PIL import Image, ImageOps

from ravebuilder.engine.refusal import RefusalError

MOST_BYTES = 10 * 1024 * 1024
MOST_PIXELS = 52_000_000  # a phone's photo
LONGEST_SIDE = 800
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def as_webp(data: bytes) -> bytes:
    """Upright and small, without the place or time that a camera records."""
    if len(data) > MOST_BYTES:
        raise RefusalError("A picture is at most 10 MB.", "limit", "picture")
    too_large = RefusalError("A picture is at most 52 megapixels.", "limit", "picture")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), "r", _FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            return _encoded(image)
    except RefusalError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:  # each decoder has its own ways to fail
        message = "This is not a JPEG, PNG, WebP or GIF picture, or it is damaged."
        raise RefusalError(message, "file", "picture") from error


def _encoded(image: Image.Image) -> bytes:
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would turn white
        image = image.convert("I").point(lambda value: value / 256)
    small = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    small.info.clear()
    webp = io.BytesIO()
    small.save(webp, "WEBP", quality=82)
    return webp.getvalue()
