"""The public corpora, and which of their rows are for training, for tuning and for scoring."""

import json
import re
import zlib
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

import pandas as pd

Record = dict[str, Any]
Part = Literal["train", "dev", "test"]

EDITED = ("disaster_news", "factbook", "wikigold")
TWEETS = ("idrisi_r", "btc", "wnut17", "crisislex_t6")

TEST_EVENTS = {
    "hurricane_matthew_2016",
    "italy_earthquake_aug_2016",
    "midwestern_us_floods_2019",
    "pakistan_earthquake_2019",
}
DEV_EVENTS = {"hurricane_dorian_2019", "maryland_floods_2018", "srilanka_floods_2017"}

_TOKENISER_SPACE = re.compile(
    r" (?=[,.!?:;)%]|['’](?:s|m|re|ve|ll|d)\b|n't\b)|(?<=[@#($]) (?=\w)"
    r"| (?=['’] (?:s|t|m|re|ve|ll|d)\b)|(?<=['’]) (?=(?:s|t|m|re|ve|ll|d)\b)"
)


def part_of(corpus: str, record: Record) -> Part:
    if corpus == "lgl":  # never trained on
        return "dev" if int(record["id"]) % 4 == 0 else "test"
    if corpus == "worldwide":  # never trained on
        return "dev" if zlib.crc32(record["doc"].encode()) % 4 >= 2 else "test"
    if corpus.startswith("idrisi"):
        event = record["event"]
        return "test" if event in TEST_EVENTS else "dev" if event in DEV_EVENTS else "train"
    return record.get("split", "train")


def read_spans(folder: Path, corpus: str, *parts: Part) -> list[Record]:
    with (folder / f"{corpus}.jsonl").open(encoding="utf-8") as lines:
        records = [record for record in map(json.loads, lines) if part_of(corpus, record) in parts]
    if corpus in ("btc", "wnut17", "wikigold"):
        return [detokenise(record) for record in records]
    return records


def detokenise(record: Record) -> Record:
    """Take out the spaces that a tokeniser put in: "@ name 's" was written "@name's"."""
    text = record["text"]
    dropped = {match.start() for match in _TOKENISER_SPACE.finditer(text)}
    offset = list(accumulate((at not in dropped for at in range(len(text))), initial=0))
    moved = {
        field: [
            span | {"start": offset[span["start"]], "end": offset[span["end"]]}
            for span in record[field]
        ]
        for field in ("spans", "other_entities")
    }
    return record | moved | {"text": _TOKENISER_SPACE.sub("", text)}


def training_texts(folder: Path, corpora: tuple[str, ...]) -> list[str]:
    """The distinct texts that may be learnt from, with retweets counted once."""
    texts: list[str] = []
    for corpus in corpora:
        if (folder / f"{corpus}.csv").exists():
            texts += pd.read_csv(folder / f"{corpus}.csv")["text"].dropna().tolist()
        else:
            texts += [record["text"] for record in read_spans(folder, corpus, "train")]
    return list({re.sub(r"RT @\w+:? |http\S+", "", text).strip(): text for text in texts}.values())
