from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.models import CardSet
from cards.sheets.exporter import KINDS, export_set
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.management import base


class Command(base.Command):
    help = "Writes a set as a file that imports to the same cards."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--set", required=True, metavar="SLUG", dest="slug")
        parser.add_argument(
            "--as", choices=KINDS, dest="kind", help="default: FILE's ending, or csv"
        )
        parser.add_argument("--output", metavar="FILE", help="default: standard output")

    def handle(self, slug: str, kind: str | None, output: str | None, **options: Any) -> None:
        [card_set] = CardSet.objects.for_lookup([slug], None)
        kind = kind or _kind_of(output or "")
        if output is not None:
            base.write_file(output, export_set(card_set, kind))
        elif kind == "xlsx" and self.stdout.isatty():
            raise RefusalError(f"A workbook is not text. Send it to a file: --output {slug}.xlsx")
        else:
            self.stdout.buffer.write(export_set(card_set, kind))
            self.stdout.flush()


def _kind_of(file: str) -> str:
    ending = Path(file).suffix.lower().removeprefix(".")
    if ending in ("", "txt"):
        return "csv"
    if ending not in KINDS:
        endings = listed([f".{each}" for each in KINDS], "or")
        raise RefusalError(f"A set cannot be written as .{ending}. Use {endings}, or give --as.")
    return ending
