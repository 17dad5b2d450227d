"""What the commands that read decklists have in common."""

from argparse import ArgumentParser
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists import reading
from ravebuilder.command import read_file
from ravebuilder.engine.decklist import Decklist
from ravebuilder.engine.formats import DEFAULT_FORMAT, Format, find_format
from ravebuilder.engine.refusal import RefusalError


def add_list_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--format", default=DEFAULT_FORMAT, help=f"default: {DEFAULT_FORMAT}")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="SLUG",
        help="look names up in this set, not the default sets (repeatable)",
    )
    parser.add_argument("--json", action="store_true", help="print only JSON")


class ListReader:
    def __init__(self, options: dict[str, Any]) -> None:
        self.format: Format = find_format(options["format"])
        self.catalogue = Catalogue(
            CardSet.objects.for_lookup(self.format.game, options["set"], None)
        )
        self.named_sets = self.catalogue.sets if options["set"] else []

    def read(self, path: str) -> Decklist[Any]:
        try:
            return reading.read_file(read_file(path, reading.MOST_BYTES), self.catalogue)
        except RefusalError as error:
            raise RefusalError(f"{path}: {error}", error.code) from error
