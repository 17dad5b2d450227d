"""From one sentence of a card to its meaning."""

import re
from collections.abc import Callable, Sequence
from itertools import islice, takewhile
from pathlib import Path

from ravebuilder.engine.names import fold, name_key
from ravebuilder.engine.realm.cards import CardType, RealmCard
from ravebuilder.engine.realm.text.building import (
    amounts,
    changes,
    clauses,
    comparisons,
    conditions,
    costs,
    effects,
    events,
    history,
    objects,
    openings,
    rules,
    sentences,
    shorthand,
)
from ravebuilder.engine.realm.text.meaning import changes as card_changes
from ravebuilder.engine.realm.text.meaning import nouns, steps, terms
from ravebuilder.engine.realm.text.words import stem
from ravebuilder.engine.realm.text.writing.abilities import explanation
from ravebuilder.engine.realm.vocabulary import Vocabulary
from ravebuilder.engine.text.grammar import Grammar
from ravebuilder.engine.text.lexicon import MOST_DIGITS, NUMBERS, Tokens
from ravebuilder.engine.text.reports import UnreadError
from ravebuilder.engine.text.words import Word, names_of, words_of

_BUILDERS = (
    objects,
    amounts,
    events,
    history,
    conditions,
    costs,
    effects,
    changes,
    clauses,
    comparisons,
    rules,
    shorthand,
    openings,
    sentences,
)
GRAMMAR = Grammar(
    Path(__file__).parent / "grammar", (terms, nouns, card_changes, steps, *_BUILDERS)
)

_OF_EVERY_SET = frozenset(map(stem, ("dj", "legendary", "headliner")))
_NEVER_SUBTYPES = frozenset(
    ("TYPE", "COLOUR", "POSTURE", "NUMBER", "ROLE", "ROMAN", "player", "opponent", "target")
)
_LETTERS = {"r": "Red", "g": "Green", "w": "White", "y": "Yellow", "u": "Blue"}
_STOCKS = {
    "kandi": terms.Stock.KANDI,
    "kandibracelet": terms.Stock.KANDI,
    "groundscore": terms.Stock.GROUND_SCORE,
}
_ROLES = {
    "battler": terms.Posture.BATTLING,
    "attacker": terms.Posture.ATTACKING,
    "blocker": terms.Posture.DEFENDING,
    "defender": terms.Posture.DEFENDING,
}
_BEFORE_A_SUBTYPE = frozenset(("a", "an", "another", "each", "target", "other", "your", "all"))
_ROMAN = {"i": 1, "ii": 2, "iii": 3}
_ORDINALS = {"first": 1, "second": 2, "third": 3, "1st": 1, "2nd": 2, "3rd": 3}
_PLAYED_COUNTERS = ("stun", "shield")  # of other games, where they have rules of their own
_MOST_REMINDERS = 7  # in a sentence: one for each keyword
_LONGEST_HEADING = 4
# Brackets that begin so, and hold no second clause, limit what stands before them.
_QUALIFIER = re.compile(
    r"(?:only )?(?:if|unless|while|as long|when|whenever|during|once|until|except|but|for|max\w*|"
    r"min(?:imum)?|to a m\w+|"
    r"limit|up to|not|rounded)\b[^,]*|only [^,]*\b(?:turn|game|if|while)\b.*"
)
_IS_MOVED = re.compile(
    r"(?im)(?:^|\. )equip\W{1,3}(?!to |only )|[:,] (?:you may )?(?:attach|equip|move) "
)
_IS_A_KANDI = re.compile(
    r"(?im)(?:^|\. )(?:it |this (?:token )?)?counts as (?:a|1|one) kandi(?: bracelet)?(?: token)?"
    r"(?: towards? (?:the |your )?(?:plur master|kandi)(?: win| total)?)?(?:\.|$)"
)
_RULES_TERMS = frozenset(("KEYWORD", "STOCK", "stun", "stunned", "scry", "mill", "equip", "fight"))


