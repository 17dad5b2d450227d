"""What a card's face shows, whatever it is drawn on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cards.models import Card
from cards.printing.artwork import tone
from ravebuilder.engine.formats import BOOM_RAVERS, RAVE_REALM
from ravebuilder.engine.realm.cards import CardType

NO_TONE = "tone-none"
# Neither pink nor blue, which mean the two stats.
_CATEGORY_COLOURS = {"DJ": "Purple", "MC": "Orange", "Performer": "Teal", "Raver": "Lime"}


class Score(NamedTuple):
    kind: Literal["pink", "blue", "boom"]
    title: str
    label: str
    value: str


@dataclass(frozen=True)
class Face:
    name: str
    tone: str = NO_TONE
    art_tone: str = NO_TONE
    is_gilded: bool = False
    energy: str = ""  # the number or X in its cost, before the icons
    icons: tuple[str, ...] = ()
    type_line: str = ""
    makes: tuple[str, ...] = ()  # a choice of colours
    text: str = ""
    flavour: str = ""
    crew: str = ""
    vibe_and_stamina: str = ""
    scores: tuple[Score, ...] = ()

    @property
    def corners(self) -> dict[int, str]:
        """What it has at its foot, by the side: 0 is the left."""
        texts = self.crew and f"Crew {self.crew}", self.vibe_and_stamina
        return {side: text for side, text in enumerate(texts) if text}

    @property
    def facts(self) -> list[str]:
        """Its types and numbers, in words."""
        cost = " ".join(filter(None, (self.energy, *self.icons)))
        facts = (
            self.type_line,
            cost and f"Cost {cost}",
            ", ".join(reversed(self.corners.values())),
            f"Makes {' or '.join(self.makes)}" if self.makes else "",
            ", ".join(f"{score.title} {score.value}" for score in self.scores),
        )
        return [*filter(None, facts)]

    @property
    def lines(self) -> list[str]:
        """All but its name and flavour, for where only words can be shown."""
        return [*self.facts, *filter(None, self.text.splitlines())]


def _colours(card: Card) -> list[str]:
    by_category = [_CATEGORY_COLOURS[card.category]] if card.category else []
    return [*card.icons, *card.colours, *by_category]


def card_tone(card: Card) -> str:
    colours = _colours(card)
    return tone(colours[0]) if colours else NO_TONE


def art_tone(card: Card) -> str:
    colours = _colours(card)
    return tone(colours[-1] if colours else card.name)


def face_of(card: Card | str) -> Face:
    """A name alone is a card that no set has. Its text box is left to write in."""
    if isinstance(card, str):
        return Face(card, type_line="Not in the catalogue")
    face = Face(card.name, card_tone(card), art_tone(card), text=card.text, flavour=card.flavour)
    return _ANATOMIES[card.card_set.game](card, face)


def _given(number: int | None, otherwise: str = "?") -> str:
    return otherwise if number is None else str(number)


def _rave_realm(card: Card, face: Face) -> Face:
    """Every stored number shows, and a missing one that a game needs is a question mark."""
    is_venue = card.type == CardType.VENUE
    is_free = card.cost == 0 and not card.icons and not is_venue
    printed = card.printed
    stats = "/".join(_given(n, "?" if printed.is_being else "–") for n in (card.vibe, card.stamina))
    return replace(
        face,
        is_gilded=card.type == CardType.HEADLINER,
        energy=card.energy or ("0" if is_free else "?" if "Cost" in printed.blanks else ""),
        icons=tuple(card.icons),
        type_line=" · ".join(filter(None, (card.type, card.subtypes))),
        makes=tuple(card.colours) if is_venue else (),
        crew=_given(card.crew, "?" if printed.is_being else ""),
        vibe_and_stamina="" if stats == "–/–" else stats,
    )


def _boom_ravers(card: Card, face: Face) -> Face:
    printed = card.printed
    scores = (
        Score("pink", "Pink", card.pink_label or "Style", _given(card.pink)),
        Score("blue", "Blue", card.blue_label or "Skill", _given(card.blue)),
        Score("boom", "Boom Score", "", _given(card.boom_score, "–")),
    )
    battles = printed.has_stats or not printed.is_special
    return replace(
        face,
        is_gilded=printed.booms,
        type_line=" · ".join(printed.types) or "No Category",
        scores=tuple(each for each in scores if battles or each.value.isdecimal()),
    )


_ANATOMIES: dict[str, Callable[[Card, Face], Face]] = {
    RAVE_REALM.slug: _rave_realm,
    BOOM_RAVERS.slug: _boom_ravers,
}
