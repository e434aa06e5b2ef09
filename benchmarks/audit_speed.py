"""The CPU time of an audit: of one text as it grows, and with and without the continents.

python benchmarks/audit_speed.py DATA_FOLDER
"""

import argparse
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import pandas as pd
from shortcut import linear_model

import geonlplify as geo

PLACES = ("Kenya", "Colorado", "Manila", "Peru", "Lyon", "Nepal", "Queensland", "Calgary")


def keyword(texts: Sequence[str]) -> list[bool]:
    return ["Colorado" in text for text in texts]


def seconds(model: Any, texts: Any, **options: Any) -> float:
    start = time.process_time()
    geo.audit(model, texts, **options).to_html()
    return time.process_time() - start


def one_long_text() -> None:
    for mentions in 1_250, 2_500, 5_000, 10_000:
        text = " ".join(f"Rain fell in {place}." for place in islice(cycle(PLACES), mentions))
        print(f"one text with {mentions:6,} mentions: {seconds(keyword, [text]):5.2f} s")


def continents(folder: Path) -> None:
    data = pd.read_csv(folder / "new_hazard.csv")
    train, test = data[data["split"] == "train"], data[data["split"] == "test"]
    models = {"a keyword": keyword, "linear": linear_model().fit(train["text"], train["label"])}
    for rows, repeats in (30, 3), (300, 3), (len(test), 1):
        texts = test["text"].sample(rows, random_state=0)
        for name, model in models.items():
            runs = [
                [seconds(model, texts, regions=r) for r in (None, "continent")]
                for _ in range(repeats)
            ]
            without, with_them = map(min, zip(*runs, strict=True))
            print(
                f"{rows:5,} tweets, {name:9} model: {without:5.2f} s, and with the continents "
                f"{with_them:5.2f} s ({with_them / without - 1:+.0%})"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    seconds(keyword, ["Rain fell in Peru."])  # loads the gazetteer
    one_long_text()
    continents(folder)