class Parser:
    """For the sentences of one card."""

    def __init__(
        self,
        card: RealmCard,
        vocabulary: Vocabulary,
        read_quotation: Callable[[str], steps.Quoted | None],
    ) -> None:
        self._card = card
        self._vocabulary = vocabulary
        self._read_quotation = read_quotation
        self._subtypes = vocabulary.subtypes | _OF_EVERY_SET
        spellings = (card.name, *names_of(card.name), re.sub(r"\(.*\)", "", card.name))
        self._names = dict.fromkeys(
            " ".join(word.written for word in words)
            for name in spellings
            for words in (words_of(name), _without_marks(words_of(name)))
            if not all(map(GRAMMAR.lexicon.is_plain, words))  # a card called It
        )
        self._nicknames = {
            word.text
            for word in words_of(card.name)
            if len(word.text) > 2
            and not GRAMMAR.lexicon.knows(word)
            and not GRAMMAR.lexicon.is_plain(word)
            and not vocabulary.has_colour(word.text)
            and stem(word.text) not in self._subtypes
            and not word.ends_in_s
        }

    def sentence(self, tokens: Tokens) -> sentences.Sentence:
        found: sentences.Sentence = GRAMMAR.meaning(
            "sentence", tokens, lambda each: explanation(each.ability)
        )
        return found

    def tokens(self, text: str, follows: str = "") -> Tokens:
        """`follows` is what stands before it on its line, which a reminder may be about."""
        words = words_of(text)
        if _defines_its_keyword(words, fold(text)):
            words = words[:1]
        for bracket in islice(re.finditer(r"\(([^()]*)\)", text), _MOST_REMINDERS):
            if self._is_reminder(bracket[1], follows + text[: bracket.start()]):
                words = [w for w in words if not bracket.start() <= w.start < bracket.end()]
        return self._labelled(_without_marks(words))

    def unknown(self, tokens: Tokens) -> list[Word]:
        """A new word is unknown, unless a capital inside the sentence shows it to be a subtype."""
        doubtful = [
            word
            for word, labels in zip(tokens.words, tokens.at, strict=False)
            if {"SUBTYPE", "NEW_SUBTYPE"} & labels.keys()
            and "NAME" not in labels
            and stem(word.text) not in self._subtypes
            and (word.written.islower() or not word.start)
        ]
        return sorted({*doubtful, *GRAMMAR.lexicon.unknown(tokens)}, key=lambda word: word.start)

    def names_nothing(self, tokens: Tokens) -> bool:
        """Neither a colour nor a subtype that a card has."""
        return not any(
            self._vocabulary.has_colour(word.text) or stem(word.text) in self._vocabulary.subtypes
            for word in tokens.words
        )

    def _is_reminder(self, inside: str, before: str) -> bool:
        if _QUALIFIER.fullmatch(fold(inside)):
            return False
        labels = GRAMMAR.lexicon.tokens(words_of(before)[-8:]).at
        if any(not _RULES_TERMS.isdisjoint(each) for each in labels) and not inside.isdecimal():
            return True
        try:
            self.sentence(self._labelled(_without_marks(words_of(inside))))
        except UnreadError:
            return not any(letter.isdecimal() for letter in inside)
        return False

    def _labelled(self, words: list[Word]) -> Tokens:
        tokens = GRAMMAR.lexicon.tokens(words)
        tokens.add("END", len(words), len(words))
        for name in self._names:
            tokens.add_phrase("NAME", name, self._card.name)
        texts = [word.text for word in words]
        for place, word in enumerate(words):
            for label, value in self._labels(word):
                tokens.add(label, place, place + 1, *value)
            if texts[place + 1 : place + 2] in (["counter"], ["counters"]) and _names_counter(word):
                tokens.add("COUNTER_NAME", place, place + 1, word.text)
            if word.text in self._nicknames and word.written[0].isupper():
                tokens.add("NAME", place, place + 1, self._card.name)
            if word.text == "named":
                _label_proper_name(tokens, place + 1)
            if word.text in ("and", "to") or texts[place : place + 2] == [",", "put"]:
                tokens.add("BEFORE_A_VERB", place, place)
            if word.text == ",":
                tokens.add("BEFORE_A_COMMA", place, place)
            if "able" in texts[place:]:
                tokens.add("DUE", place, place)
        self._label_subtypes(tokens)
        _label_heading(tokens)
        if stock := counts_as(self._card):
            tokens.add(f"ON_{stock.name}", 0, 0)
        if self._card.type is CardType.EQUIPMENT and not _IS_MOVED.search(self._card.rules_text):
            tokens.add("ATTACHES_ONCE", 0, 0)
        if self._card.type is CardType.QUEST:
            _label_chapters(tokens)
        return tokens

    def _labels(self, word: Word) -> Sequence[tuple[str, tuple[object, ...]]]:
        text = word.text
        if text in _ORDINALS:
            return [("ORDINAL", (_ORDINALS[text],))]
        if role := _ROLES.get(text.removesuffix("s")):
            return [("ROLE", (role, terms.Type.BEING))]
        if text in _ROMAN:
            return [("ROMAN", (_ROMAN[text],))]
        if text == "{t}":
            return [("TAP_SYMBOL", ())]
        if text.startswith("{") and (energy := self._symbol(text[1:-1])):
            return [("SYMBOL", (energy,))]
        if (
            word.is_quotation
            and text[1:-1].isalpha()
            and text[1:-1].title() not in list(terms.Keyword)
        ):
            return [("QUOTED_SUBTYPE", (nouns.Subtype(stem(text[1:-1]), word.written[1:-1]),))]
        if word.is_quotation and (quoted := self._read_quotation(word.written[1:-1])):
            return [("QUOTED", (quoted,))]
        if self._vocabulary.has_colour(text):
            return [("COLOUR", (nouns.Colour(text),))]
        if text.startswith("non") and len(text) > len("none"):
            rest = self._labelled([Word(word.written[3:], text[3:], 0)]).at[0]
            found = (
                rest[label][0][1][0] for label in ("TYPE", "COLOUR", "SUBTYPE") if label in rest
            )
            return [("NEGATED", (nouns.Without(each),)) for each in found][:1]
        return []

    def _symbol(self, inside: str) -> steps.Energy | None:
        """A letter is first the card's own colour with that initial."""
        if inside.isdecimal():
            return steps.Energy(int(inside)) if len(inside) <= MOST_DIGITS else None
        own = sorted({fold(hue) for hue in self._card.hues if fold(hue)[:1] == inside})
        if inside == "b" and (self._vocabulary.uses("black") or "{U}" in self._card.rules_text):
            own = ["black"]
        name = own[0] if len(own) == 1 else fold(_LETTERS.get(inside, inside))
        if self._vocabulary.has_colour(name):
            return steps.Energy(0, (nouns.Colour(name),))
        return {"c": steps.Energy(1), "x": steps.Energy(terms.Mark.X)}.get(inside)

    def _label_subtypes(self, tokens: Tokens) -> None:
        """Any word that a card has as one, and any unknown word with a capital."""
        words, lexicon, known = tokens.words, GRAMMAR.lexicon, self._subtypes
        in_name = {
            n
            for start, at in enumerate(tokens.at)
            for end, _ in at.get("NAME", ())
            if not (start and words[start - 1].text in _BEFORE_A_SUBTYPE)
            for n in range(start, end)
        }
        in_a_term = {
            n
            for start, at in enumerate(tokens.at)
            for end, _ in (*at.get("STOCK", ()), *at.get("STAT", ()))
            for n in range(start + 1, end)
        }
        has_cases = any(word.written.islower() for word in words)
        for place, word in reversed(list(enumerate(words))):
            labels, end = tokens.at[place], place + 1
            if [each.text for each in words[end : end + 1]] == ["-"] and end + 1 < len(words):
                joined = f"{word.written}-{words[end + 1].written}"
                if stem(fold(joined)) in known:
                    tokens.add("SUBTYPE", place, end + 2, nouns.Subtype(stem(fold(joined)), joined))
            if not word.text.isalpha() or lexicon.is_plain(word) or "NEGATED" in labels:
                continue
            if not _NEVER_SUBTYPES.isdisjoint(labels) or place in in_a_term:
                continue
            subtype = nouns.Subtype(stem(word.text), word.written)
            is_capital = word.written[0].isupper()
            if place in in_name:
                tokens.add("NEW_SUBTYPE", place, end, subtype)
            elif subtype.stem in known:
                is_a_stock = "STOCK" in labels and not any(
                    "SUBTYPE" in tokens.at[after] for after, _ in labels["STOCK"]
                )
                if not is_a_stock:
                    tokens.add("SUBTYPE", place, end, subtype)
                    _label_pair(tokens, place, subtype)
            elif not lexicon.knows(word) and not lexicon.hint([word]):
                is_new = is_capital and has_cases
                tokens.add("SUBTYPE" if is_new else "NEW_SUBTYPE", place, end, subtype)
            elif is_capital and has_cases and _names_a_token(tokens, place):
                tokens.add("NEW_SUBTYPE", place, end, subtype)


