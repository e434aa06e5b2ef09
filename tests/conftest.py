from pathlib import Path

import pandas as pd
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sample_path():
    return Path(__file__).parents[1] / "data" / "sample.csv"


@pytest.fixture
def sample(sample_path):
    return pd.read_csv(sample_path)
