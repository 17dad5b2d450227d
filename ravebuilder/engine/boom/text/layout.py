"""Cuts a card's text into abilities and sentences, and labels what the lexicon cannot."""

import re
from collections.abc import Sequence

from ravebuilder.engine.text.lexicon import NUMBERS, Lexicon, Tokens
from ravebuilder.engine.text.words import Word, forms, names_of, sentences_of, words_of

_LASTS = r"(?i:(?:this (?:card |effect )?|it )?(?:lasts|(?:stays|remains) .*(?:for|until)) )"
# A line goes on from one that has not ended, or with words that refer back.
_NEW_ABILITY = re.compile(
    r"(?<![,:;])\n(?![a-z]|(?i:they|their|that|then|otherwise|heads|tails|on (?:heads|tails|an? )"
    r"|if (?:heads|tails|it(?! is not true)|not|they|you (?:do|don.t|can.t|roll)))\b|\d\W|•|"
    rf"{_LASTS})"
)
_DURATION = re.compile(_LASTS)
_LIST = re.compile(r"(?i)(?::|choose one ?[-—–]|pick one ?[-—–]) *\n")
_LONGEST_TITLE = 8  # words
_NUMBER_LABELS = {word.upper(): NUMBERS[word] for word in ("zero", "one", "two", "three", "four")}


def abilities_of(text: str, card_name: str) -> list[list[str]]:
    """Each line is an ability. A list that is announced is one sentence, which keeps its lines."""
    announced = _LIST.search(text)
    before, items = (text[: announced.end()], text[announced.end() :]) if announced else (text, "")
    abilities = [sentences_of(line, card_name) for line in _NEW_ABILITY.split(before.rstrip())]
    abilities = [_with_durations(each) for each in abilities if each]
    lines = [" ".join(sentences_of(line, card_name)) for line in items.split("\n")]
    if abilities and any(lines):
        abilities[-1][-1] = "\n".join([abilities[-1][-1], *filter(None, lines)])
    return abilities


def _with_durations(sentences: list[str]) -> list[str]:
    """A sentence such as "Lasts 3 rounds." is read as the end of the one before it."""
    joined: list[str] = []
    for sentence in sentences:
        if joined and _DURATION.match(sentence):
            joined[-1] += f" {sentence}"
        else:
            joined.append(sentence)
    return joined


def words_in(sentence: str) -> list[Word]:
    """Without its final stop. A question keeps its mark, since it is no rule."""
    return words_of(sentence.rstrip(".! "))


def is_flavour(sentence: str, card_name: str, lexicon: Lexicon, opens: bool) -> bool:
    """After a rule, a lone word or an everyday one could qualify it. Before one it cannot."""
    words = words_in(sentence)
    texts = [word.text for word in words]
    if any(texts == [word.text for word in words_of(name)] for name in names_of(card_name)):
        return not lexicon.hint(words)
    if opens and " ".join(texts) in lexicon.data["sayings"]:
        return True
    if _is_banter(words, lexicon, opens, sentence.endswith("!")):
        return True
    if not opens or lexicon.hint(words):
        return lexicon.is_flavour(words * 2 if sentence.endswith("!") else words)
    everyday = lexicon.data["everyday"].split()
    if told := _story(words, card_name, lexicon):
        words, everyday = told, everyday + lexicon.data["narrated"].split()
    rest = [word for word in words if word.text not in everyday]
    return not any(word.text.isalnum() for word in rest) or lexicon.is_flavour(rest * 2)


def _is_banter(words: list[Word], lexicon: Lexicon, opens: bool, exclaims: bool) -> bool:
    """It has a word from outside the game, and none that a rule could hardly do without."""
    signs = set(lexicon.data["signs"].split())
    if not opens:
        signs |= set(lexicon.data["references"].split())
    if not (opens or exclaims) or not words or words[0].text in lexicon.data["openers"].split():
        return False
    is_rule = any(w.text.isdecimal() or not signs.isdisjoint(forms(w.text)) for w in words)
    is_odd = any(
        w.text.isalpha() and not lexicon.knows(w) and not lexicon.is_plain(w) for w in words
    )
    return is_odd and len(words) > 2 and not is_rule and not lexicon.hint(words)


