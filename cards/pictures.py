"""A card's picture is decoded and written anew, so nothing but its pixels is ever served."""

import io
import re
import warnings
from math import ceil

import pi_heif
from PIL import ExifTags, Image, PngImagePlugin

from ravebuilder.engine.refusal import RefusalError

MOST_BYTES = 10 * 1024 * 1024
MOST_JPEG_PIXELS = 52_000_000  # a phone's photo, which is scaled down as it is decoded
MOST_HEIC_PIXELS = 25_000_000  # an iPhone's usual photo
MOST_PIXELS = 17_000_000  # any other is decoded whole, a WebP at 16 bytes a pixel
MOST_ACROSS = 30_000
MOST_SCANS = 100  # each is a pass over every pixel
LONGEST_SIDE = 800
LONGEST_PHOTO_SIDE = 4032  # a 12-megapixel photo, and half of a 48-megapixel one
_JPEG_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
PngImagePlugin.MAX_TEXT_MEMORY = MOST_BYTES  # by default a PNG's text may unpack to 256 MB


def as_webp(data: bytes) -> bytes:
    return _encoded(_opened(data, LONGEST_SIDE), "WEBP", 82)


def as_photo(data: bytes) -> tuple[bytes, bytes]:
    """A JPEG with detail enough to read cards in, and a small WebP of it."""
    image = _opened(data, LONGEST_PHOTO_SIDE)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image).convert("RGB")
    jpeg = _encoded(image, "JPEG", 90)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return jpeg, _encoded(image, "WEBP", 70)


def _opened(data: bytes, longest_side: int) -> Image.Image:
    """Upright and scaled down, without the place or time that a camera records."""
    if len(data) > MOST_BYTES:
        raise RefusalError("A picture is at most 10 MB.", "limit", "picture")
    if data.startswith(b"\xff\xd8") and len(_JPEG_SCAN.findall(data)) > MOST_SCANS:
        message = f"A JPEG has at most {MOST_SCANS} scans. Save it again."
        raise RefusalError(message, "limit", "picture")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), "r", _FORMATS) as image,
        ):
            _check_size(image)
            return _scaled(image, longest_side)
    except RefusalError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception as error:  # each decoder has its own ways to fail
        message = "This is not a JPEG, PNG, WebP, GIF or HEIC picture, or it is damaged."
        raise RefusalError(message, "file", "picture") from error


def _too_large() -> RefusalError:
    message = (
        f"A picture is at most {MOST_PIXELS // 10**6} megapixels, or {MOST_JPEG_PIXELS // 10**6} "
        f"megapixels as an RGB or grey JPEG, or {MOST_HEIC_PIXELS // 10**6} as a HEIC, and "
        f"{MOST_ACROSS:,} pixels a side. Scale it down."
    )
    return RefusalError(message, "limit", "picture")


def _check_size(image: Image.Image) -> None:
    # An MPO is a JPEG with more pictures after it, such as a phone's depth map or HDR layer.
    is_a_photo = image.format in ("JPEG", "MPO") and image.mode != "CMYK"
    most = MOST_HEIC_PIXELS if image.format == "HEIF" else MOST_PIXELS
    most = MOST_JPEG_PIXELS if is_a_photo else most
    if image.width * image.height > most or max(image.size) > MOST_ACROSS:
        raise _too_large()


def _scaled(image: Image.Image, longest_side: int) -> Image.Image:
    scale = longest_side / max(image.size)
    image.draft("RGB", (ceil(image.width * scale), ceil(image.height * scale)))
    # Not `exif_transpose`, which copies the whole picture and decodes every tag.
    held = image.getexif().get(ExifTags.Base.Orientation)
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would turn white
        image = image.point(lambda value: value / 256)
    small = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.close()
    small.thumbnail((longest_side, longest_side))
    if held in _TO_UPRIGHT:
        small = small.transpose(_TO_UPRIGHT[held])
    small.info.clear()
    return small


def _encoded(image: Image.Image, kind: str, quality: int) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=quality)
    return file.getvalue()
