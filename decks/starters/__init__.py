"""The starter decks: the site's own, built from the sample sets."""

from dataclasses import dataclass
from pathlib import Path

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.reader import read_text
from decks.models import Deck
from ravebuilder.engine.formats import FORMATS
from ravebuilder.sharing import Visibility


@dataclass(frozen=True)
class Starter:
    id: str
    name: str
    aim: str  # the win that a Rave Realm deck is built for
    description: str
    format: str = "rave-realm"
    players: int | None = None

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.id}.txt")


STARTERS = (
    Starter(
        "forest-family", "Forest Family", "crew", "Gathers Spirits until the Crew is complete."
    ),
    Starter("bead-bazaar", "Bead Bazaar", "kandi", "Threads ten Kandi behind a wall of hugs."),
    Starter("mosh-pit", "Mosh Pit", "stamina", "Stomps in early and empties the venue."),
    Starter("all-hands", "All Hands", "crew", "Holds the barrier while the Crew clocks in."),
    Starter("midnight-traders", "Midnight Traders", "kandi", "Turns every trick into a Kandi."),
    Starter("smoke-and-lasers", "Smoke and Lasers", "stamina", "Evades, and wears Stamina down."),
    Starter("house-party", "House Party", "", "Thirty-two cards for three.", "battle-table", 3),
    Starter("all-nighter", "All-Nighter", "", "Ninety-four cards for eight.", "battle-table", 8),
    Starter("deck-wreckers", "Deck Wreckers", "", "Four DJs: any can Boom Score.", "battle-hand"),
    Starter("short-fuses", "Short Fuses", "", "Boom Cards, and few manners.", "battle-hand"),
    Starter("bag-of-tricks", "Bag of Tricks", "", "Strong stats and Specials.", "battle-hand"),
    Starter("car-share", "Car Share", "", "Ten cards each for four.", "top-raver-table", 4),
    Starter("all-style", "All Style", "", "Mostly high in Pink.", "top-raver-hand"),
    Starter("all-skill", "All Skill", "", "Mostly high in Blue.", "top-raver-hand"),
    Starter("all-rounders", "All-Rounders", "", "Seldom great, seldom weak.", "top-raver-hand"),
)


def load_starter_decks() -> None:
    """Save each starter deck that is new or differs from its bundled list."""
    stored = Deck.objects.starters().with_lists().in_bulk()
    sets = list(CardSet.objects.filter(is_sample=True).order_by("pk"))
    for starter in STARTERS:
        deck_format = FORMATS[starter.format]
        catalogue = Catalogue([each for each in sets if each.game == deck_format.game.slug])
        decklist = read_text(starter.path.read_text(encoding="utf-8"), catalogue)
        decklist = deck_format.under(decklist, starter.players, {})
        deck = stored.get(starter.id)
        details = (starter.name, starter.description)
        if deck is None:
            deck = Deck(pk=starter.id, format=starter.format, visibility=Visibility.PUBLIC)
        elif deck.decklist() == decklist and (deck.name, deck.description) == details:
            continue
        else:
            deck.revision += 1
        deck.name, deck.description = details
        deck.store(decklist, catalogue)
