"""A PDF of proxies to print and cut out, nine to a page."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from threading import Lock

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from cards.models import Card
from cards.printing.art import looks_of, picture_of
from cards.printing.backs import draw_back
from cards.printing.faces import face_of
from cards.printing.fitted_text import Style
from cards.printing.layout import CARD, HEIGHT_MM, WIDTH_MM, Drawing
from cards.printing.palettes import SOFT_INK, on_paper
from cards.printing.pdf_surface import PdfSurface
from cards.printing.surface import Box
from cards.printing.typeface import Font, outlines
from ravebuilder.engine.interface import Game
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.giving_way import give_way

_PAGE_SIZES = {"a4": A4, "letter": LETTER}
PAPERS = tuple(_PAGE_SIZES)
DEFAULT_PAPER = PAPERS[0]
MOST_PROXIES = 360

_ACROSS = _DOWN = 3
_ON_A_PAGE = _ACROSS * _DOWN
_WIDTH, _HEIGHT = WIDTH_MM * mm, HEIGHT_MM * mm
_UNPRINTABLE = 6.35 * mm  # the widest margin that home printers commonly leave
_CROSS, _TICK = 1.5 * mm, 5 * mm
_NOTE = Style(Font.PLAIN, 7, 5, may_cut=True)
_SCALE_NOTE = (
    f"Print at 100% (actual size, not “fit to page”): a card is {WIDTH_MM} × {HEIGHT_MM} mm."
)
_FAN_NOTE = "Proxies from RaveBuilder, a fan tool. Not made or endorsed by the publishers."
_DUPLEX_NOTE = "Print on both sides, flipping on the long edge, and cut from the front."
_FOOTNOTE = "Proxy from RaveBuilder, a fan tool · not for sale"

rl_config.useA85 = 0  # 7-bit streams are a quarter larger, and slow to write
# Documents share each font, and reportlab moves a cursor through its file to embed it.
_EMBEDDING = Lock()


def proxies_pdf(
    cards: Sequence[tuple[Card | str, int]], *, title: str, paper: str, backs: Game | None = None
) -> bytes:
    """Each card, or name of an unknown card, as many times as its count and in the order given.

    A card's picture is printed if its `picture` is set, so pass only what the viewer may see.
    With `backs`, each page is followed by one of that game's backs.
    """
    wanted = [(card, count) for card, count in cards if count > 0]
    _check(sum(count for _, count in wanted), paper)
    with _EMBEDDING:
        for font in Font:
            registerFont(outlines(font))
    pdf = io.BytesIO()
    canvas = Canvas(
        pdf,
        _PAGE_SIZES[paper],
        pageCompression=1,
        initialFontName=Font.PLAIN.value,  # type: ignore[arg-type]  # its stub says a number
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject(_FAN_NOTE)
    canvas.setCreator("RaveBuilder")
    canvas.setViewerPreference("PrintScaling", "None")
    forms = _forms(canvas, wanted)
    if backs:
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        with _form(canvas, "back") as surface:
            draw_back(surface, backs, on_paper)
    pages = [forms[first : first + _ON_A_PAGE] for first in range(0, len(forms), _ON_A_PAGE)]
    for number, page in enumerate(pages, 1):
        give_way()
        _page(canvas, _PAGE_SIZES[paper], page, f"Page {number} of {len(pages)} · {title}")
        if backs:
            _page_of_backs(canvas, _PAGE_SIZES[paper], len(page))
    with _EMBEDDING:
        canvas.save()
    return pdf.getvalue()


def _check(total: int, paper: str) -> None:
    if paper not in PAPERS:
        message = f"There is no paper {quoted(paper)}. Choose {listed(PAPERS, 'or')}."
        raise RefusalError(message, field="paper")
    if not total:
        raise RefusalError("There are no cards to print. Add some first.")
    if total > MOST_PROXIES:
        message = f"A PDF holds at most {MOST_PROXIES} proxies, and this list has {total:,}."
        raise RefusalError(message, "limit")


@contextmanager
def _form(canvas: Canvas, name: str) -> Iterator[PdfSurface]:
    canvas.beginForm(name, 0, 0, _WIDTH, _HEIGHT)
    yield PdfSurface(canvas, _WIDTH / CARD.width, _HEIGHT)
    canvas.endForm()


def _forms(canvas: Canvas, cards: Sequence[tuple[Card | str, int]]) -> list[str]:
    """Draws each different card once, and gives the name of its form for each copy."""
    names: dict[object, str] = {}
    copies = []
    for card, count in cards:
        if (looks := looks_of(card)) not in names:
            names[looks] = f"card{len(names)}"
            face = face_of(card)
            with _form(canvas, names[looks]) as surface:
                Drawing(surface, face, on_paper(face), picture_of(card), _FOOTNOTE).draw()
        copies += [names[looks]] * count
    return copies


def _edges(size: tuple[float, float]) -> tuple[list[float], list[float]]:
    """Of the cards on a page: from left to right, and from top to bottom."""
    left, bottom = (size[0] - _ACROSS * _WIDTH) / 2, (size[1] - _DOWN * _HEIGHT) / 2
    xs = [left + column * _WIDTH for column in range(_ACROSS + 1)]
    return xs, [bottom + row * _HEIGHT for row in range(_DOWN, -1, -1)]


def _place(canvas: Canvas, forms: Sequence[str], lefts: list[float], bottoms: list[float]) -> None:
    for form, (y, x) in zip(forms, product(bottoms, lefts), strict=False):
        canvas.saveState()
        canvas.translate(x, y)
        canvas.doForm(form)
        canvas.restoreState()


def _page(canvas: Canvas, size: tuple[float, float], forms: Sequence[str], heading: str) -> None:
    xs, ys = _edges(size)
    _place(canvas, forms, xs[:-1], ys[1:])
    _cut_marks(canvas, xs, ys)
    _notes(canvas, xs[0], ys[-1], [_FAN_NOTE, _SCALE_NOTE, heading])
    canvas.showPage()


def _page_of_backs(canvas: Canvas, size: tuple[float, float], count: int) -> None:
    """From right to left, as the page is turned over. Cut marks would show where it drifts."""
    xs, ys = _edges(size)
    _place(canvas, ["back"] * count, xs[-2::-1], ys[1:])
    _notes(canvas, xs[0], ys[-1], ["", _DUPLEX_NOTE])
    canvas.showPage()


def _cut_marks(canvas: Canvas, xs: Sequence[float], ys: Sequence[float]) -> None:
    """A cross at each corner, which reaches into the margin as far as a printer does.

    Marks in the margin alone would not do: on Letter it is under 8 mm at the top and bottom.
    """
    side, end = (min(_TICK, margin - _UNPRINTABLE) for margin in (xs[0], ys[-1]))
    canvas.setLineWidth(0.4)
    for x, y in product(xs, ys):
        left, right = (side if x == outer else _CROSS for outer in (xs[0], xs[-1]))
        up, down = (end if y == outer else _CROSS for outer in (ys[0], ys[-1]))
        canvas.line(x - left, y, x + right, y)
        canvas.line(x, y - down, x, y + up)


def _notes(canvas: Canvas, left: float, bottom: float, notes: Sequence[str]) -> None:
    """Up the left margin, between the marks: the only margin with room on both papers."""
    canvas.saveState()
    canvas.translate(left, bottom)
    canvas.rotate(90)
    surface = PdfSurface(canvas, 1, 0)
    for row, note in enumerate(notes):
        room = Box(row * _HEIGHT, -3.8 * mm, _HEIGHT, 3.2 * mm).inset(2 * mm, 0)
        _NOTE.write(surface, note, room, SOFT_INK, 0.5)
    canvas.restoreState()
