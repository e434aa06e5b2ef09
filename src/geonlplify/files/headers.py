"""Find the header among a file's first rows, and hold the other rows to it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from geonlplify.files.formats import UnreadableError

#: The header must be among this many first rows, empty ones included.
HEAD_ROWS = 50


def is_blank(cells: Iterable[Any]) -> bool:
    return all(cell is None or (isinstance(cell, str) and not cell.strip()) for cell in cells)


def find_header(rows: Sequence[Sequence[Any]], name: str) -> int | None:
    """Which of a file's first rows names the text column. Only a title may stand above it."""
    naming = [at for at, row in enumerate(rows) if _plain(name) in map(_plain, row)]
    if not naming:
        return None
    at = naming[0]
    # A title such as "Posts, text" has fewer cells than the header below it.
    if naming[1:] and filled(rows[naming[1]]) > filled(rows[at]):
        at = naming[1]
    width = filled(rows[at])
    full_rows_above = sum(filled(row) == width for row in rows[:at]) if width > 1 else 0
    has_number = any(str(cell).strip().isdigit() for cell in rows[at])
    is_data = full_rows_above + has_number > 1  # a row of data, whose text is the word "text"
    return None if is_data else at


def filled(cells: Iterable[Any]) -> int:
    return sum(not is_blank([cell]) for cell in cells)


def renames(names: Sequence[str], wanted: Sequence[str]) -> dict[str, str]:
    """For each column that was asked for in another case or spacing, the name that was used."""
    found = {}
    for name in wanted:
        matches = [own for own in names if _plain(own) == _plain(name)]
        if name not in names and len(matches) > 1:
            raise ValueError(f"{name!r} could be any of the columns {matches}; give its exact name")
        if name not in names and matches:
            found[matches[0]] = name
    return found


def check_distinct(names: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"the header must name each column once; it repeats {repeated[0]!r}")


def no_header(name: str, rows: Iterable[Sequence[Any]]) -> ValueError:
    first_row = ",".join(map(str, next((row for row in rows if not is_blank(row)), ())))
    if not first_row:
        return ValueError(f"no header names the text column {name!r}; the file is empty")
    return UnreadableError(
        f"no header names the text column {name!r}; the first row is {first_row.strip()[:200]!r}",
        "name the column with --text",
    )


class Header:
    """The first of `rows`, without the empty columns that spreadsheets save around a table."""

    def __init__(self, rows: Sequence[Sequence[Any]], wanted: Sequence[str]) -> None:
        cells = ["" if cell is None else str(cell).strip() for cell in rows[0]]
        self.width = len(cells)
        self._end = max(at for at, cell in enumerate(cells, 1) if cell)
        self._start = next(
            at for at in range(self._end) if not all(is_blank(row[at : at + 1]) for row in rows)
        )
        names = cells[self._start : self._end]
        check_distinct(names)
        renamed = renames(names, wanted)
        self.names = [renamed.get(name, name) for name in names]

    def fitted(
        self, rows: Iterable[tuple[int, Sequence[Any]]], is_sheet: bool = False
    ) -> Iterator[Sequence[Any]]:
        """The numbered rows that are not empty. A sheet leaves out a row's last empty cells."""
        start, end = self._start, self._end
        for line, cells in rows:
            if (not cells or not cells[0] or str(cells[0]).isspace()) and is_blank(cells):
                continue
            if is_sheet:
                cells = [*cells, *[None] * (end - len(cells))]
            elif not end <= len(cells) <= self.width:
                hint = "; put a cell that holds the separator in quotes" * (len(cells) > end)
                raise ValueError(
                    f"line {line} has {len(cells)} cells, but the header has {end}{hint}"
                )
            if len(cells) > len(self.names):
                for cell in *cells[:start], *cells[end:]:
                    if not is_blank([cell]):
                        raise ValueError(
                            f"{'row' if is_sheet else 'line'} {line} has {cell!r:.60} "
                            "in a column that the header does not name"
                        )
                cells = cells[start:end]
            yield cells


def _plain(cell: Any) -> str:
    return " ".join(str(cell).split()).casefold()
