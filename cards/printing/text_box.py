"""A face's text box: the Energy that it makes, its rules and its flavour."""

from cards.printing.faces import Face
from cards.printing.fitted_text import Style
from cards.printing.palettes import SOFT_INK
from cards.printing.pips import Pips, made_pips
from cards.printing.surface import Box, Surface
from cards.printing.typeface import Font

# In hundredths of a card's width, of which 1 is 1.79 pt.
_SMALLEST, _COMFORTABLE = 2.0, 3.4
_GAP = 1.4
_RULES = Style(Font.PLAIN, 6, _SMALLEST)
_FLAVOUR = Style(Font.ITALIC, 4.9, _SMALLEST)
_ONE_LINE = 2.5


class TextBox:
    """The rules come first: flavour gets a small share, and any room that they leave."""

    def __init__(self, face: Face, across: float, down: float) -> None:
        self._makes = Pips(made_pips(face), across, down / 2)
        self._rules_at = self._makes.height + _GAP if face.makes else 0
        room = down - self._rules_at
        kept = 0.0
        if face.flavour:
            wanted = _FLAVOUR._replace(largest=_COMFORTABLE).fit(face.flavour, across, room).height
            share = min(len(face.flavour) / (len(face.flavour) + 3 * len(face.text)), 0.75)
            kept = min(wanted, max(room * share, 2 * _ONE_LINE)) + _GAP
        self._rules = _RULES.fit(face.text, across, room - kept)
        self._flavour_at = self._rules_at + (self._rules.height + _GAP if face.text else 0)
        flavour = _FLAVOUR._replace(largest=min(_FLAVOUR.largest, self._rules.size))
        self._flavour = flavour.fit(face.flavour, across, down - self._flavour_at)
        self.height = self._flavour_at + self._flavour.height
        if self.height and not face.flavour:
            self.height -= _GAP

    @property
    def is_cramped(self) -> bool:
        return self._rules.size < _COMFORTABLE or self._flavour.size < _SMALLEST

    def draw(self, surface: Surface, box: Box) -> None:
        self._makes.draw(surface, box.x, box.y)
        self._rules.draw(surface, box._replace(y=box.y + self._rules_at), down=0)
        self._flavour.draw(surface, box._replace(y=box.y + self._flavour_at), SOFT_INK, down=0)
