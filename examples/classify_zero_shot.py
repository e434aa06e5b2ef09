"""Label posts with hazards, without a single labelled row, and reject what fits none."""

import argparse
from pathlib import Path

import pandas as pd

from geonlplify.classifiers import HAZARDS, ZeroShotClassifier

SAMPLE = Path(__file__).parents[1] / "data" / "sample.csv"
NEW_POSTS = [
    "The river burst its banks overnight and the high street is under water",
    "Strong shaking woke us at 4 am, and the aftershocks keep coming",
    "I got a flood of emails about my old sofa",
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", default=SAMPLE, help="a table with a text column")
parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
parser.add_argument("--threshold", type=float, default=0.5, help="the least similarity to accept")
args = parser.parse_args()

classifier = ZeroShotClassifier(HAZARDS, model=args.model).fit(pd.read_csv(args.csv).text)
similarities = classifier.decision_function(NEW_POSTS).max(axis=1)
rankings = classifier.predict_top_k(NEW_POSTS, k=3)
for post, similarity, hazards in zip(NEW_POSTS, similarities, rankings, strict=True):
    verdict = ", ".join(hazards) if similarity >= args.threshold else "no hazard"
    print(f"{post}\n  {verdict} (similarity {similarity:.2f})")
