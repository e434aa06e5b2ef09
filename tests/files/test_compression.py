import gzip
import zipfile
from pathlib import Path

import pandas as pd
import pytest

ROWS = [{"text": f"rain {number}", "label": "a"} for number in range(300)]
SUFFIXES = ["gz", "bz2", "xz", "zip"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_pandas_agrees_both_ways(convert, suffix):
    pd.DataFrame(ROWS).to_csv(f"in.CSV.{suffix}", index=False)
    assert convert(f"in.CSV.{suffix}", f"out.jsonl.{suffix}") is None
    written = pd.read_json(f"out.jsonl.{suffix}", lines=True)
    assert written[["text", "label"]].to_dict("records") == ROWS


@pytest.mark.parametrize("suffix", [*SUFFIXES, "zst"])
def test_a_damaged_file_is_refused(read, convert, suffix):
    name = f"rows.csv.{suffix}"
    convert("in.jsonl", name, content=ROWS)
    assert read(name) == ROWS
    for content in Path(name).read_bytes()[:-10], b"text\nnot compressed at all\n":
        assert f"{name} is damaged" in convert(name, "out.csv", content=content)


def test_a_zip_holds_one_table(read, convert):
    with zipfile.ZipFile("in.csv.zip", "w") as archive:
        archive.writestr("posts/in.csv", "text\nrain\n")
        archive.writestr("__MACOSX/posts/._in.csv", b"\0\5\x16\7")
    assert read("in.csv.zip") == [{"text": "rain"}]
    with zipfile.ZipFile("in.csv.zip", "a") as archive:
        archive.writestr("more.csv", "text\nfire\n")
    assert "more.csv" in convert("in.csv.zip", "out.csv")


def test_parquet_is_read_compressed_but_not_compressed_twice(read, convert):
    assert read("in.parquet.gz", content=gzip.compress(pd.DataFrame(ROWS).to_parquet())) == ROWS
    assert "compressed already" in convert("in.parquet.gz", "out.parquet.gz")
