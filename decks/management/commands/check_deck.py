import json
from argparse import ArgumentParser
from typing import Any

from decks.arguments import ListFile, ListReader, add_list_arguments
from ravebuilder import command
from ravebuilder.engine.decklist import Decklist
from ravebuilder.engine.formats import DEFAULT_FORMAT
from ravebuilder.engine.house_rules import spelled
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.verdict import Verdict


class Command(command.Command):
    help = "Gives a verdict on each decklist. Exits with 1 if any is illegal or unverified."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        add_list_arguments(parser)
        parser.add_argument(
            "--ban", action="append", default=[], metavar="NAME", help="ban a card (repeatable)"
        )

    def handle(self, files: list[str], **options: Any) -> None:
        reader = ListReader(options)
        if reader.format:  # a bad rule is refused once, for all files
            reader.format.under(Decklist(()), reader.players, reader.house_rules)
        status = 0
        for file in files:
            try:
                opened = ListFile.at(file)
                deck_format, deck = reader.format_of(opened), reader.read(opened)
            except RefusalError as error:
                self.stderr.write(str(error))
                status = command.REFUSED
                continue
            verdict = deck_format.check(deck)
            if options["json"]:
                self.stdout.write(json.dumps({"file": file, **verdict.to_json()}))
            else:
                self._print(file, verdict)
                if not reader.format and deck_format.slug != DEFAULT_FORMAT:
                    self.stdout.write(f"  Format, as the file says: {deck_format.slug}")
            status = max(status, 0 if verdict.is_legal else command.NOT_LEGAL)
        if status:
            raise SystemExit(status)

    def _print(self, file: str, verdict: Verdict) -> None:
        self.stdout.write(f"{file}: {verdict.verdict} ({counted(verdict.deck.total, 'card')})")
        for problem in verdict.problems:
            self.stdout.write(f"  - {problem.message}")
        for warning in verdict.warnings:
            self.stdout.write(f"  - Warning: {warning.message}")
        if verdict.seating:
            self.stdout.write(f"  {' '.join(verdict.seating.sentences)}")
        for name, value in verdict.deck.house_rules.items():
            self.stdout.write(f"  House rule: {name}={spelled(value)}")
