"""A paste or a text file, which may hold one list or many."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from decks.events.checks import REFUSED, Checker
from decks.events.intake import marks
from decks.events.intake.cuts import SPLITS, Cut, Piece, cuts
from decks.events.intake.marks import Mark, mark_of
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.limits import check_lines, check_size
from ravebuilder.engine.legality.verdict import ILLEGAL
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError

_MARKED = ("title", "rule")
_UNMARKED = ("gap", "blank", "heading")
# As shares of a legal list's cards.
_NEARLY_WHOLE = 0.75
_MORE_THAN_ONE = 1.5
_TO_BE_SURE = "To be sure, put “Player: NAME” above each list."


def read(whole: Submission, text: str, checker: Checker, split: str, *, is_paste: bool) -> Intake:
    rows = text.splitlines()
    known = {row: mark_of(row, checker.catalogue) for row in set(rows)}
    lines = [known[row] for row in rows]
    whole = replace(whole, content=text)
    doubts: list[str] = []
    cut = _asked_for(split, lines, checker) if split else _labelled(lines)
    if cut is None:
        cut, doubts = _inferred(whole, lines, checker, is_paste=is_paste)
    if cut is None or len(cut.lists) < 2:
        how = SPLITS["none"] if is_paste or doubts or split else ""
        only = _only(whole, rows, lines, is_paste=is_paste)
        return Intake(whole.source, [_within_limits(only)], how, doubts)
    submissions = [_within_limits(_submission(whole, p, rows, lines)) for p in cut.lists]
    doubts += _doubts(cut, rows, checker)
    return Intake(whole.source, submissions, SPLITS[cut.split], doubts)


def _labelled(lines: Sequence[Mark]) -> Cut | None:
    for split in marks.LABELS:
        if sum(line.kind == split for line in lines) > 1:
            cut = next(cuts(split, lines))
            if len(cut.lists) > 1:
                return cut
    return None


def _asked_for(split: str, lines: Sequence[Mark], checker: Checker) -> Cut:
    return max(cuts(split, lines), key=lambda cut: _merit(cut, checker))


def _merit(cut: Cut, checker: Checker) -> tuple[int, int]:
    """How many of its pieces are about a whole list, and then how few are not."""
    whole = sum(piece.copies >= _NEARLY_WHOLE * checker.deck_size[0] for piece in cut.lists)
    return whole, whole - len(cut.lists)


def _inferred(
    whole: Submission, lines: Sequence[Mark], checker: Checker, *, is_paste: bool
) -> tuple[Cut | None, list[str]]:
    """A cut is taken only if it gives whole lists, and the text cannot be one list.

    A file is more likely one player's than a paste is, so it needs plainer signs.
    """
    least, most = checker.deck_size
    copies = sum(line.copies for line in lines)
    is_too_many = copies >= _MORE_THAN_ONE * (most or least)
    if not (is_too_many or (is_paste and copies >= _MORE_THAN_ONE * least)):
        return None, []
    options = [cut for split in (*_MARKED, *_UNMARKED) for cut in cuts(split, lines)]
    fitting = [
        c for c in options if (n := _merit(c, checker)[0]) >= 2 and 3 * n >= 2 * len(c.lists)
    ]
    best = max(fitting, key=lambda cut: _merit(cut, checker), default=None)
    may_be_one = checker.check(whole).status not in (ILLEGAL, REFUSED)
    if best is None:
        doubt = f"With {copies:,} cards it may be several lists, but nothing shows where each ends."
        return None, [] if may_be_one or not is_too_many else [f"{doubt} {_TO_BE_SURE}"]
    if may_be_one or not (is_paste or best.split in _MARKED):
        doubt = f"It could also be {len(best.lists)} lists, {SPLITS[best.split]}. {_TO_BE_SURE}"
        return None, [doubt] if is_paste or not may_be_one else []
    return best, [f"The split was worked out from the layout, so check it. {_TO_BE_SURE}"]


def _only(
    whole: Submission, rows: list[str], lines: Sequence[Mark], *, is_paste: bool
) -> Submission:
    """One list. It is its file's, unless it says whose it is."""
    filled = [n for n, line in enumerate(lines) if line.kind not in (marks.BLANK, marks.RULE)]
    labels = [n for n in filled if lines[n].kind in (marks.PLAYER, marks.CHAT)]
    if is_paste:
        labels += [n for n in filled[:1] if lines[n].kind in (marks.NAME, *marks.TITLES)]
    if not labels:
        return whole
    named = _submission(whole, Piece(range(len(rows)), 0, labels[0]), rows, lines)
    return replace(named, source=whole.source, player=named.player or whole.player)


def _submission(
    whole: Submission, piece: Piece, rows: list[str], lines: Sequence[Mark]
) -> Submission:
    def written(number: int) -> str:
        if number != piece.label or lines[number].kind == marks.NAME:
            return rows[number]
        return lines[number].rest or f"// Player: {lines[number].name}"

    player = "" if piece.label is None else as_name(lines[piece.label].name)
    text = "".join(f"{written(number)}\n" for number in piece.rows)
    return Submission(player, f"{whole.source}, {_span(piece)}", text)


def _within_limits(submission: Submission) -> Submission:
    try:
        check_size(len(submission.content))
        check_lines(len(submission.content.splitlines()))
    except RefusalError as error:
        return replace(submission, content="", error=error)
    return submission


def _span(piece: Piece) -> str:
    first, last = piece.rows[0] + 1, piece.rows[-1] + 1
    return f"line {first}" if first == last else f"lines {first}–{last}"


def _doubts(cut: Cut, rows: list[str], checker: Checker) -> Iterator[str]:
    lists = set(cut.lists)
    if unnamed := sum(piece.label is None for piece in lists):
        yield f"Nothing says who sent {counted(unnamed, 'list')}."
    if skipped := [piece for piece in cut.pieces if piece not in lists]:
        places = listed(f"{_span(p)} ({quoted(rows[p.rows[0]].strip(), 40)})" for p in skipped)
        yield f"Left out, with no card in them: {places}."
    most = checker.deck_size[1]
    if large := [p for p in cut.lists if most and p.copies >= _MORE_THAN_ONE * most]:
        yield f"There may be more than one list in {listed(map(_span, large))}."
