"""Build the bundled names_<code>.npz, for each curated/<code>/names.txt.

They fit one gazetteer, so run this after each build_gazetteer.py:

python data/build_names.py DATA
"""

import argparse
from pathlib import Path

from gazetteer_build.drafts import CURATED
from names_build.entries import name_places, rows_by_label
from names_build.packing import pack_names
from names_build.sources import read_attested

from geonlplify import bundled
from geonlplify.gazetteer import world


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds names/")
    data = parser.parse_args().data
    codes = sorted(path.parent.name for path in CURATED.glob("*/names.txt"))
    places = [world().place(row) for row in range(len(world().level))]
    attested = read_attested(data, places, codes)
    labelled = rows_by_label(places)
    for code in codes:
        entries = name_places(places, attested, labelled, code)
        bundled.save(f"names_{code}", pack_names(places, entries, code))
        print(f"{code}: {sum(bool(entry.name) for entry in entries):,} of {len(places):,} places")


if __name__ == "__main__":
    main()
