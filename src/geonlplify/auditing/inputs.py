"""The texts and labels of an audit or an explanation."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np

from geonlplify.checks import check_lengths, refuse
from geonlplify.classifiers.checks import check_labels


def read_corpus(texts: Any, labels: Any = None) -> tuple[list[str], np.ndarray | None]:
    """`texts` as a list, with "" for a missing one, and a label for each if there are any."""
    is_table = hasattr(texts, "columns") or hasattr(texts, "num_columns")
    if (
        is_table
        or isinstance(texts, str | bytes | Mapping | Set)
        or not isinstance(texts, Iterable)
    ):
        refuse("texts", "a list or Series of strings", texts, TypeError)
    values = texts.to_pylist() if hasattr(texts, "to_pylist") else list(texts)
    # A tweet may be cut in the middle of an emoji, which neither a tokenizer nor a file can take.
    strings = [
        value.encode(errors="replace").decode() if isinstance(value, str) else ""
        for value in values
    ]
    if not any(strings):
        refuse("texts", "a list or Series with at least one text", values)
    check_lengths(strings)
    return strings, None if labels is None else check_labels(labels, len(strings), "labels")
