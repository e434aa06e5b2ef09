from pathlib import Path

import pandas as pd
import pytest


@pytest.fixture(scope="session")
def sample_path():
    return Path(__file__).parents[2] / "data" / "sample.csv"


@pytest.fixture(scope="session")
def sample(sample_path):
    return pd.read_csv(sample_path)


@pytest.fixture(scope="session")
def planted():
    """Texts whose label only the place gives away."""
    templates = [
        "Crews are on their way to {}",
        "Many homes were lost in {} overnight",
        "Schools in {} stay closed today",
        "The damage in {} is worse than feared",
        "Volunteers needed in {} this weekend",
        "Thousands flee their homes in {}",
        "Roads are blocked across {}",
        "A state of emergency is declared in {}",
    ]
    labels = {"Colorado": "fire", "Kenya": "flood", "Peru": "flood", "Manila": "flood"}
    rows = [(each.format(place), label) for each in templates for place, label in labels.items()]
    return pd.DataFrame(rows, columns=["text", "label"])


@pytest.fixture(scope="session")
def shortcut():
    return lambda texts: ["fire" if "Colorado" in text else "flood" for text in texts]


@pytest.fixture(scope="session")
def sentiment_model():
    return "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
