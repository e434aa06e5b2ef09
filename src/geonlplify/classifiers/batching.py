"""Grouping texts of similar length, so that little work goes into padding."""

from collections.abc import Iterator

import numpy as np

# Rows sorted together: enough to find similar lengths, few enough that batches stay mixed.
POOL_ROWS = 512


def shuffled_batches(lengths: np.ndarray, size: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Return one epoch's batches of row numbers, in random order, each of similar lengths."""
    # Even sizes, because a last batch of a few rows would move the weights as far as a full one.
    batches = np.array_split(rng.permutation(len(lengths)), -(-len(lengths) // size))
    per_pool = max(1, POOL_ROWS // size)
    grouped = []
    for start in range(0, len(batches), per_pool):
        pool = batches[start : start + per_pool]
        rows = np.concatenate(pool)
        grouped += np.array_split(rows[np.argsort(lengths[rows], kind="stable")], len(pool))
    return [grouped[position] for position in rng.permutation(len(grouped))]


def slices(rows: np.ndarray, lengths: np.ndarray, tokens: int) -> Iterator[np.ndarray]:
    """Cut `rows` into runs, longest texts first, that hold at most `tokens` tokens once padded."""
    rows = rows[np.argsort(-lengths[rows], kind="stable")]
    while len(rows):
        count = max(1, tokens // max(1, lengths[rows[0]]))
        yield rows[:count]
        rows = rows[count:]
