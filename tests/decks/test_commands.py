import json

import pytest

from tests.examples import DECK, DECK_TEXT


def test_check_deck_answers_for_the_other_files_when_one_is_refused(run, file_of):
    outcome = run("check_deck", "absent.txt", file_of("Pin"), DECK, "--json")
    assert [json.loads(line)["verdict"] for line in outcome.out.splitlines()] == [
        "illegal",
        "legal",
    ]
    assert (outcome.status, "absent.txt" in outcome.err) == (2, True)


def test_check_deck_in_words(run, file_of):
    path = file_of(DECK_TEXT.replace("8 Forest", "6 Forest"))
    assert run("check_deck", path, "--ban", "rewind").out.splitlines() == [
        f"{path}: illegal (38 cards)",
        "  - 38 cards: a deck needs exactly 40. Add 2.",
        "  - 11 Venues: a deck needs 12 to 15. Add 1.",
        "  - Rewind is banned here. Replace it.",
    ]


def test_the_first_named_set_that_has_a_name_wins(run, file_of):
    run("import_cards", file_of("Name,Type\nGlow Vendor,Quest"), "--set=errata")
    assert run("check_deck", DECK).status == 0
    assert run("check_deck", DECK, "--set=examples", "--set=errata").status == 0
    assert run("check_deck", DECK, "--set=errata", "--set=examples").status == 1


def test_simulate_takes_files_and_starters_and_one_bot_each(run):
    bots = ["--bot=random", "--bot=standard"]
    result = json.loads(run("simulate", DECK, "mosh-pit", "--games=20", *bots, "--json").out)
    decks = [(deck["name"], deck["bot"]) for deck in result["decks"]]
    assert decks == [("realm-deck", "random"), ("Mosh Pit", "standard")]
    again = run("simulate", DECK, "mosh-pit", "--games=20", *bots, f"--seed={result['seed']}")
    assert f"Mosh Pit (standard bot): {result['decks'][1]['wins']} wins" in again.out


def test_simulate_refuses_an_illegal_deck_with_its_problems(run, file_of):
    outcome = run("simulate", file_of(DECK_TEXT + "Pin"), "mosh-pit", "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "list is illegal. 41 cards" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "2 decks, not 1"),
        (["nowhere"], "neither a file nor a starter deck"),
        (["all-hands", "--games=0"], "1 to 1,000,000"),
        (["all-hands", "--games=1000001"], "1 to 1,000,000"),
        (["all-hands", "--seed=-1"], "A seed is"),
        (["all-hands", "--bot=clever"], "Choose standard, expert or random"),
        (["all-hands", *["--bot=random"] * 3], "3 bots for 2 players"),
        (["all-hands", "--format=chess"], "Choose rave-realm"),
        (["all-hands", "--set=absent"], "no set 'absent'"),
    ],
)
def test_simulate_refuses_bad_usage(run, arguments, cause):
    outcome = run("simulate", "mosh-pit", *arguments)
    assert (outcome.status, outcome.out, cause in outcome.err) == (2, "", True)


def test_a_named_set_changes_the_cards_of_a_starter(run, file_of):
    outcome = run(
        "import_cards", file_of("Name,Type\nHeadbanger,Being"), "--set=draft", "--default"
    )
    assert "Also in the default set neon-meadow: Headbanger." in outcome.out
    decks = ("simulate", "mosh-pit", "all-hands", "--games=1")
    assert run(*decks).status == 0
    assert "Headbanger (Cost, Vibe, Stamina, Crew)" in run(*decks, "--set=draft").err


def test_each_file_is_checked_under_its_own_settings_unless_others_are_given(run, file_of):
    table = file_of("// Format: battle-table\n// Players: 4\n32 Neon DJ", "table.txt")
    outcome = run("check_deck", DECK, table, "--json", "--own-settings")
    assert [json.loads(line)["verdict"] for line in outcome.out.splitlines()] == [
        "legal",
        "illegal",
    ]
    outcome = run("check_deck", table, "--players=3")
    assert (outcome.status, "as the file says: battle-table" in outcome.out) == (0, True)


def test_a_set_that_a_file_names_can_be_replaced(run, file_of):
    path = file_of(json.dumps({"text": DECK_TEXT, "sets": ["elsewhere"]}))
    outcome = run("check_deck", path)
    assert (outcome.status, "Choose the sets with --set" in outcome.err) == (2, True)
    assert run("check_deck", path, "--set=examples").status == 0


def test_simulate_plays_by_the_files_house_rules_if_they_agree(run, file_of):
    one, other = (
        file_of(f"// Name: {rule}\n// House rule: empty_queue={rule}\n{DECK_TEXT}", rule)
        for rule in ("lose", "reshuffle")
    )
    result = json.loads(run("simulate", one, "mosh-pit", "--games=1", "--json").out)
    assert (result["decks"][0]["name"], result["house_rules"]) == ("lose", {"empty_queue": "lose"})
    assert "different house rules" in run("simulate", one, other).err
    assert run("simulate", one, other, "--games=1", "--rule=empty_queue=play_on").status == 0
