"""Limit replacements by how far they lie from the original."""

import math
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real

import numpy as np

from geonlplify.checks import check_flag, refuse
from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import Scope, Tier
from geonlplify.gazetteer.world import EARTH_RADIUS_KM, direction
from geonlplify.places import Place

#: How many of the nearest places of a level are neighbours. Countries go by their borders.
NEIGHBOURS = 12
#: The same for a country with no land border.
_ISLAND_NEIGHBOURS = 3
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
    within = slice(*tier.positions(scope))
    nearness = tier.directions[within] @ direction(place.latitude, place.longitude)
    fits = nearness >= (-2 if distance.max_km is None else _nearness(distance.max_km))
    if distance.min_km:
        fits &= nearness <= _nearness(distance.min_km)
    fits &= tier.rows[within] != place.row
    rows, weights, nearness = tier.rows[within][fits], tier.weights[within][fits], nearness[fits]
    if not distance.neighbours:  # the lightest rows are seldom drawn, and would fill the cache
        kept = _greatest(weights, _MOST_KEPT)
    elif len(borders := world().borders[world().borders[:, 0] == place.row, 1]):
        kept = np.isin(rows, borders)
    else:
        is_few = place.level == "country" and len(rows) > NEIGHBOURS
        kept = _greatest(nearness, _ISLAND_NEIGHBOURS if is_few else NEIGHBOURS)
    return Tier(rows[kept], weights[kept])


def _nearness(km: float) -> float:
    """The cosine of a distance. Nothing lies further off than half the way round."""
    return math.cos(km / EARTH_RADIUS_KM) if km <= math.pi * EARTH_RADIUS_KM else -2


def _greatest(values: np.ndarray, count: int) -> np.ndarray | slice:
    return slice(None) if len(values) <= count else values >= np.partition(values, -count)[-count]
