"""Classifying by the similarity between a text's embedding and each label's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, Self

import numpy as np
from scipy.special import softmax
from sklearn.metrics import f1_score
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.preprocessing import normalize
from sklearn.utils.validation import check_is_fitted

from geonlplify.checks import check_choice, check_integer, refuse, require
from geonlplify.classifiers import checks
from geonlplify.classifiers.base import TextClassifier
from geonlplify.classifiers.pretrained import check_tokenizer
from geonlplify.classifiers.projections import (
    Projection,
    autoencoder,
    linear_map,
    principal_components,
)

Labels = Sequence[str] | Mapping[Any, str | Sequence[str]]

VARIANCES = [percent / 100 for percent in range(10, 100, 5)]
TEMPERATURE = 0.1


class Encoder(Protocol):
    def encode(self, texts: list[str], /) -> np.ndarray: ...


class ZeroShotClassifier(TextClassifier):
    """A classifier that needs no labelled rows: `fit` learns only a projection of the embeddings.

    Args:
        labels: Class names, or a mapping from each class to a description or a list of keywords.
        model: A sentence-transformers name or folder, or any object with `encode(texts)`.
        projection: `"pca"`, `"autoencoder"`, `"word_vectors"` or `None`.
        variance: The share that PCA keeps; `"auto"` takes the best by macro F1 on `y`.
        word_vectors: The words and vectors that the `"word_vectors"` projection maps onto.
        dimensions: The width of the autoencoder's hidden layer.
    """

    def __init__(
        self,
        labels: Labels | None = None,
        *,
        model: str | PathLike[str] | Encoder = "sentence-transformers/all-mpnet-base-v2",
        projection: Literal["pca", "autoencoder", "word_vectors"] | None = "pca",
        variance: float | Literal["auto"] = 0.5,
        word_vectors: Mapping[str, np.ndarray] | None = None,
        dimensions: int = 64,
        seed: int = 0,
    ) -> None:
        self.labels = labels
        self.model = model
        self.projection = projection
        self.variance = variance
        self.word_vectors = word_vectors
        self.dimensions = dimensions
        self.seed = seed

    def fit(self, X: Iterable[str], y: Any = None) -> Self:
        """Learn the projection from texts like those to classify. Only `"auto"` learns from `y`."""
        texts = checks.check_texts(X)
        keywords = _keywords(self.labels)
        classes, _ = checks.find_classes(list(keywords), len(keywords), "labels")
        self._check_projection(texts)
        tuning = self.projection == "pca" and self.variance == "auto"
        if tuning and y is None:
            refuse("y", "given when variance is 'auto'", y)
        targets = None if y is None else checks.find_targets(y, len(texts), classes)

        self.encoder_ = _load(self.model)
        phrases = [keywords[label] for label in classes.tolist()]
        centres = np.array([self._embed(group).mean(axis=0) for group in phrases])
        if self.projection == "pca":
            self.projection_ = self._fit_pca(self._embed(texts), centres, targets)
        elif self.projection == "autoencoder":
            self.projection_ = autoencoder(self._embed(texts), self.dimensions, self.seed)
        elif self.projection == "word_vectors":
            words = dict(self.word_vectors or {})
            self.projection_ = linear_map(self._embed(list(words)), np.array(list(words.values())))
        else:
            self.projection_ = Projection(np.eye(centres.shape[1]))

        self.label_vectors_ = self.projection_(centres)
        if self.projection == "word_vectors":
            # A label takes its words' own vectors, and is mapped like a text only if it has none.
            for row, group in enumerate(phrases):
                if known := [words[word] for word in " ".join(group).split() if word in words]:
                    self.label_vectors_[row] = np.mean(known, axis=0)
        self.classes_ = classes
        return self

    def similarities(self, X: Iterable[str]) -> np.ndarray:
        """Return each text's cosine similarity to each class, in the order of `classes_`."""
        check_is_fitted(self, "classes_")
        vectors = self.projection_(self._embed(checks.check_texts(X)))
        return cosine_similarity(vectors, self.label_vectors_)

    def decision_function(self, X: Iterable[str]) -> np.ndarray:
        """Return `similarities`; for two classes, as in scikit-learn, the second's lead."""
        scores = self.similarities(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """Return a softmax of the similarities, which ranks well but is not calibrated."""
        return softmax(self.similarities(X).astype(float) / TEMPERATURE, axis=1)

    def predict_top_k(self, X: Iterable[str], k: int = 3) -> np.ndarray:
        """Return each text's `k` most similar classes, best first."""
        check_integer("k", k, least=1)
        order = np.argsort(-self.similarities(X), axis=1, kind="stable")
        return self.classes_[order[:, :k]]

    def _embed(self, texts: list[str]) -> np.ndarray:
        return normalize(self.encoder_.encode(texts))

    def _fit_pca(self, vectors: np.ndarray, centres: np.ndarray, targets: Any) -> Projection:
        if self.variance != "auto":
            self.variance_ = self.variance
            return principal_components(vectors, [self.variance])[0]
        candidates = principal_components(vectors, VARIANCES)
        guesses = [cosine_similarity(pca(vectors), pca(centres)).argmax(1) for pca in candidates]
        present = np.unique(targets)
        scores = [f1_score(targets, guess, labels=present, average="macro") for guess in guesses]
        best = int(np.argmax(scores))
        self.variance_ = VARIANCES[best]
        return candidates[best]

    def _check_projection(self, texts: list[str]) -> None:
        if self.projection is not None:
            check_choice("projection", self.projection, ("pca", "autoencoder", "word_vectors"))
        check_integer("dimensions", self.dimensions, least=1)
        check_integer("seed", self.seed, least=0)
        if self.variance != "auto":
            checks.check_positive("variance", self.variance)
            checks.check_share("variance", self.variance)
        if self.projection == "word_vectors" and not self.word_vectors:
            refuse("word_vectors", "a mapping from words to vectors", self.word_vectors)
        if self.projection in ("pca", "autoencoder") and (distinct := len(set(texts))) < 3:
            raise ValueError(f"X must hold 3 distinct texts unless projection=None; got {distinct}")


def _keywords(labels: Labels | None) -> dict[Any, list[str]]:
    if labels is None or isinstance(labels, str) or len(labels) == 0:
        refuse("labels", "class names or a mapping to keywords", labels)
    if not isinstance(labels, Mapping):
        return {name: [_spell_out(name)] for name in checks.check_texts(labels, "labels")}
    return {
        label: checks.check_texts(
            [words] if isinstance(words, str) else words, f"labels[{label!r}]"
        )
        for label, words in labels.items()
    }


def _spell_out(name: str) -> str:
    """Turn `NaturalPlace` or `natural_place` into `natural place`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def _load(model: str | PathLike[str] | Encoder) -> Encoder:
    if not isinstance(model, str | PathLike):
        if not hasattr(model, "encode"):
            refuse("model", "a name, a folder or an object with encode()", model, TypeError)
        return model
    require("ZeroShotClassifier", "sentence-transformers")
    from sentence_transformers import SentenceTransformer

    with checks.loading(model):
        encoder = SentenceTransformer(str(model))
        check_tokenizer(getattr(encoder, "tokenizer", None))
    return encoder
