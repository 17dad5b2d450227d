"""What the commands that read decklists have in common."""

from argparse import ArgumentParser
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists import reading
from ravebuilder.command import read_file
from ravebuilder.engine.decklist import Decklist
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS, find_format
from ravebuilder.engine.house_rules import read_rule_pairs
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError


def add_list_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--format", help=f"{listed(FORMATS, 'or')} (default: {DEFAULT_FORMAT})")
    parser.add_argument("--players", type=int, metavar="N", help="at a table (default: 2)")
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change a house rule (repeatable)",
    )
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
        self.format = find_format(options["format"] or DEFAULT_FORMAT)
        sets = CardSet.objects.for_lookup(options["set"], None)
        self.catalogue = Catalogue(sets, game=self.format.game)
        self.named_sets = sets if options["set"] else []
        self.players: int | None = options["players"]
        self.house_rules = read_rule_pairs(options["rule"])

    def read(self, path: str) -> Decklist[Any]:
        try:
            return reading.read_file(read_file(path, reading.MOST_BYTES), self.catalogue)
        except RefusalError as error:
            raise RefusalError(f"{path}: {error}", error.code) from error
