"""A report as one tidy table: a row for each figure, with the same columns throughout."""

from collections.abc import Iterator

from cards.tables.table import Cell
from decks.matchups.reports.summary import Report
from ravebuilder.engine.phrases import counted
from ravebuilder.engine.rates import Share

HEADINGS = ("Section", "Deck", "Card", "Measure", "Count", "Of", "Rate", "Low", "High", "Text")
_CONFOUNDED = "Not a measure of the card"

Rows = Iterator[list[Cell]]


def rows(report: Report, second_opinion: str = "") -> list[list[Cell]]:
    opinion = [_fact("Matchup", "Second opinion", second_opinion)] if second_opinion else []
    return [[*HEADINGS], *_conditions(report), *opinion, *_figures(report), *_cards(report)]


def _fact(section: str, measure: str, text: Cell, deck: str = "", card: str = "") -> list[Cell]:
    return [section, deck, card, measure, None, None, None, None, None, text]


def _figure(section: str, deck: str, measure: str, share: Share, card: str = "") -> list[Cell]:
    rates = [f"{rate:.6f}" if share.of else None for rate in (share.rate, *share.interval)]
    return [section, deck, card, measure, share.count, share.of, *rates, None]


def _conditions(report: Report) -> Rows:
    result = report.result
    yield _fact("Matchup", "Summary", report.headline)
    for remark in result.get("remarks", ()):
        yield _fact("Matchup", "Remark", remark)
    yield _fact("Matchup", "Format", report.format.name)
    yield _fact("Matchup", "Seed", result["seed"])
    yield _fact("Matchup", "Engine", result["engine_version"])
    yield _fact("Matchup", "Mean length", report.length)
    for side in report.sides:
        yield _fact("Matchup", "Bot", side.bot, side.wins.label)
    for rule in report.house_rules:
        yield _fact("Matchup", "House rule", rule)
    if result["variant"]:
        yield _fact("Matchup", "Variant", result["variant"])
    for each in result["not_simulated"]:
        yield _fact("Matchup", "Not simulated", each["text"], card=each["card"])
    for each in result.get("no_effect", ()):
        yield _fact("Matchup", "No effect", f"{each['text']} {each['why']}", card=each["card"])
    for each in result.get("plays_as", ()):
        yield _fact("Matchup", "Plays As", each["text"], card=each["card"])
    for each in result.get("telling_games", ()):
        yield _fact("Telling games", each["why"], each["game"])


def _figures(report: Report) -> Rows:
    result = report.result
    for side in report.sides:
        yield _figure("Games", side.wins.label, "Wins", side.wins)
    for key in ("draws", "unfinished", "errors"):
        yield _figure("Games", "", key.capitalize(), Share(key, result[key], result["games"]))
    for topic in report.topics:
        for deck, shares in topic.groups:
            yield from (_figure(topic.title, deck, share.label, share) for share in shares)
    if lengths := report.lengths:
        for row in lengths.rows:
            label = counted(row["length"], lengths.unit)
            yield _figure("Game length", "", label, Share(label, row["games"], lengths.games))
            for name, wins in zip(lengths.names, row["wins"], strict=False):
                yield _figure("Wins by length", name, label, Share(label, wins, row["games"]))


def _cards(report: Report) -> Rows:
    for name, summary in report.card_summaries:
        yield _fact("Cards", "Summary", summary, name)
    for table in report.card_tables:
        for card in table.cards:
            yield ["Cards", table.name, card.name, "Copies", card.copies, *[None] * 5]
            counts = [card.drawn, card.played, card.unplayed, *[card.rounds] * table.has_rounds]
            for share in counts:
                yield _figure("Cards", table.name, share.label.capitalize(), share, card.name)
            for share in card.records:
                *cells, _ = _figure("Cards", table.name, f"Wins {share.label}", share, card.name)
                yield [*cells, None if share == card.wins and card.gain else _CONFOUNDED]
            if gain := card.gain:
                ends = [f"{each:.6f}" for each in (gain.effect, *gain.interval)]
                yield ["Cards", table.name, card.name, "Gain", None, None, *ends, card.flag or None]
