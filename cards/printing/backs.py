"""The back that all of a game's cards share. It is our own design, and not the publisher's."""

from collections.abc import Callable

from cards.printing.art import draw_scene
from cards.printing.faces import Face
from cards.printing.fitted_text import Style
from cards.printing.layout import CARD, CARD_RADIUS
from cards.printing.palettes import Palette
from cards.printing.surface import Box, Surface
from cards.printing.typeface import Font
from ravebuilder.engine.interface import Game

_TONE = "tone-285"
_MARGIN = 6  # nearly 4 mm, which hides a printer's drift between the two sides of a page
_TITLE = Style(Font.BOLD, 11, 6)
_SMALL_PRINT = Style(Font.PLAIN, 3.6, 2.2)


def draw_back(surface: Surface, game: Game, palette_of: Callable[[Face], Palette]) -> None:
    palette = palette_of(Face(game.name, _TONE, _TONE))
    surface.box(CARD, CARD_RADIUS, palette.border)
    inside = CARD.inset(_MARGIN, _MARGIN)
    with surface.within(inside, 3) as window:
        draw_scene(window, inside, "RaveBuilder", palette)
    label = Box(12, 50, 76, 26)
    surface.box(label, 4, palette.corner)
    title, note = Box(16, 53, 68, 14), Box(16, 67, 68, 5)
    _TITLE.write(surface, game.name, title, palette.on_corner, 0.5)
    _SMALL_PRINT.write(surface, "Made with RaveBuilder, a fan tool", note, palette.on_corner, 0.5)
