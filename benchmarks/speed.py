"""Time the library beside its peers, and as its input grows. features.py has the interfaces.

    pip install ".[dev]" flashgeotext augmenty && python -m spacy download en_core_web_sm
    python benchmarks/speed.py DATA_FOLDER [--only nlpaug peers ...]

Every measurement runs in a new process on distinct texts, after a warm-up that loads the data, so
no cache has seen its input. Times are wall-clock, the best of `--repeats`; all but n_jobs
use one core.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from workloads import WORKLOADS, corpus

import geonlplify as geo

Row = tuple[str, str]


def _measure(workload: str, folder: Path, name: str, size: int | None) -> float:
    table = corpus(folder, name, size)
    warm_up = corpus(folder, "warm-up", None)
    geo.augment(warm_up)
    WORKLOADS[workload](warm_up.groupby("label").head(3))()
    work = WORKLOADS[workload](table)
    start = time.perf_counter()
    work()
    seconds = time.perf_counter() - start
    for worker in multiprocessing.active_children():  # joblib's would linger for five minutes
        worker.terminate()
    return len(table) / seconds


class Benchmark:
    def __init__(self, folder: Path, repeats: int) -> None:
        self.folder, self.repeats = folder, repeats

    def rate(self, workload: str, name: str, size: int | None = None, repeats: int = 1) -> float:
        """Texts a second."""
        context = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
            arguments = _measure, workload, self.folder, name, size
            return max(pool.submit(*arguments).result() for _ in range(repeats))

    def ratio(self, ours: str, peer: str, name: str, size: int | None = None) -> Row:
        fast, other = (self.rate(each, name, size, self.repeats) for each in (ours, peer))
        return f"{name}: {ours} / {peer}", f"{fast:,.0f} / {other:,.0f} = {fast / other:.2f}"

    def nlpaug(self) -> Iterator[Row]:
        for name in "t26", "t6", "five languages", "articles":
            yield self.ratio("pandas", "nlpaug swap", name)
        yield self.ratio('language="en"', "nlpaug swap", "t26")
        yield self.ratio("one string", "nlpaug swap", "t26", 5_000)

    def peers(self) -> Iterator[Row]:
        for name in "t26", "t6", "articles":
            yield self.ratio("find_places", "flashgeotext", name)
        yield "t26: augmenty swap", f"{self.rate('augmenty swap', 't26', 2_000):,.0f}"

    def strategies(self) -> Iterator[Row]:
        options = "pandas generalization specialization mask time storms corpus max_km min_km"
        for workload in *options.split(), "neighbours", "n=5", "train_test_split":
            tweets, articles = (
                self.rate(workload, "t26", 10_000),
                self.rate(workload, "articles", 200),
            )
            yield workload, f"{tweets:,.0f} tweets, {articles:,.0f} articles"

    def models(self) -> Iterator[Row]:
        sizes = {"bag of words": 10_000, "audit": 2_000, "compare": 2_000, "explain": 10}
        for workload, size in (sizes | {"zero-shot": 100, "transformer": 64}).items():
            yield workload, f"{self.rate(workload, 't26', size):,.1f} for {size:,} rows"

    def start(self) -> Iterator[Row]:
        first_variant = "import geonlplify; geonlplify.augment('Floods in Peru')"
        for name, code in ("first variant", first_variant), ("import pandas", "import pandas"):
            seconds, megabytes = min(_run([sys.executable, "-c", code]) for _ in range(5))
            yield name, f"{seconds:.2f} s, {megabytes:.0f} MB"

    def scale(self) -> Iterator[Row]:
        for workload, size in ("pandas", 100_000), ("pandas", 1_000_000), ("n_jobs=2", 100_000):
            yield (
                f"{workload}, {size:,} rows",
                f"{size / self.rate(workload, 'repeated', size):.1f} s",
            )
        for size in 500, 5_000:
            yield (
                f"{size:,} tweets as one text",
                f"{size / self.rate('one text', 't6', size):.2f} s",
            )
        with tempfile.TemporaryDirectory() as folder:
            for size in 100_000, 1_000_000:
                source, target = Path(folder, "in.csv"), Path(folder, "out.csv")
                corpus(self.folder, "repeated", size).to_csv(source, index=False)
                seconds, megabytes = _run(
                    [sys.executable, "-m", "geonlplify", "augment", source, "-o", target]
                )
                yield f"command, {size:,} rows", f"{seconds:.1f} s, {megabytes:.0f} MB"


def _run(command: list[Any]) -> tuple[float, float]:
    """A command's seconds and peak megabytes, as a small parent process sees them."""
    parent = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    seconds, kilobytes = subprocess.check_output([sys.executable, "-c", parent, *command]).split()
    return float(seconds), float(kilobytes) / 1024


def main() -> None:
    sections = ["nlpaug", "peers", "strategies", "models", "start", "scale"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=sections, default=sections)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    os.environ.update(OMP_NUM_THREADS="1", POLARS_MAX_THREADS="1", LOGURU_LEVEL="ERROR")
    benchmark = Benchmark(args.folder, args.repeats)
    for section in args.only:
        print(f"\n{section}" + " (texts a second)" * (section not in ("start", "scale")))
        for name, figure in getattr(benchmark, section)():
            print(f"  {name:44}{figure}", flush=True)


if __name__ == "__main__":
    main()
