"""A phone's photo of cards on a table. Lengths on the table are millimetres."""

import io
import math
import random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from tests.benchmarks.scanning.frames import colour, font, star

_CARD_WIDTH, _CARD_HEIGHT = 63, 88
_RECEIPT = "CORNER MARKET", "Oat milk  2.10", "Crisps x2 3.00", "Batteries 4.75", "TOTAL     9.85"


class _Thing(NamedTuple):
    picture: Image.Image
    corners: np.ndarray  # clockwise from the picture's top left
    shadow: float = 0.5  # how far its shadow falls


def _corners(x: float, y: float, width: float, height: float, degrees: float = 0) -> np.ndarray:
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)
    return np.float32(square @ turn.T + (x, y))


def _projected(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(points.reshape(1, -1, 2), matrix)[0]


def _laid_out(count: int, size: tuple[int, int], rng: random.Random) -> list[np.ndarray]:
    """Each card's corners, in the rows that best fill the photo."""

    def scale(across: int) -> float:
        return min(size[0] / across / _CARD_WIDTH, size[1] / -(-count // across) / _CARD_HEIGHT)

    across = max(range(1, count + 1), key=scale)
    spread = 8 if count == 1 else 5 if count <= 9 else 3
    places, top = [], 0.0
    for first in range(0, count, across):
        left, row = rng.uniform(0, 5), []
        for _ in range(min(across, count - first)):
            tilt = rng.gauss(0, spread) * (2.5 if rng.random() < 0.1 else 1)
            card = _corners(0, 0, _CARD_WIDTH, _CARD_HEIGHT, tilt)
            row.append(card - card.min(0) + np.float32((left, top + rng.uniform(0, 3))))
            left = row[-1][:, 0].max() + rng.uniform(2, 8)
        top = np.array(row)[..., 1].max() + rng.uniform(2, 6)
        places += row
    return places


def _camera(places: list[np.ndarray], size: tuple[int, int], rng: random.Random) -> np.ndarray:
    """From table to photo, for a lens that leans a little and has every card in view."""
    points = np.concatenate(places)
    middle, distance = points.mean(0), 1.3 * np.ptp(points, axis=0).max() + 40
    lean = np.radians([rng.uniform(-22, 4), rng.uniform(-8, 8), rng.uniform(-3, 3)])
    view = cv2.Rodrigues(lean)[0]
    view[:, 2] = (0, 0, distance) - view[:, :2] @ middle
    seen = _projected(points, view)
    fill = rng.uniform(0.6, 0.88) if len(places) == 1 else rng.uniform(0.84, 0.96)
    zoom = fill * (size / np.ptp(seen, axis=0)).min()
    x, y = (size - zoom * np.ptp(seen, axis=0)) * rng.uniform(0.3, 0.7) - zoom * seen.min(0)
    return np.array([(zoom, 0, x), (0, zoom, y), (0, 0, 1)]) @ view


def _table(rng: random.Random, noise: np.random.Generator) -> np.ndarray:
    def grain(across: int, down: int) -> np.ndarray:
        seed = noise.standard_normal((down, across), np.float32)
        return cv2.resize(seed, (1000, 1000), interpolation=cv2.INTER_CUBIC)

    kind = rng.choice(["wood", "wood", "cloth", "print", "dark", "white"])
    if kind == "wood":
        base = rng.choice([(205, 168, 116), (160, 110, 66), (98, 62, 40)])
        shade = 0.05 * grain(4, 50) + 0.05 * grain(25, 600) + 0.02 * grain(400, 400)
        shade[rng.randrange(100) :: rng.randint(250, 450)] -= 0.5
    elif kind in ("cloth", "print"):
        base = colour(rng, 35, rng.randint(28, 65))
        shade = 0.04 * (grain(60, 700) + grain(700, 60) + grain(7, 7))
    else:
        base = (42, 41, 45) if kind == "dark" else (228, 226, 222)
        shade = (0.08 if kind == "dark" else 0.012) * (grain(500, 500) + grain(9, 9))
    table = Image.new("RGB", (1000, 1000), base)
    for _ in range(90 * (kind == "print")):
        shape = star(rng.uniform(0, 1000), rng.uniform(0, 1000), 42, rng.randint(4, 9))
        ImageDraw.Draw(table).polygon(shape, colour(rng, 45, 68), "#e8e4dc", 3)
    return cv2.multiply(np.asarray(table), cv2.merge([1 + shade] * 3), dtype=cv2.CV_8U)


def _oddment(rng: random.Random) -> tuple[Image.Image, float]:
    """Its picture at eight pixels to the millimetre, and the length of its shadow."""
    kind = rng.choice(["pen", "die", "die", "receipt", "ring"])
    sizes = {"pen": (1100, 76), "die": (128, 128), "receipt": (440, 820), "ring": (640, 640)}
    picture = Image.new("RGBA", sizes[kind])
    draw = ImageDraw.Draw(picture)
    if kind == "pen":
        draw.polygon([(0, 38), (110, 6), (110, 70)], "#b8b8bc")
        draw.rounded_rectangle((100, 4, 1096, 72), 24, colour(rng, 70, 32))
        draw.line((150, 24, 1060, 24), "#d8d8e0", 6)
    elif kind == "die":
        draw.rounded_rectangle((0, 0, 127, 127), 22, colour(rng, 75, 40))
        for pip in range(0, 9, rng.choice([2, 4, 8])):
            draw.circle((30 + 34 * (pip % 3), 30 + 34 * (pip // 3)), 11, "white")
    elif kind == "receipt":
        draw.rectangle((0, 0, *picture.size), "#f1efe8")
        words = "\n".join([*_RECEIPT, "", "Card payment", "Thank you!"])
        draw.text((40, 70), words, "#44444c", font("cob_____.pfb", 42), spacing=44)
    else:
        draw.circle((320, 320), 310, None, (80, 48, 20, 60), 12)
        draw.arc((8, 8, 632, 632), 0, rng.randint(120, 300), (80, 48, 20, 110), 20)
    return picture, {"pen": 2, "die": 3, "receipt": 0.6, "ring": 0}[kind]


def _clutter(places: list[np.ndarray], view: np.ndarray, rng: random.Random) -> list[_Thing]:
    """Oddments in view, clear of the cards and of each other."""
    things, taken = [], list(places)
    for _ in range(rng.randint(1, 5)):
        picture, shadow = _oddment(rng)
        for _ in range(30):
            x, y = map(rng.uniform, view.min(0), view.max(0))
            where = x, y, picture.width / 8, picture.height / 8, rng.uniform(0, 360)
            corners = _corners(*where)
            if not any(cv2.intersectConvexConvex(corners, other)[0] for other in taken):
                things.append(_Thing(picture, corners, shadow))
                taken.append(corners)
                break
    return things


def _put(scene: Image.Image, thing: _Thing, camera: np.ndarray) -> None:
    seen = _projected(thing.corners, camera)
    x, y, width, height = cv2.boundingRect(seen)
    side = math.dist(*seen[:2])
    fall = min(30, thing.shadow * side / math.dist(*thing.corners[:2]))
    pad = round(3 * fall) + 2
    # Shrunk first, because a warp alone would drop thin strokes.
    shrink = min(1, 1.2 * side / thing.picture.width)
    pixels = np.asarray(thing.picture)
    pixels = cv2.resize(pixels, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    down, across = pixels.shape[:2]
    own = _corners(across / 2, down / 2, across, down)
    warp = cv2.getPerspectiveTransform(own, seen - np.float32((x - pad, y - pad)))
    warped = cv2.warpPerspective(pixels, warp, (width + 2 * pad, height + 2 * pad))
    if fall:
        shadow = Image.fromarray(cv2.blur(warped[..., 3] // 2, (pad // 2 + 1,) * 2))
        scene.paste("black", (x - pad + round(fall / 2), y - pad + round(fall)), shadow)
    picture = Image.fromarray(warped)
    scene.paste(picture, (x - pad, y - pad), picture)


def _lit(pixels: np.ndarray, card: np.ndarray, rng: random.Random) -> np.ndarray:
    """Under a tinted lamp to one side, with the phone's shadow, and glare on one card."""
    height, width = pixels.shape[:2]
    y, x = np.mgrid[:height:10, :width:10].astype(np.float32)

    def patch(middle_x: float, middle_y: float, along: float, across: float) -> np.ndarray:
        turn, dx, dy = rng.uniform(0, math.pi), x - middle_x, y - middle_y
        cos, sin = math.cos(turn), math.sin(turn)
        return np.exp(
            -(np.hypot((dx * cos + dy * sin) / along, (dy * cos - dx * sin) / across) ** 2)
        )

    light = rng.uniform(0.62, 0.8) + 0.3 * patch(width * rng.random(), height / 3, 1400, 1000)
    phone = patch(width * rng.random(), height * rng.uniform(0.7, 1.1), 900, 450)
    light *= 1 - rng.uniform(0, 0.35) * np.clip(5 * phone - 1.5, 0, 1)
    side = math.dist(*card[:2])
    spot = map(rng.uniform, card.min(0), card.max(0))
    glare = patch(*spot, side * rng.uniform(0.25, 0.7), side * rng.uniform(0.1, 0.25))
    veil = rng.uniform(0.3, 0.7) * glare + rng.uniform(0.02, 0.08)
    warmth = rng.uniform(-0.04, 0.12)
    gain = cv2.merge([light * (1 - veil) * tint for tint in (1 + warmth / 2, 1, 1 - warmth)])
    gain, veil = (
        cv2.resize(np.float32(field), (width, height)) for field in (gain, cv2.merge([veil] * 3))
    )
    return cv2.convertScaleAbs(cv2.scaleAdd(veil, 255, pixels * gain))


def photo(faces: list[Image.Image], rng: random.Random, *, blur: float | None = None) -> bytes:
    """A JPEG of the faces, in reading order unless the whole photo is turned.

    `blur` is the lens's standard deviation in pixels. At 20 nobody could read a card.
    """
    noise = np.random.default_rng(rng.getrandbits(64))
    count = max(1, len(faces))
    is_upright = count in (1, 4, 7, 8, 9, 13, 14, 15, 16, 19, 20)
    size = (1500, 2000) if is_upright != (count <= 4 and rng.random() < 0.2) else (2000, 1500)
    places = _laid_out(count, size, rng)
    camera = _camera(places, size, rng)
    view = _projected(_corners(size[0] / 2, size[1] / 2, *size), np.linalg.inv(camera))

    side = math.hypot(*np.ptp(view, axis=0))
    top = _projected(_corners(*view.mean(0), side, side, rng.uniform(0, 360)), camera)
    warp = cv2.getPerspectiveTransform(_corners(500, 500, 1000, 1000), top)
    table = cv2.warpPerspective(_table(rng, noise), warp, size, borderMode=cv2.BORDER_REFLECT)
    scene = Image.fromarray(table)
    cards = [_Thing(face, place) for face, place in zip(faces, places, strict=False)]
    for thing in _clutter(places[: len(faces)], view, rng) + cards:
        _put(scene, thing, camera)

    pixels = _lit(np.asarray(scene), _projected(rng.choice(places), camera), rng)
    # A phone held close to one card has less in focus.
    usual = rng.uniform(0.6, 2 if count == 1 else 1.2 if count <= 9 else 0.9)
    if sigma := usual if blur is None else blur:
        pixels = cv2.GaussianBlur(pixels, (0, 0), sigma, sigmaY=sigma * rng.uniform(0.8, 1.2))
    speckle = noise.standard_normal(pixels.shape[:2], np.float32) * rng.uniform(2, 6)
    pixels = cv2.add(pixels, cv2.merge([speckle] * 3), dtype=cv2.CV_8U)
    turns = rng.randint(1, 3) if rng.random() < 0.15 else 0
    jpeg = io.BytesIO()
    Image.fromarray(np.rot90(pixels, turns)).save(jpeg, "JPEG", quality=rng.randint(78, 92))
    return jpeg.getvalue()
