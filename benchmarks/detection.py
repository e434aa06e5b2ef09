"""How often a text's language is told rightly, whole and from its first four words.

python benchmarks/detection.py DATA_FOLDER --part test

The truth is the language of each corpus, though a few of its texts are in another or in none.
"Other" is spaCy's example sentences in the languages that have no folder here. An answer is right
for them if it is none of the six.
"""

import argparse
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pandas as pd
import spacy.lang

from geonlplify.lang import CODES, DEFAULT
from geonlplify.lang.detection import Detector, prose_words

sys.path.insert(0, str(Path(__file__).parent.parent / "data"))
from corpora import read_spans
from language_corpora import MEASURING, TRAINING, read_corpus

OTHER = "other"


def other_sentences() -> list[str]:
    sentences = []
    for module in iter_modules(spacy.lang.__path__):
        if module.ispkg and module.name not in (*CODES, "xx"):
            with suppress(ImportError, AttributeError):
                sentences += import_module(f"spacy.lang.{module.name}.examples").sentences
    return sentences


def accuracy(texts: list[str], truth: str) -> float:
    codes = [code if code in CODES else OTHER for code in Detector().detect(texts)]
    return codes.count(truth) / len(codes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=["dev", "test"], default="dev")
    args = parser.parse_args()
    sets = [(DEFAULT, name, read_spans) for name in ("idrisi_r", "wnut17")]
    sets += [(name[:2], name, read_corpus) for name in TRAINING + MEASURING]
    corpora = [
        (code, name, [record["text"] for record in read(args.folder, name, args.part)])
        for code, name, read in sets
    ]
    rows = []
    for code, name, texts in [*corpora, (OTHER, OTHER, other_sentences())]:
        if texts:
            starts = [" ".join(words[:4]) for words in map(prose_words, texts) if words[3:]]
            rows.append((name, len(texts), accuracy(texts, code), accuracy(starts, code)))
    table = pd.DataFrame(rows, columns=["corpus", "texts", "whole", "four words"])
    print(table.round(3).to_string(index=False))


if __name__ == "__main__":
    main()
