import json
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from decks.events import limits, summaries
from decks.events.checks import REFUSED, Checker, Result
from decks.events.corrections import read_correction_pairs, refuse_idle
from decks.events.intake.cuts import SPLITS
from decks.events.intake.files import Advice, Parcel, describe, take_in
from decks.events.submissions import Submission
from decks.lists.details import Details, details_in
from decks.management.arguments import ListReader, add_list_arguments
from ravebuilder.engine.formats import DEFAULT_FORMAT
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.legality.verdict import LEGAL, Verdict
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.management import base


class Command(base.Command):
    help = "Gives a verdict on each decklist. Exits with 1 if any is illegal or unverified."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="one list, several, a zip or a form's sheet"
        )
        add_list_arguments(parser)
        for flag, value, words in (
            ("--ban", "NAME", "ban a card, or several with commas"),
            ("--fix", "OLD=NEW", "correct a name in every list; NEW may be 'not a card'"),
        ):
            words += " (repeatable)"
            parser.add_argument(flag, action="append", default=[], metavar=value, help=words)
        parser.add_argument("--csv", metavar="FILE", help="also write the results to this file")
        parser.add_argument("--messages", action="store_true", help="add a message for each player")
        parser.add_argument("--split", choices=SPLITS, default="", help="where each list starts")
        for flag, holds in (("--player-column", "players' names"), ("--list-column", "lists")):
            parser.add_argument(flag, default="", metavar="HEADING", help=f"a form's {holds}")
        whose = parser.add_mutually_exclusive_group()
        whose.add_argument(
            "--event",
            action="store_true",
            help="ignore a file's own format, sets, rules and bans, as with several lists",
        )
        whose.add_argument(
            "--own-settings",
            action="store_true",
            help="use each file's own where no option is given, as with one list",
        )

    def handle(self, files: list[str], **options: Any) -> None:
        self.options, self.reader = options, ListReader(options)
        self.fixes = read_correction_pairs(options["fix"])
        self.checkers: dict[str, Checker] = {}
        is_event = len(files) > 1 or any(options[each] for each in ("event", "ban", "fix", "csv"))
        self.uses_own = options["own_settings"] or not is_event
        if self.reader.format or not self.uses_own:  # a bad rule is refused once, for all files
            self._checker(Details())
        found = [(file, each) for file in files for each in self._lists_in(file)]
        self.uses_own &= options["own_settings"] or len(found) == 1
        results = [self._check(submission) for _, submission in found]
        refuse_idle([each.corrections for each in self.checkers.values()])
        for (file, _), result in zip(found, results, strict=True):
            self._report(file, result)
        if len(results) > 1 and not options["json"]:
            totals = summaries.totals(results).items()
            self.stderr.write(", ".join(f"{n} {status}" for status, n in totals if n) + ".", str)
        if options["csv"]:
            _save(options["csv"], summaries.as_csv(results), files)
        statuses = {each.status for each in results} - {LEGAL}
        if statuses:
            raise SystemExit(base.REFUSED if REFUSED in statuses else base.NOT_LEGAL)

    def _checker(self, said: Details) -> Checker:
        conditions = self.reader.conditions(said)
        if (key := repr(conditions)) not in self.checkers:
            self.checkers[key] = Checker(conditions, corrections=self.fixes)
        return self.checkers[key]

    def _lists_in(self, file: str) -> list[Submission]:
        advice = Advice(**{name: self.options[name] for name in vars(Advice())})
        try:
            data, said = base.read_file(file, limits.MOST_BYTES), Details()
            with suppress(RefusalError):  # it may be many lists, and else is refused later
                said = details_in(data) if self.uses_own else said
            taken = take_in([Parcel(file, data)], self._checker(said), advice)
        except RefusalError as error:
            return [Submission(Parcel(file, b"").owner, Parcel(file, b"").source, error=error)]
        for _, intake in taken:
            if intake.how:
                words = " ".join([f"{intake.source}: {describe(intake)}", *intake.doubts])
                self.stderr.write(words, str)
        return [each for _, intake in taken for each in intake.submissions]

    def _check(self, submission: Submission) -> Result:
        if submission.error:
            return Result(submission)
        if not self.uses_own:
            return self._checker(Details()).check(submission)
        try:
            checker = self._checker(details_in(submission.content))
        except RefusalError as error:
            return Result(Submission(submission.player, submission.source, error=error))
        return checker.verdict_on(submission)

    def _report(self, file: str, result: Result) -> None:
        submission, verdict = result.submission, result.verdict
        is_whole = submission.source == Parcel(file, b"").source
        label = file if is_whole else f"{submission.player or 'Unnamed'} ({submission.source})"
        message = summaries.message_for(result)
        if verdict is None:
            self.stderr.write(f"{label}: {submission.error}")
        elif self.options["json"]:
            more = {} if is_whole else {"name": submission.player, "source": submission.source}
            more |= {"message": message} if self.options["messages"] else {}
            self.stdout.write(json.dumps({"file": file, **more, **verdict.to_json()}))
        elif self.options["messages"]:
            self.stdout.write(f"{message}\n\n")
        else:
            self._print(label, verdict)
            said = details_in(submission.content).format if self.uses_own else None
            if not self.reader.format and said not in (None, DEFAULT_FORMAT):
                self.stdout.write(f"  Format, as the file says: {said}")

    def _print(self, label: str, verdict: Verdict) -> None:
        self.stdout.write(f"{label}: {verdict.verdict} ({counted(verdict.deck.total, 'card')})")
        for problem in verdict.problems:
            self.stdout.write(f"  - {problem.message}")
        for warning in verdict.warnings:
            self.stdout.write(f"  - Warning: {warning.message}")
        if verdict.seating:
            self.stdout.write(f"  {' '.join(verdict.seating.sentences)}")
        for name, value in verdict.deck.house_rules.items():
            self.stdout.write(f"  House rule: {name}={spelled(value)}")


def _save(path: str, data: bytes, inputs: list[str]) -> None:
    if Path(path).resolve() in {Path(each).resolve() for each in inputs}:
        raise RefusalError(f"{path} is one of the files being checked. Choose another for --csv.")
    base.write_file(path, data)
