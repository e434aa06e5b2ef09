"""Excel workbooks."""

import math
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from itertools import chain, islice
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd

from geonlplify.files import headers
from geonlplify.files.cells import to_text
from geonlplify.files.chunks import in_chunks, under_header
from geonlplify.files.compression import DAMAGE
from geonlplify.files.formats import Request, UnreadableError

_ROWS, _COLUMNS, _CHARACTERS, _DIGITS, _FIRST_YEAR = 1_048_576, 16_384, 32_767, 15, 1900

# A workbook spells as _xHHHH_ what XML cannot hold, and the "_" of a text that looks like that.
# openpyxl does neither, in either direction.
_NOT_XML = r"\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff"
_TO_ESCAPE = re.compile(rf"[{_NOT_XML}]|_(?=x[0-9A-Fa-f]{{4}}[_{_NOT_XML}])")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read(file: IO[bytes], request: Request) -> Iterator[pd.DataFrame]:
    book = _open(file, saved_values=False)
    saved = cache(partial(_open, file, saved_values=True))
    titles = [sheet.title for sheet in book.worksheets]
    if request.sheet is not None:
        wanted = [title for title in titles if title.casefold() == request.sheet.casefold()]
        if not wanted:
            raise ValueError(f"--sheet must be one of {titles}; got {request.sheet!r}")
        titles = wanted
    found, seen = {}, []
    for title in titles:
        rows = _rows(book[title], saved)
        head = list(islice(rows, headers.HEAD_ROWS))
        seen += head
        if (at := headers.find_header(head, request.text)) is not None:
            found[title] = head[at:], enumerate(chain(head[at + 1 :], rows), at + 2)
    if not found:
        raise headers.no_header(request.text, seen)
    if len(found) > 1:
        raise UnreadableError(
            f"the sheets {list(found)} all have the text column", "choose with --sheet"
        )
    [(head, numbered)] = found.values()
    header = headers.Header(head, request.columns)
    yield from in_chunks(header.fitted(numbered, is_sheet=True), header.names)


def write(chunks: Iterable[Any], file: IO[bytes], text: str) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.writer.excel import ExcelWriter

    def to_cell(value: Any, number: int) -> Any:
        if _fits_a_cell(value):
            return value
        escaped = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", to_text(value))
        if len(escaped.encode("utf-16-le")) > 2 * _CHARACTERS:  # openpyxl would cut it short
            raise _too_large(f"{_CHARACTERS:,} characters in a cell", number)
        cell = WriteOnlyCell(sheet, escaped)
        cell.data_type = "s"  # "=1+1" is no formula, and "#N/A" no error
        return cell if escaped else None

    book = Workbook(write_only=True)
    with closing(book.create_sheet()) as sheet:
        for number, row in enumerate(chain.from_iterable(under_header(chunks)), 1):
            if number > _ROWS or len(row) > _COLUMNS:
                raise _too_large(f"{_ROWS:,} rows and {_COLUMNS:,} columns", number)
            sheet.append([to_cell(value, number) for value in row])
    # After a failed write, `book.save` leaves its archive open, to complain when it is collected.
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        ExcelWriter(book, archive).save()


def _open(file: IO[bytes], saved_values: bool) -> Any:
    from openpyxl.cell.text import Text
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
    from openpyxl.xml.functions import iterparse

    class Reader(ExcelReader):
        def read_strings(self) -> None:
            """openpyxl's own deletes every "x005F_", after which no escape can be decoded."""
            if (part := self.package.find(SHARED_STRINGS)) is not None:
                for _, node in iterparse(self.archive.open(part.PartName[1:])):
                    if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                        self.shared_strings.append(Text.from_tree(node).content)
                        node.clear()

    try:
        reader = Reader(file, read_only=True, data_only=saved_values, keep_links=False)
        reader.read()
    except (*DAMAGE, KeyError, SyntaxError, TypeError, ValueError) as error:
        cause = error.__cause__ or error
        raise ValueError(f"the file is not an xlsx workbook, or has a password ({cause})") from None
    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()  # some programs state too small a size, which would lose rows
    return reader.wb


def _rows(sheet: Any, saved: Any) -> Iterator[Sequence[Any]]:
    """openpyxl gives formulas or their saved values, so a sheet with formulas is read twice."""
    results = None
    try:
        for number, cells in enumerate(sheet.rows, 1):
            if results is None and any(cell.data_type == "f" for cell in cells):
                results = saved()[sheet.title].iter_rows(min_row=number)
            pairs = zip(cells, cells if results is None else next(results), strict=True)
            yield [_value(*pair) for pair in pairs]
    except (SyntaxError, IndexError) as error:
        raise ValueError(f"the sheet {sheet.title!r} is damaged ({error})") from None


def _value(cell: Any, result: Any) -> Any:
    value = result.value
    if cell.data_type == "f" and value is None and result.data_type != "str":
        # This is how pandas saves a text that starts with "=".
        warnings.warn("a formula with no saved value is read as it was typed", stacklevel=1)
        value = getattr(cell.value, "text", cell.value)
    if not isinstance(value, str) or "_x" not in value:
        return value
    units = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")  # join pairs


def _fits_a_cell(value: Any) -> bool:
    """A spreadsheet would round a tweet's id, and has no infinity, time zones or early dates."""
    if isinstance(value, int):
        return abs(value) < 10**_DIGITS
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, datetime | time) and value.tzinfo is not None:
        return False
    if isinstance(value, date):
        return value.year >= _FIRST_YEAR
    return isinstance(value, time | timedelta)


def _too_large(limit: str, number: int) -> ValueError:
    return ValueError(
        f"xlsx holds at most {limit}, which row {number} breaks; write another format"
    )
