"""Training the binary SVMs that make up a dense bag of words."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.svm import LinearSVC

from geonlplify.classifiers.checks import check_texts, find_classes
from geonlplify.classifiers.sparse import SparseBagOfWords
from geonlplify.classifiers.tokens import split_words

# The texts on each side of a word's SVM: with the word, and without.
MIN_TEXTS = 5
MAX_TEXTS = 500


class Detector(NamedTuple):
    weights: np.ndarray
    bias: float


class Corpus:
    """Unlabelled texts, indexed by word. `rows` lists the usable words, commonest first."""

    def __init__(self, texts: list[str], sparse: SparseBagOfWords) -> None:
        # Retweets would teach an SVM one text by heart.
        distinct = list(dict.fromkeys(" ".join(split_words(text)) for text in texts))
        self.words = [text.split() for text in distinct]
        self.sparse = sparse
        self.vectors = sparse.fit_transform(distinct)
        rows = defaultdict(list)
        for row, words in enumerate(self.words):
            for word in dict.fromkeys(words):
                rows[word].append(row)
        self.rows = {
            word: np.array(rows[word])
            for word in sorted(rows, key=lambda word: -len(rows[word]))
            if MIN_TEXTS <= len(rows[word]) <= len(distinct) - MIN_TEXTS
        }

    def word_detectors(self, words: Iterable[str], seed: int) -> dict[str, Detector]:
        return {word: self._word_detector(word, seed) for word in words}

    def _word_detector(self, word: str, seed: int) -> Detector:
        rng = np.random.default_rng([seed, *map(ord, word)])
        holding = self.rows[word]
        lacking = np.delete(np.arange(len(self.words)), holding)
        count = min(len(holding), len(lacking), MAX_TEXTS)
        # The word is hidden, or the SVM would learn its spelling and not its company.
        contexts = [
            " ".join(other for other in self.words[row] if other != word)
            for row in rng.choice(holding, count, replace=False)
        ]
        others = self.vectors[rng.choice(lacking, count, replace=False)]
        vectors = vstack([self.sparse.transform(contexts), others])
        return _train(vectors, np.repeat([True, False], count), seed)


def label_detectors(
    sparse: SparseBagOfWords, name: str, texts: Iterable[str], labels: Any, seed: int
) -> dict[str, Detector]:
    """Return an SVM for each class against the rest; two classes need only one."""
    argument = f"datasets[{name!r}]"
    vectors = sparse.transform(check_texts(texts, argument))
    classes, targets = find_classes(labels, vectors.shape[0], argument)
    wanted = [1] if len(classes) == 2 else range(len(classes))
    return {f"{name}={classes[i]}": _train(vectors, targets == i, seed) for i in wanted}


def discriminative_words(
    sparse: SparseBagOfWords, texts: list[str], targets: np.ndarray, seed: int
) -> list[str]:
    """Rank the vocabulary's words by the size of their SVM weight times their IDF."""
    svm = LinearSVC(random_state=seed).fit(sparse.transform(texts), targets)
    strength = np.abs(svm.coef_).max(axis=0) * sparse.weighting_.idf_
    order = np.argsort(-strength, kind="stable")[: np.count_nonzero(strength)]
    return [token[2:] for token in sparse.get_feature_names_out()[order] if token[0] == "w"]


def _train(vectors: csr_matrix, positive: np.ndarray, seed: int) -> Detector:
    svm = LinearSVC(class_weight="balanced", tol=0.01, random_state=seed).fit(vectors, positive)
    return Detector(svm.coef_[0].astype(np.float32), float(svm.intercept_[0]))
