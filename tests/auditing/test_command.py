import pandas as pd
import pytest

import geonlplify as geo
from geonlplify.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(["audit", *map(str, arguments)]), *capsys.readouterr()

    return run


def page(tmp_path):
    return (tmp_path / "audit.html").read_text(encoding="utf-8")


def test_it_trains_two_models_and_audits_held_out_rows(run, sample_path, tmp_path):
    status, out, _ = run(sample_path, "--explain", 2)
    assert status == 0
    assert "After augmentation the flip rate is" in out
    for part in "of 50 texts", "Before augmentation", "most salient tokens":
        assert part in page(tmp_path)


def test_a_test_file_is_kept_out_of_training(run, planted, tmp_path):
    table = planted.rename(columns={"text": "Tweet", "label": "Kind"})
    unlabelled = pd.DataFrame({"Tweet": ["Rain in Oslo"], "Kind": [""]})
    geo.augment(pd.concat([table, unlabelled]), text="Tweet").to_csv("train.csv", index=False)
    table[:12].to_json("test.jsonl", orient="records", lines=True)
    status, out, err = run(
        "train.csv", "--test", "test.jsonl", "--text", "tweet", "--label", "kind"
    )
    assert status == 0
    assert "Colorado → fire" in out
    assert "left out 1 rows with no tweet or kind" in err
    assert "left out 12 rows that repeat a test text" in err
    assert "12 of 12 texts" in page(tmp_path)


def test_groups_are_held_out_whole(run, planted, tmp_path):
    planted.assign(event=planted.index // 8).to_csv("rows.csv", index=False)
    assert run("rows.csv", "--group", "event")[0] == 0
    assert "8 of 8 texts" in page(tmp_path)


def test_a_saved_transformer(run, sentiment_model, tmp_path):
    (tmp_path / "texts.txt").write_text("I loved every day in Lisbon\nA terrible night in Oslo\n")
    status, out, _ = run("texts.txt", "--model", sentiment_model, "-n", 2)
    assert (status, out.split()[:3]) == (0, ["Too", "few", "texts"])
    assert "NEGATIVE" in page(tmp_path)


def test_own_regions_and_an_exclusion(run, planted, tmp_path):
    planted.to_csv("rows.csv", index=False)
    groups = ["--regions", "Andes=Peru, BO", "--regions", "Alps=Austria", "--regions", "Alps=CH"]
    assert run("rows.csv", *groups, "--exclude", "Peru", "--exclude", "Austria")[0] == 0
    assert all(each in page(tmp_path) for each in ("Andes", "Alps"))
    assert not any(f"→ {each}" in page(tmp_path) for each in ("Peru", "Austria"))
    assert run("rows.csv", "--regions", "none")[0] == 0
    assert "median region" not in page(tmp_path)


def test_storms_are_swapped_on_request(run, planted, tmp_path):
    planted.to_csv("rows.csv", index=False)
    texts = [f"Hurricane {name} is near" for name in ("Sandy", "Irma")]
    pd.DataFrame({"text": texts, "label": "flood"}).to_csv("test.csv", index=False)
    assert "could not be tested" in run("rows.csv", "--test", "test.csv")[1]
    assert "2 of 2 had a place or a storm" in run("rows.csv", "--test", "test.csv", "--storms")[1]


def test_a_spacy_tagger(run, planted, tmp_path):
    pytest.importorskip("en_core_web_sm")
    planted[:8].to_csv("rows.csv", index=False)
    assert run("rows.csv", "--model", "en_core_web_sm", "-n", 1)[0] == 0
    assert "Places found, by region" in page(tmp_path)


def test_a_hugging_face_tagger(run, planted, tiny_tagger, tmp_path):
    planted[:8].to_csv("rows.csv", index=False)
    assert run("rows.csv", "--model", tiny_tagger("SITE"), "--place-tags", "SITE")[0] == 0
    assert "Places found, by region" in page(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--label", "kind"], "'kind'"),
        (["-o", "rows.csv"], "must not be the input"),
        (["--test", "rows.csv"], "--test must hold other texts"),
        (["--after", "folder"], "--model must be given"),
        (["--model", "folder", "--group", "label"], "left out with --model"),
        (["--regions", "hemisphere"], "regions must be 'continent'"),
        (["--regions", "a=Kenia and Co", "--regions", "b=Peru"], "regions must name places"),
        (["--exclude", "Ukrayne"], "exclude must name places"),
        (["--explain", "-1"], "--explain must be a whole number from 0"),
    ],
)
def test_a_mistake_gets_one_line_and_no_file(run, planted, tmp_path, arguments, message):
    planted.to_csv("rows.csv", index=False)
    status, _, err = run("rows.csv", *arguments)
    assert (status, err.count("\n")) == (1, 1)
    assert message in err
    assert [path.name for path in tmp_path.iterdir()] == ["rows.csv"]
