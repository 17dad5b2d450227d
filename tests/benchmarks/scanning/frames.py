"""Card faces in three frames that are not ours. Lengths are pixels, and a box is its corners."""

import math
import random
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import reportlab
from PIL import Image, ImageColor, ImageDraw, ImageFont

WIDTH, HEIGHT = 750, 1048
_FOLDERS = Path(reportlab.__file__).parent, Path(__file__).parents[3] / "cards" / "printing"
_PINK, _BLUE, _GOLD, _INK = "#d92b86", "#1f6fd0", "#f5c531", "#17130f"
# An icon is a disc of its colour, around a star with this many points.
_ICONS = {
    "Green": ("#3aa655", 3),
    "Yellow": ("#f0cd2e", 10),
    "Pink": ("#f06eb4", 5),
    "Blue": ("#3d8be0", 4),
    "Red": ("#dc3c2e", 7),
}
_STUDIOS = "Moonpress Studio", "Inkwell Works", "Prism Foundry", "Lowlight Collective"

Box = tuple[float, float, float, float]


class Frame(NamedTuple):
    fonts: tuple[str, str, str]  # bold, plain, italic
    ink: str
    name: Box
    type_line: Box
    text: Box
    stats: tuple[Box, Box, Box]  # pink, blue, Boom Score
    dash: str
    crew: str


_FRAMES = {
    "classic": Frame(
        fonts=("_eb_____.pfb", "_er_____.pfb", "_ei_____.pfb"),
        ink=_INK,
        name=(66, 54, 686, 116),
        type_line=(66, 582, 620, 630),
        text=(76, 656, 674, 912),
        stats=((72, 660, 678, 738), (72, 748, 678, 826), (72, 836, 678, 914)),
        dash=" — ",
        crew="{}",
    ),
    "neon": Frame(
        fonts=("_abi____.pfb", "_a______.pfb", "_ai_____.pfb"),
        ink="#f4f4ff",
        name=(44, 40, 708, 108),
        type_line=(44, 124, 500, 164),
        text=(56, 676, 694, 906),
        stats=((50, 790, 366, 950), (384, 790, 700, 950), (520, 136, 720, 266)),
        dash=" / ",
        crew="CREW {}",
    ),
    "white": Frame(
        fonts=("VeraBd.ttf", "DejaVuSansCondensed.ttf", "VeraIt.ttf"),
        ink=_INK,
        name=(70, 566, 680, 636),
        type_line=(48, 50, 480, 100),
        text=(66, 668, 684, 910),
        stats=((90, 680, 660, 764), (90, 780, 660, 864), (200, 886, 550, 956)),
        dash=" • ",
        crew="Crew Score {}",
    ),
}
LAYOUTS = tuple(_FRAMES)


@cache
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    paths = (folder / "fonts" / name for folder in _FOLDERS)
    return ImageFont.truetype(next(path for path in paths if path.exists()), size)


def colour(rng: random.Random, saturation: int = 80, lightness: int = 55) -> tuple[int, ...]:
    return ImageColor.getrgb(f"hsl({rng.randrange(360)}, {saturation}%, {lightness}%)")


def star(x: float, y: float, radius: float, points: int) -> list[tuple[float, float]]:
    tips = ((radius / (1 + 1.3 * (i % 2)), math.pi * i / points) for i in range(2 * points))
    return [(x + reach * math.sin(turn), y - reach * math.cos(turn)) for reach, turn in tips]


def _clouds(size: tuple[int, int], across: int, rng: random.Random) -> Image.Image:
    seed = Image.frombytes("RGB", (across, across), rng.randbytes(3 * across * across))
    return seed.resize(size, Image.Resampling.BICUBIC)


def _art(width: int, height: int, rng: random.Random) -> Image.Image:
    """Lasers, lights and confetti over a crowd."""
    art = _clouds((width, height), 4, rng)
    draw = ImageDraw.Draw(art, "RGBA")
    stage = rng.uniform(0, width), rng.uniform(0, height / 2)
    for _ in range(45):
        x, y, radius = rng.uniform(0, width), rng.uniform(0, height), rng.uniform(6, 70)
        paint = *colour(rng, 90, rng.randint(20, 80)), rng.randint(90, 240)
        draw.line((*stage, x, height), (*paint[:3], 110), rng.randint(1, 6))
        draw.circle((x, y), radius, *rng.choice([(paint, None), (None, paint)]), width=5)
        draw.polygon(star(rng.uniform(0, width), y, radius / 2, rng.randint(3, 8)), paint)
    for x in range(0, width, 55):
        y, paint = height * rng.uniform(0.62, 0.88), colour(rng, 50, rng.randint(6, 25))
        draw.circle((x, y), 24, paint)
        draw.rounded_rectangle((x - 36, y + 22, x + 36, height + 40), 24, paint)
        draw.line((x + 26, y + 40, x + rng.randint(20, 70), y - 70), paint, 14)
    return art


