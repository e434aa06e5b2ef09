"""The bundled places and their names, as written by data/build_gazetteer.py."""

import math
from functools import cache

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer.continents import CONTINENT_OF, SUBREGIONS
from geonlplify.gazetteer.meanings import Meaning
from geonlplify.gazetteer.translations import PlaceNames
from geonlplify.places import LEVELS, Place

EARTH_RADIUS_KM = 6371.0


class Gazetteer:
    """Places in arrays, a row each. All that a place contains lies in one range of rows."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.level, self.parent = arrays["level"], arrays["parent"]
        self.population = arrays["population"]
        self.latitude, self.longitude = arrays["latitude"], arrays["longitude"]
        self.first = np.arange(len(self.level), dtype=np.int32) - arrays["first_offset"]
        self.end = self.first + arrays["size"]
        #: Whether a reader would take the name for this place, so that it can replace another.
        self.replaces = arrays["replaces"]
        #: The sum of each row's `Trait`s.
        self.traits = arrays["traits"]
        self.geonames_id = arrays["geonames_id"]
        self.borders = arrays["borders"]
        self.country_rows = arrays["country_row"]
        #: Each country's position in `SUBREGIONS`.
        self.country_subregion = arrays["country_subregion"]
        self.country_codes = bundled.unpack(arrays["country_code"])
        #: Each row's position in `country_rows`; continents come after the last country.
        sizes = arrays["size"][self.country_rows]
        self.first_area = int(sizes.sum())
        sizes = np.append(sizes, [len(self.level) - self.first_area])
        self.country = np.arange(len(sizes), dtype=np.int16).repeat(sizes)

        keys = bundled.unpack(arrays["keys"])
        #: Every name, and every word and start of one. Zero stands for an unknown key.
        self.key_ids = dict(zip(keys, range(len(keys)), strict=True))
        self.meaning_count = arrays["meaning_count"]
        self.meaning_start = self.meaning_count.cumsum(dtype=np.int32) - self.meaning_count
        self.meaning_row, self.meaning_kind = arrays["meaning_row"], arrays["meaning_kind"]
        self.meaning_prior = arrays["meaning_prior"] / np.float32(20)
        #: A trie: the sorted `key << 32 | next word`, and the key that each step leads to.
        self.step, self.step_target = arrays["step"], arrays["step_target"]

        self._labels = tuple(bundled.unpack(arrays["labels"]))  # which the collector can skip
        self._capitals = frozenset(arrays["capital_row"].tolist())
        self._subregions = [SUBREGIONS[number] for number in self.country_subregion.tolist()]
        self._places: dict[int, Place] = {}
        # A memoryview gives plain numbers, several times faster than indexing an array.
        self._first, self._end = self.first.data, self.end.data
        self._level, self._parent = self.level.data, self.parent.data
        self._country, self._population = self.country.data, self.population.data
        self._latitude, self._longitude = self.latitude.data, self.longitude.data
        self._geonames_id = self.geonames_id.data

    def meanings(self, key: str) -> list[Meaning]:
        """What a name's key can mean, likeliest first."""
        return self.meanings_by_id(self.key_ids.get(key, 0))

    def meanings_by_id(self, number: int) -> list[Meaning]:
        found = self._meanings_of(number)
        columns = self.meaning_row[found], self.meaning_prior[found], self.meaning_kind[found]
        meanings = zip(*[column.tolist() for column in columns], strict=True)
        return [tuple.__new__(Meaning, meaning) for meaning in meanings if meaning[0] >= 0]

    def likeliest(self, key: str) -> Meaning | None:
        """The first of `meanings`, without the cost of a common name's hundreds."""
        found = self._meanings_of(self.key_ids.get(key, 0))
        for at in range(found.start, found.stop):
            if (row := self.meaning_row.item(at)) >= 0:
                return Meaning(row, self.meaning_prior.item(at), self.meaning_kind.item(at))
        return None

    def rows_by_id(self, number: int) -> list[int]:
        return [row for row in self.meaning_row[self._meanings_of(number)].tolist() if row >= 0]

    def _meanings_of(self, number: int) -> slice:
        start = self.meaning_start.item(number)
        return slice(start, start + self.meaning_count.item(number))

    def place(self, row: int) -> Place:
        place = self._places.get(row)
        if place is None:
            name, type_word, code, demonym = (self._labels[row] + "\t\t\t").split("\t")[:4]
            parent, level = self._parent[row], LEVELS[self._level[row]]
            country_code = self.country_codes[self._country[row]] if row < self.first_area else None
            # Continents and subregions are runs of rows, so a place's two ends tell where it lies.
            subregion = self._subregions[self._country[self._first[row]]]
            last = self._subregions[self._country[self._end[row] - 1]]
            continent = CONTINENT_OF[subregion]
            place = self._places[row] = Place(
                name,
                level,
                country_code,
                _degrees(self._latitude[row]),
                _degrees(self._longitude[row]),
                self._population[row] or None,
                self._geonames_id[row] or None,
                self.place(parent) if parent >= 0 else None,
                type_word or None,
                code or None,
                demonym or None,
                row,
                continent if continent == CONTINENT_OF[last] else None,
                subregion if subregion == last else None,
                row in self._capitals,
                PlaceNames(row, country_code if level == "country" else None),
            )
        return place

    def country_by_code(self, code: str) -> Place | None:
        if code.upper() not in self.country_codes:
            return None
        return self.place(self.country_rows.item(self.country_codes.index(code.upper())))

    def extent(self, row: int) -> tuple[int, int]:
        """The range of rows inside a place."""
        return self._first[row], self._end[row]

    def extent_of_subregions(self, first: str, last: str) -> tuple[int, int]:
        """The range of rows from one subregion through another."""
        ends = SUBREGIONS.index(first), SUBREGIONS.index(last) + 1
        start, end = np.searchsorted(self.country_subregion, ends)
        return self.country_rows.item(start), self._end[self.country_rows.item(end - 1)]

    def contains(self, outer: int, inner: int) -> bool:
        first, end = self._first, self._end
        return outer != inner and first[outer] <= first[inner] and end[inner] <= end[outer]

    def distances(self, latitude: float, longitude: float, rows: np.ndarray) -> np.ndarray:
        """Kilometres along a great circle from a point to each of `rows`."""
        others = direction(self.latitude[rows], self.longitude[rows])
        return EARTH_RADIUS_KM * np.arccos(np.minimum(others @ direction(latitude, longitude), 1))


def direction(latitude: np.ndarray | float, longitude: np.ndarray | float) -> np.ndarray:
    """Unit vectors from the Earth's centre. The product of two is the cosine of their distance."""
    north, east = np.radians(latitude, dtype=float), np.radians(longitude, dtype=float)
    ring = np.cos(north)
    return np.stack([ring * np.cos(east), ring * np.sin(east), np.sin(north)], axis=-1)


def _degrees(value: float) -> float | None:
    return None if math.isnan(value) else round(value * 10_000) / 10_000


@cache
def world() -> Gazetteer:
    return Gazetteer(bundled.load("gazetteer"))
