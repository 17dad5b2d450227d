"""These measure the PDF itself, with a reader that shares no code with its writer."""

import html
import io
import re
import unicodedata
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from cards.models import Card, CardSet, Picture
from cards.pictures import as_webp
from cards.printing.proxies import MOST_PROXIES, PAPERS, proxies_pdf
from cards.templatetags.card_faces import card_face
from ravebuilder.engine.formats import RAVE_REALM
from ravebuilder.engine.refusal import RefusalError

MM = 72 / 25.4
PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
SENTENCES = ("When this enters, draw a card and gain 2 Stamina Points. " * 40)[:1996] + " End"


def realm(name="Owl", **fields):
    return Card(card_set=CardSet(game="rave-realm"), name=name, **{"type": "Being"} | fields)


def boom(name="Owl", **fields):
    return Card(card_set=CardSet(game="boom-ravers"), name=name, **fields)


def printed(cards, paper="a4", title="Sunrise", backs=None):
    pdf = proxies_pdf(cards, title=title, paper=paper, backs=backs)
    return PdfReader(io.BytesIO(pdf), strict=True)


def placed(page):
    """Each card's form, and its left, bottom, right and top on the page in millimetres."""
    forms, found = page["/Resources"]["/XObject"], []

    def visit(operator, operands, matrix, _):
        if operator == b"Do" and operands[0] in forms:
            form = forms[operands[0]]
            assert [*matrix[:4], *form["/Matrix"]] == [1, 0, 0, 1, 1, 0, 0, 1, 0, 0]
            edges = zip(form["/BBox"], matrix[4:] * 2, strict=True)
            found.append((form, tuple(round((edge + by) / MM, 2) for edge, by in edges)))

    page.extract_text(visitor_operand_before=visit)
    return found


def faces(cards):
    """The text on each card."""
    pages = printed([(card, 1) for card in cards]).pages
    forms = [
        (page, page["/Resources"]["/XObject"][operands[0]])
        for page in pages
        for operands, operator in page.get_contents().operations
        if operator == b"Do"
    ]
    return [" ".join(page.extract_xform_text(form).split()) for page, form in forms]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_cards_of_63_by_88_mm_are_centred_on_each_page(paper):
    pages = printed([(realm(), 4), ("Fox", 6)], paper).pages
    width, height = PAPER_MM[paper]
    for page in pages:
        size = page.mediabox.width / MM, page.mediabox.height / MM
        assert size == pytest.approx((width, height), abs=0.01)
    left, top = (width - 189) / 2, (height + 264) / 2
    corners = [(left + 63 * x, top - 88 * y) for y, x in product(range(3), range(3))]
    grid = [pytest.approx((x, y - 88, x + 63, y), abs=0.01) for x, y in corners]
    assert [[edges for _, edges in placed(page)] for page in pages] == [grid, grid[:1]]


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_marks_cross_at_every_corner_and_keep_a_quarter_inch_from_the_edge(paper):
    (page,) = printed([("Owl", 9)], paper).pages
    operations = page.get_contents().operations
    ends = [[each / MM for each in args] for args, name in operations if name in (b"m", b"l")]
    lines = [
        [round(each, 2) for each in (*start, *end)]
        for start, end in zip(ends[::2], ends[1::2], strict=True)
    ]
    for _, edges in placed(page):
        for x, y in product(edges[::2], edges[1::2]):
            assert any(y1 == y == y2 and x1 + 1 < x < x2 - 1 for x1, y1, x2, y2 in lines)
            assert any(x1 == x == x2 and y1 + 1 < y < y2 - 1 for x1, y1, x2, y2 in lines)
    width, height = PAPER_MM[paper]
    assert min(min(x, y, width - x, height - y) for x, y in ends) > 6.34


def test_each_page_says_how_to_print_it_and_each_card_that_it_is_a_proxy():
    pdf = printed([("Owl", 10)], title="Đêm <b>Hội</b>")
    text = pdf.pages[1].extract_text()
    for note in ("Print at 100%", "63 × 88 mm", "Page 2 of 2 · Đêm <b>Hội</b>", "publishers"):
        assert note in text
    assert (pdf.metadata.title, pdf.viewer_preferences.print_scaling) == ("Đêm <b>Hội</b>", "/None")
    assert faces(["Owl"]) == [
        "Owl Proxy from RaveBuilder, a fan tool · not for sale Not in the catalogue"
    ]


@pytest.mark.parametrize(
    "words",
    [
        "Nguyễn Thị Đêm",
        "Zażółć gęślą jaźń",
        "Ὀδυσσεὺς ᾠδή",
        "Їжак Ђорђе Қазақ",
        unicodedata.normalize("NFD", "Tiếng Việt й"),
        "Ẹ̀kọ́ за́мок",
        "<b>A</b> &amp; <para (\\",
    ],
)
def test_names_rules_and_flavour_are_printed_as_written(words):
    (face,) = faces([realm(words, text=words, flavour=words)])
    assert squeezed(face).count(squeezed(unicodedata.normalize("NFC", words))) == 3


