"""Peak memory of `geonlplify augment` on rows of 50 kB, for each format and two lengths of file.

    python benchmarks/files.py [--rows 1000 8000] [--formats csv parquet] [--long text]

The long cell is a column that only passes through ("page"), or the text itself, which takes longer.
"""

import argparse
import csv
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROW_BYTES = 50_000
XLSX_CELL = 25_000  # a cell holds at most 32,767 characters, so the long one is cut in two
WORDS = "the water rose over night and roads were closed while crews worked to restore power"


def rows(count: int, long: str) -> Iterator[dict[str, str]]:
    filler = " ".join(random.Random(0).choices(WORDS.split(), k=ROW_BYTES))
    for number in range(count):
        row = {"text": f"Floods in Peru, report {number}. ", "page": ""}
        row[long] += f"{number} {filler[number % 1000 :][:ROW_BYTES]}"
        yield row


def save(path: Path, count: int, long: str) -> None:
    records = rows(count, long)
    if path.suffix == ".parquet":
        import pandas as pd

        pd.DataFrame(records).to_parquet(path)
    elif path.suffix == ".xlsx":
        from openpyxl import Workbook

        sheet = (book := Workbook(write_only=True)).create_sheet()
        sheet.append(["text", "page", "rest"])
        for row in records:
            sheet.append([row["text"][:XLSX_CELL], row["page"][:XLSX_CELL], row[long][XLSX_CELL:]])
        book.save(path)
    elif path.suffix == ".csv":
        with path.open("w", newline="") as file:
            writer = csv.DictWriter(file, ["text", "page"])
            writer.writeheader()
            writer.writerows(records)
    else:
        with path.open("w") as file:
            if path.suffix == ".json":
                json.dump(list(records), file)
            else:
                file.writelines(json.dumps(record) + "\n" for record in records)


def measure(source: Path, target: Path) -> str:
    """A child's peak counts its parent's memory, so a small process stands between."""
    parent = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(f'{used.ru_maxrss / 1024:,.0f} MB, {used.ru_utime + used.ru_stime:.1f} CPU s')"
    )
    command = [sys.executable, "-m", "geonlplify", "augment", source, "-o", target]
    done = subprocess.run([sys.executable, "-c", parent, *command], capture_output=True, text=True)
    return done.stdout.strip() or f"failed: {done.stderr.splitlines()[0]}"


def main() -> None:
    formats = ["csv", "jsonl", "json", "parquet", "xlsx", "jsonl:parquet"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1000, 8000])
    parser.add_argument("--formats", nargs="+", default=formats, help="FORMAT or FROM:TO")
    parser.add_argument("--long", choices=["page", "text"], default="page")
    args = parser.parse_args()
    for pair in args.formats:
        kinds = pair.split(":")
        for count in args.rows:
            with tempfile.TemporaryDirectory() as folder:
                source, target = Path(folder, f"in.{kinds[0]}"), Path(folder, f"out.{kinds[-1]}")
                save(source, count, args.long)
                print(f"{pair:16}{count:>8,} rows  {measure(source, target)}", flush=True)


if __name__ == "__main__":
    main()
