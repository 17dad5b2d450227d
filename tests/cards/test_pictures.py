import io
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from cards.pictures import as_webp
from ravebuilder.engine.refusal import RefusalError
from tests.benchmarks import heavy_files as files


def claiming(size, mode):
    """A JPEG whose header gives that size. Its missing pixels are grey."""
    data = files.picture("JPEG", (8, 8), mode)
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + size[1].to_bytes(2) + size[0].to_bytes(2) + data[at + 4 :]


def stored(data):
    return Image.open(io.BytesIO(as_webp(data)))


def test_a_photo_of_50_megapixels_is_taken():
    assert stored(claiming((8160, 6120), "RGB")).size == (800, 600)


def test_a_photo_with_a_second_layer_is_a_jpeg_too():
    data, layer = io.BytesIO(), Image.new("L", (8, 8))
    Image.new("L", (4800, 3600)).save(data, "MPO", save_all=True, append_images=[layer])
    assert stored(data.getvalue()).size == (800, 600)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: claiming((8000, 7000), "RGB"), "52 megapixels as an RGB or grey JPEG"),
        (lambda: claiming((4200, 4200), "CMYK"), "at most 17 megapixels"),
        (lambda: files.vast_animation(4200), "at most 17 megapixels"),
        (lambda: files.picture("PNG", (1, 30_001), "1"), "30,000 pixels a side"),
        (lambda: files.jpeg_of_scans((8, 8), 100), "at most 100 scans"),
    ],
)
def test_a_picture_that_would_swell_is_refused_by_name(make, reason):
    with pytest.raises(RefusalError, match=reason):
        as_webp(make())


@pytest.mark.parametrize("kind", ["GIF", "PNG"])
def test_a_transparent_colour_stays_so(kind):
    assert stored(files.picture(kind, (8, 8), "P", transparency=0)).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(("kind", "order"), [("JPEG", "<"), ("PNG", ">"), ("WEBP", ">")])
@pytest.mark.parametrize("held", range(1, 9))
def test_a_picture_is_turned_upright(kind, order, held):
    image, exif, data = Image.new("L", (48, 32)), Image.Exif(), io.BytesIO()
    image.paste(255, (0, 0, 16, 16))
    exif.endian = order
    exif.update({0x010F: "A camera", 0x0112: held})
    image.save(data, kind, exif=exif)

    def outline(picture):
        return picture.size, picture.convert("L").point(lambda value: value > 128).getbbox()

    assert outline(stored(data.getvalue())) == outline(ImageOps.exif_transpose(Image.open(data)))


def test_a_heic_photo_is_turned_upright_once_and_loses_the_cameras_data():
    """It was taken sideways, red on the left and blue on the right."""
    data = Path(__file__).with_name("sideways.heic").read_bytes()
    assert (b"SecretCam" in data, b"SecretCam" in as_webp(data)) == (True, False)
    image = stored(data)
    (red, _, _), (_, _, blue) = image.getpixel((32, 10)), image.getpixel((32, 86))
    assert (image.size, red > 200, blue > 200) == ((64, 96), True, True)
    with pytest.raises(RefusalError, match="damaged"):
        as_webp(data[:-60])
