"""The functions that most users need."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, overload

from geonlplify.augmenter import Augmenter
from geonlplify.checks import as_texts, check_lengths, refuse
from geonlplify.entities.places import PlaceFinder
from geonlplify.places import Mentions
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import as_strategies
from geonlplify.text.batching import map_batches


def augment(
    data: Any,
    text: str | Sequence[str] = "text",
    strategy: str | Strategy | Sequence[str | Strategy] = "equivalence",
    n: int = 1,
    seed: int = 0,
    keep_original: bool = True,
    where: Any = None,
    id: str | None = None,
    **options: Any,
) -> Any:
    """A table with each row followed by its variants; for one text, the list of its variants.

    The table gains the columns `geo_source`, `geo_strategy` and `geo_swaps`. Split your data first,
    and augment only the training rows. `Augmenter` describes the arguments and the other options.
    """
    settings = {
        "text": text,
        "n": n,
        "seed": seed,
        "keep_original": keep_original,
        "where": where,
        "id": id,
    }
    return Augmenter(strategy, **settings | options).augment(data)


def geonlplify(
    text: str, method: str | Strategy = "equivalence", seed: int | None = None, **options: Any
) -> str:
    """One variant, or `text` itself if it has no place. Without a seed, each call draws anew."""
    seed = secrets.randbits(63) if seed is None else seed
    variants = Augmenter(as_strategies(method, {}, "method"), seed=seed, **options).variants(text)
    return variants[0].text if variants else text


@overload
def find_places(text: str, **options: Any) -> Mentions: ...
@overload
def find_places(text: Iterable[str | None], **options: Any) -> list[Mentions]: ...
def find_places(text: Any, **options: Any) -> Any:
    """The places in a text; for several texts, a list for each.

    The options are `Augmenter`'s `recognizer`, `geocoder`, `countries`, `places` and `protect`.
    """
    if not isinstance(text, Iterable) or isinstance(text, bytes | dict) or hasattr(text, "columns"):
        refuse("text", "a string, or a list or Series of strings", text, TypeError)
    given = (
        [text]
        if isinstance(text, str)
        else text.to_pylist()
        if hasattr(text, "to_pylist")
        else text
    )
    texts = as_texts(given)
    check_lengths(texts)
    found = map_batches(_find, PlaceFinder(**options), texts, progress=True)
    return found[0] if isinstance(text, str) else found


def _find(finder: PlaceFinder, texts: Sequence[str]) -> list[Mentions]:
    found = list(map(Mentions, finder.find(texts)))
    for mentions, text in zip(found, texts, strict=True):
        mentions.source = text
    return found
