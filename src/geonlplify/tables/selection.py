"""The rows that `where` picks."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import narwhals as nw
import numpy as np

from geonlplify.checks import refuse
from geonlplify.tables.table import Table, is_instance

_RULE = (
    "one True or False for each row, a column of them, {column: values}, or a function of the table"
)
_MOST_LISTED = 20


class Absence(NamedTuple):
    """The values that `where` asks for and a column lacks, and some that it has."""

    missing: list[Any]
    present: list[Any]


def select(table: Table, where: Any) -> np.ndarray:
    if where is None:
        return np.ones(len(table), dtype=bool)
    native = table.frame.to_native()
    mask = (
        where(table.given if hasattr(table.given, "features") else native)
        if callable(where)
        else where
    )
    if isinstance(mask, Mapping):
        chosen = np.ones(len(table), dtype=bool)
        for name, wanted in mask.items():
            allowed = {table.class_number(name, value) for value in _as_list(wanted)}
            chosen &= np.array(
                [value in allowed for value in table.labels(name, "where")], dtype=bool
            )
        return chosen
    if isinstance(mask, str):
        mask = table.column(mask, "where").to_native()
    elif is_instance(mask, "polars", "Expr"):
        mask = native.select(mask).to_series()
    elif (
        is_instance(mask, "pandas", "Series")
        and hasattr(native, "index")
        and not mask.index.equals(native.index)
    ):
        if not (mask.index.is_unique and native.index.isin(mask.index).all()):
            refuse("where", "a Series with the table's index", mask.index)
        mask = mask.reindex(native.index)
    series = nw.from_native(mask, series_only=True, pass_through=True)
    if isinstance(series, nw.Series) and series.dtype == nw.Boolean:
        mask = series.fill_null(False).to_list()
    chosen = np.asarray(mask)
    if chosen.shape != (len(table),) or (len(table) and chosen.dtype != bool):
        refuse("where", f"{_RULE} (the table has {len(table):,} rows)", where)
    return chosen.astype(bool)


def survey(table: Table, where: Any) -> dict[Any, Absence]:
    """What a table, or one part of it, has of the values in `{column: values}`."""
    if not isinstance(where, Mapping):
        return {}
    absences = {}
    for name, wanted in where.items():
        present = dict.fromkeys(table.labels(name, "where"))
        missing = [
            each for each in _as_list(wanted) if table.class_number(name, each) not in present
        ]
        absences[name] = Absence(missing, list(islice(present, _MOST_LISTED)))
    return absences


def check_surveys(surveys: Sequence[dict[Any, Absence]]) -> None:
    """A value that no part of the input has is a slip, and would silently give no variants."""
    for name in surveys[0] if surveys else ():
        parts = [each[name] for each in surveys]
        present = list(dict.fromkeys(value for part in parts for value in part.present))
        for value in parts[0].missing:
            if present and all(value in part.missing for part in parts):
                listed = ", ".join(map(repr, present[:_MOST_LISTED]))
                listed += ", ..." * (len(present) >= _MOST_LISTED)
                refuse("where", f"values that the column {name!r} has ({listed})", value)


def _as_list(wanted: Any) -> list[Any]:
    return (
        list(wanted) if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
    )
