"""The geometry of the report's map, in degrees: x runs east and y runs south."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from geonlplify.gazetteer import world

WEST, EAST, NORTH, SOUTH = -170, 182, -78, 57
_GRID = 2
_MOST_NAMES, _LETTER_WIDTH, _LINE_HEIGHT = 25, 4.0, 8.0


class Box(NamedTuple):
    """A rectangle around a centre."""

    x: float
    y: float
    half_width: float
    half_height: float

    def overlaps(self, other: "Box") -> bool:
        return (
            abs(self.x - other.x) < self.half_width + other.half_width
            and abs(self.y - other.y) < self.half_height + other.half_height
        )

    def is_free(self, taken: list["Box"]) -> bool:
        return (
            WEST + self.half_width <= self.x <= EAST - self.half_width
            and NORTH + self.half_height <= self.y <= SOUTH - self.half_height
            and not any(map(self.overlaps, taken))
        )


class Pin(NamedTuple):
    x: float
    y: float
    radius: float
    place: str
    label: Any
    pull: float
    #: Where its name goes, if there is room for it.
    name_at: Box | None


@cache
def land() -> str:
    """An SVG path with a dot wherever the gazetteer has a place."""
    gazetteer = world()
    points = np.column_stack([gazetteer.longitude, -gazetteer.latitude])[: gazetteer.first_area]
    cells = np.unique((points[np.isfinite(points).all(axis=1)] / _GRID).round().astype(int), axis=0)
    return "".join(f"M{x} {y}h0" for x, y in cells * _GRID)


def pins(places: pd.DataFrame) -> list[Pin]:
    """A disc for each place's strongest pull. The first are named, where nothing is in the way."""
    result: list[Pin] = []
    taken: list[Box] = []
    for row in places.dropna(subset="latitude").drop_duplicates("full_name").itertuples():
        x = row.longitude + (360 if row.longitude < WEST else 0)
        y, radius = min(max(-row.latitude, NORTH), SOUTH), 1 + 8 * row.pull**0.5
        disc, name_at = Box(x, y, radius, radius), None
        if len(result) < _MOST_NAMES and not any(map(disc.overlaps, taken)):
            name_at = next((box for box in _beside(disc, row.place) if box.is_free(taken)), None)
            taken += [disc, name_at] if name_at else []
        result.append(Pin(x, y, radius, row.place, row.label, row.pull, name_at))
    return result


def _beside(disc: Box, name: str) -> list[Box]:
    half_width, half_height = _LETTER_WIDTH * len(name) / 2, _LINE_HEIGHT / 2
    across, down = disc.half_width + half_width + 1, disc.half_height + half_height + 0.5
    steps = (0, -down), (0, down), (across, 0), (-across, 0)
    return [Box(disc.x + dx, disc.y + dy, half_width, half_height) for dx, dy in steps]
