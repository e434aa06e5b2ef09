"""Read files as a stream of tables, with every cell as it was typed."""

import codecs
import csv
import io
import json
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import IO, Any, Literal

import narwhals as nw
import pandas as pd

from geonlplify.checks import require
from geonlplify.files import headers
from geonlplify.files.formats import ABSENT, STANDARD_STREAM, Format, UnreadableError, format_of
from geonlplify.tables.table import Table

CHUNK_ROWS, _CHUNK_CHARACTERS = 25_000, 8_000_000
_SEPARATORS = ",;\t|"


@dataclass
class Source:
    """`columns` starts with the text column. All are matched whatever their case."""

    path: Path
    columns: Sequence[str]
    format: Format | None = None
    encoding: str = "utf-8"
    sheet: str | None = None
    quotes: bool = True

    def __post_init__(self) -> None:
        self.kind = self.format or format_of(self.path, "--from")
        try:
            is_utf8 = codecs.lookup(self.encoding).name == "utf-8"
        except LookupError:
            raise ValueError(
                f"--encoding must be a known encoding; got {self.encoding!r}"
            ) from None
        self._codec = "utf-8-sig" if is_utf8 else self.encoding

    def chunks(self) -> Iterator[Any]:
        """At least one table: PyArrow for Parquet, so that its types survive, and else pandas."""
        with (
            nullcontext(sys.stdin.buffer)
            if self.path == STANDARD_STREAM
            else self.path.open("rb") as file
        ):
            if self.kind in (Format.PARQUET, Format.XLSX):
                seekable = file if file.seekable() else io.BytesIO(file.read())
                yield from (self._parquet if self.kind == Format.PARQUET else self._xlsx)(seekable)
                return
            lines = io.TextIOWrapper(file, self._codec, newline="")
            read = {Format.JSONL: self._jsonl, Format.TXT: self._txt}.get(
                self.kind, self._delimited
            )
            try:
                yield from read(lines)
            except UnicodeError:
                raise UnreadableError(
                    f"{self.path.name} is not {self.encoding} text",
                    "give its encoding with --encoding, such as cp1252 or utf-16",
                ) from None

    def _delimited(self, lines: Iterator[str]) -> Iterator[pd.DataFrame]:
        csv.field_size_limit(2**31 - 1)
        separators = "\t" + _SEPARATORS if self.kind == Format.TSV else _SEPARATORS
        head = list(islice(lines, headers.HEAD_ROWS))
        readings = {
            each: [
                next(csv.reader([line], delimiter=each, skipinitialspace=True), []) for line in head
            ]
            for each in separators
        }
        found = [
            (len(rows[at]), at, separator)
            for separator, rows in readings.items()
            if (at := headers.find_header(rows, self.columns[0])) is not None
        ]
        if not found:
            raise headers.no_header(self.columns[0], readings[","])
        width, at, separator = max(found, key=itemgetter(0))
        names = headers.clean_header(readings[separator][at], self.columns)
        is_spaced = head[at].count(f"{separator} ") >= max(len(names) - 1, 1)
        rows = self._parse(chain(head[at + 1 :], lines), at + 1, separator, is_spaced)
        return _in_chunks(headers.fitted(rows, len(names), width), names, self.columns[0])

    def _parse(
        self, lines: Iterator[str], skipped: int, separator: str, is_spaced: bool
    ) -> Iterator[tuple[int, list[str]]]:
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if self.quotes else csv.QUOTE_NONE
        reader = csv.reader(
            lines, delimiter=separator, strict=True, skipinitialspace=is_spaced, quoting=quoting
        )
        line = skipped + 1
        try:
            for cells in reader:
                yield line, cells
                line = skipped + reader.line_num + 1
        except csv.Error as error:
            raise UnreadableError(
                f"line {line} has a stray quote ({error})",
                "give --no-quotes if no cell of the file is quoted",
            ) from None

    def _txt(self, lines: Iterator[str]) -> Iterator[pd.DataFrame]:
        rows = ([line.rstrip("\r\n")] for line in lines if line.strip())
        return _in_chunks(rows, [self.columns[0]], self.columns[0])

    def _jsonl(self, lines: Iterator[str]) -> Iterator[pd.DataFrame]:
        names: dict[str, None] = {}
        for records in _grouped(_records(lines), itemgetter(1)):
            names |= dict.fromkeys(chain.from_iterable(record for record, _ in records))
            rows = [[record.get(name, ABSENT) for name in names] for record, _ in records]
            table = pd.DataFrame(rows, columns=list(names or self.columns), dtype=object)
            yield table.rename(columns=headers.renames(list(names), self.columns))

    def _parquet(self, file: IO[bytes]) -> Iterator[Any]:
        require("Parquet", "pyarrow")
        import pyarrow as pa
        from pyarrow.parquet import ParquetFile

        reader = ParquetFile(file, pre_buffer=False, buffer_size=1 << 20)
        renamed = headers.renames(reader.schema_arrow.names, self.columns)
        tables = (pa.Table.from_batches([batch]) for batch in reader.iter_batches(CHUNK_ROWS))
        for table in tables if reader.metadata.num_rows else [reader.schema_arrow.empty_table()]:
            yield table.rename_columns(renamed).replace_schema_metadata()

    def _xlsx(self, file: IO[bytes]) -> Iterator[pd.DataFrame]:
        require("xlsx", "openpyxl")
        from openpyxl import load_workbook

        try:
            book = load_workbook(file, data_only=True)
        except (zipfile.BadZipFile, KeyError):
            raise ValueError(f"{self.path.name} is not an xlsx workbook") from None
        if self.sheet is not None and self.sheet not in book.sheetnames:
            raise ValueError(f"--sheet must be one of {book.sheetnames}; got {self.sheet!r}")
        sheets = [book[self.sheet]] if self.sheet else book.worksheets
        found = {}
        for sheet in sheets:
            cells = list(sheet.iter_rows(min_col=sheet.min_column, values_only=True))
            head = cells[: headers.HEAD_ROWS]
            if (at := headers.find_header(head, self.columns[0])) is not None:
                found[sheet.title] = head[at], islice(enumerate(cells, 1), at + 1, None)
        if not found:
            raise headers.no_header(self.columns[0], sheets[0].values)
        if len(found) > 1:
            raise UnreadableError(
                f"the sheets {list(found)} all have the text column", "choose with --sheet"
            )
        [(cells, rows)] = found.values()
        names = headers.clean_header(cells, self.columns)
        return _in_chunks(headers.fitted(rows, len(names), len(cells)), names, self.columns[0])


