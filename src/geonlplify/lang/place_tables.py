"""Read the tables in which a language's folder gives places' articles, genders and demonyms."""

from collections.abc import Iterator
from pathlib import Path

from geonlplify.gazetteer import world
from geonlplify.places import Place
from geonlplify.text.folding import key_of

#: A key with no level means the places of the first of these groups that has its name.
_LEVELS_TRIED = (("state", "region"), ("county",))


def read_lines(path: Path) -> Iterator[list[str]]:
    """The fields of each line, which "|" separates. A line that starts with "#" is a comment."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [field.strip() for field in line.split("|")]


def read_table(path: Path) -> Iterator[tuple[Place, list[str]]]:
    """Each place of a table, with the fields that follow its key."""
    for key, *fields in read_lines(path):
        for place in places_of(key):
            yield place, fields


def places_of(key: str) -> list[Place]:
    """What a key names: "FR", "Europe", "FR/Brittany" or, with a level, "FR/Paris/city"."""
    gazetteer = world()
    if len(key) == 2:
        return [country] if (country := gazetteer.country_by_code(key)) else []
    if "/" not in key:
        areas = map(gazetteer.place, range(gazetteer.first_area, len(gazetteer.level)))
        return [area for area in areas if area.name == key]
    code, name, *level = key.split("/")
    named = [gazetteer.place(row) for row, _, _ in gazetteer.meanings(key_of(name))]
    named = [place for place in named if place.country_code == code]
    for levels in [level] if level else _LEVELS_TRIED:
        if found := [place for place in named if place.level in levels]:
            return [place for place in found if place.name == name] or found[:1]
    return []
