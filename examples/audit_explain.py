"""Explain a prediction with LIME, then see how salient places are, and how far variants spread."""

import argparse
from pathlib import Path

import pandas as pd

import geonlplify as geo
from geonlplify.classifiers import BagOfWordsClassifier, SparseBagOfWords
from geonlplify.explain import explain, salience, semantic_extent

SAMPLE = Path(__file__).parents[1] / "data" / "sample.csv"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", default=SAMPLE, help="a table with text and label columns")
parser.add_argument("--entities", help="a spaCy model, for all its entity types")
parser.add_argument("--encoder", help="a sentence-transformers model; by default a bag of words")
parser.add_argument("--html", help="where to write the report with these charts")
args = parser.parse_args()

train, test = geo.train_test_split(pd.read_csv(args.csv), stratify="label")
model = BagOfWordsClassifier().fit(train.text, train.label)

explanation = explain(model, "Homes lost overnight in New South Wales")
print(explanation.label, [(words, round(weight, 2)) for words, weight in explanation.weights])

salient = salience(model, test.text, test.label, samples=200, entities=args.entities)
print(salient)

augmentations = {name: geo.Augmenter(name) for name in ("equivalence", "generalization")}
encoder = args.encoder or SparseBagOfWords().fit(train.text).transform
extent = semantic_extent(train.text, augmentations, train.label, encoder=encoder)
print(extent)

if args.html:
    report = geo.audit(model, test.text, test.label)
    report.to_html(args.html, sections=[explanation, salient, extent])
