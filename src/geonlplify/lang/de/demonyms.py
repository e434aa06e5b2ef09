"""The adjectives and inhabitant nouns of places, from the last two fields of places.txt.

Each field lists words, the usual one first. An adjective with a capital never changes its form:
"Schweizer". A slash gives an inhabitant's feminine, if it is irregular.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from geonlplify.gazetteer import world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de.nouns import entries
from geonlplify.places import LEVELS, Place
from geonlplify.text.folding import key_of

ENDINGS = ("", "e", "em", "en", "er", "es")
#: Towns of this size are known well enough for "Ravensburger" to be read as theirs.
_KNOWN_TOWN = 30_000
_REGULAR_TOWN = re.compile(r"\w{3,}(?:burg|berg|dorf|heim|furt|bach|feld|born|tal|ingen|(?<!b)au)")


class Inhabitant(NamedTuple):
    """The forms of "Pole". The oblique ones are for the cases that have no other field."""

    man: str
    man_oblique: str
    man_genitive: str
    people: str
    people_dative: str
    woman: str
    woman_oblique: str
    women: str


class Demonyms(NamedTuple):
    adjectives: tuple[str, ...] = ()
    inhabitants: tuple[Inhabitant, ...] = ()


#: The one noun that is declined as an adjective. These are its forms after "der", and alone.
GERMAN = Inhabitant(*(f"Deutsch{ending}" for ending in "e en en en en e en en".split()))
GERMAN_ALONE = Inhabitant(*(f"Deutsch{ending}" for ending in "er en en e en e er e".split()))


def is_invariable(adjective: str) -> bool:
    return adjective.endswith("er")


def is_place_adjective(word: str) -> bool:
    return key_of(word) in rows_by_key()


def demonyms_of(place: Place | None) -> Demonyms:
    if place and place.row is None and place.level == "country":
        place = world().country_by_code(place.country_code or "")
    return by_row().get(place.row, Demonyms()) if place and place.row is not None else Demonyms()


@cache
def by_row() -> dict[int, Demonyms]:
    listed = {
        row: Demonyms(
            tuple(filter(None, adjectives.split(", "))),
            tuple(map(_decline, filter(None, inhabitants.split(", ")))),
        )
        for row, (_, adjectives, inhabitants) in entries().items()
    }
    return {row: Demonyms((word,), (_decline(word),)) for row, word in _regular_towns()} | listed


@cache
def rows_by_key() -> dict[str, int]:
    """Every form but those that are names too: "Polen" is first of all the country."""
    rows: dict[str, int] = {}
    population, names = world().population, names_in("de")
    for row in sorted(by_row(), key=population.item):  # the largest of namesakes comes last
        adjectives, inhabitants = by_row()[row]
        forms = [form for inhabitant in inhabitants for form in inhabitant]
        for word in adjectives:
            forms += [word] if is_invariable(word) else [word + ending for ending in ENDINGS]
        rows |= {key_of(form): row for form in set(forms) - {names.name(row)}}
    return rows


def _decline(entry: str) -> Inhabitant:
    man, _, woman = entry.partition("/")
    if man == GERMAN.man:
        return GERMAN
    woman = woman or man.removesuffix("e") + "in"
    if man.endswith("er"):
        forms = man, man + "s", man, man + "n"
    elif man.endswith("i"):
        forms = man, man + "s", man + "s", man + "s"
    else:
        weak = man + ("en" if man.endswith("t") else "n")
        forms = weak, weak, weak, weak
    return Inhabitant(man, *forms, woman, woman, woman + "nen")


def _regular_towns() -> Iterator[tuple[int, str]]:
    gazetteer, names = world(), names_in("de")
    for country in map(gazetteer.country_by_code, ("DE", "AT", "CH")):
        rows = (
            np.arange(*gazetteer.extent(country.row)) if country and country.row else np.arange(0)
        )
        is_town = gazetteer.level[rows] == LEVELS.index("city")
        for row in rows[is_town & (gazetteer.population[rows] >= _KNOWN_TOWN)].tolist():
            name = names.name(row) or ""
            if _REGULAR_TOWN.fullmatch(name):
                yield row, name.removesuffix("en") + "er"
