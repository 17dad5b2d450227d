import pytest

from cards.pile_lines import read_line
from ravebuilder.engine.refusal import RefusalError


@pytest.mark.parametrize(
    ("line", "name", "copies"),
    [
        ("x4 Stage", "Stage", 4),
        ("Stage 4X", "Stage", 4),
        ("Stage (×4)", "Stage", 4),
        ("Stage - x4", "Stage", 4),
        ("4x - Stage", "Stage", 4),
        ("0x Stage", "Stage", 0),
        ("- 4x Stage", "Stage", 4),
        ("•Stage", "Stage", 1),
        ("- [x] Stage", "Stage", 1),
        ("2. Stage", "Stage", 1),
        ("3) Stage x2", "Stage", 2),
        ("4x4 Truck", "4x4 Truck", 1),
        ("2-Step", "2-Step", 1),
        ("Studio 2000", "Studio 2000", 1),
        ("1x Turbo X2", "Turbo X2", 1),
        ("1x Catch 22", "Catch 22", 1),
        ("Ember, Back to Back x2", "Ember, Back to Back", 2),
    ],
)
def test_a_line_gives_a_name_and_its_copies(line, name, copies):
    assert read_line(line, ()) == (name, copies)


@pytest.mark.parametrize(
    "line", ["3 Stage", "3xStage", "3 - Stage", "Stage 3", "Stage (3)", "Stage: 3", "- Stage - 3"]
)
def test_a_number_that_may_be_a_count_is_asked_about(line):
    with pytest.raises(RefusalError, match="'3x Stage' for copies"):
        read_line(line, ())


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Quests:", "headings"),
        ("Tent, Fan, Torch", "one card a line"),
        ("2x Tent, 3x Fan", "one card a line"),
        ("Tent x2, Fan", "one card a line"),
        ("99999x Tent", "9,?999"),
    ],
)
def test_a_line_that_is_not_one_card_is_refused(line, reason):
    with pytest.raises(RefusalError, match=reason):
        read_line(line, ())


@pytest.mark.parametrize("name", ["Catch 22", "1. Wave", "Eat, Sleep, Rave", "Turbo X2"])
def test_a_name_that_the_set_has_is_taken_as_it_stands(name):
    assert read_line(name, {name.lower().replace(" ", "")}) == (name, 1)
