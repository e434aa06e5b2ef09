"""Compare the sparse, dense and stacked bags of words. No download, no torch."""

import argparse
from pathlib import Path

import pandas as pd

import geonlplify as geo
from geonlplify.classifiers import BagOfWordsClassifier, DenseBagOfWords

SAMPLE = Path(__file__).parents[1] / "data" / "sample.csv"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", default=SAMPLE, help="a table with text and label columns")
train, test = geo.train_test_split(pd.read_csv(parser.parse_args().csv), stratify="label")

# With `corpus=` many unlabelled texts, the dense model knows more than the training rows do.
dense = DenseBagOfWords(keywords=64, tailored=16)
representations = {"sparse": "sparse", "dense": dense, "stacked": ["sparse", dense]}
for name, representation in representations.items():
    classifier = BagOfWordsClassifier(representation).fit(train.text, train.label)
    print(f"{name:8} accuracy {classifier.score(test.text, test.label):.2f}")