def tokens_of(sentence: str, card_name: str, lexicon: Lexicon) -> Tokens:
    words = words_in(sentence)
    tokens = lexicon.tokens(words)
    for name in (*names_of(card_name), "~"):
        tokens.add_phrase("NAME", name)
    for place in _nicknames(words, card_name, lexicon):
        tokens.add("NAME", place, place + 1)
    for place in range(len(words) + 1):
        tokens.add("ANYWHERE", place, place)
    tokens.add("END", len(words), len(words))
    for place, word in enumerate(words):
        tokens.add("PLURAL" if word.ends_in_s else "SINGULAR", place + 1, place + 1)
        if word.start and sentence[word.start - 1] == "\n":
            tokens.add("BREAK", place, place)
        if word.text == "-":
            tokens.add("MINUS" if _touches_a_number(words, place) else "DASH", place, place + 1)
        if word.text in (":", "-", ",") and _is_title(words[:place], lexicon):
            tokens.add("TITLE", 0, place)
        if word.text == "-" and _is_title(words[place + 1 :], lexicon):
            tokens.add("FLAVOUR", place + 1, len(words))
        if word.text in ("is", "are", "gets", "get"):
            ends = (end for end in range(place + 2, len(words)) if words[end].text == "and")
            if (end := next(ends, 0)) and _is_title(words[place:end], lexicon):
                tokens.add("STATE", place, end)
        if word.text in ("steal", "nick", "pinch"):
            tokens.add("STEALS", place, place)
        if word.text not in ("has", "have"):
            tokens.add("GAINS", place, place)
        if word.text in ("you", "they", "each", "every", "everyone", "your"):
            tokens.add("NAMES_SOMEONE", place, place)
        if word.text in ("when", "as"):  # and not "after" or "whenever"
            tokens.add("AT_ONCE", place + 1, place + 1)
        for end, values in tokens.at[place].get("NUMBER", []):
            for label in (label for label, number in _NUMBER_LABELS.items() if values == (number,)):
                tokens.add(label, place, end)
    return tokens


def _story(words: list[Word], card_name: str, lexicon: Lexicon) -> list[Word]:
    """What a sentence tells of the card's character, if it has a word from outside the game."""
    name = [word.text for word in words_of(card_name)]
    is_named = [word.text for word in words[: len(name)]] == name
    told = words[len(name) if is_named else 1 :]
    is_story = is_named or 0 in _nicknames(words, card_name, lexicon)
    plain = lexicon.data["plain"].split()
    is_odd = any(w.text.isalpha() and w.text not in plain and not lexicon.knows(w) for w in told)
    return told if is_story and is_odd else []


def _nicknames(words: Sequence[Word], card_name: str, lexicon: Lexicon) -> list[int]:
    """Where the card calls itself by the first or last word of its name, if no word of the game."""
    name = words_of(card_name)
    short = {w.text for w in (*name[:1], *name[-1:]) if w.text.isalpha() and not lexicon.knows(w)}
    return [n for n, word in enumerate(words) if word.text in short and word.written[0].isupper()]


def _is_title(words: Sequence[Word], lexicon: Lexicon) -> bool:
    """It has a word of its own, and does not say when or to whom the rule applies."""
    return (
        len(words) <= _LONGEST_TITLE
        and lexicon.is_flavour(words)
        and words[0].text not in ("when", "while", "on", "at", "in", "for", "as", "upon")
        and any(word.text not in lexicon.data["plain"].split() for word in words)
    )


def _touches_a_number(words: Sequence[Word], place: int) -> bool:
    after = words[place + 1 : place + 2]
    return bool(after) and after[0].text.isdecimal() and after[0].start == words[place].span[1]
