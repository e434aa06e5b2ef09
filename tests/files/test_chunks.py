import pytest

from geonlplify.files import chunks
from geonlplify.files.formats import Format, Request
from geonlplify.files.reading import Source


@pytest.mark.parametrize("kind", sorted(set(Format) - {Format.TXT, Format.CONLL, Format.SPACY}))
def test_long_cells_in_any_column_make_short_chunks(convert, tmp_path, monkeypatch, kind):
    convert("in.jsonl", f"out.{kind}", content=[{"text": "a", "page": "b" * 1000}] * 500)
    monkeypatch.setattr(chunks, "CHUNK_SIZE", 50_000)
    sizes = list(map(len, Source(tmp_path / f"out.{kind}", Request(["text"])).chunks()))
    assert sum(sizes) == 500 and max(sizes) <= 100
