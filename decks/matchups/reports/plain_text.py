"""A report as lines of plain text."""

from collections.abc import Iterator, Sequence

from decks.matchups.reports.card_tables import CardTable
from decks.matchups.reports.summary import Report, Topic
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.rates import Share

_BAR = 20  # characters


def lines(report: Report) -> Iterator[str]:
    yield from (report.headline, *report.result.get("remarks", ()), "")
    for wins, bot in report.leading:
        yield (
            f"{wins.label} ({bot} bot): {counted(wins.count, 'win')}, "
            f"{wins.text} (95% interval {wins.interval_text})"
        )
    yield from (f"{name}: {summary}" for name, summary in report.card_summaries)
    yield from _conditions(report)
    for topic in report.topics:
        yield from ("", f"{topic.title}. {topic.note}", *_topic(topic))
    if lengths := report.lengths:
        yield from ("", f"Game length. {lengths.summary}")
        yield from _aligned([[band.games.label, *_bar(band.games)] for band in lengths.bands])
    if report.card_tables:
        yield from ("", f"Cards. {report.card_note}")
    for table in report.card_tables:
        yield from ("", table.name, *_cards(table))


def _conditions(report: Report) -> Iterator[str]:
    result = report.result
    yield (
        f"{counted(result['games'], 'game')} of {report.length} on average: "
        f"{counted(result['draws'], 'draw')}, {result['unfinished']:,} unfinished, "
        f"{counted(result['errors'], 'error')}. Seed {result['seed']}."
    )
    yield from (f"House rule. {rule}" for rule in report.house_rules)
    if result["variant"]:
        yield result["variant"]
    for each in result["not_simulated"]:
        yield f'Not simulated, on {each["card"]}: "{each["text"]}"'
    for each in result.get("no_effect", ()):
        yield f'No effect, on {each["card"]}: "{each["text"]}" {each["why"]}'
    for each in result.get("plays_as", ()):
        yield f'{each["card"]} was played as: "{" ".join(each["text"].splitlines())}"'


def _bar(share: Share, *, is_win_rate: bool = False) -> list[str]:
    return [
        ("#" * round(_BAR * share.rate)).ljust(_BAR, "."),
        share.estimate if is_win_rate else share.text,
        f"{share.count:,} of {share.of:,}",
    ]


def _topic(topic: Topic) -> Iterator[str]:
    return _aligned(
        [
            [f"{name}: {s.label}" if name else s.label, *_bar(s, is_win_rate=topic.are_win_rates)]
            for name, shares in topic.groups
            for s in shares
        ]
    )


def _cards(table: CardTable) -> Iterator[str]:
    headings = ["Card", table.words.drawn.capitalize(), "Played", f"Wins if {table.tested_as}"]
    rows = [[*headings, "Gain", "", *["Rounds won"] * table.has_rounds]]
    for card in table.rows:
        name = f"{card.name} x{card.copies}" if card.copies > 1 else card.name
        rounds = f"{card.rounds.text} of {card.rounds.of:,}" if card.rounds.of else "–"
        wins, gain = (card.wins.text, card.gain.text) if card.gain else ("–", "–")
        cells = [name, card.drawn.text, card.played.text, wins, gain, card.flag]
        rows.append(cells + [rounds] * table.has_rounds)
    yield from _aligned(rows)
    drawn = table.words.drawn
    yield f"  {drawn.capitalize()} but never played: {', '.join(table.never_played) or 'none'}."
    if table.never_drawn:
        yield f"  Never {drawn}: {', '.join(table.never_drawn)}."


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        yield "  ".join(["", label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
