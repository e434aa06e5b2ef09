import io
import sys

import numpy as np
import pandas as pd
import pytest

import geonlplify as geo

PROVENANCE = ["geo_source", "geo_strategy", "geo_swaps"]


@pytest.fixture
def table():
    return pd.DataFrame(
        {"text": ["Floods in Peru", "No place", "Fire in the UK"], "label": ["a", "b", "c"]}
    )


def test_each_row_is_followed_by_its_variants(table):
    before = table.copy()
    assert geo.augment(table, pool=["Chile"]).to_numpy().tolist() == [
        ["Floods in Peru", "a", 0, "original", ""],
        ["Floods in Chile", "a", 0, "equivalence", "Peru → Chile"],
        ["No place", "b", 1, "original", ""],
        ["Fire in the UK", "c", 2, "original", ""],
        ["Fire in Chile", "c", 2, "equivalence", "UK → Chile"],
    ]
    pd.testing.assert_frame_equal(table, before)
    assert geo.augment(table, keep_original=False, id="label")["geo_source"].tolist() == ["a", "c"]


@pytest.mark.parametrize(
    "kind", [list, tuple, np.array, iter, lambda texts: pd.Series(texts, name="tweet")]
)
def test_bare_texts_become_a_table(table, kind):
    result = geo.augment(kind(table["text"].tolist()))
    assert list(result.columns) == ["text", *PROVENANCE]
    assert result["text"].tolist() == geo.augment(table)["text"].tolist()


def test_rows_without_text_are_kept():
    cells = [None, float("nan"), pd.NA, "", "!!!", 7]
    result = geo.augment(
        pd.DataFrame({"text": pd.Series([*cells, "Floods in Peru"], dtype=object)})
    )
    assert len(result) == 8 and repr(result["text"].tolist()[:6]) == repr(cells)


@pytest.mark.parametrize(
    "dtype", [object, "string", "string[pyarrow]", "category", "large_string[pyarrow]"]
)
@pytest.mark.parametrize("rows", [3, 0])
def test_dtypes_are_kept_under_any_index(table, dtype, rows):
    table = table.astype({"text": dtype, "label": "category"})
    table[5] = pd.array([1, None, 3], dtype="int64[pyarrow]")
    table["when"] = pd.to_datetime(["2021-03-04"] * 3, utc=True)
    table.index = pd.MultiIndex.from_tuples([("x", 1), ("x", 1), ("a", 0)])
    result = geo.augment(table[:rows])
    assert result.index.equals(pd.RangeIndex(5 if rows else 0)) and result["text"].notna().all()
    assert list(map(str, result.dtypes.iloc[:4])) == list(map(str, table.dtypes))
    assert result["label"].dtype == table["label"].dtype


def test_a_wrong_column_lists_the_columns(table):
    with pytest.raises(ValueError, match=r"text must be .*'text', 'label'.*got 'tweet'"):
        geo.augment(table, text="tweet")
    with pytest.raises(TypeError, match="column of strings"):
        geo.augment(table.assign(text=[1, 2, 3]))


@pytest.mark.parametrize(
    "where",
    [
        [False, False, True],
        pd.Series([True, False, False], index=[2, 1, 0]),
        pd.Series([None, False, True], dtype="boolean"),
        {"label": ["b", "c"]},
        {"label": "c"},
        lambda rows: rows["label"] == "c",
        "flag",
    ],
)
def test_where(table, where):
    assert geo.augment(table.assign(flag=[False, False, True]), where=where)[
        "geo_source"
    ].tolist() == [0, 1, 2, 2]


@pytest.mark.parametrize("where", [[True], [0, 1, 2], "label"])
def test_a_wrong_mask_is_refused(table, where):
    with pytest.raises(ValueError, match=r"^where must be"):
        geo.augment(table, where=where)


def test_a_second_pass(table):
    once = geo.augment(table[::-1])
    pd.testing.assert_frame_equal(geo.augment(once), once)
    twice = geo.augment(pd.read_csv(io.StringIO(once.to_csv(index=False))), n=2)
    assert twice["text"].tolist() == geo.augment(table[::-1], n=2)["text"].tolist()
    assert twice["geo_source"].tolist() == [0, 0, 0, 1, 2, 2, 2]


