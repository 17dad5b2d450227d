from typing import Any

from cards.samples import load_sample_sets
from cards.search.index import index_outdated_sets
from decks.starters import load_starter_decks
from ravebuilder.management import base


class Command(base.Command):
    help = "Loads the sample sets and starter decks. Every command does this first, if need be."

    def handle(self, **options: Any) -> None:
        index_outdated_sets()
        load_sample_sets()
        load_starter_decks()
