"""The rows that the classifier benchmarks train and score on."""

from pathlib import Path

import pandas as pd

from geonlplify.classifiers.tokens import split_words


def distinct(tweets: pd.DataFrame) -> pd.DataFrame:
    """Shuffle, and keep one tweet for each opening, so that no retweet can straddle a split."""
    openings = tweets.text.map(
        lambda text: " ".join([w for w in split_words(text) if w != "rt"][:6])
    )
    return tweets[~openings.duplicated()].sample(frac=1, random_state=0).reset_index(drop=True)


def information_types(data: Path) -> pd.DataFrame:
    """Return the distinct CrisisLexT26 tweets that have one of the six information types."""
    tweets = pd.read_csv(data / "crisislex_t26.csv")
    return distinct(tweets[~tweets.label.isin(["Not labeled", "Not applicable"])])
