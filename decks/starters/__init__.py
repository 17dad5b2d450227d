"""The starter decks: the site's own, built from the sample sets."""

from dataclasses import dataclass
from pathlib import Path

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.reading import read_file
from decks.models import Deck
from ravebuilder.sharing import Visibility


@dataclass(frozen=True)
class Starter:
    id: str
    name: str
    aim: str  # the win that it is built for
    description: str
    format: str = "rave-realm"
    set_id: str = "neon-meadow"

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
)


def load_starter_decks() -> None:
    """Save each starter deck that is new or differs from its bundled list."""
    stored = Deck.objects.starters().with_lists().in_bulk()
    sets = CardSet.objects.filter(is_sample=True).in_bulk()
    for starter in STARTERS:
        catalogue = Catalogue([sets[starter.set_id]])
        decklist = read_file(starter.path.read_bytes(), catalogue)
        deck = stored.get(starter.id)
        details = (starter.name, starter.description)
        if deck is None:
            deck = Deck(pk=starter.id, format=starter.format, visibility=Visibility.PUBLIC)
        elif deck.decklist() == decklist and (deck.name, deck.description) == details:
            continue
        else:
            deck.revision += 1
        deck.name, deck.description = details
        deck.store(decklist, catalogue.sets)
