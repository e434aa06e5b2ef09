"""What all commands do alike with their files."""

from pathlib import Path

import pandas as pd
import pytest

from geonlplify.evaluation import export

COMMANDS = {"augment": [], "places": [], "audit": [], "compare": ["--folds", "2"]}


@pytest.fixture
def rows(sample):
    return sample[::4][["text", "label"]]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_the_file_options(run, rows, command):
    def output(content, name, *options):
        status, out, errors = run(content, *COMMANDS[command], *options, name=name, command=command)
        assert status == 0, errors
        return out

    form = ["--to", "csv"] * (command in ("augment", "places"))
    expected = output(rows.to_csv(index=False), "in.csv")
    with pd.ExcelWriter("in.xlsx") as book:
        rows[:9].to_excel(book, sheet_name="Drafts", index=False)
        rows.to_excel(book, sheet_name="Posts", index=False)
    assert "choose with --sheet" in run(None, name="in.xlsx", command=command)[2]
    assert output(None, "in.xlsx", "--sheet", "posts", *form) == expected
    unquoted = "text\tlabel\n" + "".join(rows["text"] + "\t" + rows["label"] + "\n")
    options = ["--from", "tsv", "--no-quotes", "--encoding", "utf-16", *form]
    assert output(unquoted.encode("utf-16"), "in.dat", *options) == expected


@pytest.mark.parametrize("command", ["audit", "compare"])
def test_a_test_file_keeps_its_own_format(run, rows, command):
    rows[:20].to_json("test.json.gz", orient="records")
    content = rows[20:].to_csv(index=False)
    options = ["--from", "csv", "--test", "test.json.gz"]
    assert run(content, *options, name="in.dat", command=command)[0] == 0


@pytest.mark.parametrize("is_new", [True, False])
def test_a_full_disk_leaves_none_of_compares_files(run, rows, monkeypatch, is_new):
    written = []

    def write_until_full(table, path):
        written.append(Path(path).write_text("half"))
        if len(written) == 2:
            raise OSError("No space left on device")

    monkeypatch.setattr(export, "write_csv", write_until_full)
    rows.to_csv("in.csv", index=False)
    if not is_new:
        Path("out/tables").mkdir(parents=True)
        Path("out/tables/summary.csv").write_text("precious")
    before = {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
    options = ["--folds", "2", "--tables", "out/tables", "-o", "report.md"]
    assert "No space left" in run(None, *options, command="compare")[2]
    assert {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")} == before


def test_where_must_match_somewhere_in_the_whole_input(run):
    content = "text,label,lang\n" + "a,fire,en\n" * 25_000 + "Floods in Peru,flood,es\n"
    status, output, _ = run(content, "--where", "label=flood")
    assert status == 0 and output.count("equivalence") == 1
    status, _, errors = run(None, "--where", "label=flod", "-o", "out.csv")
    assert status == 1 and all(word in errors for word in ("'flod'", "'fire'", "'flood'"))
    assert not Path("out.csv").exists()


def test_where_misses_no_row_that_spells_its_value_otherwise(run):
    content = "text,label\nFire in Peru,fire\nFire in Chile,Fire\nRain,flood\n"
    assert "['Fire', 'fire']" in run(content, "--where", "label=fire", "-o", "out.csv")[2]
    assert run(None, "--where", "label=fire", "--where", "label=Fire")[0] == 0
    assert run(None, "--where", "label=flood")[0] == 0


@pytest.mark.parametrize("condition", ["n=1", "flag=true", "note="])
def test_where_compares_cells_as_typed(run, condition):
    content = '{"text": "Fire in Peru", "n": 1, "flag": true}\n{"text": "In Chile", "note": "a"}'
    assert run(content, "--where", condition, name="in.jsonl")[1].count("equivalence") == 1
