"""The sparse bag of words: IDF-weighted token counts of unit length."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.base import TransformerMixin
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.utils.validation import check_is_fitted

from geonlplify.checks import check_choice, check_integer
from geonlplify.classifiers.base import TextEstimator
from geonlplify.classifiers.checks import check_texts
from geonlplify.classifiers.tokens import split_words, tokenize

Selection = Literal["frequency", "normalized"]


class SparseBagOfWords(TransformerMixin, TextEstimator):
    """Turn texts into sparse vectors of words, bigrams and character 2-4-grams.

    Args:
        corpus: Unlabelled texts that give the vocabulary and IDF. Default: the training texts.
        size: The most tokens to keep.
        selection: Keep the tokens found in most texts (`"frequency"`), or those with the largest
            share among tokens of their own type (`"normalized"`), which favours words.
    """

    def __init__(
        self,
        *,
        corpus: Sequence[str] | None = None,
        size: int = 2**17,
        selection: Selection = "frequency",
    ) -> None:
        self.corpus = corpus
        self.size = size
        self.selection = selection

    def fit(self, X: Iterable[str], y: Any = None) -> Self:
        self._learn(check_texts(X) if self.corpus is None else check_texts(self.corpus, "corpus"))
        return self

    def fit_transform(self, X: Iterable[str], y: Any = None) -> csr_matrix:
        if self.corpus is not None:
            return self.fit(X).transform(X)
        counts = self._learn(check_texts(X))  # tokenising is the slow part, so it is done once
        return self.weighting_.transform(counts)

    def transform(self, X: Iterable[str]) -> csr_matrix:
        check_is_fitted(self)
        return self.weighting_.transform(self.counter_.transform(check_texts(X)))

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        """Return each column's token, such as `w:flood`, `b:flash flood` or `3:flo`."""
        check_is_fitted(self)
        return self.counter_.get_feature_names_out()

    def _learn(self, texts: list[str]) -> csr_matrix:
        check_integer("size", self.size, least=1)
        check_choice("selection", self.selection, ("frequency", "normalized"))
        if not any(map(split_words, texts)):
            raise ValueError(f"the texts must hold a word; got none in {len(texts)} texts")
        counter = CountVectorizer(analyzer=tokenize, dtype=np.float32)
        counts = counter.fit_transform(texts)
        tokens = counter.get_feature_names_out()

        scores = counts.getnnz(axis=0).astype(float)
        if self.selection == "normalized":
            _, types = np.unique([token[0] for token in tokens], return_inverse=True)
            scores /= np.bincount(types, weights=scores)[types]
        kept = np.sort(np.argsort(-scores, kind="stable")[: self.size])

        counts = counts[:, kept]
        self.counter_ = counter.set_params(vocabulary=tokens[kept]).fit([])
        self.weighting_ = TfidfTransformer().fit(counts)
        return counts
