import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
#: Where a licence's usual name, with hyphens for its spaces, is not its SPDX identifier.
SPDX = {"CC0": "CC0-1.0", "Unicode License v3": "Unicode-3.0"}


def credited_licences():
    column = None
    for line in (ROOT / "src/geonlplify/CREDITS.md").read_text(encoding="utf-8").splitlines():
        cells = [cell.strip() for cell in line.split("|")]
        if not line.startswith("|"):
            column = None
        elif "Licence" in cells:
            column = cells.index("Licence")
        elif column and not line.startswith("|-"):
            for name in re.split(r"[,;] | and ", cells[column]):
                yield SPDX.get(name, name.replace(" ", "-"))


def test_the_licence_field_names_every_licence_in_the_wheel():
    credited = set(credited_licences()) - {"public-domain"}
    assert {"MIT", "CC-BY-4.0"} <= credited <= set(PROJECT["license"].split(" AND "))


def test_nothing_in_the_wheel_is_copyleft():
    assert not re.search(r"GPL|-SA\b|ODbL", PROJECT["license"])
