"""What each arm trains on in a fold, and what it is tested on."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from geonlplify.augmenter import Augmenter, PaperAugmenter
from geonlplify.checks import refuse
from geonlplify.evaluation.arms import COPIES, NONE, is_transformer
from geonlplify.evaluation.corpus import Corpus, joined
from geonlplify.evaluation.fitting import seeded
from geonlplify.evaluation.folds import Fold
from geonlplify.masking import PlaceMasker
from geonlplify.tables.selection import select
from geonlplify.tables.table import SOURCE, Table


class Training(NamedTuple):
    texts: np.ndarray
    #: The corpus row that each text is, or was made from. That row gives it its label.
    sources: np.ndarray
    is_added: np.ndarray

    def of(self, rows: np.ndarray) -> "Training":
        kept = np.isin(self.sources, rows)
        return Training(*(column[kept] for column in self))


class FoldTexts:
    """The texts of the arms and of the two controls, for the folds of one seed."""

    def __init__(
        self, arms: Mapping[str, Any], corpus: Corpus, folds: Sequence[Fold], seed: int
    ) -> None:
        self._arms, self._corpus, self._seed = arms, corpus, seed
        trained = np.unique(np.concatenate([fold.train for fold in folds]))
        # What learns nothing from the training rows need be done only once.
        self._augmented = {
            name: self._augment(arm, trained)
            for name, arm in arms.items()
            if _varies_each_text_alone(arm)
        }
        self._transformed = {
            name: self._transform(arm, trained)
            for name, arm in arms.items()
            if type(arm) is PlaceMasker
        }

    def of(self, fold: Fold) -> dict[str, tuple[Training, np.ndarray]]:
        """Each arm's training rows and test texts."""
        arms = {name: self._of_arm(name, fold) for name in self._arms}
        copied = max((rows.sources[rows.is_added] for rows, _ in arms.values()), key=len)
        texts = self._corpus.texts
        return {NONE: _divide(texts, fold), COPIES: _divide(texts, fold, copied)} | arms

    def _of_arm(self, name: str, fold: Fold) -> tuple[Training, np.ndarray]:
        arm, tested = self._arms[name], self._corpus.texts[fold.test]
        if name in self._transformed:
            return _divide(self._transformed[name], fold)
        if is_transformer(arm):
            return _divide(self._transform(arm, fold.train), fold)
        if name in self._augmented:
            return self._augmented[name].of(fold.train), tested
        return self._augment(arm, fold.train), tested

    def _transform(self, transformer: Any, train: np.ndarray) -> np.ndarray:
        """Every text of the corpus, from a copy of `transformer` that saw only `train`."""
        corpus, own = self._corpus, seeded(transformer, self._seed)
        if hasattr(own, "fit"):
            own.fit(corpus.texts[train].tolist(), np.array(corpus.labels(train)))
        result = own.transform(corpus.texts.tolist())
        texts = np.asarray(result, dtype=object)
        if texts.shape != corpus.texts.shape or not all(isinstance(each, str) for each in texts):
            rule = f"transformers that give a text for each text, unlike {type(own).__name__}"
            refuse("augmentations", rule, result, TypeError)
        return texts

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
        texts = joined(table.text_columns(corpus.text).values())
        return Training(texts, rows[np.array(sources, dtype=np.intp)], ~table.is_original())


def _divide(texts: np.ndarray, fold: Fold, copied: Any = ()) -> tuple[Training, np.ndarray]:
    rows = np.append(fold.train, np.array(copied, dtype=np.intp))
    order = rows.argsort(kind="stable")  # a copy follows its source, as a variant does
    return Training(texts[rows[order]], rows[order], order >= len(fold.train)), texts[fold.test]


def _varies_each_text_alone(augmenter: Any) -> bool:
    """Whether a row gets the same variants in every fold."""
    return (
        type(augmenter) in (Augmenter, PaperAugmenter)
        and augmenter.balance is None
        and not callable(augmenter.where)
        and not augmenter.pipeline.wants_corpus
    )
