"""EvoMSA 2.0's classifier: a linear SVM on a bag of words, or several under naive Bayes."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from scipy.special import softmax
from sklearn.base import clone
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import LinearSVC
from sklearn.utils.validation import check_is_fitted

from geonlplify.checks import check_integer, refuse
from geonlplify.classifiers.base import TextClassifier
from geonlplify.classifiers.checks import check_positive, check_texts, find_classes
from geonlplify.classifiers.dense import DenseBagOfWords
from geonlplify.classifiers.sparse import SparseBagOfWords

STACKING_FOLDS = 5


class BagOfWordsClassifier(TextClassifier):
    """A fast classifier that needs no torch (Graff et al., 2023).

    Args:
        representation: `"sparse"`, `"dense"`, or a scikit-learn transformer of texts such as a
            configured `SparseBagOfWords` or `DenseBagOfWords`. A list of them is stacked: each
            gets an SVM, and naive Bayes combines their decision values.
        C: The SVMs' inverse regularisation strength.
        class_weight: As in `LinearSVC`; `"balanced"` favours rare classes.
    """

    def __init__(
        self,
        representation: Any = "sparse",
        *,
        C: float = 1.0,
        class_weight: str | None = None,
        seed: int = 0,
    ) -> None:
        self.representation = representation
        self.C = C
        self.class_weight = class_weight
        self.seed = seed

    def fit(self, X: Iterable[str], y: Any) -> Self:
        texts = check_texts(X)
        classes, targets = find_classes(y, len(texts))
        labels = classes[targets]
        check_positive("C", self.C)
        check_integer("seed", self.seed, least=0)
        several = isinstance(self.representation, list | tuple) and len(self.representation) > 0
        parts = self.representation if several else [self.representation]
        representations = [self._build(part) for part in parts]
        sizes = np.bincount(targets)
        if len(parts) > 1 and sizes.min() < 2:
            rarest = classes[sizes.argmin()].item()
            raise ValueError(f"y must have two rows a class for stacking; got one of {rarest!r}")

        svm = LinearSVC(C=self.C, class_weight=self.class_weight, tol=0.01, random_state=self.seed)
        features = [part.fit_transform(texts, labels) for part in representations]
        self.svms_ = [clone(svm).fit(vectors, labels) for vectors in features]
        self.stacker_ = None
        if len(parts) > 1:
            # The folds are not shuffled, which keeps a row with the variants that follow it.
            folds = min(STACKING_FOLDS, sizes.min())
            held_out = [
                cross_val_predict(svm, vectors, labels, cv=folds, method="decision_function")
                for vectors in features
            ]
            self.stacker_ = GaussianNB().fit(np.column_stack(held_out), labels)
        self.representations_ = representations
        self.classes_ = classes
        return self

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """Return class probabilities, which rank well but are not calibrated."""
        check_is_fitted(self)
        texts = check_texts(X)
        pairs = zip(self.representations_, self.svms_, strict=True)
        margins = np.column_stack([svm.decision_function(r.transform(texts)) for r, svm in pairs])
        if self.stacker_ is not None:
            return self.stacker_.predict_proba(margins)
        # A squared-hinge margin estimates 2p - 1, so near the boundary the log-odds are twice it.
        logits = np.hstack([-margins, margins]) if len(self.classes_) == 2 else 2 * margins
        return softmax(logits, axis=1)

    def _build(self, part: Any) -> Any:
        if part == "sparse":
            return SparseBagOfWords()
        if part == "dense":
            return DenseBagOfWords(seed=self.seed)
        if not hasattr(part, "fit_transform"):
            refuse("representation", "'sparse', 'dense', a transformer or a list of them", part)
        return clone(part)
