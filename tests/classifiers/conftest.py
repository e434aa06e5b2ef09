from itertools import product
from typing import NamedTuple

import pytest

EVENTS = {
    "quake": ["earthquake shakes", "tremor cracks", "aftershock rattles", "quake topples"],
    "fire": ["wildfire burns", "flames engulf", "blaze scorches", "smoke and fire reach"],
    "flood": ["flood swamps", "river water covers", "rising water soaks", "flooding submerges"],
}


class Rows(NamedTuple):
    texts: list[str]
    labels: list[str]


def posts(targets):
    rows = [
        (f"{event} {target}", label)
        for label, events in EVENTS.items()
        for event, target in product(events, targets)
    ]
    return Rows(*map(list, zip(*rows, strict=True)))


@pytest.fixture(scope="session")
def train():
    return posts(["homes", "the school", "farms up north", "our town", "bridges", "old shops"])


@pytest.fixture(scope="session")
def held_out():
    return posts(["villages", "two hospitals near the coast"])


@pytest.fixture(scope="session")
def small_model():
    return "sentence-transformers/all-MiniLM-L6-v2"


@pytest.fixture(scope="session")
def encoder(small_model):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(small_model)
