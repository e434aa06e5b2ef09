"""The places that replacements are drawn from, and how likely each is."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

import numpy as np

from geonlplify.checks import as_strings, refuse
from geonlplify.gazetteer.names import named_place
from geonlplify.gazetteer.world import world
from geonlplify.places import LEVELS, Place
from geonlplify.text.randomness import TextRandom

#: A range of gazetteer rows to draw from.
Scope = tuple[int, int]
ANYWHERE: Scope = (0, 2**31 - 1)
#: Regions of several countries are drawn apart from those inside one.
AREA = "area"
#: A country's chance grows with this power of its population, however many towns it lists.
_COUNTRY_POWER = 0.5
#: Within a country, large places come up most: readers and language models know their names.
_PLACE_POWER = 1.25
_WEIGHTED_TRIES = 8
_QUANTILES = 4096
NO_CORPUS = "pool='corpus' means the places of a table or a list; got a single text"


def tier_of(place: Place) -> str:
    return AREA if place.level == "region" and place.row and not place.country_code else place.level


class Tier:
    """Sorted gazetteer rows of one level, with their weights."""

    def __init__(self, rows: np.ndarray, weights: np.ndarray) -> None:
        self.rows, self.weights, self._is_large = rows, weights, len(rows) > 100
        self._rows, self._totals = rows.data, np.append(0.0, weights.cumsum()).data

    @cached_property
    def _quantiles(self) -> list[int]:
        """Rows at even steps of the total weight: one look-up in place of a search."""
        steps = (np.arange(_QUANTILES) + 0.5) * self._totals[-1] / _QUANTILES
        return self.rows[np.searchsorted(self._totals, steps) - 1].tolist()

    def positions(self, scope: Scope) -> tuple[int, int]:
        if scope is ANYWHERE:
            return 0, len(self._rows)
        return bisect_left(self._rows, scope[0]), bisect_left(self._rows, scope[1])

    def count(self, scope: Scope) -> int:
        first, end = self.positions(scope)
        return end - first

    def draws(self, rng: TextRandom, scope: Scope = ANYWHERE) -> Iterator[int]:
        """A few rows drawn by weight, then every row, so that a fitting one is never missed."""
        if scope is ANYWHERE and self._is_large:
            yield self._quantiles[int(rng.random() * _QUANTILES)]
        first, end = self.positions(scope)
        if first == end:
            return
        rows, totals = self._rows, self._totals
        low, mass = totals[first], totals[end] - totals[first]
        for _ in range(_WEIGHTED_TRIES):
            yield rows[bisect_right(totals, low + rng.random() * mass, first, end) - 1]
        middle = first + rng.below(end - first)
        yield from rows[middle:end]
        yield from rows[first:middle]


class Pool:
    """Places to draw from. `counts` weights them; without it, each brings all that it contains."""

    def __init__(self, members: tuple[int, ...], counts: tuple[int, ...] | None = None) -> None:
        self._members, self._counts = members, counts
        self.is_world = not members and counts is None
        gazetteer = world()
        if counts is None:
            is_in = gazetteer.replaces.copy()
            if members:
                is_inside = np.zeros_like(is_in)
                for first, end in map(gazetteer.extent, members):
                    is_inside |= (gazetteer.first >= first) & (gazetteer.end <= end)
                is_in &= is_inside
                is_in[list(members)] = True
            rows = is_in.nonzero()[0]
        else:
            rows = np.array(members, dtype=np.intp)
        tiers = np.where(rows < gazetteer.first_area, gazetteer.level[rows], len(LEVELS))
        self.tiers = {}
        for number, name in enumerate((*LEVELS, AREA)):
            chosen = tiers == number
            weights = _spread(rows[chosen]) if counts is None else np.array(counts, float)[chosen]
            self.tiers[name] = Tier(rows[chosen], weights)

    @classmethod
    def of_corpus(cls, counts: Mapping[Place, int]) -> "Pool":
        """Each place is drawn as often as the corpus names it, whatever the label."""
        by_row: Counter[int] = Counter()
        for place, count in counts.items():
            if place.row is not None:
                by_row[place.row] += count
        rows = tuple(sorted(by_row))
        return _pool(rows, tuple(by_row[row] for row in rows))

    def holds(self, place: Place) -> bool:
        if self.is_world or place.row is None:
            return self.is_world
        return self.tiers[tier_of(place)].count((place.row, place.row + 1)) == 1

    def __reduce__(self) -> tuple[object, ...]:
        return _pool, (self._members, self._counts)

    def __repr__(self) -> str:
        return f"Pool({self._members}, {self._counts})"


def is_named(pool: object, name: str) -> bool:
    """Whether `pool` is "world" or "corpus", also as a list of one: Corpus is a town too."""
    return isinstance(pool, str | list | tuple) and pool in (name, [name], (name,))


def as_pool(pool: str | Place | Iterable[str | Place] | Pool) -> Pool:
    if isinstance(pool, Pool):
        return pool
    if is_named(pool, "world"):
        return _pool((), None)
    if is_named(pool, "corpus"):
        raise ValueError(NO_CORPUS)
    entries = [pool] if isinstance(pool, str) or not isinstance(pool, Iterable) else list(pool)
    places = [
        entry if isinstance(entry, Place) else named_place("pool", *as_strings("pool", entry))
        for entry in entries
    ]
    rows = {place.row for place in places if place.row is not None}
    if not places or any(place.row is None for place in places):
        refuse("pool", "'world', 'corpus' or a list of the gazetteer's places", pool)
    return _pool(tuple(sorted(rows)), None)


@lru_cache(maxsize=16)
def _pool(members: tuple[int, ...], counts: tuple[int, ...] | None) -> Pool:
    return Pool(members, counts)


def _spread(rows: np.ndarray) -> np.ndarray:
    """Weights that share the draws among countries, and within a country by population."""
    gazetteer = world()
    country = gazetteer.country[rows]
    people = np.maximum(gazetteer.population[rows], 1000) ** _PLACE_POWER
    nations = np.append(np.maximum(gazetteer.population[gazetteer.country_rows], 1000), 1)
    return nations[country] ** _COUNTRY_POWER * people / np.bincount(country, people)[country]
