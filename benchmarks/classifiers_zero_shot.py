"""Zero-shot macro F1 on DBpedia-14 and on hazard tweets, for each projection.

Five folds: the projection is learned, and the variance chosen, on rows that are not scored.
"""

import argparse
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
from classifiers_data import distinct
from sentence_transformers import SentenceTransformer
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold
from transformers import AutoModel, AutoTokenizer

from geonlplify.classifiers import HAZARDS, ZeroShotClassifier


class CachedEncoder:
    """Embeds each text once, for all folds and projections."""

    def __init__(self, cache: Path | None) -> None:
        self.model = SentenceTransformer(ZeroShotClassifier().model)
        self.vectors = joblib.load(cache) if cache and cache.exists() else {}

    def encode(self, texts: list[str]) -> np.ndarray:
        if new := [text for text in texts if text not in self.vectors]:
            self.vectors.update(zip(new, self.model.encode(new), strict=True))
        return np.array([self.vectors[text] for text in texts])


def static_word_vectors(count: int) -> dict[str, np.ndarray]:
    """Return DistilBERT's centred input vectors for its commonest whole words."""
    name = "distilbert/distilbert-base-uncased"
    table = AutoModel.from_pretrained(name).get_input_embeddings().weight.detach().numpy()
    ids = AutoTokenizer.from_pretrained(name).get_vocab()
    words = [word for word in sorted(ids, key=ids.get) if word.isalpha() and len(word) > 2][:count]
    vectors = table[[ids[word] for word in words]]
    return dict(zip(words, vectors - vectors.mean(axis=0), strict=True))


def scores(classifier: ZeroShotClassifier, rows: pd.DataFrame) -> dict[str, float]:
    """Score as the paper does: at 3, a row is right if its label is among the best three."""
    top = np.empty((len(rows), 3), dtype=object)
    for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(rows, rows.label):
        classifier.fit(rows.text.iloc[train], rows.label.iloc[train])
        top[test] = classifier.predict_top_k(rows.text.iloc[test], k=3)
    truth = rows.label.to_numpy()
    guesses = {1: top[:, 0], 3: np.where((top == truth[:, None]).any(axis=1), truth, top[:, 0])}
    return {
        f"F1@{k}": f1_score(truth, guess, labels=np.unique(truth), average="macro")
        for k, guess in guesses.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with dbpedia14.csv and new_hazard.csv")
    parser.add_argument("--tweets", type=int, default=800, help="rows of new_hazard's test split")
    parser.add_argument("--cache", type=Path, help="a file that keeps embeddings between runs")
    args = parser.parse_args()
    dbpedia = pd.read_csv(args.data / "dbpedia14.csv").drop_duplicates("text")
    tweets = pd.read_csv(args.data / "new_hazard.csv").query("split == 'test'")
    tweets = distinct(tweets.sample(args.tweets, random_state=0))
    tweets["label"] = tweets.label.replace("quake", "earthquake")
    tasks = {"DBpedia": (dbpedia, sorted(set(dbpedia.label))), "hazards": (tweets, HAZARDS)}
    variants = {
        "none": {"projection": None},
        "PCA, half": {},
        "PCA, auto": {"variance": "auto"},
        "autoencoder": {"projection": "autoencoder"},
        "word vectors": {"projection": "word_vectors", "word_vectors": static_word_vectors(4000)},
    }
    encoder = CachedEncoder(args.cache)
    for task, (rows, labels) in tasks.items():
        results = {
            name: scores(ZeroShotClassifier(labels, model=encoder, **settings), rows)
            for name, settings in variants.items()
        }
        print(f"{task}, {len(rows)} rows\n{pd.DataFrame(results).T.round(3)}", flush=True)
    if args.cache:
        joblib.dump(encoder.vectors, args.cache)


if __name__ == "__main__":
    main()
