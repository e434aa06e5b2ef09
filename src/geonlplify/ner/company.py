"""What the rest of its text says of each candidate. Both scorers' features draw on it."""

from functools import lru_cache

import numpy as np

from geonlplify.gazetteer import Gazetteer
from geonlplify.ner.candidates import AFTER, FIRST, Candidates


def count_in(values: np.ndarray, counted: np.ndarray | slice = slice(None)) -> np.ndarray:
    """How often each of `values` occurs among the counted ones."""
    ordered = np.sort(values[counted])
    return ordered.searchsorted(values, "right") - ordered.searchsorted(values)


def text_case(found: Candidates, ratio: float, margin: int = 0) -> np.ndarray:
    """Whether each one's text has no capitals, the usual few, one on each word, or no other.

    A headline's capitalised words pass `ratio` times the others by `margin`.
    """
    tokens = found.tokens
    counts = np.bincount(tokens.text[2:] * 4 + tokens.shape[2:]).reshape(-1, 4)
    lower, title, upper, _ = counts[found.text].T
    return np.where(title + upper > ratio * lower + margin, 2 + (upper > title), title > 1)


def nesting(gazetteer: Gazetteer, found: Candidates) -> np.ndarray:
    """Around each candidate: 1 where two are adjacent, and 2 where one lies in the next."""
    relation = np.zeros(len(found.key) + 1, dtype=np.intp)
    for at in (found.window[AFTER, :-1] == found.window[FIRST, 1:]).nonzero()[0].tolist():
        relation[at + 1] = 1 + _is_nested(gazetteer, found.key.item(at), found.key.item(at + 1))
    return relation


@lru_cache(maxsize=100_000)
def _is_nested(gazetteer: Gazetteer, inner: int, outer: int) -> bool:
    rows, containers = gazetteer.rows_by_id(inner), gazetteer.rows_by_id(outer)[:3]
    return inner != outer and any(gazetteer.contains(c, row) for c in containers for row in rows)
