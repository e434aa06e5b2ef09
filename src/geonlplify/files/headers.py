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
    if naming[1:] and _filled(rows[naming[1]]) > _filled(rows[at]):
        at = naming[1]
    width = _filled(rows[at])
    full_rows_above = sum(_filled(row) == width for row in rows[:at]) if width > 1 else 0
    has_number = any(str(cell).strip().isdigit() for cell in rows[at])
    is_data = full_rows_above + has_number > 1  # a row of data, whose text is the word "text"
    return None if is_data else at


def _filled(cells: Iterable[Any]) -> int:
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


def clean_header(cells: Sequence[Any], wanted: Sequence[str]) -> list[str]:
    names = ["" if cell is None else str(cell).strip() for cell in cells]
    while not names[-1]:  # spreadsheets save empty columns
        names.pop()
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"the header must name each column once; it repeats {repeated[0]!r}")
    renamed = renames(names, wanted)
    return [renamed.get(name, name) for name in names]


def no_header(name: str, rows: Iterable[Sequence[Any]]) -> ValueError:
    first_row = ",".join(map(str, next((row for row in rows if not is_blank(row)), ())))
    return UnreadableError(
        f"no header names the text column {name!r}; the first row is {first_row.strip()[:200]!r}",
        "name the column with --text",
    )


def fitted(
    rows: Iterable[tuple[int, Sequence[Any]]], width: int, saved_width: int
) -> Iterator[Sequence[Any]]:
    """The rows that are not empty. `saved_width` counts the header's empty cells too."""
    for line, cells in rows:
        if len(cells) == width:
            if (cells[0] and not str(cells[0]).isspace()) or not is_blank(cells):
                yield cells
        elif not is_blank(cells):
            if not width <= len(cells) <= saved_width or not is_blank(cells[width:]):
                hint = "; put a cell that holds the separator in quotes" * (len(cells) > width)
                raise ValueError(
                    f"line {line} has {len(cells)} cells, but the header has {width}{hint}"
                )
            yield cells[:width]


def _plain(cell: Any) -> str:
    return " ".join(str(cell).split()).casefold()
