from pathlib import Path

import pandas as pd
import pytest

from geonlplify.cli import main
from geonlplify.evaluation import compare


@pytest.fixture
def rows(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = sample[:80].assign(event=[f"e{row % 4}" for row in range(80)])
    rows.rename(columns=str.title).to_csv("rows.csv", sep=";", index=False)
    return rows


def test_it_gives_what_the_function_gives(rows, capsys):
    arguments = "--folds 2 --group event --seed 1 --seed 2 -o report.md --tables out --results fits"
    assert main(["compare", "rows.csv", *arguments.split()]) == 0
    expected = compare(rows, folds=2, group="event", seed=[1, 2], results="fits")
    assert expected.reused == 16
    assert capsys.readouterr().out == f"{expected}\n"
    assert Path("report.md").read_text(encoding="utf-8") == expected.to_markdown()
    assert pd.read_csv("out/folds.csv")["seed"].unique().tolist() == [1, 2]


def test_a_test_file_and_combined_strategies(rows, sample):
    sample[200:].to_json("test.jsonl", orient="records", lines=True)
    arguments = "--test test.jsonl --strategy mask --strategy mask,synonym --tables out"
    assert main(["compare", "rows.csv", *arguments.split()]) == 0
    added = pd.read_csv("out/summary.csv", index_col="arm")["added"]
    assert 0 == added["mask"] < added["mask,synonym"] == added["copies"]


def test_the_masker_reads_several_columns_of_the_test_rows(tmp_path, capsys):
    """Only a storm's name tells the labels apart, so masking it must hurt."""
    rows = pd.DataFrame({"title": ["Hurricane Sandy", "Hurricane Katrina"] * 30})
    rows = rows.assign(body=[f"Day {day}" for day in range(60)], label=["a", "b"] * 30)
    rows.assign(side=["train"] * 40 + ["test"] * 20).to_csv(tmp_path / "rows.csv", index=False)
    arguments = "--text title --text body --split side --strategy mask --storms"
    assert main(["compare", str(tmp_path / "rows.csv"), *arguments.split()]) == 0
    none, hurts, *_ = capsys.readouterr().out.splitlines()
    assert none.startswith("No arm beats both controls") and hurts.startswith("'mask' hurts")


def test_storms_go_to_the_arms_that_take_them(sample, tmp_path, capsys):
    sample.to_csv(tmp_path / "rows.csv", index=False)
    arguments = "--folds 2 --storms --strategy equivalence --strategy generalization"
    assert main(["compare", str(tmp_path / "rows.csv"), *arguments.split()]) == 0
    assert "generalization" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--folds 40", "rarest class"),
        ("--label kind", "'kind'"),
        ("--strategy shuffle", "strategy must be one of"),
        ("-o rows.csv", "must not be the input"),
        ("--tables rows.csv", "--tables must be a folder"),
    ],
)
def test_errors_take_one_line(rows, capsys, arguments, message):
    assert main(["compare", "rows.csv", *arguments.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
