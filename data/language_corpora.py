"""The corpora in other languages than English, and their parts for training, tuning and scoring."""

import json
import re
import zlib
from pathlib import Path

from corpora import Part, Record

#: Their licences let weights and word lists be derived from them.
TRAINING = ("fr_winer", "es_ancora", "es_xlime", "it_xlime", "de_germeval", "de_xlime")
#: Lower-cased and labelled automatically, so they only tell which words are people's names.
AUTOMATIC = ("es_multiconer", "de_multiconer")
#: Never trained or tuned on.
MEASURING = ("es_conll2002", "pt_bosque", "pt_harem", "it_kind")

_NOT_ITS_OWN = re.compile(r"RT @\w+:?|http\S+|\W")


def part_of(corpus: str, record: Record) -> Part:
    """A document's sentences share a part, and so do a tweet's copies."""
    if corpus in MEASURING:
        return "test"
    unit = record.get("doc") or _NOT_ITS_OWN.sub("", record["text"])
    twentieth = zlib.crc32(unit.encode()) % 20
    return "test" if twentieth < 4 else "dev" if twentieth < 7 else "train"


def read_corpus(folder: Path, corpus: str, part: Part) -> list[Record]:
    with (folder / "languages" / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
        return [record for record in map(json.loads, lines) if part_of(corpus, record) == part]


def training_records(folder: Path, code: str) -> list[Record]:
    corpora = [corpus for corpus in TRAINING if corpus.startswith(f"{code}_")]
    return [record for corpus in corpora for record in read_corpus(folder, corpus, "train")]
