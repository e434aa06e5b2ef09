"""The GeoNLPlify paper's pipeline: spaCy's entities, Photon, and independent draws.

    pip install spacy "spacy-curated-transformers<1" && python -m spacy download en_core_web_trf
    python examples/augment_like_the_paper.py --photon http://localhost:2322

The place names in the texts are sent to the server.
"""

import argparse

import pandas as pd

import geonlplify as geo
from geonlplify.datasets import load_sample

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("csv", nargs="?", help="a table with text and label columns")
parser.add_argument("--photon", required=True, help="your server, or https://photon.komoot.io")
parser.add_argument("--cache", help="the file for the server's answers")
parser.add_argument("--recognizer", default="en_core_web_trf")
args = parser.parse_args()

data = pd.read_csv(args.csv) if args.csv else load_sample()
train, test = geo.train_test_split(data, stratify="label")

parts = {"recognizer": args.recognizer, "geocoder": geo.Photon(args.photon, args.cache)}
for strategy in "generalization", "specialization", "equivalence":
    added = geo.Augmenter.paper(strategy, **parts).augment(train, keep_original=False)
    print(f"\n{strategy}: {len(added):,} variants of {len(train):,} rows")
    for row in added.head(3).itertuples():
        print(f"  {row.text}  ({row.geo_swaps})")
