"""Which rows train and which are scored. No family of copies is ever on both sides."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from sklearn.model_selection import GroupKFold, StratifiedGroupKFold, StratifiedKFold

from geonlplify.checks import refuse
from geonlplify.evaluation.corpus import Corpus
from geonlplify.text.copies import number


class Fold(NamedTuple):
    train: np.ndarray
    test: np.ndarray
    #: How many rows outside the test set repeat one of its texts, and so do not train.
    left_out: int


def stratified(corpus: Corpus, count: int, seed: int) -> list[Fold]:
    # A family whose rows disagree counts for the rarest of its classes.
    rarest_first = np.bincount(corpus.targets)[corpus.targets].argsort(kind="stable")
    _, first, family = np.unique(corpus.family[rarest_first], True, True)
    targets = corpus.targets[rarest_first][first]
    _check_sizes(corpus, targets, count, "distinct texts")
    splits = StratifiedKFold(count, shuffle=True, random_state=seed).split(targets, targets)
    return [_hold_out(corpus, rarest_first[np.isin(family, test)]) for _, test in splits]


def by_group(corpus: Corpus, group: Any, count: int, seed: int) -> list[Fold]:
    values = corpus.values(group, "group")
    for row in (row for row, value in enumerate(values) if value is None or value == ""):
        raise ValueError(f"group must have a value in every row; got none in row {row}")
    groups = number(values)
    if groups.max() + 1 < count:
        refuse("folds", f"at most the number of groups, {groups.max() + 1}", count)
    _check_sizes(corpus, corpus.targets, count, "rows")
    splitter = StratifiedGroupKFold(count, shuffle=True, random_state=seed)
    tests = [test for _, test in splitter.split(groups, corpus.targets, groups)]
    if not all(map(len, tests)):  # balancing the classes can leave a fold with no group
        tests = [test for _, test in GroupKFold(count).split(groups, groups=groups)]
    return [_hold_out(corpus, test) for test in tests]


def by_column(corpus: Corpus, split: Any) -> list[Fold]:
    sides = corpus.values(split, "split")
    if set(sides) != {"train", "test"}:
        refuse("split", "a column of 'train' and 'test', with both", list(dict.fromkeys(sides)))
    return [_hold_out(corpus, (row for row, side in enumerate(sides) if side == "test"))]


def by_table(corpus: Corpus) -> list[Fold]:
    return [_hold_out(corpus, range(corpus.size, len(corpus.texts)))]


def _hold_out(corpus: Corpus, rows: Iterable[int]) -> Fold:
    test = np.sort(np.fromiter(rows, np.intp))
    train = np.isin(corpus.family, corpus.family[test], invert=True).nonzero()[0]
    for name in np.delete(corpus.classes, corpus.targets[train]).tolist():
        raise ValueError(
            f"every class must have training rows in every fold; {name!r} has none in one, "
            "as all its texts are tested together: give it more groups, or merge or drop it"
        )
    return Fold(train, test, len(corpus.texts) - len(train) - len(test))


def _check_sizes(corpus: Corpus, targets: np.ndarray, count: int, unit: str) -> None:
    sizes = np.bincount(targets, minlength=len(corpus.classes))
    if sizes.min() < count:
        name = corpus.classes[sizes.argmin()].item()
        raise ValueError(
            f"folds must be at most the {unit} of the rarest class, and {name!r} has "
            f"{sizes.min()}; got {count}. Use fewer folds, or merge or drop that class"
        )
