import pytest


@pytest.fixture(scope="session")
def shortcut():
    return lambda texts: ["fire" if "Colorado" in text else "flood" for text in texts]


@pytest.fixture(scope="session")
def sentiment_model():
    return "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