def counts_as(card: RealmCard) -> terms.Stock | None:
    """A Token card can be a Kandi or a Ground Score (RK1)."""
    if card.type is not CardType.TOKEN:
        return None
    by_name = _STOCKS.get(name_key(card.name).removesuffix("token"))
    is_kandi = stem("kandi") in card.subtype_stems or _IS_A_KANDI.search(card.rules_text)
    return terms.Stock.KANDI if is_kandi else by_name


def _defines_its_keyword(words: Sequence[Word], text: str) -> bool:
    if len(words) < 3 or words[1].text not in (":", "-"):
        return False
    gists = GRAMMAR.lexicon.data["reminders"].get(words[0].text, ())
    adds_more = any(
        word.text in ("and", "but", "if", "unless", "while", "when", "whenever") for word in words
    )
    return any(gist in text for gist in gists) and not adds_more


def _without_marks(words: Sequence[Word]) -> list[Word]:
    """Brackets, fillers and the stops at the end mean nothing."""
    idle = ("(", ")", "[", "]", "*", *GRAMMAR.lexicon.data["fillers"])
    kept = [word for word in words if word.text not in idle]
    while kept and kept[-1].text in (".", "!", ";", ",", "too"):
        kept.pop()
    return kept


def _names_counter(word: Word) -> bool:
    lexicon = GRAMMAR.lexicon
    is_little = lexicon.is_plain(word) or word.text in ("x", "each", "many", "additional", "any")
    is_taken = word.text in (*_PLAYED_COUNTERS, *NUMBERS) or word.text.title() in list(
        terms.Keyword
    )
    return word.text.isalpha() and not is_little and not is_taken and not lexicon.hint([word])


