import json

import pytest

from tests.decks.events.lists import PASTE, SELF_SERVING, VERDICTS, rows_of
from tests.examples import DECK


def test_several_lists_in_a_file_with_a_fix_and_a_csv(run, file_of, tmp_path):
    path, saved = file_of(PASTE), tmp_path / "results.csv"
    outcome = run("check_deck", path, "--json")
    lines = [json.loads(line) for line in outcome.out.splitlines()]
    assert [(each["name"], each["verdict"]) for each in lines] == VERDICTS
    assert (outcome.status, "3 lists, split at each “Player:”" in outcome.err) == (1, True)
    outcome = run("check_deck", path, "absent", "--fix=glow vender=Glow Vendor", "--csv", saved)
    verdicts = [row["Verdict"] for row in rows_of(saved.read_bytes())]
    assert (outcome.status, verdicts) == (2, ["legal", "illegal", "legal", "refused"])


def test_a_files_own_rules_count_only_outside_an_event(run, file_of):
    path = file_of(SELF_SERVING)
    assert run("check_deck", path).status == 0
    for event in ([DECK], ["--event"], ["--ban=Pin"]):
        assert f"{path}: illegal (41 cards)" in run("check_deck", path, *event).out
    both = file_of(f"Player: A\n{SELF_SERVING}Player: B\n{SELF_SERVING}")
    assert run("check_deck", both).out.count("illegal (41 cards)") == 2


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--fix=Rewind=Pin", "is a card"),
        ("--fix=Rewnd=Rewin", "Did you mean 'Rewind'"),
        ("--fix=Rewnd", "OLD=NEW"),
        ("--csv={}", "being checked"),
    ],
)
def test_bad_usage_is_refused(run, file_of, flag, cause):
    path = file_of(PASTE)
    outcome = run("check_deck", path, flag.format(path))
    assert (outcome.status, cause in outcome.err, path.read_text("utf-8")) == (2, True, PASTE)
