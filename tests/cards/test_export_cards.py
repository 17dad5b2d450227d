import pytest


@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("cards.XLSX", [], b"PK"),
        ("cards.json", [], b"["),
        ("cards.txt", [], "\ufeffName,".encode()),
        ("cards", [], "\ufeffName,".encode()),
        ("cards.csv", ["--as=json"], b"["),
        ("cards.bak", ["--as=json"], b"["),
    ],
)
def test_the_files_ending_gives_its_kind_unless_a_flag_does(run, tmp_path, name, flags, start):
    outcome = run("export_cards", "--set=bass-bunker", "--output", tmp_path / name, *flags)
    assert (outcome.status, outcome.out) == (0, "")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_an_ending_that_it_cannot_write_is_refused(run, tmp_path):
    outcome = run("export_cards", "--set=bass-bunker", "--output", tmp_path / "cards.ods")
    assert (outcome.status, "cannot be written as .ods" in outcome.err) == (2, True)
    assert not (tmp_path / "cards.ods").exists()


def test_a_file_that_cannot_be_written_is_named(run, tmp_path):
    outcome = run("export_cards", "--set=bass-bunker", "--output", tmp_path / "no" / "cards.csv")
    assert (outcome.status, "cards.csv cannot be written" in outcome.err) == (2, True)


def test_an_unknown_set_leaves_the_file_alone(run, file_of):
    file = file_of("kept")
    assert run("export_cards", "--set=nothing", "--output", file).status == 2
    assert file.read_text() == "kept"
