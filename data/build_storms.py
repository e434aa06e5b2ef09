"""List the names of tropical storms, into the bundled storms.npz.

python data/build_storms.py DATA_FOLDER
"""

import argparse
from pathlib import Path

import pandas as pd

from geonlplify import bundled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    path = parser.parse_args().folder / "names" / "storms.csv"
    names = sorted(set(pd.read_csv(path, keep_default_na=False)["name"]))
    bundled.save("storms", {"names": bundled.pack(names)})
    print(f"{len(names):,} names")


if __name__ == "__main__":
    main()
