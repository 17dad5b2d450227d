"""Many lists under the same conditions. Nothing that a list says of itself changes them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.functional import cached_property

from cards.catalogue import Budget
from cards.models import CardSet
from decks.events.corrections import NOT_A_CARD, Corrections
from decks.events.lookups import RememberingCatalogue
from decks.events.submissions import Submission
from decks.lists.bans import banned_names
from decks.lists.details import Details, details_in
from decks.lists.reader import read_cards, read_file, read_text, with_bans
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import DEFAULT_FORMAT, find_format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.house_rules import spelled
from ravebuilder.engine.legality.verdict import ILLEGAL, LEGAL, UNVERIFIED, Problem, Verdict
from ravebuilder.engine.names import name_key
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.refusal import RefusalError

REFUSED = "refused"
STATUSES = (REFUSED, ILLEGAL, UNVERIFIED, LEGAL)  # the most urgent first


@dataclass(frozen=True)
class Conditions:
    format: str = DEFAULT_FORMAT
    sets: Sequence[str] = ()
    players: int | None = None
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    banned: Sequence[str] = ()


@dataclass(frozen=True)
class Result:
    """Without a verdict, the submission's `error` says why."""

    submission: Submission
    verdict: Verdict | None = None

    @property
    def status(self) -> str:
        return self.verdict.verdict if self.verdict else REFUSED

    @property
    def reasons(self) -> list[str]:
        if self.verdict is None:
            return [str(self.submission.error)]
        return [problem.message for problem in self.verdict.problems]

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self.verdict.warnings if self.verdict else ()


class Checker:
    def __init__(
        self,
        conditions: Conditions,
        viewer: User | None = None,
        corrections: Mapping[str, str] | None = None,
        budget: Budget | None = None,
    ) -> None:
        """Refuses conditions that cannot be used, once for all lists."""
        self.format = find_format(conditions.format)
        sets = CardSet.objects.for_lookup(conditions.sets, viewer)
        self.catalogue = RememberingCatalogue(sets, viewer, self.format.game, budget=budget)
        self.corrections = Corrections(corrections or {}, self.catalogue)
        corrected = map(self.corrections.of, banned_names(conditions.banned, self.catalogue))
        banned = [name for name in corrected if name != NOT_A_CARD]
        # A list of no cards, which carries the conditions.
        self.blank = self.format.under(
            with_bans(Decklist(()), banned, self.catalogue),
            conditions.players,
            conditions.house_rules,
        )

    @cached_property
    def deck_size(self) -> tuple[int, int | None]:
        """The fewest and the most cards that a legal list has."""
        problems = self.format.check(self.blank).problems
        size = next((each.details for each in problems if each.code == "deck_size"), {})
        return size.get("min", 1), size.get("max")

    def check_all(self, submissions: Iterable[Submission]) -> list[Result]:
        return [self.check(each) for each in submissions]

    def check(self, submission: Submission, asked: Details | None = None) -> Result:
        """Warns of other conditions, in the list's content or `asked` for along with it."""
        result = self.verdict_on(submission)
        if result.verdict is None:
            return result
        ignored = self._ignored([_said_by(submission), asked or Details()])
        return Result(submission, replace(result.verdict, warnings=(*ignored, *result.warnings)))

    def verdict_on(self, submission: Submission) -> Result:
        if submission.error:
            return Result(submission)
        try:
            read, corrected = self.corrections.apply(self._read(submission))
        except RefusalError as error:
            return Result(replace(submission, error=error))
        verdict = self.format.check(self.under_conditions(read))
        return Result(submission, replace(verdict, warnings=(*corrected, *verdict.warnings)))

    def under_conditions(self, deck: Decklist[Any]) -> Decklist[Any]:
        conditions = ("banned", "unknown_bans", "players", "house_rules")
        return replace(deck, **{name: getattr(self.blank, name) for name in conditions})

    def _read(self, submission: Submission) -> Decklist[Any]:
        if submission.cards is not None:
            return read_cards(submission.cards, self.catalogue)
        if isinstance(submission.content, bytes):
            return read_file(submission.content, self.catalogue)
        return read_text(submission.content, self.catalogue)

    def _ignored(self, claims: Collection[Details]) -> Iterator[Problem]:
        if others := dict.fromkeys(each for said in claims for each in self._differences(said)):
            message = f"The list names its own {listed(others)}. The event's were used instead."
            yield Problem("ignored_settings", message)

    def _differences(self, said: Details) -> Iterator[str]:
        if said.format not in (None, self.format.slug):
            yield "format"
        if set(said.sets or ()) - {each.pk for each in self.catalogue.sets}:
            yield "sets"
        if said.players not in (None, self.blank.players or 2):
            yield "number of players"
        if said.house_rules and _spelled(said.house_rules).items() - self._rules.items():
            yield "house rules"
        banned = banned_names(said.banned or (), self.catalogue)
        if {*map(name_key, banned)} - {*map(name_key, self.blank.banned)}:
            yield "bans"

    @cached_property
    def _rules(self) -> dict[str, str]:
        return _spelled({r.name: r.of(self.blank.house_rules) for r in self.format.house_rules})


def _spelled(rules: Mapping[str, Any]) -> dict[str, str]:
    return {name: spelled(value) for name, value in rules.items()}


def _said_by(submission: Submission) -> Details:
    try:
        return details_in(submission.content)
    except RefusalError:  # settings that would not have been used anyway
        return Details()
