"""The rows that `where` picks."""

from collections.abc import Iterable, Mapping
from typing import Any

import narwhals as nw
import numpy as np

from geonlplify.checks import refuse
from geonlplify.tables.table import Table, is_instance

_RULE = (
    "one True or False for each row, a column of them, {column: values}, or a function of the table"
)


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
            allowed = set(
                wanted if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
            )
            allowed = {table.class_number(name, value) for value in allowed}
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
