import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from geonlplify.cli import main


def test_what_first_comes_after_row_25_000_is_kept(convert):
    early = {"text": "", "user": {"id": 1}, "tags": [], "n": 1, "flag": None, "more": {}}
    late = {
        "text": "",
        "user": {"id": 2, "home": {"zip": "007"}},
        "tags": [{"name": "rain"}],
        "n": 1.5,
        "flag": True,
        "more": {"a": 1},
    }
    assert convert("in.jsonl", "out.parquet", content=[early] * 25_001 + [late]) is None
    table = pq.read_table("out.parquet", columns=list(late))
    assert table[25_001:].to_pylist() == [late]
    assert table["user"][0].as_py() == {"id": 1, "home": None}


@pytest.mark.parametrize("padding", [0, 9_000_000])
@pytest.mark.parametrize(
    "values", [("a", 1), (1.5, True), ({"b": [1.5]}, {"b": [True]}), (2**62 + 1, 0.5), ({}, {})]
)
def test_a_column_is_never_forced_into_one_type(convert, values, padding):
    records = [{"text": "", "x": value} for value in values]
    records[0]["padding"] = " " * padding
    assert "column 'x'" in convert("in.jsonl", "out.parquet", content=records)


def test_half_a_character_is_refused_with_its_row(convert):
    records = [{"text": "rain"}, {"text": "it's cut \ud83d"}]
    assert "'text' of output row 2" in convert("in.jsonl", "out.parquet", content=records)


def test_places_keep_their_types_after_a_chunk_with_none(tmp_path):
    source, target = tmp_path / "in.txt", tmp_path / "out.parquet"
    source.write_text("a\n" * 25_000 + "Floods in Peru\n")
    assert main(["places", str(source), "-o", str(target)]) == 0
    assert pq.read_schema(target).field("latitude").type == pa.float64()


def test_categories_of_several_row_groups_and_bytes(read, convert):
    tables = [
        pa.table({"text": ["a"], "label": pa.array([label]).dictionary_encode(), "raw": [b"\xff"]})
        for label in "xy"
    ]
    pq.write_table(pa.concat_tables(tables), "in.parquet", row_group_size=1)
    assert convert("in.parquet", "out.parquet") is None
    assert read("out.parquet") == [{"text": "a", "label": each, "raw": "/w=="} for each in "xy"]
