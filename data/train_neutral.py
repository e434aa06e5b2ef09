"""Train the scorer that the languages share, into the bundled recognizer_neutral.npz.

python data/train_neutral.py DATA_FOLDER
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from corpora import Record, read_spans
from language_corpora import AUTOMATIC, read_corpus
from network import average, fit
from neutral_examples import examples_in

from geonlplify import bundled
from geonlplify.lang import CODES, DEFAULT, load
from geonlplify.ner.candidates import BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.neutral.features import REMEMBERED, REPUTATION, SCHEMA, SIZES, Features
from geonlplify.ner.neutral.reader import Class, Reader, reader
from geonlplify.ner.neutral.rules import is_demonym, is_never_a_place
from geonlplify.ner.vocabulary import FAMOUS
from geonlplify.places import LEVELS
from geonlplify.text.folding import key_of

NETWORKS, FOLDS = 3, 4
#: How often what a corpus told of a word is hidden, as it always is in a language without one.
HIDDEN_SHARE = 0.35
#: People have the same names in English.
ENGLISH = ("btc", "wikigold")


def count_senses(records: Iterable[Record], labels: Iterable[str]) -> Counter[tuple[str, str]]:
    """Every word of a person's name counts; other entities count only whole."""
    senses = Counter()
    for record in records:
        for span in record["spans"] + record.get("other_entities", []):
            key, label = key_of(record["text"][span["start"] : span["end"]]), span["type"]
            if label in labels and not span.get("fine"):
                senses.update((each, label) for each in (key.split() if label == "PER" else [key]))
    return senses


def remember(senses: Counter[tuple[str, str]]) -> dict[str, np.ndarray]:
    """See `FIRST_BAD_REPUTATION` for how a reputation is read."""
    uses = defaultdict(Counter)
    for (key, label), count in sorted(senses.items()):
        uses[key][label] += count
    reputations = []
    for counts in uses.values():
        total = counts.total()
        share, is_person = counts["LOC"] / total, 2 * counts["PER"] >= total - counts["LOC"]
        first = 1 if share > 0.85 else 4 if share > 0.3 else 7 if is_person else 10
        reputations.append(first + (total >= 2) + (total >= 6))
    return {"reputed_words": bundled.pack(uses), "reputations": np.array(reputations, np.uint8)}


def judge(tables: Reader, found: Candidates, examples: list[Record]) -> np.ndarray:
    """1 for a place, 0 for none, and -1 where the corpus's label cannot tell."""
    tokens, words = found.tokens, tables.words
    starts, ends = tokens.start[found.window[FIRST]], tokens.end[found.window[LAST]]
    is_famous = (found.prior >= FAMOUS) & ~words.everyday[found.key]
    is_famous &= tables.word_class[found.key] != Class.FIRST_NAME
    is_country = found.level == LEVELS.index("country")
    before = tables.word_class[found.word[BEFORE]]
    is_set_off = (before >= Class.DIRECTION) | (found.gap[BEFORE] > 3)
    truth = np.where(is_famous, -1, 0)  # tweets leave many plain places unmarked
    for at, (text, start, end) in enumerate(zip(found.text, starts, ends, strict=True)):
        for span in examples[text]["spans"]:
            if span["start"] < end and start < span["end"]:
                label = "LOC" if span.get("fine") == "LOCpart" else span["type"]
                is_whole = span["start"] >= start - 1 and span["end"] <= end + 1
                if label == "PER":
                    truth[at] = -1 if is_whole and is_country[at] else 0
                elif is_whole and (label == "LOC" or is_country[at]):
                    truth[at] = 1
                elif label == "LOC":
                    truth[at] = -1 if is_set_off[at] or is_famous[at] else 0
                else:  # "Madrid" for its team; "université de Lyon"
                    truth[at] = -1 if is_famous[at] and (is_whole or is_set_off[at]) else 0
    demonyms = is_demonym(tables, found)
    is_ruled = demonyms | is_never_a_place(tables, found, demonyms)
    return np.where(is_ruled | found.tag_before | found.tag_after, -1, truth)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--without", help="leave a language out, to see how the rest carry over")
    args, rng = parser.parse_args(), random.Random(0)
    languages = [load(code) for code in CODES if code not in (DEFAULT, args.without)]
    examples = {language: examples_in(args.folder, language, rng) for language in languages}
    others = [record for name in ENGLISH for record in read_spans(args.folder, name, "train")]
    others += [record for name in AUTOMATIC for record in read_corpus(args.folder, name, "train")]
    other_senses = count_senses(others, ("PER", "LOC"))
    originals = [each for group in examples.values() for each in group if each.get("is_original")]

    def memory_without(fold: int | None) -> dict[str, np.ndarray]:
        seen = [each for each in originals if each["source"] // 50 % FOLDS != fold]
        return remember(other_senses + count_senses(seen, ("PER", "LOC", "ORG", "MISC")))

    parts = []
    for fold in range(FOLDS):  # a text must not vouch for the reputation of its own words
        memory = memory_without(fold)
        for language, group in examples.items():
            chosen = [each for each in group if each["source"] // 50 % FOLDS == fold]
            tables = reader(language)
            found = tables.match([each["text"] for each in chosen])
            truth = judge(tables, found, chosen)
            columns = Features(tables, memory).describe(found)
            parts.append((columns.T[truth >= 0], truth[truth >= 0]))
    columns, truth = map(np.concatenate, zip(*parts, strict=True))
    hidden = np.zeros(len(SIZES))
    hidden[REPUTATION:REMEMBERED] = HIDDEN_SHARE
    sizes = list(SIZES.values())
    networks = [fit(columns, truth, sizes, hidden, seed, epochs=8) for seed in range(NETWORKS)]
    bundled.save("recognizer_neutral", memory_without(None) | average(networks, SCHEMA))
    print(f"{len(truth):,} candidates, {truth.mean():.0%} of them places")


if __name__ == "__main__":
    main()
