import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ravebuilder.backups.restore import restore
from ravebuilder.engine.phrases import counted
from ravebuilder.management import base


class Command(base.Command):
    help = "Gives back everything in a backup, from this release or an earlier one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace all the data that is here"
        )

    def handle(self, file: Path, overwrite: bool, **options: Any) -> None:
        manifest = restore(file, overwrite=overwrite)
        rows = sum(table.rows for table in manifest.tables)
        self.stdout.write(f"Restored {counted(rows, 'row')}, as of {manifest.created_at}.")
        if os.environ.get("SECRET_KEY", "") not in ("", manifest.secret_key):
            self.stderr.write(
                "SECRET_KEY is not the backup's key, so everyone would be signed out and guests "
                "would lose their decks. Unset it, or set it to `secret_key` in the data folder."
            )
