"""95% confidence intervals."""

import numpy as np
import pandas as pd
from scipy import stats

_TAIL = 0.025


def share_interval(
    share: np.ndarray | float, size: np.ndarray | float, comparisons: int = 1
) -> tuple[np.ndarray, np.ndarray]:
    """The Clopper-Pearson interval of a share among `size` independent trials.

    It widens so as to hold for so many `comparisons` at once (Bonferroni).
    """
    tail = _TAIL / comparisons
    hits, misses = share * size, (1 - share) * size
    low = np.where(hits > 0, stats.beta.ppf(tail, hits, misses + 1), 0.0)
    high = np.where(misses > 0, stats.beta.isf(tail, hits + 1, misses), 1.0)
    return low, high


def clustered_share(is_hit: pd.Series, clusters: pd.Series) -> tuple[float, float, float]:
    """A share with its interval, which holds even if the trials of a cluster always agree.

    Each cluster counts as one trial, and as less where their sizes differ (Kish's effective size).
    """
    if is_hit.empty:
        return np.nan, np.nan, np.nan
    sizes, share = clusters.value_counts(), float(is_hit.mean())
    low, high = share_interval(share, sizes.sum() ** 2 / (sizes**2).sum())
    return share, float(low), float(high)


def mean_interval(differences: np.ndarray) -> tuple[float, float]:
    """Student's interval for the mean of independent differences, each from -1 to 1."""
    mean, margin = differences.mean(), margin_of_mean(differences)
    return max(mean - margin, -1.0), min(mean + margin, 1.0)


def margin_of_mean(values: np.ndarray, comparisons: int = 1) -> float:
    """Half the width of Student's interval, which holds for so many `comparisons` at once.

    A few texts often agree by chance, so the spread counts one more, which disagrees in full.
    """
    size = len(values)
    if size < 2:
        return np.inf
    variance = (((values - values.mean()) ** 2).sum() + 1) / (size - 1)
    return float(stats.t.isf(_TAIL / comparisons, size - 1) * np.sqrt(variance / size))
