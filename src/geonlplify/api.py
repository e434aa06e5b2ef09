"""The functions that most users need."""

import json
import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from geonlplify.augmenter import Augmenter
from geonlplify.checks import check_lengths
from geonlplify.entities import Finder
from geonlplify.options import FindingOptions, Options, takes
from geonlplify.places import Mentions
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import as_strategies


@takes(Options, positional=("text", "strategy", "n", "seed", "keep_original", "where", "id"))
def augment(data: Any, **options: Any) -> Any:
    """A table with each row followed by its variants; for one text, the list of its variants.

    The table gains the columns `geo_source`, `geo_strategy` and `geo_swaps`. Split your data first,
    and augment only the training rows.

    Args:
        data: A text, a list or Series of texts, or a table: pandas, Polars, Arrow, datasets, Dask.
            spaCy's Docs, or a DocBin, come back as such.
    """
    # A dataset or `Series.apply` calls this for every text, with the same options.
    if isinstance(data, str) and all(map(_is_plain, options.values())):
        return _kept_augmenter(json.dumps(options)).augment(data)
    return Augmenter(**options).augment(data)


def geonlplify(
    text: str, method: str | Strategy = "equivalence", seed: int | None = None, **options: Any
) -> str:
    """One variant, or `text` itself if it has no place. Without a seed, each call draws anew."""
    seed = secrets.randbits(63) if seed is None else seed
    variants = Augmenter(as_strategies(method, "method"), seed=seed, **options).variants(text)
    return variants[0].text if variants else text


@takes(FindingOptions)
def find_places(data: Any, text: str | Sequence[str] = "text", **options: Any) -> Any:
    """The mentions of places in a text; for several texts or a table, a list for each row.

    Args:
        data: A text, a list or Series of texts, or a table.
        text: The table's text column. With a list of them, a row gives `{column: mentions}`.
    """
    finder = Finder(FindingOptions(**options))
    if isinstance(data, str):
        check_lengths([data])
        return Mentions(finder.find([data])[0], data)
    from geonlplify.tables.finding import find_in_table

    return find_in_table(data, text, finder)


def _is_plain(value: Any) -> bool:
    if type(value) is list:
        return all(type(each) is str for each in value)
    return value is None or type(value) in (str, int, float, bool)


@lru_cache(maxsize=16)
def _kept_augmenter(options: str) -> Augmenter:
    return Augmenter(**json.loads(options))
