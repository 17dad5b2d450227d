from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ravebuilder.backups.saving import back_up
from ravebuilder.engine.phrases import counted
from ravebuilder.management import base


class Command(base.Command):
    help = "Writes all stored data and the secret key to one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an older backup to replace")

    def handle(self, file: Path, **options: Any) -> None:
        rows = sum(table.rows for table in back_up(file).tables)
        self.stdout.write(f"Saved {counted(rows, 'row')} to {file}. It holds secrets.")
