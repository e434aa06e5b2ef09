"""List the names of tropical storms, into the bundled storms.npz.

python data/build_storms.py DATA_FOLDER
"""

import argparse
from pathlib import Path

import pandas as pd

from geonlplify import bundled

#: Some of the source's names are cut to this length: "Priscill".
CUT_AT = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    path = parser.parse_args().folder / "names" / "storms.csv"
    listed = set(pd.read_csv(path, keep_default_na=False)["name"])
    names = sorted(listed - {name[:CUT_AT] for name in listed if len(name) > CUT_AT})
    bundled.save("storms", {"names": bundled.pack(names)})
    print(f"{len(names):,} names")


if __name__ == "__main__":
    main()
