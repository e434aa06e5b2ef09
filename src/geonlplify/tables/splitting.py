"""Splits that cannot leak: copies of one text, and its variants, stay on one side."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np

from geonlplify.checks import check_integer, check_labels, refuse
from geonlplify.tables.table import SOURCE, Table, is_instance
from geonlplify.tables.tagged import as_table
from geonlplify.text.copies import copy_groups, equal_pairs, join, number


def train_test_split(
    data: Any,
    test_size: float = 0.2,
    *,
    text: str | Sequence[str] = "text",
    tokens: str | None = None,
    stratify: Any = None,
    group: Any = None,
    seed: int = 0,
) -> tuple[Any, Any]:
    """Two tables of `data`'s kind, in its order, with no text of the test set in the training set.

    Near copies, such as retweets, and a row's variants stay together. The test set has only
    originals: the variants of its rows are in neither table.

    Args:
        test_size: The share of the originals to test on, or their number.
        text: The text column, or several.
        tokens: A column of token lists, to read in place of a text.
        stratify: A column (or its values) whose classes keep their shares on both sides.
        group: A column (or its values), such as the event, each value of which stays on one side.
    """
    check_integer("seed", seed, 0)
    table = as_table(data, text)
    is_original = table.is_original()
    originals = int(is_original.sum())
    is_count = isinstance(test_size, Integral)
    if not isinstance(test_size, Real) or not 0 < test_size < (originals if is_count else 1):
        refuse("test_size", f"between 0 and 1, or a number of rows below {originals:,}", test_size)
    groups = values_of(table, group, "group") if group is not None else None
    classes = (
        values_of(table, stratify, "stratify") if stratify is not None else [None] * len(table)
    )
    check_labels("stratify", classes)
    family = families(table, text if tokens is None else {tokens: table.token_texts(tokens)})
    unit = family if groups is None else _units_of(number(groups), family)
    rows = is_original.nonzero()[0].tolist()
    share = test_size / originals if is_count else test_size
    chosen = _choose(unit[rows].tolist(), [classes[row] for row in rows], float(share), seed)
    is_held_out = np.isin(unit, chosen)
    test = is_held_out & is_original
    train = ~np.isin(family, family[is_held_out])
    if not test.any() or not train.any():
        kind = "groups" if groups is not None else "distinct texts"
        raise ValueError(
            f"a split needs at least 2 {kind} among the originals; "
            f"got {len(set(unit[rows].tolist()))}"
        )
    if dropped := int((is_original & ~train & ~test).sum()):
        warnings.warn(
            f"{dropped:,} rows of training groups repeat a test text, and were left out",
            stacklevel=2,
        )
    train_rows, test_rows = train.nonzero()[0], test.nonzero()[0]
    return table.export(table.take(train_rows)), table.export(table.take(test_rows))


def families(table: Table, text: str | Sequence[str] | dict[str, list[str]]) -> np.ndarray:
    """A number for each row, shared by near copies, and by variants with their source.

    `text` names the text columns, or holds them.
    """
    family = copy_groups(*(text if isinstance(text, dict) else table.text_columns(text)).values())
    if SOURCE in table:
        return join(family, equal_pairs(number(table.values(SOURCE, SOURCE))))
    return family


def values_of(table: Table, column: Any, argument: str) -> list[Any]:
    """A value for each row, from a column's name or from the values themselves."""
    if isinstance(column, str) or not isinstance(column, Iterable):
        return table.labels(column, argument)
    if is_instance(column, "pandas", "Series"):
        column = _aligned(column, table.given, argument)
    values = Table(column).values("text", argument)
    if len(values) != len(table):
        refuse(argument, f"a column, or a value for each of the {len(table):,} rows", column)
    return values


def _aligned(series: Any, data: Any, argument: str) -> Any:
    has_index = is_instance(data, "pandas", "DataFrame") or is_instance(data, "pandas", "Series")
    if not has_index or len(series) != len(data) or series.index.equals(data.index):
        return series
    if not (data.index.is_unique and data.index.isin(series.index).all()):
        rule = "a Series with the table's index, or an array to read by position"
        refuse(argument, rule, series.index)
    return series.reindex(data.index)


def _units_of(group: np.ndarray, family: np.ndarray) -> np.ndarray:
    """Groups that share a text move together, so that no row need be dropped.

    Where that chains most rows into one unit, as one stock phrase can, groups move alone.
    """
    merged = join(group, equal_pairs(family))
    is_chained = len(merged) and np.bincount(merged).max() > max(
        len(merged) / 2, np.bincount(group).max()
    )
    return group if is_chained else merged


def _choose(units: list[int], classes: list[Any], share: float, seed: int) -> list[int]:
    """Those units, in random order, that bring the test set nearer its share of each class."""
    contents: dict[int, Counter[Any]] = defaultdict(Counter)
    for unit, label in zip(units, classes, strict=True):
        contents[unit][label] += 1
    rng = np.random.default_rng(seed)
    order = rng.permutation(sorted(contents)).tolist()
    # Rounding the running total, and not each class, keeps many small classes from adding up wrong.
    sizes = list(Counter(classes).items())
    sizes = [sizes[at] for at in rng.permutation(len(sizes))]
    quotas = np.diff(np.round(share * np.cumsum([0, *(size for _, size in sizes)])))
    missing = {label: quota for (label, _), quota in zip(sizes, quotas.tolist(), strict=True)}
    chosen = []
    for unit in order:
        counts = contents[unit].items()
        if sum(abs(missing[label] - n) - abs(missing[label]) for label, n in counts) < 0:
            chosen.append(unit)
            for label, n in counts:
                missing[label] -= n
    if len(order) < 2:
        return []
    return chosen[: len(order) - 1] or [min(order, key=lambda unit: contents[unit].total())]
