"""One face for pandas, Polars, PyArrow and Hugging Face tables."""

import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, cast

import narwhals as nw
import numpy as np

from geonlplify.checks import as_texts, check_labels, check_lengths, refuse

SOURCE, STRATEGY, SWAPS = PROVENANCE = "geo_source", "geo_strategy", "geo_swaps"
ORIGINAL = "original"


def is_instance(value: Any, module: str, name: str) -> bool:
    """`isinstance`, without importing a library that the caller has not."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


class Table:
    """`data` as a frame. Texts that come without a table get one, with the column `text`."""

    def __init__(self, data: Any, text: Any = "text") -> None:
        self.given = data
        self._dataset = data if is_instance(data, "datasets", "Dataset") else None
        if self._dataset is not None:
            data = data.with_format("arrow")[:]
        frame = nw.from_native(data, pass_through=True)
        if not isinstance(frame, nw.DataFrame):
            frame = _one_column(data, text if isinstance(text, str) else "text")
        if frame.implementation.is_pyarrow():
            from geonlplify.tables.arrow import without_views

            frame = nw.from_native(without_views(frame.to_native()))
        self.frame: nw.DataFrame[Any] = frame

    def __len__(self) -> int:
        return len(self.frame)

    def __contains__(self, name: Any) -> bool:
        return name in self.frame.columns

    def column(self, name: Any, argument: str) -> nw.Series[Any]:
        if not isinstance(name, Hashable) or name not in self:
            columns = ", ".join(map(repr, self.frame.columns))
            raise ValueError(
                f"{argument} must be one of the table's columns ({columns}); got {name!r}"
            )
        return self.frame.get_column(cast(str, name))  # pandas has names of other types too

    def values(self, name: Any, argument: str) -> list[Any]:
        """A column's values, with None for every kind of missing one."""
        column = self.column(name, argument)
        values = column.to_list()
        for row in column.is_null().to_numpy().nonzero()[0]:
            values[row] = None
        return values

    def labels(self, name: Any, argument: str) -> list[Hashable]:
        values = self.values(name, argument)
        for value in values:
            if not isinstance(value, Hashable):
                refuse(argument, "a column with one value a row", value, TypeError)
        return values

    def classes(self, name: Any, argument: str) -> list[Hashable]:
        labels = self.labels(name, argument)
        check_labels(argument, labels)
        return labels

    def class_number(self, name: Any, value: Any) -> Any:
        """The number for a `ClassLabel`'s name; any other value as it is."""
        names = getattr(self._dataset.features.get(name), "names", ()) if self._dataset else ()
        return names.index(value) if value in names else value

    def texts(self, name: Any) -> list[str]:
        """A text column's values, with "" for what is not text."""
        values = self.values(name, "text")
        texts = as_texts(values)
        if (
            not any(texts)
            and (other := next((v for v in values if v and v == v), None)) is not None
        ):
            raise TypeError(
                f"text must name a column of strings; {name!r} holds values such as {other!r}"
            )
        return texts

    def text_columns(self, text: Any) -> dict[Any, list[str]]:
        """The texts under each name that the `text` option gives."""
        names = text if isinstance(text, list | tuple) and text else [text]
        columns = {name: self.texts(name) for name in names}
        for column in columns.values():
            check_lengths(column)
        return columns

    def is_original(self) -> np.ndarray:
        ours = [name for name in PROVENANCE if name in self]
        if not ours:
            return np.ones(len(self), dtype=bool)
        if SOURCE not in ours or STRATEGY not in ours:
            raise ValueError(
                f"the column {ours[0]!r} clashes with those that augment() adds: rename it, or, "
                f"if the table is augmented, keep both {SOURCE} and {STRATEGY}"
            )
        strategies = self.values(STRATEGY, STRATEGY)
        if None in strategies or "" in strategies:
            raise ValueError(
                f"an augmented table must have {SOURCE} and {STRATEGY} in every row; "
                "join new rows to its originals, without those columns, and augment again"
            )
        return np.array([strategy == ORIGINAL for strategy in strategies], dtype=bool)

    def take(self, rows: np.ndarray) -> nw.DataFrame[Any]:
        return self.frame[rows] if len(rows) else self.frame.head(0)

    def new_column(self, name: Any, values: Sequence[Any]) -> nw.Series[Any]:
        """`values` in the dtype of the column `name`, or as strings if there is none."""
        frame = self.frame
        if not frame.implementation.is_pandas():
            dtype = frame.schema.get(name, nw.String())
            if frame.implementation.is_pyarrow() and name in self:
                import pyarrow as pa

                kind = frame.to_native().schema.field(name).type
                array = pa.chunked_array([pa.array(values, kind)])
                return nw.from_native(array, series_only=True).alias(name)
            if isinstance(dtype, nw.Enum):
                dtype = nw.Enum(dict.fromkeys([*dtype.categories, *filter(None, values)]))
            return nw.new_series(name, values, dtype, backend=frame.implementation)

        import pandas as pd

        native = frame.to_native()[name].dtype if name in self else None
        if isinstance(native, pd.CategoricalDtype):
            added = pd.Index(values).dropna().unique().difference(native.categories, sort=False)
            native = pd.CategoricalDtype(native.categories.append(added), native.ordered)
        elif native is None or (name in PROVENANCE and native.kind == "f"):
            native = pd.Series([""]).dtype  # a CSV's empty geo_swaps are read as floats
        return nw.from_native(pd.Series(values, dtype=native, name=name), series_only=True)

    def export(self, frame: nw.DataFrame[Any]) -> Any:
        """`frame` as the kind of table that came in."""
        if self._dataset is None:
            return frame.to_native()
        from datasets import Dataset, Features

        arrow = frame.to_native().replace_schema_metadata()
        info = self._dataset.info.copy()
        info.features = Features(
            {**Features.from_arrow_schema(arrow.schema), **self._dataset.features}
        )
        dataset = Dataset(arrow, info=info, split=self._dataset.split)
        form = self._dataset.format
        columns = [*form["columns"], *(name for name in PROVENANCE if name in arrow.column_names)]
        dataset.set_format(
            form["type"],
            list(dict.fromkeys(columns)),
            form["output_all_columns"],
            **form["format_kwargs"],
        )
        return dataset


def _one_column(texts: Any, name: str) -> nw.DataFrame[Any]:
    if is_instance(texts, "pyarrow", "Array"):
        texts = sys.modules["pyarrow"].chunked_array([texts])
    if isinstance(texts, np.ndarray) and texts.ndim != 1:
        refuse("data", "an array of one dimension", texts.shape)
    series = nw.from_native(texts, series_only=True, pass_through=True)
    if isinstance(series, nw.Series):
        return series.alias(name).to_frame()
    is_lazy = (
        hasattr(texts, "collect")
        or hasattr(texts, "compute")
        or is_instance(texts, "datasets", "IterableDataset")
    )
    if not isinstance(texts, Iterable) or isinstance(texts, Mapping | bytes | str | set) or is_lazy:
        refuse("data", "a text, a list or Series of texts, or a table in memory", texts, TypeError)
    import pandas as pd

    values = list(texts)
    try:
        column = pd.Series(values, dtype=None if values else object)
    except UnicodeEncodeError:  # half an emoji, from a text cut short, fits no Arrow string
        column = pd.Series(values, dtype=object)
    return nw.from_native(column.to_frame(name))
