"""Regional findings on public models, and how often a model that ignores places gets one.

    python benchmarks/audit_regions.py DATA_FOLDER MODEL [--html PAGE]

MODEL is what `geonlplify audit --model` takes, or "random" for models that answer by a hash.
"""

import argparse
import hashlib
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pandas as pd

import geonlplify as geo
from geonlplify.auditing import TaggerReport
from geonlplify.auditing.loading import load_model

TEXTS, REGION_TEXTS, LONGEST, SEEDS = 300, 200, 120, 40


def news(folder: Path) -> list[str]:
    """Short news sentences that name a place, in an order that no seed decides."""
    texts = pd.read_csv(folder / "disaster_news.csv")["text"].drop_duplicates()
    short = sorted(
        texts[texts.str.len() <= LONGEST], key=lambda text: zlib.adler32(text.encode()) % 997
    )
    found = geo.find_places(short)
    return [text for text, mentions in zip(short, found, strict=True) if mentions][:TEXTS]


def by_hash(seed: int, texts: Sequence[str]) -> list[int]:
    """Every swap may flip it, but no region is any likelier to."""
    return [hashlib.sha256(f"{seed} {text}".encode()).digest()[0] % 2 for text in texts]


def false_findings(texts: list[str]) -> None:
    audit = partial(geo.audit, texts=texts, n=1, max_places=0, region_texts=REGION_TEXTS)
    reports = (audit(partial(by_hash, seed), seed=seed) for seed in range(SEEDS))
    print(f"a region is named in {sum(len(each.clear_regions) > 0 for each in reports)} of {SEEDS}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("model")
    parser.add_argument("--html", type=Path, help="where to write the report")
    parser.add_argument("-n", type=int, default=5)
    args = parser.parse_args()
    texts = news(args.folder)
    if args.model == "random":
        return false_findings(texts)
    report = geo.audit(
        load_model(args.model), texts, n=args.n, max_places=0, region_texts=REGION_TEXTS
    )
    tables = [report.sizes, report.mistakes] if isinstance(report, TaggerReport) else []
    print(report, *(each.round(3).to_string() for each in (report.regions, *tables)), sep="\n\n")
    if args.html:
        report.to_html(args.html)


if __name__ == "__main__":
    main()
