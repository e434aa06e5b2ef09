"""Time each feature through each interface, on other corpora than speed.py's.

    python benchmarks/features.py DATA_FOLDER [--only storms tokens ...] [--rows 100 5000]

Each pair gets a new process, and each measurement rows that it has not seen. Figures are rows a
second of CPU time.
"""

import argparse
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
from workloads import INTERFACES, corpus

import geonlplify as geo

TAGGED = {"tokens": "tokens", "tags": "tags"}
TABLES = ("pandas", "polars", "datasets")


class Feature(NamedTuple):
    corpus: str
    options: dict[str, Any]
    interfaces: tuple[str, ...] = tuple(INTERFACES)
    call: Callable[..., Any] = geo.augment


FEATURES = {
    "English": Feature("idrisi", {}),
    "storms": Feature("idrisi", {"storms": True}),
    "regions": Feature("idrisi", {"pool": "Africa", "exclude": "Kenya"}),
    "languages": Feature("more languages", {}),
    "tokens": Feature("tagged", TAGGED, (*TABLES, "on the fly", "command")),
    "near copies": Feature("idrisi", {}, ("list", *TABLES), geo.train_test_split),
}


def rates(folder: Path, name: str, interface: str, sizes: list[int]) -> list[float]:
    feature = FEATURES[name]
    table, seconds = corpus(folder, feature.corpus, None), []
    geo.augment(corpus(folder, "warm-up", None), storms=True)
    # The first rows pay for the interface's imports.
    for start, end in pairwise(accumulate([0, 20, *sizes])):
        rows = table[start:end].reset_index(drop=True)
        work = INTERFACES[interface](rows, feature.call, **feature.options)
        started = time.process_time()
        work()
        seconds.append((time.process_time() - started) / len(rows))
    return [1 / each for each in seconds[1:]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=FEATURES, default=list(FEATURES))
    parser.add_argument("--rows", nargs="+", type=int, default=[100, 5_000])
    args, results = parser.parse_args(), {}
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        for name in args.only:
            results[name] = pd.DataFrame(
                {
                    each: pool.submit(rates, args.folder, name, each, args.rows).result()
                    for each in FEATURES[name].interfaces
                },
                index=args.rows,
            )
    print(pd.concat(results).to_string(na_rep="", float_format="{:,.0f}".format))


if __name__ == "__main__":
    main()
