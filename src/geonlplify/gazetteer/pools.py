"""The places that replacements are drawn from, and how likely each is."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from geonlplify.checks import as_strings, refuse
from geonlplify.gazetteer.continents import subregions_named
from geonlplify.gazetteer.names import named_place
from geonlplify.gazetteer.world import direction, world
from geonlplify.places import LEVELS, Place
from geonlplify.text.folding import key_of
from geonlplify.text.randomness import TextRandom

#: A range of gazetteer rows to draw from.
Scope = tuple[int, int]
#: What a user gives as `pool` or `exclude`.
Places = str | Place | Iterable[str | Place]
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
        self._rows, self._totals = rows.data, np.append([0.0], weights.cumsum()).data

    @cached_property
    def _quantiles(self) -> list[int]:
        """Rows at even steps of the total weight: one look-up in place of a search."""
        steps = (np.arange(_QUANTILES) + 0.5) * self._totals[-1] / _QUANTILES
        return self.rows[np.searchsorted(self._totals, steps) - 1].tolist()

    @cached_property
    def directions(self) -> np.ndarray:
        return direction(world().latitude[self.rows], world().longitude[self.rows])

    def having(self, traits: int) -> "Tier":
        """Its rows with all these `Trait`s. A country that has any keeps its whole weight."""
        gazetteer = world()
        country, kept = gazetteer.country[self.rows], gazetteer.traits[self.rows] & traits == traits
        before = np.bincount(country, self.weights)[country[kept]]
        after = np.bincount(country[kept], self.weights[kept])[country[kept]]
        return Tier(self.rows[kept], self.weights[kept] * before / after)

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
    """Places to draw from.

    `counts` weights the members; without it, each brings all that it contains, as `parts` of the
    world do. Nothing that lies wholly inside the `excluded` ranges is drawn.
    """

    def __init__(
        self,
        members: tuple[int, ...],
        counts: tuple[int, ...] | None = None,
        parts: tuple[Scope, ...] = (),
        excluded: tuple[Scope, ...] = (),
    ) -> None:
        self._recipe = members, counts, parts, excluded
        #: Whether it is the whole world, but for what is excluded.
        self.is_world = not members and not parts and counts is None
        #: Whether its places come up as often as a corpus names them.
        self.is_counted = counts is not None
        gazetteer = world()
        self._is_excluded = _lies_inside(excluded)
        is_in = gazetteer.replaces.copy()
        if not self.is_world:
            scopes = (*map(gazetteer.extent, members), *parts) if counts is None else ()
            is_in &= _lies_inside(scopes)
            is_in[list(members)] = True
        rows = (is_in & ~self._is_excluded).nonzero()[0]
        named = np.array(counts, float)[~self._is_excluded[list(members)]] if counts else None
        tiers = np.where(rows < gazetteer.first_area, gazetteer.level[rows], len(LEVELS))
        self.tiers = {}
        for number, name in enumerate((*LEVELS, AREA)):
            chosen = tiers == number
            weights = _spread(rows[chosen]) if named is None else named[chosen]
            self.tiers[name] = Tier(rows[chosen], weights)

    @classmethod
    def of_corpus(cls, counts: Mapping[Place, int], exclude: Places = ()) -> "Pool":
        """Each place is drawn as often as the corpus names it, whatever the label."""
        by_row: Counter[int] = Counter()
        for place, count in counts.items():
            if place.row is not None:
                by_row[place.row] += count
        rows = tuple(sorted(by_row))
        return _pool(rows, tuple(by_row[row] for row in rows), (), _excluded_scopes(exclude))

    def without(self, exclude: Places) -> "Pool":
        members, counts, parts, excluded = self._recipe
        more = _excluded_scopes(exclude)
        return _pool(members, counts, parts, tuple(sorted({*excluded, *more}))) if more else self

    def within(self, places: Places, argument: str) -> "Pool":
        """The part of it that lies inside these places."""
        members, counts, parts, excluded = self._recipe
        rows, runs = _look_up(argument, places)
        if not (rows or runs):
            refuse(argument, "at least one place for each group", places)
        if self.is_world:
            return _pool(rows, None, runs, excluded)
        is_inside = _lies_inside((*map(world().extent, rows), *runs))[: world().first_area]
        edges = np.flatnonzero(np.diff(is_inside, prepend=[True], append=[True])).tolist()
        return _pool(
            members, counts, parts, (*excluded, *zip(edges[::2], edges[1::2], strict=True))
        )

    @property
    def is_empty(self) -> bool:
        return not any(tier.count(ANYWHERE) for tier in self.tiers.values())

    def holds(self, place: Place) -> bool:
        if self.is_world:
            return not self.excludes(place)
        if place.row is None:
            return False
        return self.tiers[tier_of(place)].count((place.row, place.row + 1)) == 1

    def excludes(self, place: Place) -> bool:
        """A place that the gazetteer lacks is excluded with whatever contains it."""
        if place.row is not None:
            return self._is_excluded.item(place.row)
        outer = place.parent or world().country_by_code(place.country_code or "")
        return outer is not None and self.excludes(outer)

    def __reduce__(self) -> tuple[object, ...]:
        return _pool, self._recipe

    def __repr__(self) -> str:
        return f"Pool{self._recipe}"


def is_named(pool: object, name: str) -> bool:
    """Whether `pool` is "world" or "corpus", also as a list of one: Corpus is a town too."""
    return isinstance(pool, str | list | tuple) and pool in (name, [name], (name,))


def as_pool(pool: Places | Pool, exclude: Places = ()) -> Pool:
    """The places of `pool`, without those of `exclude` and all that lies inside them."""
    if isinstance(pool, Pool):
        return pool.without(exclude)
    if is_named(pool, "corpus"):
        raise ValueError(NO_CORPUS)
    rows, parts = ((), ()) if is_named(pool, "world") else _look_up("pool", pool)
    if not (rows or parts or is_named(pool, "world")):
        refuse("pool", "'world', 'corpus' or a list of the gazetteer's places", pool)
    supply = _pool(rows, None, parts, _excluded_scopes(exclude))
    if supply.is_empty:
        refuse("exclude", "places that leave some of the pool to draw", exclude)
    return supply


@lru_cache(maxsize=16)
def _pool(*recipe: Any) -> Pool:
    return Pool(*recipe)


def _look_up(argument: str, places: Places) -> tuple[tuple[int, ...], tuple[Scope, ...]]:
    """The rows of the places, and the ranges of the continents and subregions among them."""
    if isinstance(places, Iterator):  # a second reading would find it empty
        refuse(argument, "a list of places, not an iterator", places, TypeError)
    is_single = isinstance(places, str) or not isinstance(places, Iterable)
    rows, parts = set(), set()
    entries: Any = [places] if is_single else places
    for entry in entries:
        if isinstance(entry, Place):
            if entry.row is None:
                refuse(argument, "places that the gazetteer has", entry)
            rows.add(entry.row)
            continue
        for name in as_strings(argument, entry):
            if run := subregions_named(name):
                parts.add(world().extent_of_subregions(run[0], run[-1]))
            elif (row := named_place(argument, name).row) is not None:
                rows.add(row)
    return tuple(sorted(rows)), tuple(sorted(parts))


def _excluded_scopes(exclude: Places) -> tuple[Scope, ...]:
    rows, parts = _look_up("exclude", exclude)
    for row in rows:
        first, end = world().extent(row)
        # The gazetteer knows only where the Sahel lies, so its countries would still be drawn.
        if row >= world().first_area and end - first == 1:
            refuse(
                "exclude",
                "that area's countries, which the gazetteer does not list",
                world().place(row).name,
            )
    scopes = {*parts, *map(world().extent, rows)}
    scopes |= {(twin, twin + 1) for row in rows for twin in _twins(world().place(row))}
    return tuple(sorted(scopes))


def _twins(place: Place) -> Iterator[int]:
    """Places that a reader cannot tell from this one: Kyiv's region, the other half of Kashmir."""
    for row, _, _ in world().meanings(key_of(place.name)):
        other = world().place(row)
        is_near = other.country_code == place.country_code
        is_twin = other.level == "region" == place.level or (is_near and other.level != place.level)
        # The state of Georgia and Lebanon County would write a country's name.
        is_namesake = place.level == "country" and f"{other.name} ".startswith(f"{place.name} ")
        if other.country_code and (is_namesake or (is_twin and other.name == place.name)):
            yield row


def _lies_inside(scopes: Iterable[Scope]) -> np.ndarray:
    """For each row, whether the scopes together cover it. An area needs all its countries."""
    gazetteer = world()
    is_inside = np.zeros(len(gazetteer.level), dtype=bool)
    for first, end in scopes:
        is_inside[first:end] = True
    for row in range(gazetteer.first_area, len(is_inside)):
        is_inside[row] = is_inside[slice(*gazetteer.extent(row))].all()
    return is_inside


def _spread(rows: np.ndarray) -> np.ndarray:
    """Weights that share the draws among countries, and within a country by population."""
    gazetteer = world()
    country = gazetteer.country[rows]
    # Areas are drawn evenly, since only some have a population.
    people = np.where(rows < gazetteer.first_area, gazetteer.population[rows], 0)
    people = np.maximum(people, 1000) ** _PLACE_POWER
    nations = np.append(np.maximum(gazetteer.population[gazetteer.country_rows], 1000), [1])
    return nations[country] ** _COUNTRY_POWER * people / np.bincount(country, people)[country]
