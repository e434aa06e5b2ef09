"""Write a stream of tables, so that a failure leaves no partial file and harms no existing one."""

import csv
import io
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from itertools import chain
from pathlib import Path
from typing import IO, Any

import pandas as pd

from geonlplify.checks import require
from geonlplify.files.formats import ABSENT, STANDARD_STREAM, Format

_XLSX_ROWS, _XLSX_CHARACTERS, _XLSX_DIGITS = 1_048_576, 32_767, 15


@contextmanager
def replacing(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """A temporary path, which becomes `path` if the block succeeds."""
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise ValueError(f"the output must not be the input; got {str(path)!r} for both")
    if path.is_dir() or not path.parent.is_dir():
        raise ValueError(f"the output must be a file in a folder that exists; got {str(path)!r}")
    if path.exists() and not path.is_file():  # a pipe or a device, which a rename would destroy
        yield path
        return
    path = path.resolve()
    temporary = path.with_name(f".{path.stem[:100]}.{os.getpid()}.tmp{path.suffix}")
    try:
        yield temporary
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write(chunks: Iterable[Any], path: Path, kind: Format, text: str, source: Path) -> None:
    if path == STANDARD_STREAM:
        _write(iter(chunks), sys.stdout.buffer, kind, text)
        sys.stdout.buffer.flush()
        return
    with replacing(path, [source]) as temporary, temporary.open("wb") as file:
        _write(iter(chunks), file, kind, text)


def _write(chunks: Iterator[Any], file: IO[bytes], kind: Format, text: str) -> None:
    if kind == Format.JSONL:
        for chunk in chunks:
            names = _names(chunk)
            records = (
                {
                    name: cell if cell == cell else None
                    for name, cell in zip(names, row, strict=True)
                    if cell is not ABSENT
                }
                for row in _rows(chunk)
            )
            file.write(_encode("".join(_to_json(record) + "\n" for record in records)))
    elif kind == Format.TXT:
        for chunk in chunks:
            at = _names(chunk).index(text)
            file.write(_encode("".join(_one_line(row[at]) for row in _rows(chunk))))
    else:
        first = next(chunks)
        same = _with_columns(_names(first), chain([first], chunks))
        if kind == Format.PARQUET:
            _write_parquet(same, file)
        elif kind == Format.XLSX:
            _write_xlsx(chain([_names(first)], chain.from_iterable(map(_rows, same))), file)
        else:
            for rows in chain([[_names(first)]], map(_rows, same)):
                file.write(_encode(_delimited(rows, "\t" if kind == Format.TSV else ",")))


def _delimited(rows: Iterable[Sequence[Any]], separator: str) -> str:
    buffer = io.StringIO()
    # The csv module quotes a lone "\r" only if the line end has one, as RFC 4180's does.
    writer = csv.writer(buffer, delimiter=separator, lineterminator="\r\n")
    writer.writerows(
        [cell if type(cell) is str else _to_text(cell) for cell in row] for row in rows
    )
    return buffer.getvalue()


def _write_parquet(chunks: Iterator[Any], file: IO[bytes]) -> None:
    require("Parquet", "pyarrow")
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

    def to_arrow(chunk: Any) -> Any:
        if not isinstance(chunk, pd.DataFrame):
            return chunk
        columns = {}
        for name, cells in chunk.items():
            try:
                array = pa.array([None if cell is ABSENT else cell for cell in cells.tolist()])
            except (pa.ArrowException, OverflowError) as error:
                raise ValueError(
                    f"Parquet needs one type in the column {name!r}: {error}"
                ) from None
            columns[name] = array.cast(pa.string()) if pa.types.is_null(array.type) else array
        return pa.table(columns)

    first = to_arrow(next(chunks))
    with ParquetWriter(file, first.schema) as writer:
        for table in chain([first], map(to_arrow, chunks)):
            for at, field in enumerate(first.schema):
                try:
                    table = table.set_column(at, field, table.column(at).cast(field.type))
                except pa.ArrowException as error:
                    raise ValueError(
                        f"Parquet needs one type in the column {field.name!r}: {error}"
                    ) from None
            writer.write_table(table)


def _write_xlsx(rows: Iterable[Sequence[Any]], file: IO[bytes]) -> None:
    require("xlsx", "openpyxl")
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    book = Workbook()
    sheet = book.active
    for number, row in enumerate(rows, 1):
        if number > _XLSX_ROWS:
            raise ValueError(f"xlsx holds at most {_XLSX_ROWS:,} rows; write another format")
        for column, value in enumerate(row, 1):
            if _fits_a_cell(value):
                sheet.cell(number, column, value)
            elif text := _to_text(value):
                if len(text) > _XLSX_CHARACTERS or ILLEGAL_CHARACTERS_RE.search(text):
                    raise ValueError(
                        f"an xlsx cell holds at most {_XLSX_CHARACTERS:,} characters and no "
                        f"control character, which row {number} breaks; write another format"
                    )
                sheet.cell(number, column, text).data_type = "s"  # "=1+1" is no formula
    book.save(file)


def _fits_a_cell(value: Any) -> bool:
    """A spreadsheet would round a tweet's id, and has no time zones."""
    if isinstance(value, int):
        return abs(value) < 10**_XLSX_DIGITS
    if isinstance(value, datetime | time):
        return value.tzinfo is None
    return isinstance(value, float | date | timedelta) and value == value


def _with_columns(names: list[str], chunks: Iterable[Any]) -> Iterator[Any]:
    for chunk in chunks:
        if late := [name for name in _names(chunk) if name not in names]:
            raise ValueError(
                f"the key {late[0]!r} first comes after the header was written; write JSON Lines"
            )
        yield chunk


def _names(chunk: Any) -> list[str]:
    return list(chunk.columns) if isinstance(chunk, pd.DataFrame) else chunk.column_names


def _rows(chunk: Any) -> Iterator[Sequence[Any]]:
    if isinstance(chunk, pd.DataFrame):
        return zip(*(cells.tolist() for _, cells in chunk.items()), strict=True)
    return zip(*(cells.to_pylist() for cells in chunk.columns), strict=True)


def _to_text(cell: Any) -> str:
    if cell is None or cell is ABSENT:
        return ""
    return _to_json(cell) if isinstance(cell, list | tuple | dict) else str(cell)


def _to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _one_line(cell: Any) -> str:
    text = _to_text(cell)
    if "\n" in text or "\r" in text:
        raise ValueError(
            f"plain text has one document a line, and {text[:40]!r} has several; "
            "write another format"
        )
    return text + "\n"


def _encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # JSON can hold half an emoji
