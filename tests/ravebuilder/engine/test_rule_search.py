import tomllib
from pathlib import Path

import pytest

from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.rule_search import PHRASINGS, search_rules
from ravebuilder.engine.rulebook import all_rules

QUESTIONS = tomllib.loads(Path(__file__).with_name("rule_questions.toml").read_text("utf-8"))


def answers(question, game=""):
    return [rule.id for rule in search_rules(question, all_rules(), game)]


@pytest.mark.parametrize(
    ("question", "right"),
    [
        ("Can I attack a Headliner?", "attacking-a-headliner-or-a-player RC1"),
        ("what happens when Boom Scores tie", "a-boom-score-tie"),
        ("Boom Scores tie", "a-boom-score-tie"),
        ("how many mulligans do I get", "mulligans RS2"),
        ("block", "defending"),
        ("damage", "dealing-fatigue"),
        ("i have no cards in hand do i draw 5", "an-empty-hand"),
        ("does the headliner count as one of the 40", "RD1"),
        ("can two beings gang up on one attacker", "RC4"),
        ("does damage stay on a being between turns", "RC9"),
        ("i lost a boom score what do i keep", "losing-a-boom-score-attack"),
        ("mana", "energy-cost"),
        ("sheilding", "shielding"),
        ("mulli", "mulligans"),
        ("rc9", "RC9"),
        ("fatigue_heals", "RC9"),
    ],
)
def test_the_first_answer_is_the_rule(question, right):
    assert answers(question, "rave-realm")[0] in right.split()


@pytest.mark.parametrize(("game", "right"), [("rave-realm", "RW9"), ("boom-ravers", "BT1")])
def test_the_game_being_read_settles_a_question_that_fits_both(game, right):
    assert answers("how many players can there be", game)[0] == right


@pytest.mark.parametrize("question", ["", "what is the", "???", "\0", "ß" * 500, "buy a pizza"])
def test_a_question_with_no_answer_finds_nothing(question):
    assert answers(question) == []


def test_every_phrasing_belongs_to_a_rule():
    assert set(PHRASINGS) <= {rule.id for rule in all_rules()}


def test_a_long_question_is_refused():
    with pytest.raises(RefusalError, match="at most 500"):
        answers("tie " * 50_000)


@pytest.mark.parametrize(("half", "figures"), [("tuning", (37, 40, 10)), ("held_out", (34, 38, 9))])
def test_the_figures_in_the_docs_hold(half, figures):
    found = [(answers(question), set(right.split())) for question, right in QUESTIONS[half]]
    first, in_three = (sum(bool(right & set(ids[:n])) for ids, right in found) for n in (1, 3))
    unanswered = sum(not ids and not right for ids, right in found)
    assert (first, in_three, unanswered) == figures
