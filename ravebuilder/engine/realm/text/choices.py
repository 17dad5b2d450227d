"""Finds the options of a "Choose one", and puts their effects into its ability."""

import re
from collections.abc import Mapping

from ravebuilder.engine.realm.play.definitions import Ability, Effect
from ravebuilder.engine.realm.play.terms import Op
from ravebuilder.engine.text.reports import UnreadError

_CHOICE = re.compile(
    r"(?i)\b(?:choose|pick) (one|two|1|2)( or (?:more|both))?(?: of the following)? ?"
    r"(?:[:.—–-]+|(?=•)|$)"
)
_BULLET = re.compile(r"\s*(?:[•·*]|[—–-] |\(?[a-dA-D1-4]\))\s*")
_OR = re.compile(
    r"(?i); (?:or )?|[,.]? or (?=(?:draw|discard|gain|deal|create|make|stun|tap|untap|destroy|"
    r"return|send|search|scry|counter|cancel|steal|you|your opponent \w+s|target \w+ (?:get|gain))"
    r"s?\b)"
)


def find_choice(text: str) -> re.Match[str] | None:
    lowered = text.lower()  # every sentence comes here, and few have either word
    return _CHOICE.search(text) if "choose" in lowered or "pick" in lowered else None


def with_choices_on_one_line(text: str) -> str:
    """Options are the lines with bullets or, where there are none, all the lines that follow."""
    joined: list[str] = []
    takes = ""
    for line in filter(str.strip, text.splitlines()):
        bullet = _BULLET.match(line)
        if takes == "any" or (takes and bullet):
            joined[-1] += f" • {line[bullet.end() if bullet else 0 :].strip()}"
            takes = "bullets" if bullet else takes
            continue
        joined.append(line)
        choice = find_choice(line)
        takes = "" if not choice else "bullets" if line[choice.end() :].strip() else "any"
    return "\n".join(joined)


def split_choice(sentence: str) -> tuple[str, list[str]]:
    """The sentence up to its options, and the options."""
    choice = find_choice(sentence)
    assert choice is not None
    if choice[1].lower() not in ("one", "1") or choice[2]:
        raise UnreadError("Only 'Choose one' is simulated.")
    rest = sentence[choice.end() :].strip()
    options = [each.strip(" ,;") for each in (rest.split("•") if "•" in rest else _OR.split(rest))]
    options = [re.sub(r"(?i)^or |[,;]? or$", "", each) for each in options if each.lower() != "or"]
    options = list(dict.fromkeys(filter(None, options)))
    # On one line without bullets, a further sentence could be part of an option or follow them all.
    if len(options) < 2 or ("•" not in rest and any(". " in each for each in options)):
        raise UnreadError("Give each option of a choice its own line.")
    return f"{sentence[: choice.start()]}choose one", options


def fill_choice(ability: Ability, options: Mapping[str, list[Effect]]) -> None:
    """`options` has the effects of each, by its text. Any gate before the choice covers them."""
    added: list[Effect] = []
    for text, effects in options.items():
        if not effects:
            raise UnreadError
        option = Effect(Op.OPTION)
        option.text, option.span = text, len(effects)
        added += [option, *effects]
    for effect in ability.effects:
        if effect.op <= Op.MAY:
            effect.span += len(added)
    ability.effects += added
