"""Plain text, with a document a line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import IO, Any

import pandas as pd

from geonlplify.files import delimited, headers
from geonlplify.files.cells import encode, to_text
from geonlplify.files.chunks import in_chunks, names_of, rows_of
from geonlplify.files.formats import Request, UnreadableError


def read(file: IO[bytes], request: Request) -> Iterator[pd.DataFrame]:
    with request.decode(file) as lines:
        first = delimited.first_lines(lines)
        if request.format is None and (row := _row_of_a_table(first, request)):
            raise UnreadableError(
                "the name says plain text, but the file looks like a table, "
                f"with the row {row!r:.100}",
                "give --from tsv to read it as a table, or --from txt to read each line as a text",
            )
        rows = ([line.rstrip("\r\n")] for line in chain(first, lines) if line.strip())
        yield from in_chunks(rows, [request.text])


def write(chunks: Iterable[Any], file: IO[bytes], text: str) -> None:
    for chunk in chunks:
        at = names_of(chunk).index(text)
        file.write(encode("".join(_one_line(row[at]) for row in rows_of(chunk))))


def _row_of_a_table(lines: Sequence[str], request: Request) -> list[str] | None:
    """Spreadsheets save tables as .txt too."""
    for separator in delimited.SEPARATORS:
        head = delimited.split(lines, separator, request)
        rows = [row for row in head.rows if not headers.is_blank(row)]
        at = headers.find_header(rows, request.text)
        if at is None and separator == "\t":  # prose has few tabs, so they need no header
            widths = Counter(len(row) for row in rows if headers.filled(row) > 1)
            for width, count in widths.most_common(1):
                if count > max(len(rows) / 2, 1):
                    return next(row for row in rows if len(row) == width)
        elif at is not None and (at == 0 or len(rows[at]) > 1):
            # The file's first lines may end within a row.
            below = rows[at + 1 : -1] or rows[at + 1 :]
            if below and all(len(row) == len(rows[at]) for row in below):
                return rows[at]
    return None


def _one_line(cell: Any) -> str:
    text = to_text(cell)
    if "\n" in text or "\r" in text:
        raise ValueError(
            f"plain text has one document a line, and {text[:40]!r} has several; "
            "write another format"
        )
    return text + "\n"
