"""The metrics, which are scikit-learn's."""

from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn.metrics import accuracy_score, f1_score, precision_recall_fscore_support

Metric = Callable[[np.ndarray, np.ndarray], float]

METRICS: dict[str, Metric] = {
    "accuracy": accuracy_score,
    "macro_f1": partial(f1_score, average="macro", zero_division=0),
    "weighted_f1": partial(f1_score, average="weighted", zero_division=0),
}


def overall_scores(true: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    return {name: metric(true, predicted) for name, metric in METRICS.items()}


def class_scores(true: np.ndarray, predicted: np.ndarray, classes: int) -> dict[str, np.ndarray]:
    scores = precision_recall_fscore_support(
        true, predicted, labels=range(classes), average=None, zero_division=0
    )
    return dict(zip(("precision", "recall", "f1", "support"), scores, strict=True))
