"""Who does each thing, where a loose sentence names them once, in the plural, or as "they"."""

import re

from ravebuilder.engine.names import fold

_VERB = r"(draw|discard|gain|lose|create|give|receive|mill)"
_THEY = re.compile(rf"\b(?:they|that player)(?= (?:then )?{_VERB})")
_THE_OPPONENT = re.compile(r"\bopponent(?![\w']| controls)|opponent's kandi")
_A_HIT = re.compile(r"when(?:ever)? [^,]* (?:deals [\w ]+ to|hits) (?:a|the) player[^,]*, $")
# After these, a verb has no "s" to tell it from an order to the card's own player.
_UNINFLECTED = re.compile(
    r"\b(?:(?P<both>(?:both|all) players(?: must| each)?|each player must)|"
    r"(?:your |all )?opponents|"
    rf"(?:(?:your|target|each|the) )?opponent must|(?:make|have) your opponent) (?:then )?{_VERB}\b"
)


def with_subjects(text: str, before: str) -> str | None:
    """None where it is unclear who does what. `before` is the ability's previous sentence."""
    they = _THEY.search(text)
    if they and _is_about_the_opponent(f"{fold(before)} {text[: they.start()]}"):
        subject = "your opponents" if they[0] == "they" else "your opponent"
        text = text[: they.start()] + subject + text[they.end() :]
    match = _UNINFLECTED.search(text)
    if match is None:
        return text
    rest = text[match.end() :]
    if match["both"] and not re.search(r"\b(?:you|if)\b", rest):
        rest = re.sub(rf"(,|\bthen) {_VERB}\b", r"\1 \2s", rest)
    if re.search(rf"(?:,|then) {_VERB}\b|\byou .* and ", rest):
        return None
    who = "each player" if match["both"] else "your opponent"
    rest = re.sub(rf"\band {_VERB}\b", r"and \1s", rest)
    if re.search(r"\band (?!you |\w+s )", rest):
        return None
    return f"{text[: match.start()]}{who} {match[2]}s{rest}"


def _is_about_the_opponent(text: str) -> bool:
    """And about nothing else that "they" could be."""
    if _A_HIT.search(text):
        return True
    return bool(_THE_OPPONENT.search(text)) and not re.search(r"player|beings|everyone", text)
