"""Does augmentation remove the place shortcut? A linear model on events that it has not seen.

    python benchmarks/shortcut.py DATA_FOLDER

new_hazard.csv trains on eight events and tests on four later ones in the same regions.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.pipeline import Pipeline, make_pipeline, make_union
from sklearn.svm import LinearSVC

import geonlplify as geo


def linear_model(*first_steps: Any) -> Pipeline:
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)
    return make_pipeline(
        *first_steps, make_union(words, characters), LinearSVC(C=0.3, random_state=0)
    )


def arms(train: pd.DataFrame, seed: int) -> Iterator[tuple[str, pd.DataFrame, Pipeline]]:
    augmented = geo.augment(train, seed=seed)
    if seed == 0:
        yield "no augmentation", train, linear_model()
        yield "exact copies", train.iloc[augmented["geo_source"]], linear_model()
        yield "PlaceMasker, in training and test", train, linear_model(geo.PlaceMasker())
        yield "generalization", geo.augment(train, strategy="generalization"), linear_model()
    yield "augment(), defaults", augmented, linear_model()
    yield "n=3", geo.augment(train, seed=seed, n=3), linear_model()
    yield 'pool="corpus"', geo.augment(train, seed=seed, pool="corpus"), linear_model()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    args = parser.parse_args()
    data = pd.read_csv(args.folder / "new_hazard.csv")
    train, test = data[data["split"] == "train"], data[data["split"] == "test"]
    scores: dict[str, list[float]] = {}
    for seed in range(args.seeds):
        for name, rows, model in arms(train, seed):
            predicted = model.fit(rows["text"], rows["label"]).predict(test["text"])
            scores.setdefault(name, []).append(
                f1_score(test["label"], predicted, average="weighted")
            )
    for name, values in scores.items():
        spread = f" ± {np.std(values, ddof=1):.3f} (seed 0: {values[0]:.3f})" if values[1:] else ""
        print(f"{name:36} weighted F1 {np.mean(values):.3f}{spread}")


if __name__ == "__main__":
    main()
