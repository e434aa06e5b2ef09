import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator

from geonlplify.evaluation import compare
from geonlplify.evaluation.gains import Gains


def accuracy(true, predicted):
    return (true == predicted).mean()


def gain(after, before, fold=None, family=None):
    """`after` and `before` say, for each seed, which rows an arm got right."""
    after, before = np.atleast_2d(after, before)
    rows = after.shape[1]
    family = np.arange(rows) if family is None else family
    fold = np.broadcast_to(0 if fold is None else fold, after.shape)
    predicted = {"after": after, "before": before}
    return Gains(accuracy, np.ones(rows), family, fold, predicted).of("after", "before")


def test_equal_folds_get_the_corrected_t_interval():
    fold, place = np.divmod(np.arange(300), 100)
    half = 4.302653 * 0.2 * (1 / 3 + 1 / 2) ** 0.5
    interval = gain(place < 20 * fold, place < 0, fold).interval()
    assert interval == pytest.approx([0.2 - half, 0.2 + half])


@pytest.mark.parametrize("sizes", [[1500] + [30] * 9, [700, 700] + [25] * 6, [900, 60, 40, 30, 20]])
def test_the_interval_covers_with_very_unequal_groups(sizes):
    rng = np.random.default_rng(0)
    fold = np.arange(len(sizes)).repeat(sizes)

    def covers():
        skill = 0.6 + rng.normal(0, 0.12, len(sizes))[fold]
        luck = rng.random(len(fold))
        low, high = gain(luck < skill, luck < 0.5, fold).interval()
        return low < 0.1 < high

    assert 0.92 < np.mean([covers() for _ in range(300)]) < 0.99


def test_one_large_group_does_not_pass_for_many():
    class Reader(BaseEstimator):
        """Once augmented, it is right about "x" and wrong about "y"; before, the other way."""

        def fit(self, X, y):
            self.knows_ = "x" if any("Peru" not in text for text in X) else "y"

        def predict(self, X):
            return [
                text[0] if text[-1] in (self.knows_, "z") else "ba"[text[0] > "a"] for text in X
            ]

    kinds = "x" * 900 + "".join(kind * 10 for kind in "xyzzxyzzy")
    texts = [f"{'ab'[row % 2]} {row} in Peru {kind}" for row, kind in enumerate(kinds)]
    data = pd.DataFrame({"text": texts, "label": [text[0] for text in texts]})
    events = [max(0, row // 10 - 89) for row in range(990)]
    result = compare(data, Reader(), "equivalence", group=events, metric="accuracy")
    arm = result.summary.loc["equivalence"]
    assert arm["gain_low"] < 0 < 0.8 < arm["gain"]


def test_one_split_counts_copies_once():
    def width(copies):
        family = np.arange(400).repeat(copies)
        return np.ptp(gain(family >= 0, family < 200, family=family).interval())

    assert width(1) == pytest.approx(2 * 1.96 * 0.025, rel=0.2)
    assert width(9) == pytest.approx(width(1))


def test_seeds_that_disagree_widen_the_interval():
    rows = np.arange(1000)
    steady, erratic = (
        gain([rows < right for right in seeds], [rows < 500] * 3).interval()
        for seeds in ([600] * 3, [450, 600, 750])
    )
    assert erratic[0] < 0 < steady[0]


def test_one_test_text_says_nothing():
    assert gain([1], [0]).interval() == (-np.inf, np.inf)
