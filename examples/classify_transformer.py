"""Fine-tune an encoder, score it, and reuse its vectors (Crisis2Vec) in another classifier."""

import argparse
from pathlib import Path

import pandas as pd
from sklearn.linear_model import LogisticRegression

import geonlplify as geo
from geonlplify.classifiers import TransformerClassifier

SAMPLE = Path(__file__).parents[1] / "data" / "sample.csv"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", default=SAMPLE, help="a table with text and label columns")
parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
parser.add_argument("--save", metavar="FOLDER", help="where to keep the fine-tuned model")
args = parser.parse_args()

train, test = geo.train_test_split(pd.read_csv(args.csv), stratify="label")

# CrisisBERT's recipe, with small batches: a few hundred rows need the extra steps.
classifier = TransformerClassifier.crisisbert(model=args.model, batch_size=8)
classifier.fit(train.text, train.label, eval_set=(test.text, test.label))
print(pd.DataFrame(classifier.history_).round(3).to_string(index=False))
print(f"Accuracy of the fine-tuned model: {classifier.score(test.text, test.label):.2f}")

regression = LogisticRegression(max_iter=1000).fit(classifier.embed(train.text), train.label)
accuracy = regression.score(classifier.embed(test.text), test.label)
print(f"Accuracy of logistic regression on its vectors: {accuracy:.2f}")

if args.save:
    classifier.save(args.save)
