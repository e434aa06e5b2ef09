import numpy as np

from geonlplify.classifiers.batching import shuffled_batches, slices

LENGTHS = np.random.default_rng(0).integers(5, 60, size=1025)


def test_an_epoch_has_every_row_once_in_even_batches():
    batches = shuffled_batches(LENGTHS, 64, np.random.default_rng(0))
    assert sorted(np.concatenate(batches)) == list(range(1025))
    assert {len(batch) for batch in batches} == {60, 61}


def test_epochs_differ():
    rng = np.random.default_rng(0)
    first, second = ({frozenset(b) for b in shuffled_batches(LENGTHS, 64, rng)} for _ in range(2))
    assert not first & second


def test_passes_fit_their_budget_with_little_padding():
    batches = shuffled_batches(LENGTHS, 64, np.random.default_rng(0))
    runs = [rows for batch in batches for rows in slices(batch, LENGTHS, 512)]
    padded = [len(rows) * LENGTHS[rows].max() for rows in runs]
    assert max(padded) <= 512
    assert LENGTHS.sum() <= sum(padded) < 1.06 * LENGTHS.sum()


def test_a_text_over_the_budget_goes_alone():
    runs = slices(np.arange(3), np.array([4, 900, 5]), 512)
    assert [rows.tolist() for rows in runs] == [[1], [2, 0]]
