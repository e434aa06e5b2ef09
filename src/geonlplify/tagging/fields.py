"""A span's geoparsing fields: they say which place is meant, and then describe the new one."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from geonlplify.places import Level, Place, Referent
from geonlplify.text.labels import FIXED, PLACE, Label

#: Each field's usual spellings, in lower case and without "_".
_SPELLINGS = {
    "id": "geonameid geonamesid geonames gnid geoid",
    "latitude": "lat latitude",
    "longitude": "lon lng long longitude",
    "country": "country",
    "country_name": "countryname",
    "country_code": "countrycode countrycode2 cc iso iso2 countryiso",
    "country_id": "countrygeonameid countrygeonamesid countryid",
    "name": "name placename toponymname asciiname",
    "state": "admin1 admin1name adminname1 state province",
    "state_id": "admin1geonameid admin1id",
    "county": "admin2 admin2name adminname2 county",
    "continent": "continent",
    "population": "population",
    "class": "fclass featureclass fcl",
    "code": "fcode featurecode",
    "link": "wikidata wikidataid qid wikipedia wiki osm osmid kbid url uri link coordinates coords",
    # These are about the annotation, and hold for any place.
    "own": """start end answerstart text word value surface label labels type tag entity entitygroup
        entitytype category class kind ner fine id spanid score confidence annotator source
        tokenstart tokenend""",
}
_FIELDS = {spelling: field for field, words in _SPELLINGS.items() for spelling in words.split()}
_LOCATING = {"id", "latitude", "longitude", "country", "country_name", "country_code", "link"}

#: GeoNames' feature codes by their start, and its classes.
_LEVELS: dict[str, Level] = {
    "PPL": "city",
    "PCL": "country",
    "TER": "country",
    "ADM1": "state",
    "ADM": "county",
    "RGN": "region",
    "CONT": "region",
    "ISL": "region",
    "P": "city",
}
_CODES = {"city": "PPL", "county": "ADM2", "state": "ADM1", "country": "PCLI", "region": "RGN"}
_CLASSES = {"city": "P", "county": "A", "state": "A", "country": "A", "region": "L"}
#: Waters, parks, roads, buildings, mountains, sea floor and forests.
_FEATURE_CLASSES = frozenset("HLRSTUV")


def with_fields(
    record: Mapping[str, Any], start: int, end: int, label: Label | None
) -> Label | None:
    """`label` with what the record's fields say. An id or a position makes any span a place."""
    keys = _keys(tuple(record))
    if _LOCATING.isdisjoint(keys):
        return label
    given = {field: record[key] for field, key in keys.items() if _is_filled(record[key])}
    geonames_id, latitude, longitude = (
        _number(record, keys[field], most) if field in given else None
        for field, most in (("id", 2**31), ("latitude", 90), ("longitude", 360))
    )
    is_located = bool(geonames_id) or None not in (latitude, longitude)
    kind = label.kind if label else None
    if kind != PLACE and (kind == FIXED or not is_located):
        return label
    code, group = (str(given.get(field, "")).upper() for field in ("code", "class"))
    level = next((_LEVELS[key] for key in (code[:4], code[:3], group) if key in _LEVELS), None)
    if not level and group in _FEATURE_CLASSES:
        return Label(start, end, FIXED)
    if not level and label and label.referent:
        level = label.referent.level
    country = given.get("country_code") or given.get("country") or given.get("country_name")
    country, state = (
        each if isinstance(each, str) else None for each in (country, given.get("state"))
    )
    referent = Referent(level, int(geonames_id or 0) or None, latitude, longitude, country, state)
    return Label(start, end, PLACE, referent)


def described(record: Mapping[str, Any], new: Place | None) -> dict[str, Any]:
    """The fields for the place that replaces the record's. What we cannot tell is emptied."""
    keys = _keys(tuple(record))
    is_linked = not _LOCATING.isdisjoint(keys)
    changes: dict[str, Any] = {}
    for key, old in record.items():
        field = _field(key)
        if field != "own" and (field or is_linked):
            value = _VALUES[field](new, old) if new and field in _VALUES else None
            changes[key] = str(value) if isinstance(old, str) and value is not None else value
        elif "class" in keys and isinstance(old, str) and old == record[keys["class"]]:
            changes[key] = _CLASSES[new.level] if new else None  # LGL's `type`
    return changes


def _country(new: Place, old: Any) -> str | None:
    """A name for a name, and a code for a code."""
    if not isinstance(old, str) or len(old) > 3:
        return new.country.name if new.country else None
    return _code(new, old)


def _code(new: Place, old: Any) -> str | None:
    if not isinstance(old, str) or not new.country_code:
        return new.country_code
    if len(old) == 3:  # the gazetteer has no three-letter codes
        return None
    return new.country_code.lower() if old.islower() else new.country_code


_VALUES: dict[str | None, Callable[[Place, Any], Any]] = {
    "id": lambda new, _: new.geonames_id,
    "latitude": lambda new, _: new.latitude,
    "longitude": lambda new, _: new.longitude,
    "country": _country,
    "country_name": lambda new, _: new.country and new.country.name,
    "country_code": _code,
    "country_id": lambda new, _: new.country and new.country.geonames_id,
    "name": lambda new, _: new.name,
    "state": lambda new, _: new.state and new.state.name,
    "state_id": lambda new, _: new.state and new.state.geonames_id,
    "county": lambda new, _: new.county and new.county.name,
    "continent": lambda new, _: new.continent,
    "population": lambda new, _: new.population if new.level in ("city", "country") else None,
    "class": lambda new, _: _CLASSES[new.level],
    "code": lambda new, _: "PPLC" if new.is_capital else _CODES[new.level],
}


@lru_cache(maxsize=256)
def _field(key: Any) -> str | None:
    return _FIELDS.get(str(key).lower().replace("_", ""))


@lru_cache(maxsize=256)
def _keys(keys: tuple[Any, ...]) -> dict[str | None, Any]:
    """The key that a record has for each field."""
    return {_field(key): key for key in keys}


def _is_filled(value: Any) -> bool:
    is_nan = isinstance(value, float) and math.isnan(value)
    return value is not None and not is_nan and not (isinstance(value, str) and not value.strip())


def _number(record: Mapping[str, Any], key: str, most: float) -> float:
    with suppress(TypeError, ValueError):
        if abs(number := float(record[key])) <= most:
            return number
    raise ValueError(f"a span's {key} must be a number of at most {most}; got {record[key]!r}")
