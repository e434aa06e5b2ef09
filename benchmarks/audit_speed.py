"""The CPU time of an audit of one text as it grows.

python benchmarks/audit_speed.py
"""

import time
from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any

import geonlplify as geo

PLACES = ("Kenya", "Colorado", "Manila", "Peru", "Lyon", "Nepal", "Queensland", "Calgary")


def shortcut(texts: Sequence[str]) -> list[bool]:
    return ["Colorado" in text for text in texts]


def seconds(model: Any, texts: Any, **options: Any) -> float:
    start = time.process_time()
    geo.audit(model, texts, **options).to_html()
    return time.process_time() - start


def one_long_text() -> None:
    for mentions in 1_250, 2_500, 5_000, 10_000:
        text = " ".join(f"Rain fell in {place}." for place in islice(cycle(PLACES), mentions))
        print(f"one text with {mentions:6,} mentions: {seconds(shortcut, [text]):5.2f} s")


if __name__ == "__main__":
    seconds(shortcut, ["Rain fell in Peru."])  # loads the gazetteer
    one_long_text()
