"""Model-label the unlabelled training corpora with en_core_web_trf, for train_recognizer.py.

python data/label_with_spacy.py DATA_FOLDER labelled.jsonl
"""

import argparse
import html
import json
import re
from pathlib import Path

import pandas as pd
import spacy

ROWS = {"disaster_news": 7_000, "crisislex_t6": 12_000, "factbook": 1_000}


def sample(folder: Path) -> pd.DataFrame:
    parts = []
    for corpus, rows in ROWS.items():
        texts = pd.read_csv(folder / f"{corpus}.csv")["text"].dropna()
        # Links and retweet prefixes cost the transformer a third of its time and hold no entity.
        texts = texts.map(lambda text: re.sub(r"https?://\S+|RT @\w+:?", "", html.unescape(text)))
        texts = texts.str.strip().drop_duplicates()
        texts = texts[texts.str.len().between(10, 400)]
        texts = texts.sample(min(rows, len(texts)), random_state=0)
        parts.append(pd.DataFrame({"text": texts, "corpus": corpus}))
    return pd.concat(parts).sample(frac=1, random_state=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    rows = sample(args.folder)
    nlp = spacy.load("en_core_web_trf", enable=["transformer", "ner"])
    with args.output.open("w", encoding="utf-8") as output:
        for start in range(0, len(rows), 1024):
            # Texts of one length need no padding.
            chunk = rows[start : start + 1024].sort_values(
                "text", key=lambda texts: texts.str.len()
            )
            for doc, corpus in zip(
                nlp.pipe(chunk["text"], batch_size=16), chunk["corpus"], strict=True
            ):
                entities = [
                    {"start": entity.start_char, "end": entity.end_char, "type": entity.label_}
                    for entity in doc.ents
                ]
                record = {"text": doc.text, "corpus": corpus, "entities": entities}
                print(json.dumps(record), file=output, flush=True)


if __name__ == "__main__":
    main()
