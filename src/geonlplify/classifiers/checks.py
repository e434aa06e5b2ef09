"""Checks of what only the classifiers take: texts with labels, rates and models."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from numbers import Real
from reprlib import repr as brief
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.checks import refuse


def check_texts(texts: Iterable[str], name: str = "X") -> list[str]:
    """Return `texts` as a list of at least one string."""
    if isinstance(texts, str) or not isinstance(texts, Iterable):
        refuse(name, "a sequence of texts", texts, TypeError)
    shape = getattr(texts, "shape", ())
    if len(shape) > 1:
        raise TypeError(f"{name} must be one column of texts; got a table of shape {shape}")
    texts = list(texts)
    if not texts:
        raise ValueError(f"{name} must hold at least one text; got none")
    for row, text in enumerate(texts):
        if not isinstance(text, str):
            raise TypeError(f"{name} must hold only strings; got {brief(text)} in row {row}")
    return texts


def check_labels(y: Any, rows: int, name: str = "y") -> np.ndarray:
    """Return `y` as an array of `rows` labels, all strings or all integers."""
    labels = np.asarray(y, dtype=object)
    if labels.shape != (rows,):
        got = f"shape {labels.shape}" if labels.ndim else brief(y)
        raise ValueError(f"{name} must hold one label for each of the {rows} texts; got {got}")
    for row in np.flatnonzero(pd.isna(labels)):
        raise ValueError(f"{name} must have no missing label; got {labels[row]} in row {row}")
    kind = pd.api.types.infer_dtype(labels)
    whole_floats = kind == "floating" and not (labels % 1).any()
    if kind not in ("string", "integer", "boolean") and not whole_floats:
        refuse(name, "all strings or all integers", list(labels))
    return np.array(labels.tolist())


def find_classes(y: Any, rows: int, name: str = "y") -> tuple[np.ndarray, np.ndarray]:
    """Return the sorted classes, at least two, and each row's position among them."""
    classes, targets = np.unique(check_labels(y, rows, name), return_inverse=True)
    if len(classes) < 2:
        raise ValueError(f"{name} must hold at least two classes; got only {classes.tolist()}")
    return classes, targets


def find_targets(y: Any, rows: int, classes: np.ndarray, name: str = "y") -> np.ndarray:
    """Return each row's position among known `classes`."""
    labels = check_labels(y, rows, name)
    targets = pd.Index(classes).get_indexer(labels)
    for label in labels[targets < 0].tolist():
        raise ValueError(f"{name} must hold only {brief(classes.tolist())}; got {label!r}")
    return targets


def check_positive(name: str, value: Any) -> None:
    if not isinstance(value, Real) or not float(value) > 0:
        refuse(name, "a number above 0", value)


def check_share(name: str, value: Any) -> None:
    if not isinstance(value, Real) or not 0 <= float(value) < 1:
        refuse(name, "at least 0 and below 1", value)


@contextmanager
def loading(model: object) -> Iterator[None]:
    """Turn the many ways in which a download or a folder can fail into one error."""
    try:
        yield
    except (OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0]
        raise OSError(
            "model must be a model's folder or a Hugging Face name that can be downloaded; "
            f"got {str(model)!r} ({reason})"
        ) from error
