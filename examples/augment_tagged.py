"""Augment an entity tagger's training data, and move its test set to another region."""

import pandas as pd

import geonlplify as geo

SENTENCES = [
    "Leeds/B-ORG United/I-ORG flew from Leeds/B-LOC to Rome/B-LOC .",
    "Paris/B-PER Hilton/I-PER praised Peru/B-LOC 's president .",
    "Peruvian/B-NORP troops reached Zzyqton/B-LOC , near the Napo/B-LOC River/I-LOC .",
    "Il pleut en France/B-LOC depuis trois jours .",
]
words = [[word.partition("/") for word in sentence.split()] for sentence in SENTENCES]
data = pd.DataFrame(
    {
        "tokens": [[token for token, _, _ in sentence] for sentence in words],
        "tags": [[tag or "O" for _, _, tag in sentence] for sentence in words],
    }
)


def show(title: str, table: pd.DataFrame) -> None:
    print(f"\n{title}")
    for row in table.itertuples():
        pairs = zip(row.tokens, row.tags, strict=True)
        print(" ", *(token if tag == "O" else f"{token}/{tag}" for token, tag in pairs))


augmenter = geo.Augmenter(tokens="tokens", tags="tags")
show("Each sentence and its variants:", augmenter.augment(data, n=2))
show("A test set for Africa:", augmenter.augment(data, pool=["Africa"], keep_original=False))
print(f"\n{augmenter.coverage(data)}")
