"""Places that a user names in an argument."""

from collections.abc import Iterable

from geonlplify.checks import as_strings
from geonlplify.gazetteer.meanings import Meaning, NameKind
from geonlplify.gazetteer.translations import languages, names_in
from geonlplify.gazetteer.world import world
from geonlplify.places import Place
from geonlplify.text.folding import key_of

_FOREIGN = (NameKind.TRANSLATION, NameKind.RARE)


def named_place(argument: str, name: str) -> Place:
    """The place meant by "Kenya", "KE", "Paris, Texas" or, failing English, "Allemagne"."""
    gazetteer = world()
    if name.isupper() and (country := gazetteer.country_by_code(name)):
        return country
    keys = [key_of(part) for part in name.split(",")]
    for look_up in _english_rows, _rows_in_any_language:
        inner, *outers = map(look_up, keys)
        for row in inner:
            if all(any(gazetteer.contains(outer, row) for outer in rows) for rows in outers):
                return gazetteer.place(row)
    raise ValueError(f"{argument} must name places that the gazetteer has; got {name!r}")


def _english_rows(key: str) -> list[int]:
    """Nothing for a mere foreign spelling, which its own language knows best."""
    meanings = _gazetteer_meanings(key)
    is_english = any(kind not in _FOREIGN for _, _, kind in meanings)
    return [row for row, _, _ in meanings if is_english]


def _rows_in_any_language(key: str) -> list[int]:
    meanings = [meaning for code in languages() for meaning in names_in(code).meanings(key)]
    meanings += _gazetteer_meanings(key)
    return [meaning.row for meaning in sorted(meanings, key=lambda meaning: -meaning.prior)]


def _gazetteer_meanings(key: str) -> list[Meaning]:
    return [meaning for meaning in world().meanings(key) if meaning.kind != NameKind.TAG_CODE]


def country_codes(countries: str | Iterable[str]) -> tuple[str, ...]:
    """The ISO codes of the countries, given by name or by code."""
    codes = []
    for name in as_strings("countries", countries):
        place = world().country_by_code(name) or named_place("countries", name)
        if place.level != "country" or not place.country_code:
            raise ValueError(f"countries must name countries; got {name!r}, a {place.level}")
        codes.append(place.country_code)
    return tuple(codes)
