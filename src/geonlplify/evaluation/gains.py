"""How much one arm gains over another, and how sure that is."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import stats

from geonlplify.evaluation.scores import Metric

#: The chance that an interval misses.
RISK = 0.05
#: The jackknife leaves out one block of texts at a time. With this many, t is near the normal.
_BLOCKS = 50


class Gain(NamedTuple):
    value: float
    variance: float
    degrees_of_freedom: float

    def interval(self, among: int = 1) -> tuple[float, float]:
        """The 95% interval; or one of `among` that hold together that often (Bonferroni)."""
        margin = stats.t.isf(RISK / 2 / among, self.degrees_of_freedom) * np.sqrt(self.variance)
        return self.value - margin, self.value + margin


class Gains:
    """Paired differences between arms that were scored on the same rows.

    Args:
        true, family: Each scored row's class, and the number that it shares with its copies.
        fold: For each seed, the fold in which each row was scored.
        predicted: For each arm and seed, each row's predicted class.
    """

    def __init__(
        self,
        metric: Metric,
        true: np.ndarray,
        family: np.ndarray,
        fold: np.ndarray,
        predicted: Mapping[str, np.ndarray],
    ) -> None:
        def score(parts: list[list[np.ndarray]]) -> dict[str, np.ndarray]:
            """For each arm, a row for each seed and a column for each of that seed's parts."""
            return {
                arm: np.array(
                    [
                        [metric(true[rows], guesses[rows]) for rows in seed_parts]
                        for guesses, seed_parts in zip(of_seeds, parts, strict=True)
                    ]
                )
                for arm, of_seeds in predicted.items()
            }

        families, family = np.unique(family, return_inverse=True)
        block = np.random.default_rng(0).permutation(len(families))[family] % _BLOCKS
        without_block = [block != each for each in np.unique(block) if len(families) > 1]
        in_fold = [[of_seed == each for each in np.unique(of_seed)] for of_seed in fold]
        self._sizes = np.sum(in_fold, axis=2)
        self._whole = score([[np.ones(len(true), bool)]] * len(fold))
        self._without_block = score([without_block] * len(fold))
        self._in_fold = score(in_fold)

    def of(self, arm: str, over: str) -> Gain:
        whole, without_block, in_fold = (
            scores[arm] - scores[over]
            for scores in (self._whole, self._without_block, self._in_fold)
        )
        gain, blocks = whole.mean(), without_block.shape[1]
        if not blocks:  # one text says nothing of others
            return Gain(gain, np.inf, 1)
        of_texts = Gain(gain, (blocks - 1) * without_block.mean(axis=0).var(), blocks - 1)
        if in_fold.shape[1] > 1:
            return _over_folds(of_texts, in_fold, self._sizes)
        return _over_seeds(of_texts, whole)


def _over_folds(of_texts: Gain, gains: np.ndarray, sizes: np.ndarray) -> Gain:
    """The larger of two variances. More seeds reuse the rows, so they add no degrees of freedom."""
    folds, spread = gains.shape[1], gains.var(ddof=1)
    # Nadeau and Bengio's: folds share training rows, so they vary too little.
    corrected = spread * (1 / gains.size + 1 / (folds - 1))
    # A random-effects model's: a fold that holds most rows sways the gain by its own luck.
    shares = sizes / sizes.sum(axis=1, keepdims=True)
    between_folds = max(0, spread - of_texts.variance * (1 / shares).mean())
    weighted = of_texts.variance + between_folds * (shares**2).sum(axis=1).mean()
    return Gain(of_texts.value, max(corrected, weighted), folds - 1)


def _over_seeds(of_texts: Gain, gains: np.ndarray) -> Gain:
    """Adds the luck of training, with Welch and Satterthwaite's degrees of freedom."""
    seeds = len(gains)
    of_seeds = gains.var(ddof=1) / seeds if seeds > 1 else 0
    if not of_seeds:
        return of_texts
    variance = of_texts.variance + of_seeds
    doubt = of_texts.variance**2 / of_texts.degrees_of_freedom + of_seeds**2 / (seeds - 1)
    return Gain(of_texts.value, variance, variance**2 / doubt)
