"""Scores from confusion matrices, and confidence intervals for their differences."""

import numpy as np
from scipy import stats

METRICS = ("accuracy", "macro_f1", "weighted_f1")
_TAILS = (0.025, 0.975)
_RESAMPLES = 1000


def confusion(
    true: np.ndarray, predicted: np.ndarray, classes: int, weights: np.ndarray | None = None
) -> np.ndarray:
    """Counts, with a row for each true class and a column for each predicted one."""
    return np.bincount(true * classes + predicted, weights, classes**2).reshape(classes, classes)


def class_scores(counts: np.ndarray) -> dict[str, np.ndarray]:
    hits, support, claimed = counts.diagonal(), counts.sum(axis=1), counts.sum(axis=0)
    return {
        "precision": hits / claimed.clip(1),
        "recall": hits / support.clip(1),
        "f1": 2 * hits / (support + claimed).clip(1),
        "support": support,
    }


def overall_scores(counts: np.ndarray) -> dict[str, float]:
    """The macro average is over the classes that have test rows."""
    scores = class_scores(counts)
    f1, support = scores["f1"], scores["support"]
    return {
        "accuracy": counts.trace() / counts.sum(),
        "macro_f1": f1[support > 0].mean(),
        "weighted_f1": f1 @ support / support.sum(),
    }


def interval_over_folds(gain: float, differences: np.ndarray, folds: int) -> np.ndarray:
    """Nadeau and Bengio's corrected t interval: folds share training rows, so they vary too little.

    More seeds reuse the same rows, so they add no degrees of freedom.
    """
    variance = differences.var(ddof=1) * (1 / len(differences) + 1 / (folds - 1))
    return gain + stats.t.ppf(_TAILS, folds - 1) * np.sqrt(variance)


def interval_over_texts(
    true: np.ndarray, arm: np.ndarray, control: np.ndarray, family: np.ndarray, metric: str
) -> np.ndarray:
    """A paired bootstrap of the seeds and of the test texts, each with its duplicates.

    `arm` and `control` hold a row of predictions for each seed.
    """
    classes = max(true.max(), arm.max(), control.max()) + 1
    families, family = np.unique(family, return_inverse=True)
    rng = np.random.default_rng(0)

    def resampled_gain() -> float:
        drawn = rng.integers(len(families), size=len(families))
        weights = np.bincount(drawn, minlength=len(families))[family]
        seeds = rng.integers(len(arm), size=len(arm))
        after, before = (
            np.mean(
                [overall_scores(confusion(true, row, classes, weights))[metric] for row in side]
            )
            for side in (arm[seeds], control[seeds])
        )
        return float(after - before)

    return np.quantile([resampled_gain() for _ in range(_RESAMPLES)], _TAILS)
