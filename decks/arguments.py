"""What the commands that read decklists have in common."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.details import Details, details_in
from decks.lists.limits import MOST_BYTES
from decks.lists.reading import read_file, with_bans
from ravebuilder import command
from ravebuilder.engine.decklist import Decklist
from ravebuilder.engine.format import Format
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS, find_format
from ravebuilder.engine.house_rules import read_rule_pairs
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError


def add_list_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--format", help=f"{listed(FORMATS, 'or')} (default: the file's own, or {DEFAULT_FORMAT})"
    )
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


@dataclass(frozen=True)
class ListFile:
    path: str
    data: bytes
    details: Details

    @classmethod
    def at(cls, path: str) -> "ListFile":
        with _naming(path):
            data = command.read_file(path, MOST_BYTES)
            return cls(path, data, details_in(data))


class ListReader:
    """Reads files under the command's options and, where it has none, under each file's own."""

    def __init__(self, options: dict[str, Any], usual_format: str = DEFAULT_FORMAT) -> None:
        self._usual_format = usual_format
        self.format = find_format(options["format"]) if options["format"] else None
        self.named_sets = CardSet.objects.for_lookup(options["set"], None) if options["set"] else []
        self.players: int | None = options["players"]
        self.house_rules = read_rule_pairs(options["rule"])
        self.banned: list[str] = options.get("ban", [])
        self._catalogues: dict[tuple[str, ...], Catalogue] = {}

    def format_of(self, file: ListFile) -> Format:
        with _naming(file.path):
            return self.format or find_format(file.details.format or self._usual_format)

    def read(self, file: ListFile) -> Decklist[Any]:
        deck_format = self.format_of(file)
        said = file.details.for_format(deck_format.slug)
        with _naming(file.path):
            catalogue = self._catalogue(deck_format, said.sets or ())
            deck = read_file(file.data, catalogue)
            return deck_format.under(
                with_bans(deck, self.banned or said.banned or (), catalogue),
                said.players if self.players is None else self.players,
                self.house_rules or said.house_rules or {},
            )

    def _catalogue(self, deck_format: Format, set_ids: Sequence[str]) -> Catalogue:
        key = (deck_format.slug, *set_ids)
        if key not in self._catalogues:
            try:
                sets = self.named_sets or CardSet.objects.for_lookup(set_ids, None)
            except RefusalError as error:
                advice = "The file names it. Choose the sets with --set."
                raise RefusalError(f"{error} {advice}", error.code) from error
            self._catalogues[key] = Catalogue(sets, game=deck_format.game)
        return self._catalogues[key]


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        raise RefusalError(f"{path}: {error}", error.code) from error
