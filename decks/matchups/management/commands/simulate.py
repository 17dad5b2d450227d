import json
import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.catalogue import Catalogue
from decks.lists.reader import read_text
from decks.lists.writer import as_text
from decks.management.arguments import ListFile, ListReader, add_list_arguments
from decks.matchups.management.progress import progress_bar
from decks.matchups.reports import plain_text
from decks.matchups.reports.summary import Report
from decks.models import Deck
from ravebuilder.engine.formats import DEFAULT_FORMAT
from ravebuilder.engine.legality.house_rules import Changes
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.simulation.matchup import (
    BOTS,
    DEFAULT_EXPERT_GAMES,
    DEFAULT_GAMES,
    Contender,
    IllegalDecksError,
    Matchup,
)
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.management import base


class Command(base.Command):
    help = "Plays decks against each other in this process, on one core."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "decks", nargs="+", metavar="DECK", help="a file or a starter deck's id"
        )
        parser.add_argument(
            "--games",
            type=int,
            metavar="N",
            help=f"default: {DEFAULT_GAMES}, or {DEFAULT_EXPERT_GAMES} with an expert",
        )
        parser.add_argument("--seed", type=int, metavar="S", help="default: a new one")
        parser.add_argument(
            "--bot",
            action="append",
            default=[],
            metavar="NAME",
            help=f"{listed(BOTS, 'or')}: one for all, or one for each player",
        )
        add_list_arguments(parser)

    def handle(
        self, decks: list[str], games: int | None, seed: int | None, bot: list[str], **options: Any
    ) -> None:
        starters = Deck.objects.starters().in_bulk()
        files = {name: ListFile.at(name) for name in decks if _is_file(name)}
        # A file that does not say its format can only be of the format of the decks that it meets.
        formats = [starters[name].format for name in decks if name in starters.keys() - files]
        formats += [file.details.format for file in files.values() if file.details.format]
        reader = ListReader(options, next(iter(formats), DEFAULT_FORMAT))
        contenders = [
            _from_file(files[name], reader) if name in files else _starter(name, reader, starters)
            for name in decks
        ]
        house_rules = reader.house_rules or _agreed_rules(contenders)
        try:
            matchup = Matchup.arrange(contenders, bot, games, seed, house_rules, reader.players)
        except IllegalDecksError as error:
            self.stderr.write(str(error))
            raise SystemExit(base.NOT_LEGAL) from error
        result = matchup.result(_play(matchup))
        if options["json"]:
            self.stdout.write(json.dumps(result))
        else:
            self.stdout.write("\n".join(plain_text.lines(Report(result))))


def _is_file(name: str) -> bool:
    return os.path.exists(name)  # noqa: PTH110 (Path.exists raises on a name that is too long)


def _from_file(file: ListFile, reader: ListReader) -> Contender:
    name = file.details.name or Path(file.path).stem
    return Contender(name, reader.format_of(file), reader.read(file))


def _agreed_rules(contenders: list[Contender]) -> Changes:
    """The house rules of those files that have any."""
    ruled = [each for each in contenders if each.deck.house_rules]
    for other in ruled[1:]:
        if other.deck.house_rules != ruled[0].deck.house_rules:
            names = f"{quoted(ruled[0].name)} and {quoted(other.name)}"
            raise RefusalError(f"{names} have different house rules. Choose them with --rule.")
    return ruled[0].deck.house_rules if ruled else {}


def _starter(name: str, reader: ListReader, starters: dict[str, Deck]) -> Contender:
    if name not in starters:
        choices = listed(starters, most=len(starters))
        raise RefusalError(f"{quoted(name)} is neither a file nor a starter deck: {choices}.")
    # The named sets come first, so that a designer's new version of a sample card is played.
    starter = starters[name]
    if reader.format and reader.format.slug != starter.format:
        raise RefusalError(f"{name} is a {starter.format} deck, not {reader.format.slug}.")
    catalogue = Catalogue([*reader.named_sets, *starter.sets], game=starter.rules.game)
    deck = read_text(as_text(starter.decklist(), starter.rules, catalogue), catalogue)
    return Contender(starter.name, starter.rules, starter.rules.under(deck, starter.players, {}))


def _play(matchup: Matchup) -> Tally:
    total = Tally()
    with progress_bar(matchup.games) as advance:
        for tally in matchup.play(0, matchup.games):
            total += tally
            advance(tally.games)
    return total
