"""Places as nouns, from places.txt and, where that is safe, by rule.

A line's second field gives the article, if the name takes one: "der", "die", "das" or "plural".
"auf" or "an" is its word for "in", and "either" marks an island that is written with "in" but may
be found with "auf". "inflected" marks a name that starts with adjectives.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from geonlplify.gazetteer import world
from geonlplify.lang.place_tables import read_table
from geonlplify.places import Place

Case = Literal["nominative", "accusative", "dative", "genitive"]
CASES: tuple[Case, ...] = ("nominative", "accusative", "dative", "genitive")
#: A gender goes by its article in the nominative, and has these in the four cases.
ARTICLES = {
    gender: dict(zip(CASES, forms.split(), strict=True))
    for gender, forms in {
        "der": "der den dem des",
        "die": "die die der der",
        "das": "das das dem des",
        "plural": "die die den der",
    }.items()
}
_ADJECTIVE_ENDING = re.compile(r"(?<=[a-zäöü]{2})e[rs]?(?= )")
_SIBILANT = ("s", "ß", "x", "z", "ce")
#: An unlisted division with such a name would need an article: "Ostregion", "Westliche Ebene".
_DESCRIPTIVE = re.compile(
    r"(?:region|provinz|distri[ck]t|bezirk|kreis|gebiet|territor\w+|insel|inseln|islands?|küste|tal"
    r"|ebene|delta|hochland|bergland|staat|ský|cký)\b|(?:ische|liche)[rs]? |^(?:nord|süd|ost|west"
    r"|zentral|nordost|nordwest|südost|südwest)(?:en)?$|[(,/]",
    re.IGNORECASE,
)


class Noun(NamedTuple):
    #: As a list or a headline has it: "Naher Osten".
    name: str
    gender: str = "das"
    has_article: bool = False
    #: Its word for "in".
    locative: str = "in"
    is_island: bool = False
    is_inflected: bool = False

    @property
    def is_plural(self) -> bool:
        return self.gender == "plural"

    @property
    def ends_in_sibilant(self) -> bool:
        return self.name.endswith(_SIBILANT)

    def article(self, case: Case) -> str:
        return ARTICLES[self.gender][case] if self.has_article else ""

    def form(self, case: Case) -> str:
        """The name as it stands after its article."""
        name = self.name
        if self.is_inflected:
            is_plain = not self.is_plural and self.article(case) == self.gender
            name = _ADJECTIVE_ENDING.sub("e" if is_plain else "en", name)
        if case == "dative" and self.is_plural and name.endswith(("e", "er")):
            return name + "n"
        if case != "genitive" or self.gender in ("die", "plural"):
            return name
        if self.ends_in_sibilant:
            return name if self.has_article else name + "'"
        head, joint, rest = name.partition(" von ")  # "des Horns von Afrika"
        return f"{head}s{joint}{rest}"


@cache
def entries() -> dict[int, list[str]]:
    """The fields of each row that places.txt lists."""
    table = read_table(Path(__file__).with_name("places.txt"))
    return {place.row: fields for place, fields in table if place.row is not None}


def noun_of(place: Place) -> Noun | None:
    """None if the place has no sure name, or no sure way to be written."""
    if place.row is not None:
        return _noun_at(place.row)
    country = place.level == "country" and world().country_by_code(place.country_code or "")
    return noun_of(country) if country else _by_rule(place, place.name_in("de"))


@lru_cache(maxsize=50_000)
def _noun_at(row: int) -> Noun | None:
    place = world().place(row)
    name = place.names.get("de") if place.names is not None else None
    if not name or row not in entries():
        return _by_rule(place, name) if name else None
    marks = entries()[row][0].split()
    gender = next((mark for mark in marks if mark in ARTICLES), None)
    locative = next((mark for mark in marks if mark in ("auf", "an")), "in")
    is_island = locative == "auf" or "either" in marks
    return Noun(name, gender or "das", bool(gender), locative, is_island, "inflected" in marks)


def _by_rule(place: Place, name: str) -> Noun | None:
    if place.level == "city":
        return None if "(" in name or "/" in name else Noun(name)
    is_division = place.level in ("state", "county")
    return Noun(name) if is_division and not _DESCRIPTIVE.search(name) else None
