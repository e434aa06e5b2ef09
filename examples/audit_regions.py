"""Whose places does an entity tagger miss?"""

import argparse
from pathlib import Path

import pandas as pd
import spacy

import geonlplify as geo

SAMPLE = Path(__file__).parents[1] / "data" / "sample.csv"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("csv", nargs="?", default=SAMPLE, help="a table with a text column")
parser.add_argument("--model", default="en_core_web_sm", help="a spaCy pipeline")
parser.add_argument("--html", help="where to write the report")
args = parser.parse_args()

report = geo.audit(spacy.load(args.model), pd.read_csv(args.csv), n=1)
print(report.verdict)
print(report.regions[["region", "recall", "low", "high", "taken_for"]].round(2))
print(report.sizes[["size", "recall"]].round(2))
if args.html:
    report.to_html(args.html)
