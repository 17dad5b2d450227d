"""The rules of both games that answer a question, best first."""

import math
import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ravebuilder.engine.names import fold
from ravebuilder.engine.refusal import checked_search
from ravebuilder.engine.rulebook import Rule, all_rules

HEADING_WEIGHT = 3
PHRASING_WEIGHT = 2
PAIR_WEIGHT = 0.4  # of two words that are side by side in both the question and the rule
SYNONYM_WEIGHT = 0.6
PRINTED_WEIGHT = 1.15
CARD_TEXT_WEIGHT = 0.6  # of the rulings for designers, which players seldom want
PREFERRED_GAME_WEIGHT = 1.2
# Shares of a question, in which rare words count for more.
LEAST_MATCHED = 0.45  # by a rule, for it to be an answer
MOST_UNKNOWN = 0.45  # to every rule, before the question is about something else
LEAST_OF_THE_BEST = 0.2  # of the best rank, for a rule that lacks some of the words
_K1, _B = 1.2, 0.3  # BM25's

_HERE = Path(__file__).parent
_WORDS = tomllib.loads((_HERE / "rule_search.toml").read_text(encoding="utf-8"))
_IGNORED = frozenset(_WORDS["ignored"].split())
_FORMS: dict[str, str] = _WORDS["forms"]
PHRASINGS: dict[str, str] = _WORDS["phrasings"]

Scores = dict[Rule, float]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", fold(text)) if word not in _IGNORED]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    # A stemmer has state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(_FORMS.get(word, word)))


def _term(phrase: str) -> str:
    return " ".join(map(_stem, _words(phrase)))


def _pairs(stems: list[str]) -> list[str]:
    return [" ".join(pair) for pair in pairwise(stems)]


def _fields(rule: Rule) -> list[str]:
    house_rules = [f"{each.name} {each.label} house rule" for each in rule.house_rules]
    own_id = [rule.id] if rule.is_ruling else []
    headings = [rule.heading] * HEADING_WEIGHT
    phrasings = PHRASINGS.get(rule.id, "").split(";") * PHRASING_WEIGHT
    return [*headings, *phrasings, rule.text, rule.section, rule.game.name, *own_id, *house_rules]


class _Index:
    """A term is a stem, or two that are side by side."""

    def __init__(self, rules: list[Rule]) -> None:
        self.counts: dict[str, Counter[Rule]] = {}
        lengths = Counter[Rule]()
        for rule in rules:
            for field in _fields(rule):
                stems = _term(field).split()
                lengths[rule] += len(stems)
                for term in (*stems, *_pairs(stems)):
                    self.counts.setdefault(term, Counter())[rule] += 1
        mean = lengths.total() / len(rules)
        self.lengths = {rule: length / mean for rule, length in lengths.items()}
        self.meanings: dict[str, set[str]] = {_term(name): set() for name in _WORDS["names"]}
        phrases = [field for rule in rules for field in _fields(rule)]
        for ours, theirs in self._synonyms():
            self.meanings.setdefault(_term(theirs), set()).add(_term(ours))
            phrases.append(theirs)
        self.spellings = list(dict.fromkeys(_words(" ".join(phrases))))

    def _synonyms(self) -> Iterator[tuple[str, str]]:
        for ours, others in _WORDS["synonyms"].items():
            yield from ((ours, theirs) for theirs in others)
        for path in sorted(_HERE.glob("*/text/**/lexicon.toml")):
            for ours, others in tomllib.loads(path.read_text(encoding="utf-8"))["synonyms"].items():
                # A word that the rules use keeps their meaning: "play" is not the Festival Grounds.
                yield from ((ours, each) for each in others if _term(each) not in self.counts)

    def bm25(self, term: str) -> tuple[float, Scores]:
        """The term's rarity, and its score in each rule that has it or one of its meanings."""
        counts: Scores = dict(self.counts.get(term, {}))
        for meaning in self.meanings.get(term, ()):
            for rule, count in self.counts.get(meaning, {}).items():
                counts[rule] = max(counts.get(rule, 0), SYNONYM_WEIGHT * count)
        rarity = math.log((len(self.lengths) + 1) / (len(counts) + 0.5))
        return rarity, {
            rule: rarity * count / (count + _K1 * (1 - _B + _B * self.lengths[rule]))
            for rule, count in counts.items()
        }

    def stem_meant(self, word: str, *, is_last: bool) -> str:
        """An unknown word may be half typed, or have a typo."""
        if _stem(word) in self.counts or _stem(word) in self.meanings or not word.isalpha():
            return _stem(word)
        if is_last and (whole := [each for each in self.spellings if each.startswith(word)]):
            return _stem(min(whole, key=len))
        typos = 0 if len(word) < 4 else 1 if len(word) < 9 else 2
        alike = [each for each in self.spellings if each[0] == word[0]]
        nearest = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=typos)
        return _stem(nearest[0] if nearest else word)

    def terms(self, question: str) -> Iterator[str]:
        words = _words(question)
        stems = [self.stem_meant(word, is_last=word == words[-1]) for word in words]
        while stems:
            length = 2 if " ".join(stems[:2]) in self.meanings else 1
            yield " ".join(stems[:length])
            del stems[:length]


@cache
def _index() -> _Index:
    return _Index(all_rules())


def _weight(rule: Rule, preferred_game: str) -> float:
    weight = PREFERRED_GAME_WEIGHT if rule.game.slug == preferred_game else 1
    if not rule.is_ruling:
        return weight * PRINTED_WEIGHT
    return weight * (CARD_TEXT_WEIGHT if rule.section in _WORDS["card_text_sections"] else 1)


def search_rules(question: str, among: Iterable[Rule], preferred_game: str = "") -> list[Rule]:
    index = _index()
    terms = list(index.terms(checked_search(question)))
    found = {term: index.bm25(term) for term in terms}
    pairs = [index.bm25(pair)[1] for pair in _pairs(terms)]
    # A number is often only an example, as in "can 5 people play", so no answer has to have it.
    needed = [each for term, each in found.items() if not term.isdigit()]
    asked = sum(rarity for rarity, _ in needed)
    if sum(rarity for rarity, scores in needed if not scores) > MOST_UNKNOWN * asked:
        return []
    ranks: Scores = {}
    complete = {
        rule for rule in index.lengths if all(rule in scores for _, scores in found.values())
    }
    for rule in among:
        matched = sum(rarity for rarity, scores in found.values() if rule in scores)
        if matched > LEAST_MATCHED * asked:
            score = sum(scores.get(rule, 0) for _, scores in found.values())
            score += PAIR_WEIGHT * sum(scores.get(rule, 0) for scores in pairs)
            ranks[rule] = score * matched * _weight(rule, preferred_game)
    least = LEAST_OF_THE_BEST * max(ranks.values(), default=0)
    answers = (rule for rule, rank in ranks.items() if rank >= least or rule in complete)
    return sorted(answers, key=lambda rule: -ranks[rule])
