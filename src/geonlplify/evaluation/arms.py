"""What each arm trains on in a fold."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from geonlplify.augmenter import Augmenter
from geonlplify.checks import refuse
from geonlplify.evaluation.corpus import Corpus
from geonlplify.evaluation.folds import Fold
from geonlplify.strategies import Strategy
from geonlplify.tables.selection import select
from geonlplify.tables.table import SOURCE, Table

NONE, COPIES = "none", "copies"


class Training(NamedTuple):
    texts: np.ndarray
    #: The corpus row that each text is, or was made from. That row gives it its label.
    sources: np.ndarray
    is_added: np.ndarray

    def of(self, rows: np.ndarray) -> "Training":
        kept = np.isin(self.sources, rows)
        return Training(*(column[kept] for column in self))


def as_augmenters(augmentations: Any) -> dict[str, Any]:
    """`compare`'s argument as named objects with an `augment` method, without the controls."""
    if not isinstance(augmentations, Mapping):
        given = augmentations if isinstance(augmentations, list | tuple) else [augmentations]
        augmenters = list(map(_as_augmenter, given))
        augmentations = dict(zip(map(_name, augmenters), augmenters, strict=True))
        if len(augmentations) < len(given):
            refuse("augmentations", "a mapping from names, where two have one strategy", given)
    arms = {name: each for name, each in augmentations.items() if (name, each) != (NONE, None)}
    if not arms or not all(isinstance(name, str) and name not in (NONE, COPIES) for name in arms):
        rule = f"at least one arm, under a name that is not {NONE!r} or {COPIES!r} (the controls)"
        refuse("augmentations", rule, list(augmentations))
    return {name: _as_augmenter(each) for name, each in arms.items()}


def _as_augmenter(given: Any) -> Any:
    return (
        Augmenter(given) if isinstance(given, Strategy) or not hasattr(given, "augment") else given
    )


def _name(augmenter: Any) -> str:
    if not isinstance(augmenter, Augmenter):
        return type(augmenter).__name__
    return ", ".join(strategy.name for strategy in augmenter.pipeline.strategies)


class Arms:
    """The augmenters and the two controls, for the folds of one seed."""

    def __init__(
        self, augmenters: Mapping[str, Any], corpus: Corpus, folds: Sequence[Fold], seed: int
    ) -> None:
        self._augmenters, self._corpus, self._seed = augmenters, corpus, seed
        trained = np.unique(np.concatenate([fold.train for fold in folds]))
        self._shared = {
            name: self._augment(augmenter, trained)
            for name, augmenter in augmenters.items()
            if _varies_each_text_alone(augmenter)
        }

    def training(self, fold: Fold) -> dict[str, Training]:
        arms = {
            name: self._shared[name].of(fold.train)
            if name in self._shared
            else self._augment(augmenter, fold.train)
            for name, augmenter in self._augmenters.items()
        }
        copied = max((arm.sources[arm.is_added] for arm in arms.values()), key=len)
        controls = {
            NONE: self._with_copies(fold, copied[:0]),
            COPIES: self._with_copies(fold, copied),
        }
        return controls | arms

    def _with_copies(self, fold: Fold, copied: np.ndarray) -> Training:
        rows = np.append(fold.train, copied)
        order = rows.argsort(kind="stable")  # a copy follows its source, as a variant does
        return Training(self._corpus.texts[rows[order]], rows[order], order >= len(fold.train))

    def _augment(self, augmenter: Any, rows: np.ndarray) -> Training:
        corpus = self._corpus
        if isinstance(augmenter, Augmenter):
            where = augmenter.where
            if where is not None and not callable(where):  # a mask is as long as the whole table
                where = select(corpus.table, where)[corpus.positions[rows]]
            augmenter = augmenter.replace(
                text=corpus.text, seed=augmenter.seed + self._seed, where=where, id=None, spans=None
            )
        table = Table(augmenter.augment(corpus.take(rows)), corpus.text)
        sources = table.values(SOURCE, SOURCE) if SOURCE in table else [None]
        if not set(sources) <= set(range(len(rows))):
            refuse("augmentations", f"augmenters that give row positions in {SOURCE}", augmenter)
        texts = np.array(table.texts(corpus.text), dtype=object)
        return Training(texts, rows[np.array(sources, dtype=np.intp)], ~table.is_original())


def _varies_each_text_alone(augmenter: Any) -> bool:
    """Whether a row gets the same variants in every fold, so that they need be made only once."""
    return (
        type(augmenter) is Augmenter
        and augmenter.balance is None
        and not callable(augmenter.where)
        and not augmenter.pipeline.wants_corpus
    )
