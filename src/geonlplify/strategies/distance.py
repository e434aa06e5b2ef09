"""Limit replacements by how far they lie from the original."""

from dataclasses import dataclass
from functools import lru_cache
from numbers import Real

import numpy as np

from geonlplify.checks import check_flag, refuse
from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import Scope, Tier
from geonlplify.places import Place

#: How many of the nearest places of a level are neighbours. Countries go by their borders.
NEIGHBOURS = 12
_MOST_KEPT = 2000


@dataclass(frozen=True)
class Distance:
    min_km: float | None
    max_km: float | None
    neighbours: bool

    def __post_init__(self) -> None:
        check_flag("neighbours", self.neighbours)
        for name, km in ("min_km", self.min_km), ("max_km", self.max_km):
            if km is not None and not (isinstance(km, Real) and km >= 0):
                refuse(name, "a number of kilometres, 0 or more", km)
        if self.min_km and self.max_km is not None and self.min_km > self.max_km:
            refuse("min_km", f"at most max_km, which is {self.max_km}", self.min_km)

    @property
    def keeps_near(self) -> bool:
        return self.neighbours or self.max_km is not None


@lru_cache(maxsize=2048)
def narrow(tier: Tier, scope: Scope, place: Place, distance: Distance) -> Tier:
    """The rows of `tier` in `scope` that lie at a fitting distance from `place`."""
    assert place.latitude is not None and place.longitude is not None
    gazetteer = world()
    within = slice(*tier.positions(scope))
    rows, weights = tier.rows[within], tier.weights[within]
    km = gazetteer.distances(place.latitude, place.longitude, rows)
    fits = (km >= (distance.min_km or 0)) & (
        km <= (np.inf if distance.max_km is None else distance.max_km)
    )
    fits &= rows != place.row
    borders = gazetteer.borders[gazetteer.borders[:, 0] == place.row, 1]
    if distance.neighbours and len(borders):
        fits &= np.isin(rows, borders)
    elif distance.neighbours and fits.sum() > NEIGHBOURS:
        count = 3 if place.level == "country" else NEIGHBOURS
        fits &= km <= np.partition(km[fits], count - 1)[count - 1]
    if fits.sum() > _MOST_KEPT:  # the lightest rows are seldom drawn, and would fill the cache
        fits &= weights >= np.partition(weights[fits], -_MOST_KEPT)[-_MOST_KEPT]
    return Tier(rows[fits], weights[fits])
