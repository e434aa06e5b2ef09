"""Places that a user names in an argument."""

from collections.abc import Iterable

from geonlplify.checks import as_strings
from geonlplify.gazetteer.meanings import NameKind
from geonlplify.gazetteer.world import world
from geonlplify.places import Place
from geonlplify.text.folding import key_of


def named_place(argument: str, name: str) -> Place:
    """The place meant by "Kenya", "KE" or "Paris, Texas"."""
    gazetteer = world()
    if name.isupper() and (country := gazetteer.country_by_code(name)):
        return country
    inner, *outers = (
        [row for row, _, kind in gazetteer.meanings(key_of(part)) if kind != NameKind.TAG_CODE]
        for part in name.split(",")
    )
    for row in inner:
        if all(any(gazetteer.contains(outer, row) for outer in rows) for rows in outers):
            return gazetteer.place(row)
    raise ValueError(f"{argument} must name places that the gazetteer has; got {name!r}")


def country_codes(countries: str | Iterable[str]) -> tuple[str, ...]:
    """The ISO codes of the countries, given by name or by code."""
    codes = []
    for name in as_strings("countries", countries):
        place = world().country_by_code(name) or named_place("countries", name)
        if place.level != "country" or not place.country_code:
            raise ValueError(f"countries must name countries; got {name!r}, a {place.level}")
        codes.append(place.country_code)
    return tuple(codes)
