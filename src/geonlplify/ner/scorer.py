"""A small network that gives each candidate the log-odds of being a place."""

import numpy as np

from geonlplify import bundled
from geonlplify.ner.candidates import FIRST, Candidates
from geonlplify.text.tokens import Shape

_BLOCK = 512  # candidates whose vectors fit in the processor's cache
#: The log-odds that one mention can bring to its name's mean, so that none decides alone.
_LEAST, _MOST = -6, 4
#: A name's sense in the whole text counts for more than the words around one mention.
_OWN_SHARE, _OTHERS_SHARE = 0.3, 0.7


class Scorer:
    """Sums a vector for each feature, then applies a ReLU and one linear layer.

    The weights are integers, so that a score cannot depend on the order of a batch's additions.
    """

    def __init__(self, sizes: list[int], schema: list[str], weights: dict[str, np.ndarray]) -> None:
        _check_schema(weights, schema, sum(sizes))
        self._offsets = np.cumsum([0, *sizes[:-1]])[:, None]
        self._vectors = weights["vectors"].astype(np.int16)
        self._output = weights["output"].astype(np.float64)
        self._scale, self._bias = weights["scale_and_bias"]

    def score(self, features: np.ndarray) -> np.ndarray:
        rows = features + self._offsets
        scores = np.empty(rows.shape[1])
        for start in range(0, len(scores), _BLOCK):
            vectors = self._vectors.take(rows[:, start : start + _BLOCK], axis=0)
            hidden = np.maximum(vectors.sum(axis=0, dtype=np.int16), 0)
            scores[start : start + _BLOCK] = hidden @ self._output
        return scores * self._scale + self._bias


def stack(blocks: list[np.ndarray]) -> np.ndarray:
    """`np.vstack`, in a fifth of its time on a single text."""
    return np.concatenate([block.ravel() for block in blocks]).reshape(-1, blocks[0].shape[-1])


def _check_schema(weights: dict[str, np.ndarray], schema: list[str], rows: int) -> None:
    """Weights for other features would give no error, only wrong scores."""
    shape = rows, len(weights["output"])
    if bundled.unpack(weights["schema"]) != schema or weights["vectors"].shape != shape:
        raise RuntimeError(
            "The recogniser's weights were trained on other features. "
            "Train it again (see data/README.md), or install the package again."
        )


def pool_repeats(found: Candidates, scores: np.ndarray) -> np.ndarray:
    """A name keeps one sense within a text: after "Ashley Evans", "Evans" is no town."""
    if len(set(found.key.tolist())) == len(scores):
        return scores
    senses = (found.text << 32 | found.key) * 2 + (found.shape[FIRST] == Shape.LOWER)
    ordered = np.sort(senses)
    group = ordered.searchsorted(senses)
    counts = np.bincount(group)[group]
    means = np.bincount(group, np.minimum(np.maximum(scores, _LEAST), _MOST))[group] / counts
    return np.where(
        (counts > 1) & (found.key > 0), _OWN_SHARE * scores + _OTHERS_SHARE * means, scores
    )
