"""What the estimators share: they read raw texts, and classifiers predict the likeliest class."""

from collections.abc import Iterable

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags


class TextEstimator(BaseEstimator):
    """An estimator whose `X` is a sequence of strings."""

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags


class TextClassifier(ClassifierMixin, TextEstimator):
    classes_: np.ndarray

    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """Return one row a text and one column a class, in the order of `classes_`."""
        raise NotImplementedError

    def predict(self, X: Iterable[str]) -> np.ndarray:
        """Return the likeliest class of each text."""
        best = self.predict_proba(X).argmax(axis=1)
        return self.classes_[best]
