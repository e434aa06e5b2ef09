"""Train one classifier, and record what it says of the test rows."""

from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from sklearn.base import clone

from geonlplify.checks import refuse
from geonlplify.classifiers.base import TextClassifier
from geonlplify.classifiers.checks import find_targets


class Task(NamedTuple):
    """All that decides a fit."""

    classifier: Any
    train_texts: list[str]
    train_labels: list[Any]
    test_texts: list[str]
    test_labels: list[Any]


class Outcome(NamedTuple):
    #: For each test row, the position of the predicted class among the sorted classes.
    predicted: list[int]
    #: The mean cross-entropy, if the model gives probabilities.
    loss: float | None


def check_classifier(classifier: Any) -> None:
    is_estimator = all(hasattr(classifier, name) for name in ("fit", "predict", "get_params"))
    if not is_estimator or isinstance(classifier, type):
        refuse("classifier", "a scikit-learn classifier of texts", classifier, TypeError)


def seeded(estimator: Any, seed: int) -> Any:
    """An untrained copy, with `seed` added to every seed inside it."""
    settings = estimator.get_params() if hasattr(estimator, "get_params") else {}
    seeds = {
        name: (value or 0) + seed
        for name, value in settings.items()
        if name.rpartition("__")[2] in ("seed", "random_state")
        and (value is None or isinstance(value, Integral))
    }
    copy = clone(estimator, safe=False)
    return copy.set_params(**seeds) if seeds else copy


def fit(task: Task, classes: np.ndarray) -> Outcome:
    model = clone(task.classifier)
    model.fit(task.train_texts, np.array(task.train_labels))
    texts = task.test_texts
    shares = np.asarray(model.predict_proba(texts)) if hasattr(model, "predict_proba") else None
    # Ours predict their likeliest class, so a transformer need not read the texts again.
    if shares is not None and type(model).predict is TextClassifier.predict:
        predicted = model.classes_[shares.argmax(axis=1)]
    else:
        predicted = model.predict(texts)
    targets = find_targets(predicted, len(texts), classes, "the classifier's predictions")
    return Outcome(targets.tolist(), None if shares is None else _loss(model, shares, task))


def _loss(model: Any, shares: np.ndarray, task: Task) -> float:
    is_true = np.array(task.test_labels, dtype=object)[:, None] == np.asarray(model.classes_)
    likelihood = (shares * is_true).sum(axis=1)
    return float(-np.log(likelihood.clip(np.finfo(float).eps)).mean())
