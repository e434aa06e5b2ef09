"""Move a text's places somewhere else."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from geonlplify.checks import check_flag, refuse
from geonlplify.entities.cyclones import Cyclones
from geonlplify.entities.storms import Storms
from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import ANYWHERE, AREA, Scope, Tier, tier_of
from geonlplify.gazetteer.traits import is_nation
from geonlplify.lang import Document
from geonlplify.lang.base import Demand, stays
from geonlplify.places import Choice, Mention, Place
from geonlplify.strategies.base import (
    MOST_CONSIDERED,
    PooledStrategy,
    as_levels,
    fitting,
    meant_place,
    sure_mentions,
)
from geonlplify.strategies.distance import Distance, narrow
from geonlplify.strategies.likeness import supplies, wished
from geonlplify.text.randomness import TextRandom

#: How many replacements of a container are tried before its contents are given up on.
_MOST_TRIES = 12
#: For this many draws, a container must also hold places of its contents' standing.
_CHOOSY_DRAWS = 40
#: With fewer areas in the pool, a text's continents stay: there is too little to choose from.
_FEWEST_AREAS = 6
#: A tagger that sees every name swapped loses on its own region (see docs/tagging.md).
_LABELLED_SHARE = 0.5


@dataclass(frozen=True, kw_only=True)
class Equivalence(PooledStrategy):
    """Each place becomes another of the same level, and of like standing.

    Args:
        coherent: One place gets one replacement, distinct places stay distinct, and containment
            stays true. Otherwise every mention is drawn on its own.
        levels: The levels to swap; by default all.
        min_km: The least distance from a place to its replacement.
        max_km: The greatest.
        neighbours: Bordering countries, and the nearest places of the other levels.
        share: The chance that a variant swaps the places of each of a text's countries. It always
            swaps those of one. By default it is 1, or a half for labelled texts and the world pool.
        storms: Each storm gets another name too, and a typhoon that moves to Mexico is a hurricane.
    """

    coherent: bool = True
    levels: Iterable[str] | None = None
    min_km: float | None = None
    max_km: float | None = None
    neighbours: bool = False
    share: float | None = None
    storms: bool = False
    name = "equivalence"

    def __post_init__(self) -> None:
        check_flag("coherent", self.coherent)
        check_flag("storms", self.storms)
        is_share = isinstance(self.share, int | float) and 0 < self.share <= 1
        if self.share is not None and not is_share:
            refuse("share", "above 0 and at most 1", self.share)
        if self.storms:
            vars(self)["kinds"] = (*self.kinds, Storms.name, Cyclones.name)
        as_levels(self.levels)
        Distance(self.min_km, self.max_km, self.neighbours)

    @cached_property
    def distance(self) -> Distance | None:
        distance = Distance(self.min_km, self.max_km, self.neighbours)
        return distance if distance.min_km or distance.keeps_near else None

    @cached_property
    def swapped_tiers(self) -> frozenset[str]:
        levels = as_levels(self.levels)
        # A pool of Kenya holds no continent, which is no reason to refuse a text that names one.
        areas, countries = (self.supply.tiers[each].count(ANYWHERE) for each in (AREA, "country"))
        has_areas = areas >= (_FEWEST_AREAS if countries else 1)
        return levels | {AREA} if has_areas and "region" in levels else levels

    @cached_property
    def _has_countries(self) -> bool:
        has_some = self.supply.tiers["country"].count(ANYWHERE)
        return bool(has_some) and "country" in self.swapped_tiers and not self.distance

    def tier_for(self, place: Place) -> str:
        """What replaces a state that its text names without its country."""
        return "country" if is_nation(place) and self._has_countries else place.level

    def supplies(self, place: Place, tier: str, demands: Sequence[Demand]) -> tuple[Tier, ...]:
        """Where its replacement comes from, best first. Only the whole world meets every wish."""
        wish = wished(demands) if demands else 0
        return supplies(self.supply, place.row, tier, wish, not self.distance)

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        share = self.share or (_LABELLED_SHARE if text.labels and self.supply.is_world else 1)
        if not self.storms and share == 1:
            return self._move(text, mentions, rng)
        places, storms, cyclones = (
            [mention for mention in mentions if mention.kind == kind]
            for kind in ("place", Storms.name, Cyclones.name)
        )
        moved = _some(self._move(text, places, rng), share, rng)
        if places and not moved and not self.supply.is_world:
            return []
        return moved + Storms.draw(storms, rng) + Cyclones.follow(text, cyclones, moved)

    def _move(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        if len(mentions) > 1 and not self.coherent:
            return [choice for each in mentions for choice in self._move(text, [each], rng)]
        mentions, demands = sure_mentions(text, mentions)
        place = mentions[0].place if mentions else None
        # Most texts have one place, which needs no search.
        is_alone = len(mentions) == 1 or all(mention.place is place for mention in mentions)
        is_free = place and place.country_code and place.level in self.swapped_tiers
        if place and is_alone and is_free and not self.distance:
            needs = demands[place] if demands else ()
            tier = self.tier_for(place) if place.level == "state" else place.level
            for supply in self.supplies(place, tier, needs):
                for row in fitting(supply.draws(rng), needs, tier) if needs else supply.draws(rng):
                    if (other := world().place(row)).name != place.name:
                        return [(mention, other) for mention in mentions]
            return []
        places = [each.place or meant_place(text, mentions, at) for at, each in enumerate(mentions)]
        moved = _Move(self, rng, demands).run(places)
        if not moved:
            return []
        return [
            (mention, new)
            for mention, place in zip(mentions, places, strict=True)
            if place and (new := moved.get(place))
        ]


class _Move:
    """The search for one text's replacements: containers first, then what they contain."""

    def __init__(
        self, strategy: Equivalence, rng: TextRandom, demands: Mapping[Place | None, list[Demand]]
    ) -> None:
        self._strategy, self._rng = strategy, rng
        self._world, self._demands = world(), demands
        #: Supplies with nothing left, in order, so that a long text searches none of them twice.
        self._used_up: dict[tuple[str, Scope], None] = {}
        self._moved: dict[Place, Place] = {}
        self._contents: dict[Place | None, list[Place]] = {}

    def run(self, mentioned: list[Place | None]) -> dict[Place, Place] | None:
        """What each place becomes, without those that stay; None if the pool falls short."""
        places = [place for place in dict.fromkeys(mentioned) if place]
        self._originals = {place.name for place in places}
        self._taken = self._originals.copy()
        self._contents = _nest(places)
        # Places of one country go to one country, where it has room for them.
        homes: dict[str | None, Scope] = {}
        for place in self._contents.get(None, ()):
            home = homes.get(place.country_code)
            is_moved = (home and self._move(place, home)) or self._move(place, ANYWHERE)
            if not is_moved and not self._strategy.supply.is_world:
                return None
            if place.country_code and not home and (new := self._moved.get(place)) and new.country:
                homes[place.country_code] = _extent(new.country)
        return self._moved

    def _move(self, place: Place, scope: Scope) -> bool:
        """Find replacements inside `scope` for a place and for what the text has inside it."""
        tier = self._tier(place)
        if self._contents and (contents := self._contents.get(place)):
            return self._move_container(place, tier, scope, contents)
        if not self._is_movable(place, tier):
            return True
        if (tier, scope) not in self._used_up:
            for row in self._draws(place, tier, scope):
                if self._claim(place, row):
                    return True
            if not self._strategy.distance and place not in self._demands:
                self._used_up[tier, scope] = None
        return tier == AREA

    def _move_container(self, place: Place, tier: str, scope: Scope, contents: list[Place]) -> bool:
        descendants = self._descendants(place)
        needs = list(map(self._tier, descendants))
        if not self._is_movable(place, tier) or not all(map(self._is_movable, descendants, needs)):
            return _is_within(_extent(place), scope) and self._fill(contents, place)
        sources = [
            self._supplies(inner, need)
            for inner, need in zip(descendants, needs, strict=True)
            if need != AREA
        ]
        last = [each[-1] for each in sources]
        least = [(supply, last.count(supply)) for supply in set(last)]
        best = [*dict.fromkeys((each[0], 1) for each in sources if len(each) > 1), *least]
        tries = 0
        for number, row in enumerate(islice(self._draws(place, tier, scope), MOST_CONSIDERED)):
            extent, demand = self._world.extent(row), best if number < _CHOOSY_DRAWS else least
            if _has_room(extent, demand) and self._claim(place, row):
                used_up = len(self._used_up)
                if self._fill(contents, self._moved[place]):
                    return True
                while len(self._used_up) > used_up:
                    self._used_up.popitem()
                self._undo([place])
                if (tries := tries + 1) == _MOST_TRIES:
                    break
        # A continent may stay, and so may the "India" of a "Chennai, India" that must stay near,
        # or a country with more mentioned places than any other could take.
        distance = self._strategy.distance
        may_stay = (
            tier == AREA or self._strategy.supply.is_world or bool(distance and distance.keeps_near)
        )
        return may_stay and _is_within(_extent(place), scope) and self._fill(contents, place)

    def _draws(self, place: Place, tier: str, scope: Scope) -> Iterator[int]:
        demands = self._demands.get(place, ()) if self._demands else ()
        for supply in self._strategy.supplies(place, tier, demands):
            if tier == AREA:
                rows = supply.draws(self._rng)
                rows = (row for row in rows if _is_within(self._world.extent(row), scope))
            elif distance := self._strategy.distance:
                rows = narrow(supply, scope, place, distance).draws(self._rng, scope)
            else:
                rows = supply.draws(self._rng, scope)
            yield from fitting(rows, demands, tier) if demands else rows

    def _supplies(self, place: Place, tier: str) -> tuple[Tier, ...]:
        demands = self._demands.get(place, ()) if self._demands else ()
        return self._strategy.supplies(place, tier, demands)

    def _tier(self, place: Place) -> str:
        if place.level != "state" or (place.parent and place.parent.name in self._originals):
            return tier_of(place)
        return self._strategy.tier_for(place)

    def _claim(self, place: Place, row: int) -> bool:
        new = self._world.place(row)
        if new.name in self._taken:
            return False
        self._taken.add(new.name)
        self._moved[place] = new
        return True

    def _fill(self, contents: list[Place], container: Place) -> bool:
        scope = _extent(container)
        # In a container that stays, a place that cannot move is still where it belongs.
        may_stay = self._strategy.supply.is_world and container.name in self._originals
        if all(self._move(inner, scope) or may_stay for inner in contents):
            return True
        self._undo([each for inner in contents for each in (inner, *self._descendants(inner))])
        return False

    def _undo(self, places: list[Place]) -> None:
        for place in places:
            if new := self._moved.pop(place, None):
                self._taken.remove(new.name)

    def _is_movable(self, place: Place, tier: str) -> bool:
        lacks_position = place.latitude is None and self._strategy.distance
        must_stay = self._demands and stays in self._demands.get(place, ())
        return tier in self._strategy.swapped_tiers and not lacks_position and not must_stay

    def _descendants(self, place: Place) -> list[Place]:
        contents = self._contents.get(place, ())
        return [each for inner in contents for each in (inner, *self._descendants(inner))]


