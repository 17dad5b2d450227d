import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.matchups.management.progress import progress_bar
from decks.matchups.set_cards import arranger_for
from ravebuilder.engine.legality.house_rules import read_rule_pairs
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.simulation.matchup import BOTS, DEFAULT_BOT
from ravebuilder.engine.studies.balance import GAMES_A_CARD
from ravebuilder.engine.studies.kinds import Arranger
from ravebuilder.engine.studies.measures import in_signed_points, margin
from ravebuilder.engine.studies.running import run_here
from ravebuilder.management import base


class Command(base.Command):
    help = "Measures each card of a set in random decks, in this process, on one core."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--set", required=True, metavar="SLUG", help="the set to balance")
        parser.add_argument(
            "--games", type=int, metavar="N", help=f"default: {GAMES_A_CARD} a card"
        )
        parser.add_argument("--seed", type=int, metavar="S", help="default: a new one")
        parser.add_argument("--bot", default=DEFAULT_BOT, metavar="NAME", help=listed(BOTS, "or"))
        parser.add_argument("--format", help="default: rave-realm or battle-hand")
        parser.add_argument(
            "--rule", action="append", default=[], metavar="NAME=VALUE", help="change a house rule"
        )
        parser.add_argument("--json", action="store_true", help="print only JSON")

    def handle(self, games: int | None, seed: int | None, bot: str, **options: Any) -> None:
        catalogue = Catalogue(CardSet.objects.for_lookup([options["set"]], None))
        conditions = Arranger(games, seed, [bot], read_rule_pairs(options["rule"]))
        design = arranger_for(catalogue, conditions, options["format"]).balance()
        with progress_bar(design.planned) as advance:
            result = run_here(design, advance)
        self.stdout.write(json.dumps(result) if options["json"] else "\n".join(_lines(result)))


def _lines(result: dict[str, Any]) -> Iterator[str]:
    yield from result["findings"]
    yield f"\n{'Effect':>12}  Played  {'Flag':6}  Card"
    for card in result["cards"]:
        effect = f"{in_signed_points(card['effect'])} ± {margin(card, 'effect')}"
        yield f"{effect:>12}  {card['played_rate']:6.0%}  {card['flag'] or '':6}  {card['name']}"
    if result["untested"]:
        yield "\nNot tested:"
        yield from (f"{each['name']}: {each['reason']}" for each in result["untested"])
    yield f"\n{result['games']:,} games, seed {result['seed']}."
