"""The texts and labels of an audit or an explanation."""

from collections.abc import Iterable, Mapping, Set
from itertools import compress
from typing import Any

import numpy as np

from geonlplify.checks import as_texts, check_labels, check_lengths, refuse
from geonlplify.classifiers import checks as classifier_checks
from geonlplify.tables.table import Table


def read_corpus(texts: Any, labels: Any = None) -> tuple[list[str], np.ndarray | None]:
    """`texts` as a list, with "" for a missing one, and a label for each if there are any."""
    if (
        _is_table(texts)
        or isinstance(texts, str | bytes | Mapping | Set)
        or not isinstance(texts, Iterable)
    ):
        refuse("texts", "a list or Series of strings", texts, TypeError)
    values = texts.to_pylist() if hasattr(texts, "to_pylist") else list(texts)
    strings = _whole(as_texts(values))
    if not any(strings):
        refuse("texts", "a list or Series with at least one text", values)
    check_lengths(strings)
    return strings, _read_labels(labels, len(strings), "labels")


def read_columns(
    data: Any, labels: Any, text: Any, label: Any
) -> tuple[list[list[str]], np.ndarray | None]:
    """The text columns and the labels of texts or of a table. Variants in a table are left out."""
    if not _is_table(data):
        if label is not None or text != "text":
            name, value = ("text", text) if label is None else ("label", label)
            refuse(name, "left out, since it names a column and texts is no table", value)
        texts, labels = read_corpus(data, labels)
        return [texts], labels
    if isinstance(labels, str):
        refuse("labels", "a label for each row; name columns with text= and label=", labels)
    if label is not None and labels is not None:
        refuse("labels", "left out when label names their column", labels)
    table = Table(data, text)
    is_original = table.is_original()
    columns = [_whole(compress(each, is_original)) for each in table.text_columns(text).values()]
    if not any(map(any, columns)):
        refuse("text", "a column with at least one text", text)
    if label is not None:
        labels = table.labels(label, "label")
    labels = _read_labels(labels, len(table), "labels" if label is None else "label")
    return columns, None if labels is None else labels[is_original]


def _is_table(data: Any) -> bool:
    return hasattr(data, "columns") or hasattr(data, "num_columns")


def _whole(texts: Iterable[str]) -> list[str]:
    """A tweet may be cut in the middle of an emoji, which no tokenizer or file can take."""
    return [text.encode(errors="replace").decode() for text in texts]


def _read_labels(labels: Any, rows: int, argument: str) -> np.ndarray | None:
    if labels is None:
        return None
    labels = classifier_checks.check_labels(labels, rows, argument)
    check_labels(argument, labels.tolist())
    return labels
