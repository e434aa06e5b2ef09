"""CrisisBERT and Crisis2Vec beside the bag of words, on crisis detection and recognition.

One model a data set learns recognition: which crisis, or none. Its detection is "not none".
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from classifiers_data import distinct
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from geonlplify.classifiers import BagOfWordsClassifier, TransformerClassifier

NONE = "no crisis"


def read(data: Path) -> dict[str, pd.DataFrame]:
    t6 = pd.read_csv(data / "crisislex_t6.csv")
    t6["label"] = t6.event.str.lower().where(t6.label == "on-topic", NONE)
    t26 = pd.read_csv(data / "crisislex_t26.csv").query("informativeness != 'Not applicable'")
    t26["label"] = t26.event.str.lower().where(t26.informativeness != "Not related", NONE)
    pheme = pd.read_csv(data / "pheme.csv").rename(columns={"event": "label"})
    return {"C6": distinct(t6), "C36": distinct(pd.concat([t6, t26, pheme], ignore_index=True))}


def scores(truth: pd.Series, predicted: np.ndarray) -> dict[str, float]:
    return {
        "detection F1": f1_score(truth != NONE, predicted != NONE, average="macro"),
        "recognition F1": f1_score(truth, predicted, labels=truth.unique(), average="macro"),
        "recognition accuracy": accuracy_score(truth, predicted),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the CrisisLex and PHEME files")
    parser.add_argument("--set", choices=["C6", "C36"], default="C6")
    parser.add_argument("--train", type=int, default=10_000, help="rows to train on")
    parser.add_argument("--test", type=int, default=2000, help="rows to score")
    args = parser.parse_args()
    tweets = read(args.data)[args.set]
    test, rest = tweets[: args.test], tweets[args.test :]
    train = rest[: args.train]
    print(f"{len(tweets)} tweets, {tweets.label.nunique()} classes, {test.label.nunique()} scored")

    crisisbert = TransformerClassifier.crisisbert().fit(train.text, train.label)
    base = TransformerClassifier.crisisbert(epochs=0).fit(train.text, train.label)
    predictions = {"CrisisBERT": crisisbert.predict(test.text)}
    for name, encoder in {"Crisis2Vec": crisisbert, "base vectors": base}.items():
        regression = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
        regression.fit(encoder.embed(train.text), train.label)
        predictions[name] = regression.predict(encoder.embed(test.text))
    for rows in (train, rest[: 10 * args.train]):
        words = BagOfWordsClassifier().fit(rows.text, rows.label)
        predictions[f"bag of words, {len(rows)} rows"] = words.predict(test.text)
    results = {name: scores(test.label, predicted) for name, predicted in predictions.items()}
    print(pd.DataFrame(results).T.round(3).to_string())


if __name__ == "__main__":
    main()
