"""Whether swaps help an entity tagger: `python benchmarks/tagging_training.py DATA`.

It trains spaCy's tagger on one region of the Worldwide newswire. A second region is for choosing
settings, and the other three are for the report.
"""

import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pandas as pd
import spacy
from spacy.tokens import Doc
from spacy.training import Example

import geonlplify as geo

TRAINING, CHOOSING, REPORTED = "Africa", "Middle East", ("Asia", "LATAM", "Indigenous")
POOLS = {
    "choosing": ["Western Asia", "Iran", "Egypt"],
    "reported": [
        *("Eastern Asia", "Southern Asia", "South-eastern Asia", "Central America", "Caribbean"),
        *("South America", "Australia", "New Zealand", "Canada"),
    ],
}
SENTENCES, TESTED, LONGEST, VARIANTS, SEEDS = 400, 350, 60, 3, (0, 1, 2)
STEPS, BATCH = 500, 8
MODEL = {
    "@architectures": "spacy.TransitionBasedParser.v2",
    "state_type": "ner",
    "extra_state_tokens": False,
    "hidden_width": 64,
    "maxout_pieces": 2,
    "use_upper": True,
    "tok2vec": {
        "@architectures": "spacy.HashEmbedCNN.v2",
        "pretrained_vectors": None,
        "width": 64,
        "depth": 2,
        "embed_size": 2000,
        "window_size": 1,
        "maxout_pieces": 2,
        "subword_features": True,
    },
}

#: Takes the training rows and a seed, and gives the rows to add.
Arm = Callable[[pd.DataFrame, int], pd.DataFrame]


def swapping(**options: object) -> Arm:
    return lambda rows, seed: geo.augment(
        rows, tokens="tokens", tags="tags", n=VARIANTS, seed=seed, keep_original=False, **options
    )


def copies(rows: pd.DataFrame, seed: int) -> pd.DataFrame:
    """The rows that gain variants, as often, but unchanged."""
    return rows.iloc[swapping()(rows, seed)["geo_source"]]


def mention_swaps(rows: pd.DataFrame, seed: int) -> pd.DataFrame:
    """Each place becomes any other of the training rows, as in Dai and Adel (2020)."""
    rng, docs = random.Random(seed), as_docs(spacy.blank("en"), rows)
    places = [[token.text for token in e] for doc in docs for e in doc.ents if e.label_ == "LOC"]
    added = []
    for doc, old_tags in list(zip(docs, rows["tags"], strict=True)) * VARIANTS:
        tokens, tags = [token.text for token in doc], list(old_tags)
        for entity in [each for each in reversed(doc.ents) if each.label_ == "LOC"]:
            tokens[entity.start : entity.end] = new = rng.choice(places)
            tags[entity.start : entity.end] = ["B-LOC"] + ["I-LOC"] * (len(new) - 1)
        if "B-LOC" in tags:
            added.append({"tokens": tokens, "tags": tags})
    return pd.DataFrame(added)


ARMS: dict[str, Arm] = {
    "nothing": lambda rows, seed: rows[:0],
    "exact copies": copies,
    "mentions swapped within the corpus": mention_swaps,
    "pool='world'": swapping(pool="world", share=1.0),
    "pool='world', share=0.5": swapping(pool="world", share=0.5),
    "pool='corpus'": swapping(pool="corpus", share=1.0),
    "the choosing region as pool": swapping(pool=POOLS["choosing"], share=1.0),
    "the reported regions as pool": swapping(pool=POOLS["reported"], share=1.0),
}


def as_docs(nlp: spacy.Language, rows: pd.DataFrame) -> list[Doc]:
    pairs = zip(rows["tokens"], rows["tags"], strict=True)
    return [Doc(nlp.vocab, list(tokens), ents=list(tags)) for tokens, tags in pairs]


def as_examples(nlp: spacy.Language, rows: pd.DataFrame) -> list[Example]:
    return [Example(Doc(nlp.vocab, [t.text for t in doc]), doc) for doc in as_docs(nlp, rows)]


def train(rows: pd.DataFrame, seed: int) -> spacy.Language:
    """Every arm gets the same number of steps, so that more rows buy no more training."""
    spacy.util.fix_random_seed(seed)
    nlp = spacy.blank("en")
    nlp.add_pipe("ner", config={"model": MODEL})
    examples, rng = as_examples(nlp, rows), random.Random(seed)
    optimizer = nlp.initialize(lambda: examples)
    queue: list[Example] = []
    for _ in range(STEPS):
        if len(queue) < BATCH:
            queue = rng.sample(examples, len(examples))
        nlp.update([queue.pop() for _ in range(BATCH)], sgd=optimizer, drop=0.1)
    return nlp


def f1_on_places(nlp: spacy.Language, rows: pd.DataFrame) -> float:
    gold = as_docs(nlp, rows)
    guessed = nlp.pipe(Doc(nlp.vocab, list(tokens)) for tokens in rows["tokens"])
    right, found = (
        {(at, e.start, e.end) for at, doc in enumerate(docs) for e in doc.ents if e.label_ == "LOC"}
        for docs in (gold, guessed)
    )
    return 2 * len(right & found) / (len(right) + len(found))


def main(data: Path) -> None:
    news = pd.read_json(data / "worldwide.jsonl", lines=True)
    news = news[news["tokens"].map(len) <= LONGEST]
    regions = {
        name: rows[["tokens", "tags", "text", "doc"]] for name, rows in news.groupby("region")
    }
    home, regions[TRAINING] = geo.train_test_split(regions[TRAINING], 0.35, group="doc")
    tests = {
        name: regions[name].sample(min(TESTED, len(regions[name])), random_state=0)
        for name in (CHOOSING, *REPORTED, TRAINING)
    }
    print({name: len(rows) for name, rows in tests.items()})
    results = []
    for seed in SEEDS:
        rows = home.sample(SENTENCES, random_state=seed)[["tokens", "tags"]]
        for name, arm in ARMS.items():
            started, added = time.process_time(), arm(rows, seed)
            nlp = train(pd.concat([rows, added]), seed)
            scores = {region: f1_on_places(nlp, test) for region, test in tests.items()}
            scores["reported"] = sum(scores[region] for region in REPORTED) / len(REPORTED)
            results.append({"arm": name, **scores})
            seconds = time.process_time() - started
            print(seed, len(added), f"{seconds:.0f} s", results[-1], file=sys.stderr, flush=True)
    summary = pd.DataFrame(results).groupby("arm", sort=False).agg(["mean", "std"])
    print(summary.round(3).to_string())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
