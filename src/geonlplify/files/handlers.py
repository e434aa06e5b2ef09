"""The reader and the writer of each format."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO, Any, NamedTuple

from geonlplify.checks import require
from geonlplify.files import conll, delimited, docbin, parquet, plain, records, xlsx
from geonlplify.files.formats import Format, Request


class Handler(NamedTuple):
    """`read` yields at least one chunk. `write` is also given the text column's name."""

    read: Callable[[IO[bytes], Request], Iterator[Any]]
    write: Callable[[Iterable[Any], IO[bytes], str], None]
    #: It is compressed within, and is read by seeking.
    is_archive: bool = False
    #: A later row can bring a new column.
    is_ragged: bool = False
    #: It needs every column before its first row.
    has_header: bool = False
    packages: tuple[str, ...] = ()


def _delimited(separator: str) -> Handler:
    return Handler(
        partial(delimited.read, separator=separator),
        partial(delimited.write, separator=separator),
        has_header=True,
    )


HANDLERS = {
    Format.CSV: _delimited(","),
    Format.TSV: _delimited("\t"),
    Format.JSON: Handler(records.read, records.write_array, is_ragged=True),
    Format.JSONL: Handler(records.read, records.write_lines, is_ragged=True),
    Format.PARQUET: Handler(parquet.read, parquet.write, is_archive=True, packages=("pyarrow",)),
    Format.XLSX: Handler(
        xlsx.read, xlsx.write, is_archive=True, has_header=True, packages=("openpyxl",)
    ),
    Format.TXT: Handler(plain.read, plain.write),
    Format.CONLL: Handler(conll.read, conll.write),
    Format.SPACY: Handler(docbin.read, docbin.write, is_archive=True, packages=("spacy",)),
}


def handler_of(kind: Format) -> Handler:
    require(f"The {kind} format", *HANDLERS[kind].packages)
    return HANDLERS[kind]