def _names_a_token(tokens: Tokens, place: int) -> bool:
    """A word of the grammar can be part of a token's name, as in "a 1/1 New Friend token"."""
    is_a_term = not {"KEYWORD", "STOCK", "STAT", "copy"}.isdisjoint(tokens.at[place])
    rest = takewhile(lambda word: word.text.isalpha(), tokens.words[place + 1 : place + 4])
    is_hinted = GRAMMAR.lexicon.hint(tokens.words[place : place + 2])
    return not (is_a_term or is_hinted) and any(w.text in ("token", "tokens") for w in rest)


def _label_pair(tokens: Tokens, place: int, first: nouns.Subtype) -> None:
    """Two words are one subtype beside "or", as in "Crew Member or Vendor"."""
    texts = [word.text for word in tokens.words]
    for end, (second,) in tokens.at[place + 1].get("SUBTYPE", [])[:1]:
        if "or" in texts[max(place - 1, 0) : place] + texts[end : end + 1]:
            pair = nouns.Subtype(f"{first.stem} {second.stem}", f"{first.word} {second.word}")
            tokens.add("SUBTYPE_PAIR", place, end, pair)


def _label_proper_name(tokens: Tokens, start: int) -> None:
    words = list(takewhile(lambda word: word.written[0].isupper(), tokens.words[start:]))
    if words and "NAME" not in tokens.at[start]:
        tokens.add("PROPER", start, start + len(words), " ".join(word.written for word in words))


def _label_heading(tokens: Tokens) -> None:
    """A few words that are not the game's, as in "Warm Welcome — When this enters"."""
    words = list(takewhile(lambda word: word.text not in ("-", ":"), tokens.words))
    lexicon = GRAMMAR.lexicon
    is_idle = all(lexicon.is_plain(w) or (w.text.isalpha() and not lexicon.knows(w)) for w in words)
    if 0 < len(words) <= _LONGEST_HEADING and is_idle and words[0].text not in _ROMAN:
        after = tokens.at[min(len(words) + 1, len(tokens.words))]
        if not {"when", "at", "if", "as long as", "SYMBOL", "TAP_SYMBOL", "tap", "pay"}.isdisjoint(
            after
        ):
            tokens.add("HEADING", 0, len(words))


def _label_chapters(tokens: Tokens) -> None:
    """On a Quest, a number at the start is a turn and never a cost in Energy."""
    for place, labels in enumerate(tokens.at):
        found = labels.get("ROMAN") or labels.get("NUMBER")
        if found and found[0][1][0] in _ROMAN.values():
            tokens.add("CHAPTER", place, *found[0][:1], *found[0][1])
            labels.pop("NUMBER", None)
        elif labels.keys().isdisjoint((",", "and")):
            return
