"""Find and read a corpus's files."""

import re
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from geonlplify.files.compression import is_hidden, plain_name
from geonlplify.files.formats import Request
from geonlplify.files.reading import Source

Location = str | PathLike[str]


def read_saved(path: Location, text: str = "text", label: str = "label") -> pd.DataFrame:
    """A table that was saved from a loader, by pandas or by a spreadsheet."""
    return Source(Path(path), Request([text, label])).table()


def read_published(
    path: Path, columns: Mapping[str, str], quotes: bool | None = None
) -> pd.DataFrame:
    """`columns` maps the file's names to ours, and starts with the text column."""
    table = Source(path, Request(list(columns), quotes=quotes, is_published=True)).table()
    table = table[list(columns)].rename(columns=columns)
    if "tweet_id" in table:  # they are published in single quotes, to save them from spreadsheets
        table["tweet_id"] = table["tweet_id"].astype(str).str.strip("'")
    return table


def read_events(path: Location, read_event: Callable[[Path], Any], *suffixes: str) -> pd.DataFrame:
    """The files `<event><suffix>` anywhere in a folder, one such file, or a saved table."""
    path = Path(path)
    pattern = re.compile(f"(.+?)(?:{'|'.join(map(re.escape, suffixes))})", re.IGNORECASE)
    files = [path]
    if path.is_dir():
        files = [file for file in sorted(path.rglob("*")) if not is_hidden(file.relative_to(path))]
    events: dict[str, Path] = {}
    for file in files:
        found = None if file.is_dir() else pattern.fullmatch(plain_name(file))
        if found and (other := events.setdefault(found[1], file)) != file:
            raise ValueError(
                f"path must hold each event once; got {str(other)!r} and {str(file)!r}"
            )
    if events:
        tables = (read_event(file).assign(event=event) for event, file in events.items())
        return pd.concat(tables, ignore_index=True)
    if path.is_dir():
        raise FileNotFoundError(f"path must hold files named *{suffixes[0]}; got {str(path)!r}")
    return read_saved(path)
