import pickle

import pytest
from datasets import Dataset
from torch.utils.data import DataLoader

import geonlplify as geo


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_persistent_workers_follow_the_epoch(start):
    texts = [f"Floods in Peru, day {day}" for day in range(4)]
    transform = geo.Augmenter().on_the_fly(probability=1)
    dataset = Dataset.from_dict({"text": texts}).with_transform(transform)
    loader = DataLoader(
        dataset, batch_size=4, num_workers=1, persistent_workers=True, multiprocessing_context=start
    )
    epochs = []
    for epoch in range(3):
        transform.set_epoch(epoch)
        [batch] = loader
        assert batch["text"] == transform(texts)
        epochs.append(tuple(batch["text"]))
    assert len(set(epochs)) == 3


def test_a_saved_transform_keeps_an_epoch_of_its_own():
    transform = geo.Augmenter().on_the_fly(probability=1)
    transform.set_epoch(1)
    first, copy = transform("Floods in Peru"), pickle.loads(pickle.dumps(transform))
    transform.set_epoch(2)
    assert copy("Floods in Peru") == first != transform("Floods in Peru")