def test_text_columns_share_their_swaps():
    table = pd.DataFrame(
        {"title": ["Floods in Peru", None], "body": ["Peruvian crews help the UK.", "Peru's coast"]}
    )
    result = geo.augment(
        table, text=["title", "body"], pool=["Kenya", "Chile"], keep_original=False
    )
    assert result.iloc[0, :2].tolist() in (
        ["Floods in Kenya", "Kenyan crews help Chile."],
        ["Floods in Chile", "Chilean crews help Kenya."],
    )
    assert pd.isna(result["title"][1]) and result["body"][1] in ("Kenya's coast", "Chile's coast")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([(8, 12, "LOC"), (19, 20, "N")], [(8, 20, "LOC"), (27, 28, "N")]),
        ([[0, 12], [0, 4]], [[0, 20], [0, 4]]),
        (
            [{"start": 8, "end": 12, "text": "Rome", "label": "LOC"}],
            [{"start": 8, "end": 20, "text": "Buenos Aires", "label": "LOC"}],
        ),
        (
            {"answer_start": [8, 19], "text": ["Rome", "3"]},
            {"answer_start": [8, 27], "text": ["Buenos Aires", "3"]},
        ),
        ([], []),
        (None, None),
    ],
)
def test_spans_move_with_the_text(old, new):
    table = pd.DataFrame({"text": ["Fire in Rome kills 3"], "spans": [old]})
    assert geo.augment(table, spans="spans", pool=["Buenos Aires"])["spans"].tolist() == [old, new]


def test_a_span_on_a_name_leaves_out_the_new_article():
    table = pd.DataFrame({"text": ["Peru's army came"], "spans": [[(0, 4), (7, 11)]]})
    text, spans = geo.augment(table, spans="spans", pool=["Philippines"]).iloc[1, :2]
    assert [text[start:end] for start, end in spans] == ["Philippines", "army"]


@pytest.fixture
def skewed():
    rows = [(f"Flood {n} in Peru", "flood") for n in range(40)]
    rows += [(f"Fire {n} in Lyon" if n < 5 else f"Fire {n}", "fire") for n in range(10)]
    return pd.DataFrame(rows, columns=["text", "label"])


def test_balance_keeps_the_shares_in_any_order(skewed):
    result = geo.augment(skewed, balance="label")
    assert result["label"].value_counts().to_dict() == {"flood": 60, "fire": 15}
    assert set(geo.augment(skewed[::-1], balance="label")["text"]) == set(result["text"])


def test_balance_raises_rare_classes_or_says_why_not(skewed):
    counts = geo.augment(skewed, balance="label", balance_to="equal", n=6)["label"].value_counts()
    assert counts.to_dict() == {"flood": 40, "fire": 40}
    with pytest.warns(UserWarning, match="'fire' has 5 of the 30 variants"):
        geo.augment(skewed, balance="label", balance_to="equal")


def test_coverage(table):
    table.loc[1, "text"] = "Floods in Lyon and Zzyq district"
    coverage = geo.Augmenter("specialization").coverage(table, label="label")
    assert coverage.by_level.loc["country"].tolist() == [2, 2, 2, 0]
    assert coverage.by_level.loc["county"].tolist() == [1, 0, 0, 1]
    assert coverage.by_label["variants"].to_dict() == {"a": 1, "b": 0, "c": 1}
    assert coverage.skipped.to_dict() == {"Lyon": 1, "Zzyq district": 1}
    assert "2 of 3 rows" in repr(coverage)


def test_a_notebook_shows_progress(table, monkeypatch, capsys):
    monkeypatch.setattr("geonlplify.text.batching._BATCH_CHARACTERS", 10)
    monkeypatch.setattr("geonlplify.text.batching._QUIET_SECONDS", 0)
    geo.augment(table)
    assert not capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "ipykernel", object())
    geo.augment(table)
    assert "/3" in capsys.readouterr().err


def test_spans_stay_on_their_own_part_of_a_swap():
    table = pd.DataFrame(
        {"text": ["Sichuan province on 3 March 2019"], "spans": [[(0, 7), (22, 27), (28, 32)]]}
    )
    text, spans = geo.augment(
        table, strategy="equivalence+time", spans="spans", pool=["Tuscany"]
    ).iloc[1, :2]
    name, month, year = (text[start:end] for start, end in spans)
    assert (
        name == "Tuscany"
        and text.endswith(f" {month} {year}")
        and month.isalpha()
        and len(year) == 4
    )


def test_a_missing_id_is_refused(table):
    with pytest.raises(ValueError, match="row 1 has none"):
        geo.augment(table.assign(key=["a", None, "c"]), id="key")
