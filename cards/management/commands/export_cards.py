from argparse import ArgumentParser
from typing import Any

from cards.models import CardSet
from cards.sheets.exporter import KINDS, export_set
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.management import base


class Command(base.Command):
    help = "Writes a set to standard output, as a file that imports to the same cards."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--set", required=True, metavar="SLUG", dest="slug")
        parser.add_argument("--as", choices=KINDS, default="csv", dest="kind")

    def handle(self, slug: str, kind: str, **options: Any) -> None:
        [card_set] = CardSet.objects.for_lookup([slug], None)
        if kind == "xlsx" and self.stdout.isatty():
            raise RefusalError(f"A workbook is not text. Send it to a file: > {slug}.xlsx")
        self.stdout.buffer.write(export_set(card_set, kind))
        self.stdout.flush()
