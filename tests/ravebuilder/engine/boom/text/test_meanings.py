"""Nothing is misread: two properties of generated and model-written Specials."""

import random
import re

import pytest

from tests.ravebuilder.engine.boom.wordings import HERE, explained, meaning, odd_specials, rows

# A meaningful word, and what it is changed to: its opposite, another, or itself with one more.
CHANGES = [
    *((r"\bPink\b(?! and| or)", "Blue"), (r"\bDJ", "MC"), (r"\btop\b", "bottom")),
    *((r"\+(?=[1-9])", "-"), (r"\b30\b", "31"), (r"\bwin\b", "lose"), (r"\bmore\b", "fewer")),
    *((r"\bcan't\b", "can"), (r"\bcan\b(?!')", "can't"), (r"\bdon't ", ""), (r"\bunless\b", "if")),
    *((r"\byou have\b", "you don't have"), (r"\bis\b", "is not"), (r"\b[Tt]ake\b", "don't take")),
    *((r"\bnext player", "previous player"), (r"\beach opponent", "the next player")),
    *((r"\bthis round", "next round"), (r"\b[Dd]ouble", "halve"), (r"\bhighest", "lowest")),
    *((r"\b[Bb]urn\b", "never burn"), (r"\bleft\b", "right"), (r"\bheads\b", "tails")),
    *((r"\bcards\b", "purple cards"), (r"\byour pile\b", "the Boom Pile"), (r"get \+", "lose ")),
    *((r"\.$", " twice."), (r"\.$", " if you have 7 or more cards."), (r"\.$", " (if you dare).")),
]


@pytest.fixture(scope="module")
def texts():
    written = [row["Text"] for row in rows(HERE / "written_specials.csv")]
    return [*odd_specials(400, seed=1), *filter(meaning, written)]


def test_an_explanation_reads_back_to_the_same_meaning(texts):
    assert [text for text in texts if meaning(explained(text)) != meaning(text)] == []


def test_changing_a_word_changes_the_meaning_or_leaves_the_text_unread(texts):
    chooser, same = random.Random(2), []
    for text in (each for each in texts if not re.search(r"\b0\b", each)):  # +0 is +0 of anything
        rules = explained(text) if re.search(r"[!?]", text) else text
        places = [(m.span(), new) for old, new in CHANGES for m in re.finditer(old, rules)]
        for (start, end), new in chooser.sample(places, min(3, len(places))):
            changed = rules[:start] + new + rules[end:]
            if meaning(changed) == meaning(rules):
                same.append((rules, changed))
    assert same == []
