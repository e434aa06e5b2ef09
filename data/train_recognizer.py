"""Train the built-in recogniser's scorer, into the bundled recognizer_en.npz.

python data/train_recognizer.py DATA_FOLDER labelled.jsonl
"""

import argparse
import random
from pathlib import Path

import numpy as np
from network import average, fit
from recognizer_examples import (
    CIVIC_BODY,
    DEMONYM,
    ORGANISATION,
    PERSON,
    PLACE,
    UNSURE,
    Example,
    altered_copies,
    read_examples,
    written_examples,
)

from geonlplify import bundled
from geonlplify.lang.en import LANGUAGE as ENGLISH
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates, matcher
from geonlplify.ner.features import REPUTATION, SCHEMA, SIZES, Features
from geonlplify.ner.rules import is_never_a_place
from geonlplify.ner.vocabulary import FAMOUS, vocabulary

NETWORKS, EPOCHS, FOLDS = 3, 4, 5
MODEL_LABELLED = ("disaster_news", "factbook", "crisislex_t6")


def label_words(examples: list[Example], found: Candidates) -> np.ndarray:
    """The label of the entity that each word of the batch starts in, or zero."""
    origins = np.cumsum([0, *(len(example.text) + 8 for example in examples)])
    labels = np.zeros(origins[-1] + 8, dtype=np.uint8)
    for origin, example in zip(origins, examples, strict=False):
        for start, end, label in example.entities:
            labels[origin + start : origin + end] = label
    return labels[origins[found.tokens.text] + found.tokens.start.clip(0)]


def remember(examples: list[Example], context: list[str]) -> dict[str, np.ndarray]:
    """What each word and name was used for: see `Features` for how a reputation is read."""
    words, found = (
        vocabulary(ENGLISH),
        matcher(ENGLISH).match([example.text for example in examples]),
    )
    labels, ids = label_words(examples, found), words.numbers(found.tokens.words)
    counted = np.isin(found.tokens.shape, [1, 2]) & ~found.tokens.in_hashtag
    is_phrase = found.window[FIRST] != found.window[LAST]
    # The "St. Louis Blues" say nothing against St. Louis.
    is_team = (labels[found.window[AFTER]] == ORGANISATION) & (
        labels[found.window[FIRST]] == ORGANISATION
    )
    labels[found.window[FIRST, is_team & (words.prior[found.key] >= FAMOUS)]] = UNSURE
    ids = np.concatenate([ids[counted], found.key[is_phrase]])
    labels = np.concatenate([labels[counted], labels[found.window[FIRST, is_phrase]]])
    sense = np.select(
        [np.isin(labels, [PLACE, DEMONYM]), labels == PERSON, labels == ORGANISATION], [0, 1, 2], 3
    )
    counts = np.zeros((len(words.ids), 4))
    is_sure = ~np.isin(labels, [UNSURE, CIVIC_BODY])
    np.add.at(counts, (ids[is_sure], sense[is_sure]), 1)
    seen = np.flatnonzero(counts[1:].sum(axis=1)) + 1
    counts = counts[seen]
    total = counts.sum(axis=1)
    often, place_share = np.digitize(total, [2, 6]), counts[:, 0] / total
    reputations = np.select(
        [place_share > 0.85, place_share > 0.3, counts.argmax(axis=1) == 3],
        [1 + often, 4 + often, 7 + often],
        np.where(counts[:, 1] >= counts[:, 2], 10, 13) + often,
    )
    keys = list(words.ids)
    return {
        "context_words": bundled.pack(context),
        "reputed_words": bundled.pack(keys[number] for number in seen),
        "reputations": reputations.astype(np.uint8),
    }


def frequent_context(examples: list[Example]) -> list[str]:
    words, found = (
        vocabulary(ENGLISH),
        matcher(ENGLISH).match([example.text for example in examples]),
    )
    counts = np.bincount(found.word[[1, BEFORE, AFTER, 6]].ravel(), minlength=len(words.ids))
    # Names are left out: the scorer must not learn which places and storms go together.
    is_general = words.everyday | (words.role > 1) | (words.lower > 20) & (words.prior < 5)
    keys = list(words.ids)
    return [keys[number] for number in np.flatnonzero((counts >= 4) & is_general)]


def describe(examples: list[Example], features: Features) -> tuple[np.ndarray, np.ndarray]:
    """The features and the truth of each candidate whose label can be trusted."""
    words, found = (
        vocabulary(ENGLISH),
        matcher(ENGLISH).match([example.text for example in examples]),
    )
    label = label_words(examples, found)[found.window[FIRST]]
    corpus = np.array([example.corpus for example in examples])[found.text]
    columns, prior = features.describe(found), words.prior[found.key]
    is_demonym = words.is_demonym[found.key]
    is_word = words.lower[found.key] > 0.25 * words.capitalised[found.key] + 1
    is_famous = (prior >= FAMOUS) & ~is_word & (columns[REPUTATION] < 4)
    truth = (label == PLACE) | (label == DEMONYM) & is_demonym | (label == CIVIC_BODY) & is_famous

    untrusted = (label == UNSURE) | (label == CIVIC_BODY) & ~is_famous & ~is_word
    untrusted |= found.tag_before | found.tag_after | is_never_a_place(words, found)
    by_model = np.isin(corpus, MODEL_LABELLED)
    # The model does not read hashtags, and it calls "Ohio Farm Bureau" one organisation.
    untrusted |= by_model & (found.in_hashtag | (label == ORGANISATION) & is_famous)
    # The other corpora mark no demonyms, and leave some plain places unmarked.
    untrusted |= ~by_model & is_demonym & (corpus != "templates")
    untrusted |= (label == 0) & is_famous & (columns[REPUTATION] > 0)
    return columns[:, ~untrusted].T, truth[~untrusted]


def hidden_shares(count: int) -> np.ndarray:
    """Hiding what is remembered of words makes the scorer work on words that it has not met."""
    shares = np.zeros(count)
    shares[len(SIZES) :], shares[len(SIZES) - 2 : len(SIZES)] = 0.25, 0.3
    shares[REPUTATION] = 0.3
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("model_labelled", type=Path)
    args = parser.parse_args()
    originals = read_examples(args.folder, args.model_labelled)
    rng = random.Random(0)
    written = list(written_examples(rng))
    examples = [*originals, *written, *altered_copies(originals + written[::3], rng)]
    context = frequent_context(originals + written)
    parts = []
    for fold in range(FOLDS):  # a text must not vouch for the reputation of its own words
        memory = remember(
            [example for example in originals if example.source % FOLDS != fold], context
        )
        features = Features(vocabulary(ENGLISH), memory)
        parts.append(
            describe([example for example in examples if example.source % FOLDS == fold], features)
        )
    columns, truth = map(np.concatenate, zip(*parts, strict=True))
    sizes, shares = features.sizes, hidden_shares(len(features.sizes))
    networks = [
        fit(columns, truth, sizes, shares, seed, EPOCHS, len(SIZES)) for seed in range(NETWORKS)
    ]
    bundled.save("recognizer_en", remember(originals, context) | average(networks, SCHEMA))
    print(f"{len(truth):,} candidates, {truth.mean():.0%} of them places")


if __name__ == "__main__":
    main()
