import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline


@pytest.fixture
def noise():
    """Texts with a place and words of their own, whose labels cannot be learnt, only remembered."""
    rng = np.random.default_rng(0)
    places = rng.choice(["Kenya", "Peru", "Nepal", "France"], 400)
    texts = [f"Floods in {place} near w{row}a w{row}b" for row, place in enumerate(places)]
    return pd.DataFrame({"text": texts, "label": rng.choice(["a", "b"], 400)})


@pytest.fixture
def fits():
    """The training texts and labels, and the test texts, of each fit of `model`."""
    return []


@pytest.fixture
def model(fits):
    class Recording(Pipeline):
        def fit(self, X, y):
            fits.append({"train": list(X), "labels": list(y)})
            return super().fit(X, y)

        def predict(self, X):
            fits[-1]["test"] = list(X)
            return super().predict(X)

    return Recording([("words", TfidfVectorizer()), ("bayes", MultinomialNB(alpha=0.01))])
