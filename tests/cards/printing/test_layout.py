import re
import unicodedata
from contextlib import nullcontext
from pathlib import Path

import pytest
from django.utils.html import strip_tags
from PIL import Image, ImageOps

from cards.printing.artwork import initials
from cards.printing.faces import face_of
from cards.printing.layout import CARD, Drawing
from cards.printing.palettes import WHITE, on_paper, rgb, shade
from cards.printing.png_surface import PngSurface
from cards.printing.surface import Box
from cards.printing.typeface import Font, printable, width
from cards.sheets.realm import notes
from cards.templatetags.card_faces import card_face
from ravebuilder.engine.realm.vocabulary import COMMON_COLOURS
from tests.cards.printing.test_proxies import SENTENCES, boom, realm, squeezed

COLOURS = ["Green", "Purple", "Red", "Teal", "Black", "White"]
TEXTS = ["", "Rush.", SENTENCES[:300], SENTENCES, "W" * 2000, "a\n" * 1000]


class Recorder:
    """A surface that notes where boxes and lines of text go."""

    def __init__(self):
        self.boxes, self.texts, self.words = [], [], ""

    def box(self, box, radius, paint):
        self.boxes.append(box)

    def text(self, at, text, font, size, colour):
        self.texts.append(Box(at[0], at[1] - 0.76 * size, width(text, font) * size, size))
        self.words += text

    def within(self, box, radius):
        return nullcontext(PngSurface(Image.new("RGB", (1, 1))))


def holds(outer, inner):
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


def overlap(one, other):
    across = min(one.right, other.right) > max(one.x, other.x)
    return across and min(one.bottom, other.bottom) > max(one.y, other.y)


@pytest.mark.parametrize("text", range(len(TEXTS)))
@pytest.mark.parametrize("flavour", [0, 1, 3])
def test_no_text_is_cut_or_leaves_its_panel_or_covers_other_text(text, flavour):
    words = {"name": "W" * 120, "text": TEXTS[text], "flavour": TEXTS[flavour]}
    for card in (
        realm(**words, subtypes="Owl " * 30, cost=99, icons=COLOURS * 16, vibe=999, stamina=999),
        realm(**words, type="Venue", colours=COLOURS * 10),
        boom(**words, pink=999_999, pink_label="W" * 40, boom_score=999_999),
    ):
        face, drawn = face_of(card), Recorder()
        Drawing(drawn, face, on_paper(face)).draw()
        shown = squeezed(drawn.words).replace("¶", "")
        labels = (score.label for score in face.scores)
        for part in (face.name, face.type_line, face.text, face.flavour, *labels):
            assert squeezed(part) in shown
            shown = shown.replace(squeezed(part), "", 1)
        _, frame, *panels = drawn.boxes
        assert all(holds(frame, panel) for panel in panels)
        for number, line in enumerate(drawn.texts):
            assert any(holds(panel, line) for panel in panels)
            assert not any(overlap(line, other) for other in drawn.texts[:number])


@pytest.mark.parametrize("size", [7, 9.5, 13])
def test_a_line_on_an_image_is_as_long_as_it_was_measured(size):
    image = Image.new("RGB", (1500, 30))
    PngSurface(image).text((0, 20), "mi" * 80, Font.PLAIN, size, WHITE)
    assert image.getbbox()[2] == pytest.approx(width("mi" * 80, Font.PLAIN) * size, abs=2)


@pytest.mark.parametrize("font", Font)
def test_the_fonts_have_the_letters_of_the_three_scripts(font):
    latin, greek = [*range(0x41, 0x250), *range(0x1E00, 0x1EFA)], range(0x1F00, 0x2000)
    letters = [chr(code) for code in (*latin, *greek, *range(0x370, 0x526))]
    text = unicodedata.normalize("NFC", "".join(filter(str.isalpha, letters)))
    assert printable(text, font) == text


@pytest.mark.parametrize("letter", ["Ж", "ю", "Ẹ"])
def test_an_accent_that_has_no_composed_form_sits_over_the_middle_of_its_letter(letter):
    def ink(text, above=300):
        image = Image.new("RGB", (300, 300))
        PngSurface(image).text((50, 200), text, Font.BOLD, 100, WHITE)
        return image.crop((0, 0, 300, above)).getbbox()

    left, top, right, _ = ink(letter)
    accent = ink(f"{letter}\N{COMBINING ACUTE ACCENT}", above=top)
    assert accent[3] < top
    assert (accent[0] + accent[2]) / 2 == pytest.approx((left + right) / 2, abs=4)


@pytest.mark.parametrize("card", [realm(icons=["Blue"], text="Rush."), boom(category="DJ")])
def test_a_proxy_is_mostly_paper(card):
    face, image = face_of(card), Image.new("RGB", (400, round(4 * CARD.height)), "white")
    Drawing(PngSurface(image, 4), face, on_paper(face)).draw()
    darkness = ImageOps.invert(image.convert("L")).resize((1, 1), Image.Resampling.BOX)
    assert darkness.getpixel((0, 0)) / 255 < 0.2


def test_tones_are_the_stylesheets():
    css = " ".join(Path("ravebuilder/static/ravebuilder/tones.css").read_text().split())
    (usual,) = re.findall(r'"tone-"\] \{ --chroma: (\d+)%', css)
    tones = re.findall(r"\.(tone-\w+) \{ --hue: (\d+);(?: --chroma: (\d+)%)?", css)
    assert len(tones) == 27
    for tone, hue, chroma in tones:
        assert shade(tone, 60) == rgb(f"hsl({hue},{chroma or usual}%,60%)")


@pytest.mark.parametrize(
    ("card", "facts"),
    [
        (realm(), ["Being", "Cost ?", "?/?, Crew ?"]),
        (realm(type="Instant"), ["Instant", "Cost ?"]),
        (realm(type="Venue"), ["Venue"]),
        (realm(type="Token", vibe=1, stamina=2, crew=0), ["Token", "1/2, Crew 0"]),
        (realm(type="Equipment", cost=0, vibe=2), ["Equipment", "Cost 0", "2/–"]),
        (realm(type="Quest", cost=1, crew=3), ["Quest", "Cost 1", "Crew 3"]),
        (boom(kind="Special", boom_score=5), ["Special", "Boom Score 5"]),
    ],
)
def test_a_face_has_each_stored_number_and_asks_for_each_needed_one(card, facts):
    face, drawn = face_of(card), Recorder()
    Drawing(drawn, face, on_paper(face)).draw()
    assert face.facts == facts
    for word in " ".join(facts).replace(",", "").replace("Cost", "").split():
        assert word in drawn.words
        assert word in strip_tags(card_face(card))


def test_colours_with_like_names_have_other_letters():
    own = ["Light Blue", "Light Green", "Light Brown", "Ruby", "Rust", "Blush", "Golden"]
    colours = {*own, "Dark Blue", "Deep Blue", "Sea-Green", "Sea", *COMMON_COLOURS} - {"Gray"}
    assert len({*map(initials, colours)}) == len(colours)
    venues = [realm(type="Venue", colours=[each]) for each in (*colours, "Sand", "Sandy")]
    assert [*notes(venues)] == [
        "The icons of Sand and Sandy have the same letters, San. Rename one."
    ]