def _has_room(extent: Scope, demand: list[tuple[Tier, int]]) -> bool:
    for supply, count in demand:  # noqa: SIM110 - twice as fast as `all`
        if supply.count(extent) < count:
            return False
    return True


def _some(choices: list[Choice], share: float, rng: TextRandom) -> list[Choice]:
    """The places of a country move together, and so does a continent with what lies in it."""
    countries = list(dict.fromkeys(new.country_code for _, new in choices))
    if share == 1 or len(countries) < 2 or None in countries:
        return choices
    kept = {each for each in countries if rng.random() < share}
    kept = kept or {countries[rng.below(len(countries))]}
    return [choice for choice in choices if choice[1].country_code in kept]


def _nest(places: list[Place]) -> dict[Place | None, list[Place]]:
    """For each place, those of the text that lie directly in it; the outermost are under None."""
    # A parent is told by its row, which hashes faster than a place does.
    mentioned = {place.row for place in places if place.row is not None}
    areas = [place for place in places if not place.country_code and tier_of(place) == AREA]
    areas.sort(key=lambda area: area.population or 0)
    contents = defaultdict(list)
    for place in places:
        outer = place.parent
        while outer and outer.row not in mentioned:
            outer = outer.parent
        if areas and not outer and (row := (place.country or place).row) is not None:
            outer = next((area for area in areas if world().contains(area.row or 0, row)), None)
        contents[outer].append(place)
    return contents


def _extent(place: Place) -> Scope:
    if place.row is not None:
        return world().extent(place.row)
    return _extent(place.parent) if place.parent else ANYWHERE


def _is_within(inner: Scope, outer: Scope) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]
