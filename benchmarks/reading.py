"""Print default variants beside their sources, for a reader to judge as right or not.

    python benchmarks/reading.py DATA_FOLDER --part dev --seed 0

A variant is right if it is correct text and its source's label still holds. Each kind of text gets
an equal share, and where one runs short the others fill up. `--part test` is a fifth of the
texts, which development never reads. Seeds from 0 to 7 start at different texts.
"""

import argparse
import random
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice, repeat, zip_longest
from pathlib import Path

import pandas as pd

import geonlplify as geo
from geonlplify.lang.detection import Detector
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.text.copies import copy_groups

sys.path.insert(0, str(Path(__file__).parents[1] / "data"))
from corpora import Part, read_spans
from language_corpora import read_corpus

ROUNDS = 8
#: The kind that is read only when the others have run out.
RESERVE = "train parts"
Pair = tuple[str, geo.Variant]
_NOT_PROSE = re.compile(r"https?:\S+|[@#&]\w+|\bRT\b")
_SENTENCE_END = re.compile(r"(?<=[a-z]{4}[.!?]) (?=[A-Z])|\n+")


def column(folder: Path, corpus: str, name: str = "text") -> list[str]:
    return pd.read_csv(folder / f"{corpus}.csv")[name].dropna().tolist()


def sentences(articles: list[str]) -> list[str]:
    pieces = (piece.strip() for article in articles for piece in _SENTENCE_END.split(article))
    return [piece for piece in pieces if 40 <= len(piece) <= 300 and piece.endswith(".")]


def is_english(text: str) -> bool:
    words = re.findall(r"[^\W\d]{2,}", _NOT_PROSE.sub("", text).lower())
    return sum(word in lexicon().native for word in words) > 0.7 * len(words)


def english(folder: Path, part: Part) -> dict[str, list[str]]:
    # Development reads no article that places.py scores.
    parts: tuple[Part, ...] = ("dev",) if part == "dev" else ("dev", "test")
    local, worldwide = read_spans(folder, "lgl", *parts), read_spans(folder, "worldwide", *parts)
    posts = list(filter(is_english, column(folder, "crisislex_t26") + column(folder, "pheme")))
    articles = [record["text"] for record in local + worldwide]
    return {
        "tweets": [post for post in posts if not _NOT_PROSE.sub("", post).islower()],
        "headlines": column(folder, "padiweb_relevance") + [record["title"] for record in local],
        "news": sentences(articles + column(folder, "padiweb_relevance", "body")),
        "lower-case posts": [post for post in posts if _NOT_PROSE.sub("", post).islower()]
        + column(folder, "sst2"),
    }


def other(code: str, names: str, folder: Path, part: Part) -> dict[str, list[str]]:
    """The named corpora, the crisis tweets detected as in the language, then the train parts."""
    kinds = {
        name: [
            record["text"] for each in ("dev", "test") for record in read_corpus(folder, name, each)
        ]
        for name in names.split()
    }
    posts = column(folder, "crisislex_t26")
    found = zip(posts, Detector().detect(posts), strict=True)
    kinds["crisis tweets"] = [post for post, language in found if language == code]
    if code == "it":
        kinds["crisis tweets"] += column(folder / "languages", "it_cresci")
    kinds[RESERVE] = [
        record["text"] for name in names.split() for record in read_corpus(folder, name, "train")
    ]
    return kinds


#: For each language, its texts by kind. The recogniser learnt from the labels of `RESERVE`, and was
#: tuned on the dev parts. The rules that choose and write a swap learnt from no label.
CORPORA: dict[str, Callable[[Path, Part], dict[str, list[str]]]] = {
    "en": english,
    "fr": partial(other, "fr", "fr_winer"),
    "es": partial(other, "es", "es_ancora es_conll2002 es_xlime"),
    "pt": partial(other, "pt", "pt_bosque pt_harem"),
    "it": partial(other, "it", "it_kind it_xlime"),
    "de": partial(other, "de", "de_germeval de_xlime"),
}


def pairs(texts: list[str], part: Part, seed: int) -> Iterator[Pair]:
    """The part's texts that have a variant, without near copies."""
    texts = [text for text in texts if (zlib.crc32(text.encode()) % 5 == 0) == (part == "test")]
    texts = list(dict(zip(copy_groups(texts).tolist(), texts, strict=True)).values())
    random.Random(0).shuffle(texts)
    start, augmenter = seed % ROUNDS * len(texts) // ROUNDS, geo.Augmenter(seed=seed)
    for text in texts[start:] + texts[:start]:
        for variant in augmenter.variants(text):
            yield text, variant


def shares(kinds: dict[str, Iterator[Pair]], n: int) -> dict[str, list[Pair]]:
    """`n` pairs in all, taken from each kind in turn."""
    taken: dict[str, list[Pair]] = {kind: [] for kind in kinds}
    for group in [kind for kind in kinds if kind != RESERVE], kinds.keys() & {RESERVE}:
        turns = zip_longest(*(zip(repeat(kind), kinds[kind]) for kind in group))
        missing = n - sum(map(len, taken.values()))
        for kind, pair in islice(filter(None, chain.from_iterable(turns)), missing):
            taken[kind].append(pair)
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-n", type=int, default=200, help="how many variants to print")
    parser.add_argument("--language", choices=CORPORA, default="en")
    parser.add_argument("--part", choices=["dev", "test"], default="dev")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--inline", action="store_true", help="one line each: [old → new]")
    args = parser.parse_args()
    kinds, number = CORPORA[args.language](args.folder, args.part), 0
    found = {kind: pairs(texts, args.part, args.seed) for kind, texts in kinds.items()}
    for kind, taken in shares(found, args.n).items():
        if taken:
            print(f"\n## {kind}\n")
        for text, variant in taken:
            number += 1
            lines = [inline(text, variant)] if args.inline else [text, variant.text]
            print(f"{number:3}", "\n  → ".join(" ".join(line.split()) for line in lines))


def inline(text: str, variant: geo.Variant) -> str:
    for swap in reversed(variant.swaps):
        text = f"{text[: swap.start]}[{swap.old} → {swap.new}]{text[swap.end :]}"
    return text


if __name__ == "__main__":
    main()
