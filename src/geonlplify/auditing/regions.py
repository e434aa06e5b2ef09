"""The regions that an audit compares, each as a pool of its places."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.auditing.intervals import margin_of_mean
from geonlplify.checks import refuse
from geonlplify.gazetteer import world
from geonlplify.gazetteer.continents import CONTINENTS, SUBREGIONS
from geonlplify.gazetteer.pools import Pool

#: Smaller countries and territories have too few places to fill a text with.
_FEWEST_PEOPLE = 100_000


def region_pools(regions: Any, pool: Pool) -> dict[Any, Pool]:
    """What `pool` has of each region; none if that leaves no two regions to compare."""
    pools = {name: pool.within(places, "regions") for name, places in _members(regions).items()}
    pools = {name: each for name, each in pools.items() if not each.is_empty}
    return pools if len(pools) > 1 else {}


def gaps_to_median(outcomes: pd.DataFrame, comparisons: int) -> pd.DataFrame:
    """How far each region's mean lies above the median region's; of two, above the other's.

    `outcomes` has a column a region, and rows indexed by host, with NaN for what could not be
    written. Regions are compared within a row, so the hosts that one lacks do not count against
    it. The median, unlike the mean, does not turn one region's bias into a mirror image in all
    others.
    """
    rivals = outcomes.count(axis=1)
    outcomes, rivals = outcomes[rivals > 1].dropna(axis=1, how="all"), rivals[rivals > 1]
    deviations = outcomes.sub(outcomes.mean(axis=1), axis=0)
    means = deviations.groupby(level=0).mean().mean()
    gaps = 2 * means if len(means) == 2 else means - means.median()
    # Against the mean of the others, which varies at least as much as against the median.
    against_others = deviations.mul(rivals / (rivals - 1), axis=0).groupby(level=0).mean()
    by_region = [each[~np.isnan(each)] for each in against_others.to_numpy().T]
    margins = np.array([margin_of_mean(each, comparisons) for each in by_region])
    figures = pd.DataFrame({"gap": gaps, "low": gaps - margins, "high": gaps + margins})
    return figures.clip(-1, 1).round(12).add(0.0).assign(texts=list(map(len, by_region)))


def _members(regions: Any) -> Mapping[Any, Any]:
    if regions is None:
        return {}
    if isinstance(regions, Mapping) and len(regions) > 1:
        return regions
    if not isinstance(regions, str) or regions not in ("continent", "subregion", "country"):
        rule = "'continent', 'subregion', 'country', None, or a mapping of two or more groups"
        refuse("regions", f"{rule} to their countries", regions)
    if regions == "country":
        countries = map(world().place, world().country_rows.tolist())
        return {each.name: each for each in countries if (each.population or 0) >= _FEWEST_PEOPLE}
    return {name: name for name in (CONTINENTS if regions == "continent" else SUBREGIONS) if name}
