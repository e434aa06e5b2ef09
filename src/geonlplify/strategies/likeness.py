"""Like for like: where a place's replacement is drawn from, by its standing and by its text."""

from collections.abc import Iterable
from functools import lru_cache

from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import ANYWHERE, Pool, Tier
from geonlplify.gazetteer.traits import Trait, standing
from geonlplify.lang.base import Demand, Like

#: With fewer places of like standing in a pool, the variants would repeat them.
_FEWEST_PEERS = 30


def wished(demands: Iterable[Demand]) -> int:
    """The traits that a text asks of a replacement."""
    traits = 0
    for demand in demands:
        if isinstance(demand, Like):
            traits |= demand.traits
    return traits


@lru_cache(maxsize=50_000)
def supplies(pool: Pool, row: int | None, tier: str, wish: int, is_free: bool) -> tuple[Tier, ...]:
    """The parts of a tier that a row's replacement is drawn from, best first.

    Standing counts only where a place `is_free` to go anywhere, and only the whole world must
    meet every wish.
    """
    has_peers = is_free and tier != "country" and not pool.is_counted
    peers = standing(world().place(row), world().traits.item(row)) if has_peers and row else 0
    return _supplies(pool, tier, wish, peers, is_free and pool.is_world)


@lru_cache(maxsize=1024)
def _supplies(pool: Pool, tier: str, wish: int, peers: int, insist: bool) -> tuple[Tier, ...]:
    whole = pool.tiers[tier]
    fitting = whole.having(wish) if wish else whole
    ranks = [peers, peers & Trait.MAJOR, Trait.LARGE] if peers else []
    ranked = [fitting.having(each) for each in dict.fromkeys(ranks) if each]
    parts = [*(each for each in ranked if each.count(ANYWHERE) >= _FEWEST_PEERS), fitting]
    return tuple(parts if insist or not wish else [*parts, whole])
