"""Audit a classifier for place shortcuts, before and after augmentation."""

import argparse
from pathlib import Path

import pandas as pd

import geonlplify as geo
from geonlplify.classifiers import BagOfWordsClassifier

SAMPLE = Path(__file__).parents[1] / "data" / "sample.csv"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", default=SAMPLE, help="a table with text and label columns")
parser.add_argument("--html", help="where to write the report")
args = parser.parse_args()

train, test = geo.train_test_split(pd.read_csv(args.csv), 0.4, stratify="label")
augmented = geo.augment(train, n=3)
before = BagOfWordsClassifier().fit(train.text, train.label)
after = BagOfWordsClassifier().fit(augmented.text, augmented.label)

report = geo.audit(before, test.text, test.label, after=after)
print(report.verdict)
print(report.places[["place", "label", "pull", "texts"]].head())
for example in report.examples[:2]:
    print(example)
if args.html:
    report.to_html(args.html)
