"""A place while it is being built, and the curated corrections to it."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path

from unidecode import unidecode

from geonlplify.gazetteer import NameKind
from geonlplify.places import Level

CURATED = Path(__file__).parents[1] / "curated"


@dataclass(eq=False)
class Draft:
    name: str
    level: Level
    country_code: str = ""
    parent: Draft | None = None
    population: int = 0
    latitude: float = float("nan")
    longitude: float = float("nan")
    geonames_id: int = 0
    type_word: str = ""
    code: str = ""
    demonym: str = ""
    is_capital: bool = False
    #: How many names GeoNames has for it.
    spellings: int = 0
    #: Whether `name` is known to be what an English writer would use.
    well_spelled: bool = True
    names: list[tuple[str, int]] = field(default_factory=list)
    children: list[Draft] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.parent:
            self.parent.children.append(self)

    def add(self, kind: int, *names: str) -> None:
        self.names += [(name, kind) for name in names]

    def correct(self, name: str, aliases: str, demonyms: str) -> None:
        """Apply one line of a curated file."""
        if name:
            self.add(NameKind.ALIAS, self.name)
            self.name, self.well_spelled = name, True
        for alias in split_list(aliases):
            short = NameKind.ABBREVIATION if alias.endswith(".") else NameKind.CODE
            self.add(short if alias.endswith(".") or alias.isupper() else NameKind.ALIAS, alias)
        words = split_list(demonyms)
        if words:
            self.demonym = "" if words[0].startswith("*") else words[0]
        for word in words:
            self.add_demonym(word.lstrip("*"))

    def add_demonym(self, word: str) -> None:
        self.add(NameKind.DEMONYM, word)
        if not word.endswith(("ese", "sh", "ch", "ss", "ic")):
            self.add(NameKind.PEOPLE, f"{word}s")

    def lies_in(self, other: Draft) -> bool:
        return self.parent is not None and (self.parent is other or self.parent.lies_in(other))

    def subtree(self) -> list[Draft]:
        return [self, *(draft for child in self.children for draft in child.subtree())]


def read_curated(name: str) -> list[list[str]]:
    lines = (CURATED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if line[0] != "#"]


def read_names(data: Path, name: str) -> list[dict[str, str]]:
    with (data / "names" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def split_list(cell: str) -> list[str]:
    return cell.split(", ") if cell else []


def english_spelling(name: str) -> str:
    """English keeps the accents of São Paulo, and drops those of Tamil Nādu and Hải Phòng."""
    name = re.sub(r"\s*[(\[].*?[)\]]", "", name).replace("’", "'").strip()
    if re.fullmatch(r"[ -\xff]*", name):
        return name
    return re.sub(r"^['`]|`", "", unidecode(name))