def _blank(layout: str, tint: str, has_text: bool, rng: random.Random) -> Image.Image:
    """The border, the art and the empty panels."""
    if layout == "neon":
        card = _art(WIDTH, HEIGHT, rng)
        draw = ImageDraw.Draw(card, "RGBA")
        panels = [(28, 32, 722, 116), (28, 122, 510, 166)] + [(36, 660, 714, 920)] * has_text
        for panel in panels:
            draw.rounded_rectangle(panel, 16, (10, 4, 30, 195), tint, 3)
        draw.rectangle((0, 996, WIDTH, HEIGHT), (10, 4, 30, 170))
        draw.rounded_rectangle((12, 12, 737, 1035), 28, None, tint, 5)
    elif layout == "classic":
        card = Image.new("RGB", (WIDTH, HEIGHT), "#121112")
        marble = _clouds((690, 950), 70, rng).convert("L").convert("RGB")
        card.paste(Image.blend(Image.new("RGB", marble.size, tint), marble, 0.4), (30, 30))
        card.paste(_art(638, 446, rng), (56, 126))
        draw = ImageDraw.Draw(card, "RGBA")
        draw.rectangle((54, 124, 695, 573), None, _INK, 4)
        for panel in (48, 50, 702, 120), (48, 578, 702, 634), (56, 642, 694, 936):
            draw.rounded_rectangle(panel, 10, (242, 232, 208, 205), _INK, 3)
        draw.polygon(star(664, 608, 19, 6), _INK)
    else:
        card = Image.new("RGB", (WIDTH, HEIGHT), "#f8f6f1")
        card.paste(_art(674, 484, rng), (38, 116))
        draw = ImageDraw.Draw(card, "RGBA")
        draw.rectangle((38, 600, 711, 990), (*ImageColor.getrgb(tint), 45))
        draw.rounded_rectangle((52, 558, 698, 644), 43, "white", tint, 5)
    return card


