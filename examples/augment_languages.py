"""One call on a table that mixes six languages, and what it left alone in each."""

import geonlplify as geo
from geonlplify.datasets import load_sample

texts = load_sample().query("event == 'Chilean earthquake'")
augmenter = geo.Augmenter()

for row in augmenter.augment(texts).itertuples():
    print(row.text if row.geo_strategy == "original" else f"  → {row.text}")
print(f"\n{augmenter.coverage(texts).by_language}")
