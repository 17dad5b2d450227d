"""What changed between two balances of one set. A change is clear if luck does not explain it."""

from collections.abc import Iterator, Mapping, Sequence
from math import hypot, sqrt
from typing import Any

from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.phrases import counted, listed
from ravebuilder.engine.rates import wilson_interval
from ravebuilder.engine.studies.balance_flags import DEAD, STRONG, WEAK
from ravebuilder.engine.studies.balance_words import NAMED
from ravebuilder.engine.studies.measures import estimate, in_signed_points, widened
from ravebuilder.engine.studies.of_sets import GAMES_A_DEAL

_FLAGS = {STRONG: "too strong", WEAK: "too weak", DEAD: "hardly ever played"}
_CONDITIONS = {
    "format": "formats",
    "house_rules": "house rules",
    "bots": "bots",
    "engine_version": "versions of the engine",
}
_CARD_LISTS = {
    "added": "Added",
    "removed": "Removed",
    "now_tested": "Now tested",
    "now_untested": "No longer tested",
}

Result = dict[str, Any]
Figures = Mapping[str, tuple[float, Sequence[float]]]  # by name, each value and its interval


def changes(before: Result, after: Result) -> Result:
    old, new = ({card["name"]: card for card in each["cards"]} for each in (before, after))
    had, has = ({c["name"] for c in r["cards"] + r["untested"]} for r in (before, after))
    parts = {
        key: _differences(figures(before), figures(after))
        for key, figures in (
            ("cards", _effects),
            ("colours", _colours),
            ("wins_by", _wins_by),
            ("going_first", _going_first),
            ("length", _length),
        )
    }
    for card in parts["cards"]:
        card |= {"flag_before": old[card["name"]]["flag"], "flag_after": new[card["name"]]["flag"]}
    found = parts | {
        "added": sorted(has - had),
        "removed": sorted(had - has),
        "now_tested": sorted((new.keys() - old.keys()) & had),
        "now_untested": sorted((old.keys() - new.keys()) & has),
    }
    findings = [*_about_cards(found), *_about_games(found, after)]
    if unlike := [words for key, words in _CONDITIONS.items() if before[key] != after[key]]:
        findings.insert(0, f"The two were played with different {listed(unlike)}.")
    return {"findings": findings, **found}


def _differences(before: Figures, after: Figures) -> list[Result]:
    """Clear ones first, and then the largest. The intervals all hold at once 95% of the time."""
    names, rows = [name for name in after if name in before], []
    for name in names:
        sides = before[name], after[name]
        difference = after[name][0] - before[name][0]
        margin = hypot(*(abs(end - value) for value, ends in sides for end in ends)) / sqrt(2)
        low, high = widened({"effect": 0, "interval": [-margin, margin]}, len(names))
        rows.append(
            {
                "name": name,
                "before": round(before[name][0], 6),
                "after": round(after[name][0], 6),
                "difference": round(difference, 6),
                "interval": [round(difference + low, 6), round(difference + high, 6)],
                "is_clear": abs(difference) > high,
            }
        )
    return sorted(rows, key=lambda row: (not row["is_clear"], -abs(row["difference"])))


def _effects(result: Result) -> Figures:
    return {card["name"]: (card["effect"], card["interval"]) for card in result["cards"]}


def _colours(result: Result) -> Figures:
    return {each["name"]: (each["win_rate"], each["interval"]) for each in result["colours"]}


def _deals(games: int) -> int:
    """The same two decks tend to end their games alike, so a deal counts as one game."""
    return max(games // GAMES_A_DEAL, 1)


def _wins_by(result: Result) -> Figures:
    names, wins = FORMATS[result["format"]].game.endings, sum(result["wins_by"].values())
    shares = {names[ending]: count / wins for ending, count in result["wins_by"].items() if wins}
    deals = _deals(wins)
    return {name: (s, wilson_interval(round(s * deals), deals)) for name, s in shares.items()}


def _going_first(result: Result) -> Figures:
    first = result["going_first"]
    return {"Going first": (first["win_rate"], first["interval"])} if first["games"] else {}


def _length(result: Result) -> Figures:
    mean, games = result["mean_length"], sum(each["games"] for each in result["lengths"])
    if _deals(games) < 2:
        return {}
    squares = sum(each["games"] * (each["length"] - mean) ** 2 for each in result["lengths"])
    error = sqrt(squares / games / (_deals(games) - 1))
    return {"Mean length": (mean, estimate(mean, error)["interval"])}


def _about_cards(found: Result) -> Iterator[str]:
    cards = found["cards"]
    clear = [card for card in cards if card["is_clear"]]
    for word, sign in (("Stronger", 1), ("Weaker", -1)):
        if moves := [
            f"{c['name']} ({in_signed_points(c['before'])}, now {in_signed_points(c['after'])})"
            for c in clear
            if sign * c["difference"] > 0
        ]:
            yield f"{word}, in points of win rate: {listed(moves, most=NAMED)}."
    if not clear:
        yield f"Of {counted(len(cards), 'card')} tested in both, none clearly changed its effect."
    reflagged = [card for card in cards if card["flag_before"] != card["flag_after"]]
    for when, side in (("Now", "flag_after"), ("No longer", "flag_before")):
        for flag, words in _FLAGS.items():
            if names := [card["name"] for card in reflagged if card[side] == flag]:
                yield f"{when} flagged as {words}: {listed(names, most=NAMED)}."
    if unclear := sum(not card["is_clear"] for card in reflagged):
        yield f"{counted(unclear, 'flag')} changed with no clear change in effect, perhaps by luck."
    for key, words in _CARD_LISTS.items():
        if found[key]:
            yield f"{words}: {listed(found[key])}."


def _about_games(found: Result, after: Result) -> Iterator[str]:
    unit = FORMATS[after["format"]].game.length_unit
    sentences = {
        "colours": "Decks with {name} win {after:.1%}, from {before:.1%}.",
        "wins_by": "{after:.1%} of wins are by {name}, from {before:.1%}.",
        "going_first": "Whoever goes first wins {after:.1%}, from {before:.1%}.",
        "length": "Games last {after:.1f} {unit}s on average, from {before:.1f}.",
    }
    for key, sentence in sentences.items():
        clear = [each for each in found[key] if each["is_clear"]]
        yield from (sentence.format(unit=unit, **each) for each in clear[:NAMED])