def test_every_font_that_draws_text_is_embedded():
    (page,) = printed([(realm(text="Rush.", flavour="Hoo."), 1)]).pages
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert ["/FontFile2" in font["/FontDescriptor"] for font in fonts] == [True] * 3


def test_a_character_that_the_font_lacks_is_marked_or_replaced_by_its_like():
    assert faces(["夜 Ｏｗｌ\u200b\x00 🦉 ♥\ufe0f"])[0].startswith("� Owl � ♥ ")


@settings(max_examples=20)
@given(st.text(max_size=120), st.text(max_size=300))
def test_any_text_can_be_printed(name, text):
    cards = [realm(name, text=text, icons=[name]), boom(name, flavour=text, pink_label=name[:40])]
    assert len(printed([(card, 1) for card in cards], title=name).pages) == 1


@pytest.mark.parametrize("card", [realm, boom])
@pytest.mark.parametrize("field", ["text", "flavour"])
def test_two_thousand_characters_are_printed_whole(card, field):
    assert SENTENCES in faces([card(**{field: SENTENCES})])[0]


def test_even_the_longest_rules_and_flavour_are_printed_together():
    wide, both = faces([realm(text="W" * 2000), realm(text=SENTENCES, flavour=SENTENCES)])
    assert (wide.count("W"), both.count(SENTENCES)) == (2000, 2)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_is_behind_a_card_when_the_page_is_turned_on_its_long_edge(paper):
    pdf = printed([("Owl", 13)], paper, backs=RAVE_REALM)
    width, _ = PAPER_MM[paper]
    assert (len(pdf.pages), pdf.viewer_preferences.duplex) == (4, "/DuplexFlipLongEdge")
    for front, back in (pdf.pages[:2], pdf.pages[2:]):
        turned = [(width - x2, y1, width - x1, y2) for _, (x1, y1, x2, y2) in placed(back)]
        assert turned == [pytest.approx(edges, abs=0.011) for _, edges in placed(front)]
        assert "Rave Realm" in back.extract_text()


def test_a_long_cost_is_counted():
    assert "3 40×G R" in faces([realm(cost=3, icons=["Green"] * 40 + ["Red"])])[0]


@pytest.mark.parametrize("slug", ["neon-meadow", "bass-bunker", "examples", "boom-examples"])
def test_a_proxy_shows_what_the_page_shows(db, slug):
    cards = list(Card.objects.filter(card_set=slug).select_related("card_set"))
    assert cards
    for card, face in zip(cards, faces(cards), strict=True):
        on_page = html.unescape(re.sub("<[^>]+>", " ", card_face(card)))
        if card.flavour not in on_page:  # a page leaves it out beside long rules
            on_page += card.flavour
        on_paper = re.sub("Proxy from .* not for sale|[♥◆✸]", "", face)
        assert sorted(squeezed(on_paper)) == sorted(squeezed(on_page)), card.name


def test_copies_share_one_drawing_and_namesakes_do_not():
    pdf = printed([(realm(), 20), (realm(vibe=2), 1), ("Fox", 0), (realm(), 3)])
    forms = [form.indirect_reference.idnum for page in pdf.pages for form, _ in placed(page)]
    assert [forms.count(form) for form in dict.fromkeys(forms)] == [23, 1]


def test_a_picture_is_printed_only_for_a_copy_that_has_it(db, django_assert_num_queries):
    card = Card.objects.filter(card_set="neon-meadow").select_related("card_set").first()
    half_clear, png = Image.new("RGBA", (200, 100)), io.BytesIO()
    half_clear.paste("red", (0, 0, 100, 100))
    half_clear.save(png, "PNG")
    Picture.objects.create(card=card, webp=as_webp(png.getvalue()))
    Card.objects.filter(pk=card.pk).update(picture="new")
    copies = [card.as_in(card.snapshot() | {"picture": digest}) for digest in ("new", "old", "")]
    with django_assert_num_queries(2):
        (page,) = printed([(copy, 1) for copy in copies]).pages
    assert ["/XObject" in form["/Resources"] for form, _ in placed(page)] == [True, False, False]
    picture = page.images[0].image
    assert picture.getpixel((20, 20)) == pytest.approx((255, 0, 0), abs=8)
    assert picture.getpixel((picture.width - 20, 20)) == pytest.approx((255, 255, 255), abs=8)


def test_the_longest_list_fills_its_pages():
    assert len(printed([("Owl", MOST_PROXIES)]).pages) == 40


@pytest.mark.parametrize(
    ("cards", "paper", "code", "message"),
    [
        ([("Owl", 360), ("Fox", 1)], "a4", "limit", "at most 360 proxies, and this list has 361"),
        ([("Owl", 0)], "a4", "invalid", "no cards to print"),
        ([("Owl", 1)], "a3", "invalid", "no paper 'a3'. Choose a4 or letter"),
    ],
)
def test_refusals_name_their_cause(cards, paper, code, message):
    with pytest.raises(RefusalError, match=message) as refusal:
        proxies_pdf(cards, title="", paper=paper)
    assert refusal.value.code == code