def read_table(path: Path, columns: Sequence[str], *, encoding: str = "utf-8") -> pd.DataFrame:
    """A whole file of any format. `columns` starts with the text column."""
    table = nw.from_native(
        concatenate(Source(path, columns, encoding=encoding).chunks())
    ).to_pandas()
    for name in columns:
        Table(table).column(name, "each column asked for")
    return table.apply(lambda cells: cells.map(lambda cell: None if cell is ABSENT else cell))


def concatenate(chunks: Iterable[Any]) -> Any:
    tables = list(chunks)
    if not isinstance(tables[0], pd.DataFrame):
        return nw.concat(map(nw.from_native, tables)).to_native()
    names = tables[-1].columns  # JSON records can bring new keys
    return pd.concat(
        [table.reindex(columns=names, fill_value=ABSENT) for table in tables], ignore_index=True
    )


def _records(lines: Iterator[str]) -> Iterator[tuple[dict[str, Any], int]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                record = json.loads(line)
            except json.JSONDecodeError as error:
                raise ValueError(f"line {number} is not JSON ({error.msg})") from None
            if not isinstance(record, dict):
                raise ValueError(f"line {number} must be a JSON object; got {line.strip()[:60]}")
            yield record, len(line)


def _in_chunks(
    rows: Iterable[Sequence[Any]], names: list[str], text: str
) -> Iterator[pd.DataFrame]:
    at = names.index(text)
    for group in _grouped(rows, lambda row: len(str(row[at]))):
        yield pd.DataFrame(group, columns=names, dtype=object)


def _grouped(rows: Iterable[Any], size_of: Callable[[Any], int]) -> Iterator[list[Any]]:
    """Lists of rows that fit in memory; one empty list if there are no rows."""
    group: list[Any] = []
    size = 0
    for row in rows:
        if len(group) == CHUNK_ROWS or size > _CHUNK_CHARACTERS:
            yield group
            group, size = [], 0
        group.append(row)
        size += size_of(row)
    yield group
