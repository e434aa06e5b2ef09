import io
import json
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

RECORDS = [{"text": "rain", "id": 2**62, "tags": ["]", {"a": None}]}, {"text": "fire"}]


@pytest.mark.parametrize("name", ["in.json", "in.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        "\ufeff\n" + json.dumps(RECORDS, indent=2).replace("\n", "\r\n"),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        RECORDS,
    ],
)
def test_arrays_and_lines_under_either_name(read, name, content):
    assert read(name, content=content) == RECORDS


@pytest.mark.parametrize("records", [RECORDS, []])
def test_an_array_is_written(convert, records):
    assert convert("in.json", "out.json", content=json.dumps(records)) is None
    written = json.loads(Path("out.json").read_bytes())
    assert [each.get("id") for each in written] == [each.get("id") for each in records]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[{"text": "a"},\n{"text": "b"}', "expected ',' or ']', got the end of the file"),
        ('[{"text": "a"},\n{"text": "b', "line 2 is not JSON (Unterminated"),
        ('["rain"]', "expected an object, got '\"rain\"]'"),
        ('{"text": "a"}\n' * 9000 + "{'text': 1}\n", "line 9001 is not JSON"),
        ('{"text": ' + "[" * 100_000, "less nesting"),
        ('{"data": [{"text": "a"}]}', "'data'"),
    ],
    ids=range(6),
)
def test_broken_json(convert, content, message):
    assert message in convert("in.json", "out.csv", content=content)


@given(
    st.lists(st.fixed_dictionaries({"text": st.text(), "n": st.floats(0, 1) | st.booleans()})),
    st.integers(1, 30),
    st.sampled_from([None, 1]),
)
def test_an_array_may_be_cut_into_blocks_anywhere(given_records, block, indent):
    from geonlplify.files import records
    from geonlplify.files.formats import Request

    file = io.BytesIO(json.dumps(given_records, indent=indent).encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(records, "_BLOCK", block)
        [table] = records.read(file, Request(["text"]))
    assert table.to_dict("records") == given_records


def test_numbers_that_json_lacks_become_null(read, convert):
    content = '{"text": "NaN", "a": Infinity, "b": [1.5, NaN, {"c": -Infinity}], "d": 1e999}'
    nested = [1.5, None, {"c": None}]
    assert read("in.jsonl", content=content) == [{"text": "NaN", "a": None, "b": nested, "d": None}]
    convert("in.jsonl", "out.csv")
    assert json.loads(pd.read_csv("out.csv")["b"][0]) == nested


@pytest.mark.parametrize("target", ["out.csv", "out.xlsx", "out.parquet"])
def test_a_key_that_first_comes_in_a_later_chunk(read, convert, target):
    records = [{"text": "rain", "padding": " " * 30_000}] * 300 + [{"text": "fire", "late": "x"}]
    assert convert("in.jsonl", target, content=records) is None
    assert [row["late"] or None for row in read(target)] == [None] * 300 + ["x"]


def test_a_key_that_an_option_names_may_come_late_but_must_come(read, convert):
    records = [{"text": "rain", "padding": " " * 30_000}] * 300 + [{"text": "a", "Label": "x"}]
    rows = read("in.jsonl", "--where", "label=x", content=records)
    assert [row["label"] for row in rows] == [None] * 300 + ["x"]
    assert "no record has the key 'kind'" in convert("in.jsonl", "out.csv", "--label", "kind")


def test_a_record_without_its_id_is_refused(convert):
    assert "row 1 has none" in convert("in.jsonl", "out.jsonl", "--id", "id", content=RECORDS)
