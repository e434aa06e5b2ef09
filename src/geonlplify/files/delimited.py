"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import pandas as pd

from geonlplify.files import headers
from geonlplify.files.cells import encode, to_text
from geonlplify.files.chunks import in_chunks, under_header
from geonlplify.files.formats import Request, UnreadableError

SEPARATORS = ",;\t|"
#: A line with more commas than these within its cells is a paragraph, and no unquoted row.
_MOST_PROSE_COMMAS = 3


class Head(NamedTuple):
    """A file's first rows under one separator, and the number of lines before each and after."""

    separator: str
    rows: list[list[str]]
    starts: list[int]


def read(file: IO[bytes], request: Request, separator: str) -> Iterator[pd.DataFrame]:
    """`separator` wins unless another gives the header more cells."""
    with request.decode(file) as lines:
        first = first_lines(lines)
        heads = [split(first, each, request) for each in dict.fromkeys(separator + SEPARATORS)]
        found = [
            (head, at)
            for head in heads
            if (at := headers.find_header(head.rows, request.text)) is not None
        ]
        if not found:
            raise headers.no_header(request.text, heads[0].rows)
        head, at = max(found, key=lambda each: len(each[0].rows[each[1]]))
        header = headers.Header(head.rows[at:], request.columns)
        start, end = head.starts[at : at + 2]
        spaces = "".join(first[start:end]).count(f"{head.separator} ")
        is_spaced = spaces >= max(len(header.names) - 1, 1)
        rows = _parse(
            chain(first[end:], lines), end, head.separator, is_spaced, header.width, request
        )
        yield from in_chunks(header.fitted(rows), header.names)


def write(chunks: Iterable[Any], file: IO[bytes], text: str, separator: str) -> None:
    for rows in under_header(chunks):
        buffer = io.StringIO()
        # The csv module quotes a lone "\r" only if the line end has one, as RFC 4180's does.
        csv.writer(buffer, delimiter=separator, lineterminator="\r\n").writerows(
            [cell if type(cell) is str else to_text(cell) for cell in row] for row in rows
        )
        file.write(encode(buffer.getvalue()))


def first_lines(lines: Iterable[str]) -> list[str]:
    # Only the codecs that name no byte order drop the mark.
    return [line.removeprefix("\ufeff") for line in islice(lines, headers.HEAD_ROWS)]


def split(lines: Sequence[str], separator: str, request: Request) -> Head:
    """A row may span lines, but a stray quote in a title takes no line with it."""
    csv.field_size_limit(2**31 - 1)
    head = Head(separator, [], [0])
    dialect: dict[str, Any] = {"delimiter": separator, "skipinitialspace": True}
    while (start := head.starts[-1]) < len(lines):
        end = start + 1 if request.quotes is False else None
        reader = csv.reader(lines[start:end], strict=True, **dialect)
        try:
            row = next(reader)
        except csv.Error:
            reader = csv.reader([lines[start]], **dialect)
            row = next(reader)
        head.rows.append(row)
        head.starts.append(start + reader.line_num)
    return head


def _parse(
    lines: Iterable[str], done: int, separator: str, is_spaced: bool, width: int, request: Request
) -> Iterator[tuple[int, list[str]]]:
    """Each row with the number of its first line. `done` lines come before `lines`."""
    taken: list[str] = []

    def noted() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(
        noted(),
        delimiter=separator,
        strict=not request.is_published,
        skipinitialspace=is_spaced,
        quoting=csv.QUOTE_NONE if request.quotes is False else csv.QUOTE_MINIMAL,
    )
    remedy = "give --no-quotes if no cell of the file is quoted"
    try:
        for cells in reader:
            if taken[1:] and not request.quotes and _are_rows(taken, separator, width):
                raise UnreadableError(
                    f"a quote joins lines {done + 1} to {done + len(taken)} into one row, "
                    f"though each has the header's {width} cells",
                    f"{remedy}, or --quotes if they are one row",
                )
            yield done + 1, cells
            done += len(taken)
            taken.clear()
    except csv.Error as error:
        raise UnreadableError(f"line {done + 1} has a stray quote ({error})", remedy) from None


def _are_rows(lines: Sequence[str], separator: str, width: int) -> bool:
    """Whether the lines of one quoted row would each be a whole row without the quotes."""
    filled = [line for line in lines if line.strip()]
    if separator in "\t|":
        return width > 1 and all(line.count(separator) == width - 1 for line in filled)
    if any(line.count(separator) >= width + _MOST_PROSE_COMMAS for line in filled):
        return False
    # Prose has commas too: before a space, within a number, and now and then one more.
    between_cells = re.compile(rf"{separator}(?! |\d{{3}}(?!\w|{separator}|$))")
    swallowed = (len(filled) - 1) * (width - 1)
    return swallowed > 1 and all(len(between_cells.findall(line)) == width - 1 for line in filled)
