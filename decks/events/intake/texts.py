"""A paste or a text file, which may hold one list or many."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cards.catalogue import Catalogue
from decks.events.checks import REFUSED, Checker
from decks.events.intake import chats, marks
from decks.events.intake.cuts import CHAT, SPLITS, Cut, Piece, cut_at, cuts
from decks.events.intake.marks import Mark, mark_of
from decks.events.intake.stamps import Stamp, stamps_in, untimed_stamps_in
from decks.events.submissions import Intake, Submission, as_name
from decks.lists.changes import is_a_change
from decks.lists.files.plain import SET_ASIDE, UNREADABLE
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
_GUESSED = f"The split was worked out from the layout, so check it. {_TO_BE_SURE}"


def read(whole: Submission, text: str, checker: Checker, split: str, *, is_paste: bool) -> Intake:
    whole = replace(whole, content=text)
    rows = text.splitlines()
    stamps, doubts = stamps_in(rows), []
    if not stamps and split in ("", CHAT) and (stamps := _untimed_chat(rows, checker, split)):
        doubts = [] if split else [_GUESSED]
    rows, lines = _without_stamps(rows, stamps, checker)
    senders = [each.sender for each in stamps.values() if each.sender]
    if stamps:
        whole = replace(whole, content=_joined(rows))
    cut: Cut | None
    if split == CHAT or (len(stamps) > 1 and not split):
        cut = chats.cut(stamps, lines, checker.deck_size)
    else:
        cut = _asked_for(split, lines, checker) if split else _labelled(lines)
    if cut is None:
        cut, doubts = _inferred(whole, lines, checker, is_paste=is_paste)
    if cut is None and (names := _names_within_one_list(whole, lines, checker)):
        content = _joined(UNREADABLE * (n in names) + row for n, row in enumerate(rows))
        only = _within_limits(replace(whole, content=content))
        return Intake(whole.source, [only], SPLITS["none"], [_could_be(len(names), "title")])
    if cut is None or (len(cut.lists) < 2 and not (senders and cut.split == CHAT)):
        how = SPLITS["none"] if is_paste or doubts or split else ""
        only = _only(whole, rows, lines, next(iter(senders), ""), is_paste=is_paste)
        return Intake(whole.source, [_within_limits(only)], how, doubts)
    submissions = [_submission(whole, piece, rows, lines, checker) for piece in cut.lists]
    if not submissions:
        error = RefusalError("No message in this chat holds a list.")
        submissions = [Submission("", whole.source, error=error)]
    doubts += _doubts(cut, senders, rows, checker)
    return Intake(whole.source, submissions, SPLITS[cut.split], doubts)


def _without_stamps(
    rows: list[str], stamps: dict[int, Stamp], checker: Checker
) -> tuple[list[str], list[Mark]]:
    rows = [stamps[n].rest if n in stamps else row for n, row in enumerate(rows)]
    known = {row: mark_of(row, checker.catalogue) for row in set(rows)}
    return rows, [known[row] for row in rows]


def _untimed_chat(rows: list[str], checker: Checker, split: str) -> dict[int, Stamp]:
    """Words before a colon are senders if whole lists follow them."""
    stamps = untimed_stamps_in(rows)
    if len({each.sender for each in stamps.values()}) < 2:
        return {}
    _, lines = _without_stamps(rows, stamps, checker)
    is_chat = any(lines[n].kind != marks.BLANK for n in stamps) and not _labelled(lines)
    fits = is_chat and _fits(cut_at(CHAT, lines, [*stamps], ()), checker)
    return stamps if split or fits else {}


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


def _fits(cut: Cut, checker: Checker) -> bool:
    whole, _ = _merit(cut, checker)
    return whole >= 2 and 3 * whole >= 2 * len(cut.lists)


def _may_be_one(whole: Submission, checker: Checker) -> bool:
    return checker.check(whole).status not in (ILLEGAL, REFUSED)


def _names_within_one_list(whole: Submission, lines: Sequence[Mark], checker: Checker) -> set[int]:
    """Small hands under players' names could pass as one. Unreadable names leave it unverified."""
    least, most = checker.deck_size
    if least == most or any(line.kind == marks.OPENER for line in lines):
        return set()  # two such lists together are never legal
    cut = _asked_for("title", lines, checker)
    names = {piece.label for piece in cut.lists if piece.label is not None}
    is_doubtful = len(names) > 1 and _merit(cut, checker)[0] and _may_be_one(whole, checker)
    return names if is_doubtful else set()


def _inferred(
    whole: Submission, lines: Sequence[Mark], checker: Checker, *, is_paste: bool
) -> tuple[Cut | None, list[str]]:
    """A cut is taken only if it gives whole lists, and the text cannot be one list.

    A file is more likely one player's than a paste is, so it needs plainer signs.
    """
    least, most = checker.deck_size
    copies = sum(line.copies for line in lines)
    if copies < _MORE_THAN_ONE * least:
        return None, []
    options = (cut for split in (*_MARKED, *_UNMARKED) for cut in cuts(split, lines))
    fitting = (cut for cut in options if _fits(cut, checker))
    best = max(fitting, key=lambda cut: _merit(cut, checker), default=None)
    may_be_one = _may_be_one(whole, checker)
    if best is None:
        is_too_many = copies >= (_MORE_THAN_ONE * most if most else 2 * least)
        doubt = f"With {copies:,} cards it may be several lists, but nothing shows where each ends."
        return None, [f"{doubt} {_TO_BE_SURE}"] if is_too_many and not may_be_one else []
    if may_be_one or not (is_paste or best.split in _MARKED):
        return None, [_could_be(len(best.lists), best.split)] if is_paste or not may_be_one else []
    return best, [_GUESSED]


def _could_be(lists: int, split: str) -> str:
    return f"It could also be {lists} lists, {SPLITS[split]}. {_TO_BE_SURE}"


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
    text = _joined(_written(Piece(range(len(rows)), 0, labels[0]), rows, lines))
    return replace(whole, content=text, player=as_name(lines[labels[0]].name) or whole.player)


def _submission(
    whole: Submission, piece: Piece, rows: list[str], lines: Sequence[Mark], checker: Checker
) -> Submission:
    player = piece.sender if piece.label is None else lines[piece.label].name or piece.sender
    text = _joined([*_written(piece, rows, lines), *_later_talk(piece, rows, checker.catalogue)])
    return _within_limits(Submission(as_name(player), f"{whole.source}, {_span(piece)}", text))


def _written(piece: Piece, rows: list[str], lines: Sequence[Mark]) -> Iterator[str]:
    breaks, is_in_a_zone = set(piece.breaks), False
    for number in piece.rows:
        line = lines[number]
        if number in breaks and is_in_a_zone:
            yield ""  # a Battle Deck ends with its message
        is_in_a_zone = line.kind == marks.OPENER or (is_in_a_zone and number not in breaks)
        is_label = number == piece.label and line.kind != marks.NAME
        yield f"// Player: {line.name}" if is_label else rows[number]


def _later_talk(piece: Piece, rows: list[str], catalogue: Catalogue) -> list[str]:
    """`Swap Pin for Sticker` changes nothing, so it must show beside the verdict."""
    said = (tidy(rows[n])[:LONGEST_LINE] for n in piece.afterwords)
    return [SET_ASIDE + s for s in said if mentioned(s, catalogue) or is_a_change(s, catalogue)]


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
