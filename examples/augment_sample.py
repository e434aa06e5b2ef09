"""Split a table, augment its training rows, and show what changed."""

import argparse

import pandas as pd

import geonlplify as geo
from geonlplify.datasets import load_sample

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", help="a table with text and label columns")
args = parser.parse_args()

data = pd.read_csv(args.csv) if args.csv else load_sample()
train, test = geo.train_test_split(data, stratify="label")

augmenter = geo.Augmenter(["equivalence", "generalization", "specialization"])
augmented = augmenter.augment(train)

for row in augmented.head(15).itertuples():
    print(f"{row.geo_strategy:15} {row.text}")
print(f"\n{augmenter.coverage(train, label='label')}")
print(f"\nTrain on these {len(augmented):,} rows, and test on the {len(test):,} others.")
