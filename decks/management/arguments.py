"""What the commands that read decklists have in common."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from cards.models import CardSet
from decks.events.checks import Checker, Conditions
from decks.lists.details import Details, details_in
from decks.lists.limits import MOST_BYTES
from decks.lists.reader import read_file
from ravebuilder.engine.formats import DEFAULT_FORMAT, FORMATS, find_format
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.house_rules import read_rule_pairs
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.management import base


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
            data = base.read_file(path, MOST_BYTES)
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

    def format_of(self, file: ListFile) -> Format:
        with _naming(file.path):
            return self.format or find_format(file.details.format or self._usual_format)

    def conditions(self, said: Details) -> Conditions:
        slug = self.format.slug if self.format else said.format or self._usual_format
        said = said.for_format(slug)
        return Conditions(
            slug,
            [each.pk for each in self.named_sets] or _present(said.sets or ()),
            said.players if self.players is None else self.players,
            self.house_rules or said.house_rules or {},
            self.banned or said.banned or (),
        )

    def read(self, file: ListFile) -> Decklist[Any]:
        with _naming(file.path):
            checker = Checker(self.conditions(file.details))
            return checker.under_conditions(read_file(file.data, checker.catalogue))


def _present(set_ids: Sequence[str]) -> Sequence[str]:
    try:
        if set_ids:
            CardSet.objects.for_lookup(set_ids, None)
    except RefusalError as error:
        advice = "The file names it. Choose the sets with --set."
        raise RefusalError(f"{error} {advice}", error.code) from error
    return set_ids


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        raise RefusalError(f"{path}: {error}", error.code) from error
