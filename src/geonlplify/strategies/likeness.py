"""Like for like: where a place's replacement is drawn from, by its standing and by its text."""

from collections.abc import Iterable
from functools import lru_cache

from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import ANYWHERE, Pool, Tier
from geonlplify.gazetteer.traits import Trait, standing
from geonlplify.lang.base import Demand, Like
from geonlplify.places import Place

#: With fewer places of like standing in a pool, the variants would repeat them.
_FEWEST_PEERS = 30


def wished(demands: Iterable[Demand]) -> int:
    """The traits that a text asks of a replacement."""
    traits = 0
    for demand in demands:
        if isinstance(demand, Like):
            traits |= demand.traits
    return traits


def rank(place: Place) -> int:
    return standing(place, 0 if place.row is None else world().traits.item(place.row))


@lru_cache(maxsize=1024)
def supplies(pool: Pool, tier: str, wish: int, peers: int, insist: bool) -> tuple[Tier, ...]:
    """The parts of a tier to draw from, best first. Unless we `insist`, a wish may go unmet."""
    whole = pool.tiers[tier]
    fitting = whole.having(wish) if wish else whole
    ranks = [peers, peers & Trait.MAJOR, Trait.LARGE] if peers and not pool.is_counted else []
    ranked = [fitting.having(each) for each in dict.fromkeys(ranks) if each]
    parts = [*(each for each in ranked if each.count(ANYWHERE) >= _FEWEST_PEERS), fitting]
    return tuple(parts if insist or not wish else [*parts, whole])
