"""Parquet."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO, Any

import pandas as pd

from geonlplify.files import headers
from geonlplify.files.cells import ABSENT
from geonlplify.files.chunks import grouped, spooled
from geonlplify.files.formats import Request

#: A file's own sizes are those after encoding, so rows are read in small batches and measured.
_BATCH_ROWS = 100


def read(file: IO[bytes], request: Request) -> Iterator[Any]:
    import pyarrow as pa
    from pyarrow.parquet import ParquetFile

    reader = ParquetFile(file, pre_buffer=False, buffer_size=1 << 20)
    schema = reader.schema_arrow
    headers.check_distinct(schema.names)
    renamed = headers.renames(schema.names, request.columns)
    batches = reader.iter_batches(_BATCH_ROWS, use_threads=False)
    for group in grouped(batches, _size, _BATCH_ROWS):
        table = pa.Table.from_batches(group).combine_chunks() if group else schema.empty_table()
        yield table.rename_columns(renamed).replace_schema_metadata()


def write(chunks: Iterable[Any], file: IO[bytes], text: str) -> None:
    from pyarrow.parquet import ParquetWriter

    tables = iter(chunks)
    first = next(tables)
    if isinstance(first, pd.DataFrame):
        tables = _typed(chain([first], tables))
        first = next(tables)
    with ParquetWriter(file, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table.cast(first.schema))


def _size(batch: Any) -> int:
    """Without the categories of a column, which its batches share."""
    return sum(getattr(column, "indices", column).nbytes for column in batch.columns)


def _typed(chunks: Iterable[pd.DataFrame]) -> Iterator[Any]:
    """The schema must suit every row: Arrow drops the fields that a struct's type lacks."""
    import pyarrow as pa

    types: dict[str, Any] = {}

    def surveyed() -> Iterator[pd.DataFrame]:
        done = 0
        for chunk in chunks:
            for name in chunk:
                with _naming(name, chunk, done):
                    both = types.get(name, pa.null()), _array(chunk[name]).type
                    schemas = [pa.schema({name: each}) for each in both]
                    [types[name]] = pa.unify_schemas(schemas, promote_options="permissive").types
            done += len(chunk)
            yield chunk

    with spooled(surveyed()) as again:
        for chunk in again:
            columns = {}
            for name in chunk:
                with _naming(name, chunk, 0):
                    kind = pa.string() if pa.types.is_null(types[name]) else types[name]
                    _check_storable(kind, chunk[name].tolist())
                    columns[name] = _array(chunk[name], kind)
            yield pa.table(columns)


def _array(cells: pd.Series, kind: Any = None) -> Any:
    import pyarrow as pa

    return pa.array([None if cell is ABSENT else cell for cell in cells.tolist()], kind)


def _check_storable(kind: Any, values: list[Any]) -> None:
    """Among fractions, Arrow turns true into 1.0; and it cannot write a struct with no field."""
    import pyarrow as pa

    if pa.types.is_floating(kind) and any(isinstance(value, bool) for value in values):
        raise pa.ArrowTypeError("it has both numbers and true or false")
    if pa.types.is_list(kind):
        _check_storable(kind.value_type, list(chain.from_iterable(filter(None, values))))
    elif pa.types.is_struct(kind):
        if not kind.num_fields:
            raise pa.ArrowTypeError("it has an object that is always empty")
        for field in kind:
            _check_storable(field.type, [value.get(field.name) for value in values if value])


@contextmanager
def _naming(name: str, chunk: pd.DataFrame, done: int) -> Iterator[None]:
    import pyarrow as pa

    try:
        yield
    except UnicodeEncodeError as error:
        shown = repr(error.object)[1:-1]
        row = next((at for at, cell in enumerate(chunk[name], 1) if shown in repr(cell)), 1)
        raise ValueError(
            f"Parquet cannot hold the half character {error.object[error.start]!r} in the column "
            f"{name!r} of output row {done + row}; write another format"
        ) from None
    except (pa.ArrowException, OverflowError, TypeError) as error:
        raise ValueError(
            f"Parquet needs one type in the column {name!r}: {error}; write another format"
        ) from None