def _wrapped(text: str, typeface: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines: list[str] = []
    # Each turn of a Quest starts a line.
    for paragraph in re.split(r"\n| (?=Turn \d:)", text):
        for index, word in enumerate(paragraph.split()):
            if index and typeface.getlength(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


class _Printer:
    def __init__(self, card: Image.Image, layout: str) -> None:
        self.draw = ImageDraw.Draw(card, "RGBA")
        self.layout, self.frame = layout, _FRAMES[layout]
        self.bold, self.plain, self.italic = self.frame.fonts

    def line(self, text: str, box: Box, size: int, align="m", ink="", typeface="") -> None:
        left, top, right, bottom = box
        typeface = typeface or self.bold
        while font(typeface, size).getlength(text) > right - left:
            size -= 1
        x = {"l": left, "m": (left + right) / 2, "r": right}[align]
        baseline = x, (top + bottom) / 2 + 0.34 * size
        self.draw.text(baseline, text, ink or self.frame.ink, font(typeface, size), f"{align}s")

    def text(self, rules: str, flavour: str) -> None:
        left, top, right, bottom = self.frame.text
        if flavour and self.layout == "white":
            flavour = f"“{flavour}”"
        for size in range(37 if self.layout == "classic" else 33, 8, -1):
            fonts = font(self.plain, size), font(self.italic, size - 3)
            above = _wrapped(rules, fonts[0], right - left)
            below = _wrapped(flavour, fonts[1], right - left)
            step, gap = 1.18 * size, 18 * bool(above and below)
            spare = bottom - top - step * len(above + below) - gap
            if spare >= 0:
                break
        x, anchor = ((left + right) / 2, "ms") if self.layout == "white" else (left, "ls")
        y = top + spare / 2
        if gap and self.layout == "classic":
            rule = y + step * len(above) + gap / 2
            self.draw.line((left + 30, rule, right - 30, rule), "#5a5044", 2)
        for lines, typeface in zip((above, below), fonts, strict=True):
            for line in lines:
                self.draw.text((x, y + 0.9 * size), line, self.frame.ink, typeface, anchor)
                y += step
            y += gap

    def icon(self, name: str, x: float, y: float, radius: float = 24) -> None:
        paint, points = _ICONS.get(name, ("#b9b4ae", 6))
        self.draw.circle((x, y), radius, paint, self.frame.ink, 2)
        self.draw.polygon(star(x, y, 0.75 * radius, points), _INK)

    def cost(self, words: list[str]) -> float:
        """Return where the cost starts."""
        x, y = 668, 85 if self.layout == "classic" else 75
        for word in reversed(words):
            if word.isdigit() or word == "X":
                if self.layout != "neon":
                    self.draw.circle((x, y), 25, "#d5d0c8", _INK, 2)
                self.line(word, (x - 22, y, x + 22, y), 46 if self.layout == "neon" else 39)
            else:
                self.icon(word, x, y)
            x -= 54
        return x + 18

    def badge(self, text: str, left: float, right: float, size: int, tint: str) -> None:
        fill = {"classic": "#e9dfc6", "neon": (10, 4, 30, 225), "white": "white"}[self.layout]
        self.draw.rounded_rectangle((left, 926, right, 988), 18, fill, tint, 4)
        self.line(text, (left + 12, 926, right - 12, 988), size)

    def stat(self, label: str, value: str, box: Box, paint: str) -> None:
        left, top, right, bottom = box
        inside, ink = (left + 22, top, right - 22, bottom), _INK if paint == _GOLD else "white"
        if self.layout == "neon":
            self.draw.rounded_rectangle(box, 20, (10, 4, 30, 215), paint, 6)
            bright = {_PINK: "#ff6ec0", _BLUE: "#5cc0ff"}.get(paint, paint)
            self.line(value, (left, top + 10, right, bottom - 46), 80, ink=bright)
            self.line(label.upper(), (left + 16, bottom - 56, right - 16, bottom - 10), 28)
        elif self.layout == "classic":
            self.draw.rectangle(box, paint, _INK, 2)
            self.line(label, inside, 42, "l", ink)
            self.line(value, inside, 60, "r", ink)
        else:
            self.draw.rounded_rectangle(box, 34, paint)
            self.line(f"{label} {value}", inside, 40, "m", ink)


def face(row: dict[str, str], game: str, layout: str, rng: random.Random) -> Image.Image:
    """A stat with no label of its own is printed as Pink Style or Blue Skill."""
    frame, is_realm = _FRAMES[layout], game == "rave-realm"
    cost, makes = row.get("Cost", "").split(), re.findall(r"\w+", row.get("Colour", ""))
    tints = [_ICONS[word][0] for word in cost + makes if word in _ICONS]
    tint = tints[0] if tints else rng.choice(["#9a8f80", "#8d62c9", "#e08a35", "#2fb5a8"])
    rules, flavour = row.get("Text", ""), row.get("Flavour", "")
    card = _blank(layout, tint, bool(rules or flavour) and not row.get("Pink"), rng)
    printer = _Printer(card, layout)

    cost_start = printer.cost(cost)
    left, top, right, bottom = frame.name
    styled = str.upper if layout == "neon" else str
    if layout == "white":
        printer.line(row["Name"], frame.name, 44)
    else:
        printer.line(styled(row["Name"]), (left, top, min(right, cost_start), bottom), 48, "l")
    columns = ("Type", "Subtypes") if is_realm else ("Category", "Kind")
    types = [row[column] for column in columns if row.get(column)]
    if layout == "classic" and types in (["Party Favor"], ["Instant"], ["Equipment"]):
        types.insert(0, "Drop")
    size = 36 if layout == "classic" else 28
    printer.line(styled(frame.dash.join(types)), frame.type_line, size, "l")

    if row.get("Pink"):
        labels = row.get("Pink Label") or "Pink Style", row.get("Blue Label") or "Blue Skill"
        values = row["Pink"], row["Blue"], row["Boom Score"]
        paints = _PINK, _BLUE, _GOLD
        for stat in zip((*labels, "Boom Score"), values, frame.stats, paints, strict=True):
            printer.stat(*stat)
        if rules or flavour:
            # The stats fill the text box, so the words go on a panel over the art.
            printer.frame = frame._replace(text=(86, 400, 664, 540))
            fill = (10, 4, 30, 195) if layout == "neon" else (248, 244, 232, 230)
            printer.draw.rounded_rectangle((70, 390, 680, 550), 12, fill)
    printer.text(rules, flavour)
    for index, word in enumerate(makes):
        printer.icon(word, 375 + 76 * index - 38 * (len(makes) - 1), 950, 32)
    if row.get("Crew"):
        crew = frame.crew.format(row["Crew"])
        printer.badge(crew, 44, 100 + 14 * len(crew), 46 if crew.isdigit() else 30, tint)
    if row.get("Vibe"):
        printer.badge(f"{row['Vibe']}/{row['Stamina']}", 572, 706, 48, tint)

    foot, ink = (44, 1000, 706, 1028), "#555555" if layout == "white" else "#dddddd"
    credit = f"{rng.randint(1, 180):03}/180   Illus. {rng.choice(_STUDIOS)}"
    printer.line(credit, foot, 19, "l", ink, printer.plain)
    printer.line(f"© {rng.randint(2021, 2025)} Afterglow Games", foot, 19, "r", ink, printer.plain)
    corners = Image.new("L", card.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 36, 255)
    card.putalpha(corners)
    return card
