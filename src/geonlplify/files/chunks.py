"""A file is a stream of small tables: PyArrow's for Parquet, to keep its types, else pandas'."""

import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import narwhals as nw
import pandas as pd

from geonlplify.files.cells import ABSENT

#: A chunk ends at either limit. Its size counts the characters or bytes of every column.
CHUNK_ROWS, CHUNK_SIZE = 25_000, 4_000_000

Item = TypeVar("Item")


def grouped(
    items: Iterable[Item], size_of: Callable[[Item], int], rows_each: int = 1
) -> Iterator[list[Item]]:
    """Lists of items that fit in memory; one empty list if there are no items."""
    group: list[Item] = []
    size = 0
    for item in items:
        if len(group) * rows_each >= CHUNK_ROWS or size > CHUNK_SIZE:
            yield group
            group, size = [], 0
        group.append(item)
        size += size_of(item)
    yield group


def in_chunks(rows: Iterable[Sequence[Any]], names: Sequence[str]) -> Iterator[pd.DataFrame]:
    for group in grouped(rows, lambda row: sum(map(len, map(str, row)))):
        yield pd.DataFrame(group, columns=names, dtype=object)


def names_of(chunk: Any) -> list[str]:
    return list(chunk.columns) if isinstance(chunk, pd.DataFrame) else chunk.column_names


def columns_of(chunk: Any) -> list[list[Any]]:
    if isinstance(chunk, pd.DataFrame):
        return [cells.tolist() for _, cells in chunk.items()]
    return [cells.to_pylist() for cells in chunk.columns]


def rows_of(chunk: Any) -> Iterator[Sequence[Any]]:
    return zip(*columns_of(chunk), strict=True)


def under_header(chunks: Iterable[Any]) -> Iterator[Iterable[Sequence[Any]]]:
    """The header as a batch of one row, then each chunk's rows."""
    for at, chunk in enumerate(chunks):
        if at == 0:
            yield [names_of(chunk)]
        yield rows_of(chunk)


def concatenate(chunks: Iterable[Any]) -> Any:
    tables = list(chunks)
    if not isinstance(tables[0], pd.DataFrame):
        return nw.concat(map(nw.from_native, tables)).to_native()
    return pd.concat([_widened(table, tables[-1]) for table in tables], ignore_index=True)


@contextmanager
def spooled(chunks: Iterable[pd.DataFrame]) -> Iterator[Iterator[pd.DataFrame]]:
    """Run through `chunks`, and give them back from the disk, each with all the columns."""
    with tempfile.TemporaryFile() as spool:
        count = 0
        for last in chunks:
            pickle.dump(last, spool, pickle.HIGHEST_PROTOCOL)
            count += 1
        spool.seek(0)
        yield (_widened(pickle.load(spool), last) for _ in range(count))


def _widened(chunk: pd.DataFrame, last: pd.DataFrame) -> pd.DataFrame:
    """JSON records can bring new keys, which every later chunk then has."""
    return chunk.reindex(columns=last.columns, fill_value=ABSENT)
