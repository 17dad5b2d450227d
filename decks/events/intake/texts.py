"""A paste or a text file, which may hold one list or many."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from decks.events.checks import REFUSED, Checker
from decks.events.intake import chats, marks
from decks.events.intake.cuts import CHAT, SPLITS, Cut, Piece, cuts
from decks.events.intake.marks import Mark, mark_of
from decks.events.intake.stamps import stamps_in
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.files.plain import SET_ASIDE
from decks.lists.likeness import mentioned
from decks.lists.limits import check_lines, check_size
from decks.lists.lines import LONGEST_LINE
from ravebuilder.engine.legality.verdict import ILLEGAL
from ravebuilder.engine.names import tidy
from ravebuilder.engine.phrases import counted, listed, quoted
from ravebuilder.engine.refusal import RefusalError

_MARKED = ("title", "rule")
_UNMARKED = ("gap", "blank", "heading")
# As shares of a legal list's cards.
_NEARLY_WHOLE = 0.75
_MORE_THAN_ONE = 1.5
_TO_BE_SURE = "To be sure, put “Player: NAME” above each list."


def read(whole: Submission, text: str, checker: Checker, split: str, *, is_paste: bool) -> Intake:
    whole = replace(whole, content=text)
    rows = text.splitlines()
    stamps = stamps_in(rows)
    rows = [stamps[n].rest if n in stamps else row for n, row in enumerate(rows)]
    known = {row: mark_of(row, checker.catalogue) for row in set(rows)}
    lines = [known[row] for row in rows]
    senders = [each.sender for each in stamps.values() if each.sender]
    if stamps:
        whole = replace(whole, content=_joined(rows))
    doubts: list[str] = []
    cut: Cut | None
    if split == CHAT or (len(stamps) > 1 and not split):
        cut = chats.cut(stamps, lines, checker.deck_size)
    else:
        cut = _asked_for(split, lines, checker) if split else _labelled(lines)
    if cut is None:
        cut, doubts = _inferred(whole, lines, checker, is_paste=is_paste)
    if cut is None or (len(cut.lists) < 2 and not (senders and cut.split == CHAT)):
        how = SPLITS["none"] if is_paste or doubts or split else ""
        only = _only(whole, rows, lines, next(iter(senders), ""), is_paste=is_paste)
        return Intake(whole.source, [_within_limits(only)], how, doubts)
    submissions = [
        _within_limits(_with_afterwords(_submission(whole, p, rows, lines), p, rows, checker))
        for p in cut.lists
    ]
    if not submissions:
        error = RefusalError("No message in this chat holds a list.")
        submissions = [Submission("", whole.source, error=error)]
    doubts += _doubts(cut, senders, rows, checker)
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
    whole: Submission, rows: list[str], lines: Sequence[Mark], sender: str, *, is_paste: bool
) -> Submission:
    """One list. It is its file's, unless it says whose it is."""
    filled = [n for n, line in enumerate(lines) if line.kind not in (marks.BLANK, marks.RULE)]
    labels = [n for n in filled if lines[n].kind == marks.PLAYER]
    if is_paste and not sender:
        labels += [n for n in filled[:1] if lines[n].kind in (marks.NAME, *marks.TITLES)]
    if not labels:
        return replace(whole, player=as_name(sender) or whole.player)
    named = _submission(whole, Piece(range(len(rows)), 0, labels[0]), rows, lines)
    return replace(named, source=whole.source, player=named.player or whole.player)


def _submission(
    whole: Submission, piece: Piece, rows: list[str], lines: Sequence[Mark]
) -> Submission:
    player = piece.sender if piece.label is None else lines[piece.label].name or piece.sender
    text = _joined(_written(piece, rows, lines))
    return Submission(as_name(player), f"{whole.source}, {_span(piece)}", text)


def _written(piece: Piece, rows: list[str], lines: Sequence[Mark]) -> Iterator[str]:
    breaks, is_in_a_zone = set(piece.breaks), False
    for number in piece.rows:
        line = lines[number]
        if number in breaks and is_in_a_zone:
            yield ""  # a Battle Deck ends with its message
        is_in_a_zone = line.kind == marks.OPENER or (is_in_a_zone and number not in breaks)
        is_label = number == piece.label and line.kind != marks.NAME
        yield f"// Player: {line.name}" if is_label else rows[number]


def _with_afterwords(
    submission: Submission, piece: Piece, rows: list[str], checker: Checker
) -> Submission:
    """`Swap Pin for Sticker` changes nothing, so it must show beside the verdict."""
    said = (tidy(rows[n])[:LONGEST_LINE] for n in piece.afterwords)
    notes = (SET_ASIDE + each for each in said if mentioned(each, checker.catalogue))
    return replace(submission, content=f"{submission.content!s}{_joined(notes)}")


def _joined(rows: Iterable[str]) -> str:
    return "".join(f"{row}\n" for row in rows)


def _within_limits(submission: Submission) -> Submission:
    try:
        check_size(len(submission.content))
        check_lines(len(submission.content.splitlines()))
    except RefusalError as error:
        return replace(submission, content="", error=error)
    return submission


def _span(piece: Piece) -> str:
    """A list sent as several messages is in several runs of lines."""
    runs = []
    for _, run in groupby(enumerate(piece.rows), lambda each: each[1] - each[0]):
        first, *others = (row + 1 for _, row in run)
        runs.append(f"{first}–{others[-1]}" if others else str(first))
    return f"{'line' if len(piece.rows) == 1 else 'lines'} {listed(runs)}"


def _quoted(piece: Piece, rows: list[str]) -> str:
    words = quoted(" / ".join(filter(None, (tidy(rows[n]) for n in piece.rows))))
    return f"{_span(piece)} ({f'{piece.sender}: ' if piece.sender else ''}{words})"


def _doubts(cut: Cut, senders: list[str], rows: list[str], checker: Checker) -> Iterator[str]:
    lists = set(cut.lists)
    if unnamed := sum(piece.label is None and not piece.sender for piece in lists):
        yield f"Nothing says who sent {counted(unnamed, 'list')}."
    entered = {piece.sender for piece in lists}
    if cut.split == CHAT and (others := [s for s in dict.fromkeys(senders) if s not in entered]):
        yield f"No list was found from {listed(others, most=len(others))}."
    if skipped := [_quoted(piece, rows) for piece in cut.pieces if piece not in lists]:
        reason = "Set aside, as no part of a list" if senders else "Left out, with no card in them"
        yield f"{reason}: {listed(skipped, most=len(skipped))}."
    if joined := [f"{p.sender} ({_span(p)})" for p in cut.lists if p.breaks]:
        yield f"Put together from several messages: {listed(joined, most=len(joined))}."
    most = checker.deck_size[1]
    if large := [p for p in cut.lists if most and p.copies >= _MORE_THAN_ONE * most]:
        yield f"There may be more than one list in {listed(map(_span, large))}."
