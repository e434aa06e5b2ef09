"""Slips in a table or its options, which must never pass in silence."""

import dask.dataframe as dd
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import geonlplify as geo


@pytest.fixture
def table():
    texts = ["Floods in Peru", "Floods in Chile", "Fire in Spain", "Fire in Italy"]
    return pd.DataFrame({"text": texts, "label": ["flood", "flood", "fire", "fire"]})


@pytest.mark.parametrize("name", ["geo_source", "geo_strategy", "geo_swaps"])
@pytest.mark.parametrize("call", [geo.augment, geo.train_test_split, geo.Augmenter().coverage])
def test_a_column_with_one_of_our_names_is_refused(table, call, name):
    with pytest.raises(ValueError, match=f"the column '{name}' clashes"):
        call(table.assign(**{name: "gps"}))


def test_one_label_in_several_spellings_is_refused(table):
    with pytest.raises(ValueError, match=r"^balance .* \['fire', 'Fire', 'fire '\]"):
        geo.augment(table.assign(label=["fire", "Fire", "fire ", "flood"]), balance="label")


@pytest.mark.parametrize("wanted", ["flod", ["flod"], ["fire", "flod"]])
@pytest.mark.parametrize(
    "call",
    [
        lambda augmenter, table: augmenter.augment(table),
        lambda augmenter, table: augmenter.coverage(table),
        lambda augmenter, table: augmenter.augment(dd.from_pandas(table, npartitions=2)).compute(),
    ],
)
def test_a_value_that_no_row_has_is_refused(table, call, wanted):
    with pytest.raises(ValueError, match=r"'label' has \('flood', 'fire'\); got 'flod'"):
        call(geo.Augmenter(where={"label": wanted}), table)


@pytest.mark.parametrize("label", ["flood", "fire"])
def test_a_partition_need_have_no_match(table, label):
    parts = dd.from_pandas(table, npartitions=2)
    added = geo.augment(parts, where={"label": label}, keep_original=False).compute()
    assert added["label"].tolist() == [label, label]


def test_an_arrow_table_from_polars_with_nested_strings():
    nested = {
        "tags": [["a", "b"]],
        "user": [{"name": "c", "links": [{"url": "d"}]}],
        "pair": pl.Series([["e", "f"]], dtype=pl.Array(pl.String, 2)),
        "kind": pl.Series(["g"], dtype=pl.Categorical),
        "raw": [b"h"],
    }
    frame = pl.DataFrame({"text": ["Floods in Peru"], **nested})
    result = geo.augment(pa.table(frame), pool=["Chile"])
    assert result["text"].to_pylist() == ["Floods in Peru", "Floods in Chile"]
    assert result.select(list(nested)).to_pylist() == frame.drop("text").to_dicts() * 2
