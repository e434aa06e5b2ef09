"""imbalanced-learn's view of augmentation: `X` and `y` in, longer ones of the same kinds out."""

from copy import copy
from typing import Any

import narwhals as nw
import numpy as np

from geonlplify.options import RowOptions
from geonlplify.pipeline import Pipeline
from geonlplify.tables.augmenting import augment_table
from geonlplify.tables.table import PROVENANCE, SOURCE, Table


def resample(X: Any, y: Any, options: RowOptions, pipeline: Pipeline) -> tuple[Any, Any]:
    if len(X) != len(y):
        raise ValueError(f"X and y must have the same length; got {len(X):,} and {len(y):,}")
    is_column_array = isinstance(X, np.ndarray) and X.shape[1:] == (1,)
    table = Table(X[:, 0] if is_column_array else X, options.text)
    frame, columns = table.frame, table.frame.columns
    if set(PROVENANCE) & set(columns):
        raise ValueError(
            "X must hold original rows only, or variants leak between folds; got an augmented table"
        )
    if options.balance is not None and options.balance not in table:  # then it names `y`
        frame = frame.with_columns(
            nw.new_series(options.balance, np.asarray(y).tolist(), backend=frame.implementation)
        )
    by_position = copy(options)
    by_position.id = None
    result = nw.from_native(
        augment_table(frame.to_native(), by_position, pipeline), eager_only=True
    )
    rows = result.get_column(SOURCE).to_numpy()

    given = nw.from_native(X, allow_series=True, pass_through=True)
    texts = result.get_column(columns[0])
    if isinstance(given, nw.DataFrame):
        new_X = result.drop([name for name in result.columns if name not in columns]).to_native()
    elif isinstance(given, nw.Series):
        new_X = texts.alias(given.name).to_native()
    elif isinstance(X, np.ndarray):
        new_X = np.array(texts.to_list(), dtype=object).reshape(-1, *X.shape[1:])
    else:
        new_X = texts.to_list()
    labels = nw.from_native(y, allow_series=True, pass_through=True)
    if isinstance(labels, nw.Series | nw.DataFrame):
        return new_X, nw.maybe_reset_index(labels[rows]).to_native()
    return new_X, y[rows] if isinstance(y, np.ndarray) else [y[row] for row in rows.tolist()]
