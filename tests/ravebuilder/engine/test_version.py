import pytest

from ravebuilder.engine.build.sources import ENGINE
from ravebuilder.engine.build.version_scope import what_decides

LONG_HINT = '\n            "Please say " f"more of {it}, "\n            "or less."\n        '


def changes_the_version(path, old, new):
    source = (ENGINE / path).read_text(encoding="utf-8")
    assert old in source
    return what_decides({path: source}) != what_decides({path: source.replace(old, new)})


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("realm/text/program/playing.py", '"Only Equipment attaches."', '"It cannot attach."'),
        ("realm/text/program/playing.py", '"Only Equipment attaches."', LONG_HINT),
        ("realm/text/program/scope.py", "Say which card is meant", "Name the card"),
        ("realm/play/turn.py", "in their printed order.", "in order.\n\nAnd more.\n"),
        ("realm/play/turn.py", "  # RS5", ""),
        ("realm/play/display.py", "def view", "def look"),
        ("realm/narration/moves.py", "went to Camp", "camped"),
        ("realm/deck/advice.py", "def advice", "def warnings"),
        ("realm/rulebook.toml", "RX1", "RY1"),
    ],
)
def test_words_for_people_do_not_change_the_version(path, old, new):
    assert not changes_the_version(path, old, new)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("realm/play/turn.py", "board.turn > 1 and", "board.turn > 2 and"),
        ("realm/play/turn.py", "\n        _start_turn(board)\n", "\n    _start_turn(board)\n"),
        ("realm/bots/weights.toml", "\nvibe = ", "\nvibe = 1"),
        ("realm/text/meaning/terms.py", '"draws # card"', '"draws # cards"'),
        ("realm/text/grammar/effects.lark", "-> heal", "-> draw"),
        ("realm/text/grammar/lexicon.toml", 'plain = """\n', 'plain = """\nzap\n'),
        ("realm/text/passages.py", "when(?!ever)", "when"),
        ("realm/deck/draws.py", "def queue_of", "def pile_of"),
        ("core/rng.py", "return", "return 1 +"),
    ],
)
def test_rules_bots_and_grammar_change_it(path, old, new):
    assert changes_the_version(path, old, new)
