"""Sparse, dense and stacked bags of words, by 5-fold cross-validation on CrisisLexT26."""

import argparse
import tempfile
from pathlib import Path

import pandas as pd
from classifiers_data import distinct, information_types
from sklearn.model_selection import cross_validate

from geonlplify.classifiers import BagOfWordsClassifier, DenseBagOfWords, SparseBagOfWords


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the CrisisLex files")
    parser.add_argument("--rows", type=int, default=3000, help="labelled tweets")
    args = parser.parse_args()
    tweets = information_types(args.data)
    labelled = tweets[: args.rows]
    # The other tweets, without their labels, are the corpus: none of them is scored.
    corpus = tweets.text[args.rows :].tolist()
    t6 = pd.read_csv(args.data / "crisislex_t6.csv")
    other = distinct(pd.concat([tweets[["text"]], t6], ignore_index=True)).dropna()[:3000]
    print(f"{len(labelled)} labelled tweets, {len(corpus)} in the corpus")

    with tempfile.TemporaryDirectory() as cache:
        tailored = DenseBagOfWords(
            corpus=corpus, tailored=32, datasets={"T6": (other.text, other.label)}, memory=cache
        )
        representations = {
            "sparse": "sparse",
            "sparse, corpus by frequency": SparseBagOfWords(corpus=corpus, size=2**15),
            "sparse, corpus normalized": SparseBagOfWords(
                corpus=corpus, size=2**15, selection="normalized"
            ),
            "dense": DenseBagOfWords(corpus=corpus, memory=cache),
            "dense, tailored and T6": tailored,
            "stacked": ["sparse", tailored],
        }
        for name, representation in representations.items():
            folds = cross_validate(
                BagOfWordsClassifier(representation),
                labelled.text,
                labelled.label,
                scoring=["f1_macro", "f1_weighted"],
                error_score="raise",
            )
            macro, weighted = folds["test_f1_macro"], folds["test_f1_weighted"]
            print(
                f"{name:28} macro F1 {macro.mean():.3f} ± {macro.std():.3f}"
                f"  weighted F1 {weighted.mean():.3f}  first fit {folds['fit_time'][0]:.1f} s"
                f"  last fit {folds['fit_time'][-1]:.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
