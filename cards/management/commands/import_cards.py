import re
from argparse import ArgumentParser
from shlex import quote
from typing import Any

from cards.catalogue import Catalogue
from cards.models import CardSet
from cards.sheets.importer import ImportPlan, Sheet, read_pairs
from cards.sheets.renames import likely_renames
from cards.tables.files import MOST_BYTES
from ravebuilder.engine.phrases import listed, quoted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.management import base
from ravebuilder.sharing import Visibility


class Command(base.Command):
    help = "Creates or updates a public set that the site owns, from CSV, TSV, xlsx, ods or JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file")
        parser.add_argument("--set", required=True, metavar="SLUG", dest="slug")
        parser.add_argument("--default", action="store_true", help="add it to the default sets")
        parser.add_argument("--dry-run", action="store_true", help="report, and save nothing")
        parser.add_argument("--worksheet", default="", help="the only one to read, in a workbook")
        repeatable: dict[str, Any] = {"action": "append", "default": []}
        parser.add_argument(
            "--column", metavar="HEADING=COLUMN", help="say what a column holds", **repeatable
        )
        parser.add_argument(
            "--rename", metavar="OLD=NEW", help="a card has a new name in the sheet", **repeatable
        )
        parser.add_argument(
            "--retire-missing", action="store_true", help="retire cards that the sheet leaves out"
        )

    def handle(self, file: str, slug: str, default: bool, dry_run: bool, **options: Any) -> None:
        card_set = _site_set(slug)
        try:
            sheet = Sheet(base.read_file(file, MOST_BYTES), card_set, options["worksheet"])
            sheet.grid.assign(read_pairs(options["column"]))
            renames = read_pairs(options["rename"])
            report = sheet.plan(renames, retire_missing=options["retire_missing"])
        except RefusalError as error:
            raise RefusalError(f"{file}: {error}") from error
        if not dry_run:
            report.save()
            card_set.change(is_default=card_set.is_default or default)
        self._print(card_set, report)
        if card_set.is_default or default:
            self._print_clashes(card_set, report)
        if dry_run:
            self.stdout.write("This was a dry run: nothing was saved.")
        elif not card_set.is_default:
            self.stdout.write(f"Use these cards with --set {slug}, or import with --default.")

    def _print(self, card_set: CardSet, report: ImportPlan) -> None:
        self.stdout.write(
            f"{card_set.pk}: {len(report.new):,} new, {len(report.changed):,} changed, "
            f"{len(report.unchanged):,} unchanged. They are {card_set.get_game_display()} cards."
        )
        if report.changed:
            self.stdout.write(f"Changed: {listed(each.after.name for each in report.changed)}.")
        if report.missing:
            names = listed(card.name for card in report.missing)
            fate = "retired" if report.retired else "kept as they were"
            self.stdout.write(f"Not in the sheet, and {fate}: {names}.")
        for old, new in likely_renames(report.missing, report.new).items():
            self.stdout.write(f"{old} looks renamed. To say so: --rename {quote(f'{old}={new}')}")
        for note in report.notes:
            self.stdout.write(note)
        for name, unread in report.not_simulated:
            self.stdout.write(f'Not simulated, on {name}: "{unread.text}" {unread.hint}'.strip())

    def _print_clashes(self, card_set: CardSet, report: ImportPlan) -> None:
        keys = {card.key for card in report.new}
        defaults = CardSet.objects.filter(is_default=True, game=card_set.game)
        for other in defaults.exclude(pk=card_set.pk):
            names = [
                each.card.name for key, each in Catalogue([other]).by_key.items() if key in keys
            ]
            if names:
                self.stdout.write(
                    f"Also in the default set {other.pk}: {listed(names)}. Older sets are looked "
                    "in first, and the samples last."
                )


def _site_set(slug: str) -> CardSet:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}", slug):
        raise RefusalError(
            f"{quoted(slug)} is not a slug: use up to 50 letters, digits and dashes."
        )
    card_set = CardSet.objects.filter(pk=slug).first()
    if card_set is None:
        return CardSet(pk=slug, name=slug.replace("-", " ").title(), visibility=Visibility.PUBLIC)
    if card_set.is_sample or card_set.owner_id is not None or card_set.withdrawn_at:
        whose = "the bundled samples" if card_set.is_sample else "a user's set"
        raise RefusalError(f"{quoted(slug)} is {whose}. Choose another slug.")
    return card_set
