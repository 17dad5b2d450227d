"""Where each part of a face goes. A length is in hundredths of the card's width."""

from dataclasses import dataclass

from cards.printing.art import Art, draw_scene
from cards.printing.faces import Face, Score
from cards.printing.fitted_text import Style
from cards.printing.palettes import SOFT_INK, Paint, Palette
from cards.printing.pips import Pips, cost_pips
from cards.printing.surface import Box, Surface
from cards.printing.text_box import TextBox
from cards.printing.typeface import Font

WIDTH_MM, HEIGHT_MM = 63, 88
CARD = Box(0, 0, 100, 100 * HEIGHT_MM / WIDTH_MM)
CARD_RADIUS = 6

_GAP, _RADIUS = 1.5, 2.4
_PAD_ACROSS, _PAD_DOWN = 2.6, 1.4
_HEADER, _TYPE, _CORNER, _SCORE, _FOOTNOTE = 13.5, 8, 9, 10.5, 3.4
_ART, _LEAST_ART = 48, 18

_NAME = Style(Font.BOLD, 6.8, 2.4)
_TYPE_LINE = Style(Font.BOLD, 5.2, 2.2)
_LABEL = Style(Font.PLAIN, 4.8, 2.2)
_TITLE = Style(Font.BOLD, 5.6, 2.2)
_NUMBER = Style(Font.BOLD, 8, 2.2)
_SMALL_PRINT = Style(Font.PLAIN, 2.6, 2.2)
# Each has a shape and a mark of its own, for eyes and printers that see no colour.
_SCORE_SHAPES = {"pink": ("♥", _SCORE / 2), "blue": ("◆", 0.7), "boom": ("✸", _RADIUS)}


@dataclass
class Drawing:
    surface: Surface
    face: Face
    palette: Palette
    picture: Art | None = None
    footnote: str = ""

    def draw(self) -> None:
        if self.picture and self.picture.is_face:
            self._whole(self.picture)
        else:
            self._framed()

    def _whole(self, picture: Art) -> None:
        """A footnote goes at the very edge, where a printed card has its border."""
        self.surface.box(CARD, 0, Paint(self.palette.border.fill))
        picture.draw(self.surface, CARD)
        if self.footnote:
            note = _SMALL_PRINT.fit(self.footnote, CARD.width, _FOOTNOTE)
            edge = Box(0, CARD.bottom - _FOOTNOTE, CARD.width, _FOOTNOTE)
            label = edge.inset((edge.width - note.width) / 2 - _GAP, 0)
            self.surface.box(label, 1, Paint(self.palette.panel.fill))
            note.draw(self.surface, label, SOFT_INK, 0.5)

    def _framed(self) -> None:
        self.surface.box(CARD, CARD_RADIUS, self.palette.border)
        self.surface.box(CARD.inset(2.4, 2.4), 3.8, self.palette.frame)
        x, top, width, height = CARD.inset(5, 5)
        bottom = top + height
        self._header(Box(x, top, width, _HEADER))
        top += _HEADER + _GAP
        if self.footnote:
            bottom -= _FOOTNOTE - _GAP
            note = Box(x, bottom + 0.4, width, _FOOTNOTE)
            _SMALL_PRINT.write(self.surface, self.footnote, note, SOFT_INK, 0.5)
        foot = len(self.face.scores) * (_SCORE + _GAP) + bool(self.face.corners) * (_CORNER + _GAP)
        self._middle(Box(x, top, width, bottom - foot - top))
        y = bottom - foot + _GAP
        for score in self.face.scores:
            self._score(score, Box(x, y, width, _SCORE))
            y += _SCORE + _GAP
        for side, text in self.face.corners.items():
            self._corner(text, Box(x, y, width, _CORNER), side)

    def _panel(self, box: Box, pad_down: float) -> Box:
        self.surface.box(box, _RADIUS, self.palette.panel)
        return box.inset(_PAD_ACROSS, pad_down)

    def _header(self, box: Box) -> None:
        inside = self._panel(box, 0.5)
        cost = Pips(cost_pips(self.face), inside.width * 0.45, inside.height)
        beside = inside.width - cost.width - bool(cost.width) * _GAP
        _NAME.write(self.surface, self.face.name, inside._replace(width=beside))
        top = inside.y + (inside.height - cost.height) / 2
        cost.draw(self.surface, inside.right - cost.width, top)

    def _middle(self, box: Box) -> None:
        """The art, the type line and the text. The art gives way to text that needs its room."""
        face, across = self.face, box.width - 2 * _PAD_ACROSS
        shared = box.height - _TYPE - 2 * _GAP
        most_text = shared - 2 * _PAD_DOWN
        text = TextBox(face, across, most_text - _LEAST_ART)
        if text.is_cramped:
            art, text = -_GAP, TextBox(face, across, most_text + _GAP)
        elif text.height:
            art = most_text - text.height if face.scores else min(_ART, most_text - text.height)
        else:
            art = shared + _GAP if face.scores or face.corners else _ART
        if art > 0:
            self._art(box._replace(height=art))
        type_line = box._replace(y=box.y + art + _GAP, height=_TYPE)
        _TYPE_LINE.write(self.surface, face.type_line, self._panel(type_line, 0.5))
        if art < shared:
            panel = box._replace(y=type_line.bottom + _GAP, height=shared - art)
            text.draw(self.surface, self._panel(panel, _PAD_DOWN))

    def _art(self, box: Box) -> None:
        with self.surface.within(box, _RADIUS) as window:
            if not self.picture or self.picture.is_whole:
                draw_scene(window, box, self.face.name, self.palette)
            if self.picture:
                self.picture.draw(window, box)

    def _score(self, score: Score, box: Box) -> None:
        mark, radius = _SCORE_SHAPES[score.kind]
        self.surface.box(box, radius, Paint(self.palette.scores[score.kind]))
        inside = box.inset(3.2, 0.4)
        title = _TITLE.write(self.surface, f"{mark} {score.title}", inside)
        value = _NUMBER.fit(score.value, inside.width * 0.4, inside.height)
        between = inside.width - title.width - value.width - 2 * _GAP
        label = inside._replace(x=inside.x + title.width + _GAP, width=between)
        _LABEL.write(self.surface, score.label, label)
        value.draw(self.surface, inside, across=1)

    def _corner(self, text: str, row: Box, side: int) -> None:
        block = _NAME.fit(text, row.width * 0.4, row.height - 1)
        width = block.width + 7
        box = row._replace(x=row.x + (row.width - width) * side, width=width)
        self.surface.box(box, box.height / 2, self.palette.corner)
        block.draw(self.surface, box, self.palette.on_corner, 0.5)
