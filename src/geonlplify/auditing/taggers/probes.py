"""Texts with a known place at a known position, of every region and size."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from math import inf
from typing import Any, NamedTuple

import pandas as pd

from geonlplify.auditing.hosts import Host
from geonlplify.auditing.options import AuditOptions
from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import Pool, Tier
from geonlplify.places import Mention, Place
from geonlplify.strategies.base import fitting
from geonlplify.text.randomness import TextRandom

#: The regions share so many hosts, but each gets at least the second number.
_HOSTS_IN_ALL, _FEWEST_HOSTS = 1200, 40
_COLUMNS = ["row", "draw", "region", "size", "place", "probe", "start", "end"]


class Size(NamedTuple):
    name: str
    level: str
    fewest_people: float = 0
    most_people: float = inf


SIZES = (
    Size("countries over 10 million", "country", 1e7),
    Size("countries under 10 million", "country", 0, 1e7),
    Size("states", "state"),
    Size("counties", "county"),
    Size("islands and areas", "region"),
    Size("cities over 1 million", "city", 1e6),
    Size("cities of 100,000 to 1 million", "city", 1e5, 1e6),
    Size("towns under 100,000", "city", 0, 1e5),
)


def write_probes(
    hosts: Iterable[Host], pools: Mapping[Any, Pool], options: AuditOptions
) -> pd.DataFrame:
    """A row for each of `n` places of each region, written over one name of each host.

    A host takes the sizes of its level in turn, the same for every region. Otherwise a region of
    smaller towns would be blamed for their size.
    """

    @cache
    def supply(region: Any, size: Size) -> Tier:
        tier = pools[region].tiers[size.level]
        people = world().population[tier.rows]
        fits = (people >= size.fewest_people) & (people < size.most_people)
        return Tier(tier.rows[fits], tier.weights[fits])

    available = [size for size in SIZES if any(len(supply(name, size).rows) for name in pools)]
    records = []
    most = options.region_texts or max(_HOSTS_IN_ALL // max(len(pools), 6), _FEWEST_HOSTS)
    for turn, host in enumerate(islice(_with_one_name(hosts), most)):
        [slot], row = host.slots, host.source.row
        sizes = [size for size in available if size.level == slot.level]
        demands = [each for each in [host.text.language.demand(host.text, slot)] if each]
        for region in pools:
            rng = TextRandom(f"tagger {options.seed} {region}", host.text)
            for draw in range(options.n if sizes else 0):
                size = sizes[(turn + draw) % len(sizes)]
                rows = fitting(supply(region, size).draws(rng), demands)
                for place in map(world().place, islice(rows, 1)):
                    if probe := _write(host, place):
                        records.append((row, draw, region, size.name, str(place), *probe))
    return pd.DataFrame(records, columns=_COLUMNS)


def _with_one_name(hosts: Iterable[Host]) -> Iterator[Host]:
    for host in hosts:
        for slot in islice(filter(_is_a_name, host.slots), 1):
            yield host._replace(slots=[slot])


def _is_a_name(mention: Mention) -> bool:
    """Tagging schemes disagree on demonyms, hashtags and codes such as "TX"."""
    place = mention.place
    if place is None or mention.form != "name":
        return False
    return bool(place.country_code) and mention.text.upper() != place.code


def _write(host: Host, place: Place) -> tuple[str, int, int] | None:
    """The new text, and where the name lies in it, without an article or a type word."""
    variant = host.plant(place)
    if variant is None:
        return None
    start, end = host.slots[0].span
    for swap in variant.swaps:
        start, end = swap.new_start + swap.margins[1], swap.new_end - swap.margins[3]
    name = re.compile(re.escape(place.name_in(host.text.language.code)), re.IGNORECASE)
    match = name.search(variant.text, start, end)
    return variant.text, *(match.span() if match else (start, end))
