"""The dense bag of words: the decision values of many linear SVMs, as one matrix product."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import TransformerMixin
from sklearn.preprocessing import normalize
from sklearn.utils.validation import check_is_fitted, check_memory

from geonlplify.checks import check_integer
from geonlplify.classifiers.base import TextEstimator
from geonlplify.classifiers.checks import check_texts, find_classes
from geonlplify.classifiers.detectors import (
    MIN_TEXTS,
    Corpus,
    Detector,
    discriminative_words,
    label_detectors,
)
from geonlplify.classifiers.sparse import Selection, SparseBagOfWords
from geonlplify.classifiers.tokens import is_emoji, split_words


class DenseBagOfWords(TransformerMixin, TextEstimator):
    """Turn texts into unit vectors, each component the decision value of one linear SVM.

    An SVM for a keyword or an emoji learns from the rest of a text whether it was there.

    Args:
        corpus: Unlabelled texts to learn from. Default: the training texts.
        keywords: How many of the corpus's commonest words get an SVM, or the words themselves.
        emoji: How many of its commonest emoji get one.
        tailored: How many more words get one: those that best separate the training labels.
        datasets: Other labelled sets, as `{name: (texts, labels)}`; each class gets an SVM.
        size: The size of the vocabulary under the SVMs, as in `SparseBagOfWords`.
        selection: How that vocabulary is chosen.
        memory: A cache folder, so that clones share the SVMs that do not depend on the labels.
    """

    def __init__(
        self,
        *,
        corpus: Sequence[str] | None = None,
        keywords: int | Sequence[str] = 512,
        emoji: int = 64,
        tailored: int = 0,
        datasets: Mapping[str, tuple[Sequence[str], Any]] | None = None,
        size: int = 2**15,
        selection: Selection = "normalized",
        memory: str | None = None,
        seed: int = 0,
    ) -> None:
        self.corpus = corpus
        self.keywords = keywords
        self.emoji = emoji
        self.tailored = tailored
        self.datasets = datasets
        self.size = size
        self.selection = selection
        self.memory = memory
        self.seed = seed

    def fit(self, X: Iterable[str], y: Any = None) -> Self:
        texts = check_texts(X)
        for name in ("emoji", "tailored", "seed"):
            check_integer(name, getattr(self, name), least=0)
        corpus, detectors = check_memory(self.memory).cache(_pretrain)(
            texts if self.corpus is None else check_texts(self.corpus, "corpus"),
            SparseBagOfWords(size=self.size, selection=self.selection),
            self.keywords,
            self.emoji,
            self.seed,
        )
        if self.tailored:
            _, targets = find_classes(y, len(texts))
            ranked = discriminative_words(corpus.sparse, texts, targets, self.seed)
            new = [word for word in ranked if word in corpus.rows and word not in detectors]
            detectors |= corpus.word_detectors(new[: self.tailored], self.seed)
        for name, (other_texts, labels) in (self.datasets or {}).items():
            detectors |= label_detectors(corpus.sparse, name, other_texts, labels, self.seed)
        if not detectors:
            raise ValueError(
                f"corpus must have a keyword that {MIN_TEXTS} texts hold and {MIN_TEXTS} lack; "
                f"got none in {len(corpus.words)} texts"
            )
        self.sparse_ = corpus.sparse
        self.names_ = np.array(list(detectors), dtype=object)
        self.weights_ = np.column_stack([detector.weights for detector in detectors.values()])
        self.biases_ = np.array([detector.bias for detector in detectors.values()], np.float32)
        return self

    def transform(self, X: Iterable[str]) -> np.ndarray:
        check_is_fitted(self)
        return normalize(self.sparse_.transform(X) @ self.weights_ + self.biases_)

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        """Return what each component detects: a word, an emoji or `dataset=class`."""
        check_is_fitted(self)
        return self.names_


def _pretrain(
    texts: list[str], sparse: SparseBagOfWords, keywords: int | Sequence[str], emoji: int, seed: int
) -> tuple[Corpus, dict[str, Detector]]:
    corpus = Corpus(texts, sparse)
    if isinstance(keywords, Iterable):
        words = [" ".join(split_words(word)) for word in check_texts(keywords, "keywords")]
        for word in words:
            if word not in corpus.rows:
                raise ValueError(
                    f"keywords must be single words that {MIN_TEXTS} texts of the corpus hold "
                    f"and {MIN_TEXTS} lack; got {word!r}"
                )
    else:
        check_integer("keywords", keywords, least=0)
        words = [word for word in corpus.rows if not is_emoji(word)][:keywords]
    words += [word for word in corpus.rows if is_emoji(word)][:emoji]
    return corpus, corpus.word_detectors(words, seed)
