"""The place that a span's own fields point at."""

from functools import cache, lru_cache

import numpy as np

from geonlplify.gazetteer.world import world
from geonlplify.places import Place, Referent
from geonlplify.text.folding import key_of

#: Gazetteers put the middle of a place in different spots, and further apart for a larger place.
_SAME_WITHIN_KM = {"city": 50, "county": 150, "state": 800, "country": 3000, "region": 3000}


def is_given(referent: Referent | None) -> bool:
    """Whether the fields say more than the level."""
    return referent is not None and any(each is not None for each in referent[1:])


@lru_cache(maxsize=50_000)
def referent_place(referent: Referent, name: str, guess: Place | None) -> Place:
    """`guess` is what the name means without the fields. They make up a place that we lack."""
    gazetteer = world()
    if (row := _row_of(referent.geonames_id)) is not None:
        return gazetteer.place(row)
    country = _named(referent.country, "country") if referent.country else None
    namesakes = [gazetteer.place(row) for row, _, _ in gazetteer.meanings(key_of(name))]
    fitting = [
        place
        for place in filter(None, (guess, *namesakes))
        if not country or place.country_code in (None, country.country_code)
        if _is_near(place, referent)
    ]
    # Of two ids that differ, nothing but a position can show that they mean one place.
    if referent.geonames_id and referent.latitude is None:
        fitting = [place for place in fitting if not place.geonames_id]
    if fitting:
        return next((place for place in fitting if place.level == referent.level), fitting[0])
    level = referent.level or "city"
    state = _named(referent.state, "state", country) if referent.state and country else None
    parent = state if state and level in ("city", "county") else country
    return Place(
        name,
        level,
        country.country_code if country else None,
        referent.latitude,
        referent.longitude,
        geonames_id=referent.geonames_id,
        parent=None if level == "country" else parent,
    )


def _is_near(place: Place, referent: Referent) -> bool:
    if referent.latitude is None or referent.longitude is None:
        return True
    if place.row is None or place.latitude is None:
        return True
    km = world().distances(referent.latitude, referent.longitude, np.array([place.row]))
    return km.item() <= _SAME_WITHIN_KM[place.level]


def _named(name: str, level: str, country: Place | None = None) -> Place | None:
    gazetteer = world()
    if level == "country" and (coded := gazetteer.country_by_code(name)):
        return coded
    for row, _, _ in gazetteer.meanings(key_of(name)):
        place = gazetteer.place(row)
        if place.level == level and country in (None, place.country):
            return place
    return None


def _row_of(geonames_id: int | None) -> int | None:
    if not geonames_id:
        return None
    ids, rows = _by_id()
    at = min(int(ids.searchsorted(geonames_id)), len(ids) - 1)
    return rows.item(at) if ids.item(at) == geonames_id else None


@cache
def _by_id() -> tuple[np.ndarray, np.ndarray]:
    ids = world().geonames_id.astype(np.int64)
    rows = ids.argsort(kind="stable")
    return ids[rows], rows
