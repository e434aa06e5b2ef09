"""Find and read a corpus's files, with every cell as a string."""

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from geonlplify.files.reading import read_table

Location = str | PathLike[str]


def read_saved(path: Location) -> pd.DataFrame:
    """A table that was saved from a loader, by pandas or by a spreadsheet."""
    return read_table(Path(path), ["text", "label"])


def read(path: Location, columns: Mapping[str, str], **dialect: Any) -> pd.DataFrame:
    """A published file that must have `columns`, which maps their names to ours."""
    table = pd.read_csv(
        Path(path), dtype=str, keep_default_na=False, encoding_errors="replace", **dialect
    ).rename(columns=str.strip)
    if not columns.keys() <= set(table):
        raise ValueError(
            f"path must hold the columns {list(columns)}; {str(path)!r} has {list(table)}"
        )
    return table.rename(columns=columns)


def read_events(path: Location, suffix: str, read_event: Callable[[Path], Any]) -> pd.DataFrame:
    """The files `<event><suffix>` anywhere in a folder, one such file, or a saved table."""
    path = Path(path)
    if not path.is_dir() and not path.name.endswith(suffix):
        return read_saved(path)
    files = sorted(path.rglob(f"*{suffix}")) if path.is_dir() else [path]
    if not files:
        raise FileNotFoundError(f"path must hold files named *{suffix}; got {str(path)!r}")
    tables = (read_event(file).assign(event=file.name.removesuffix(suffix)) for file in files)
    return pd.concat(tables, ignore_index=True)


def bare_ids(ids: pd.Series) -> pd.Series:
    """Tweet ids are published in single quotes, to save them from spreadsheets."""
    return ids.str.strip("'")
