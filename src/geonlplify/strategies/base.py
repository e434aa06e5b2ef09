"""What a strategy is."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

from geonlplify.checks import as_strings, check_choice
from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import Pool, as_pool
from geonlplify.lang import Document
from geonlplify.lang.base import Demand, stays
from geonlplify.places import LEVELS, Choice, Mention, outside
from geonlplify.text.randomness import TextRandom

#: How many draws are checked against a demand: all countries, and few enough to keep time linear.
MOST_CONSIDERED = 300


class Strategy:
    """Subclass this, set `name` and write `choose`, and an `Augmenter` does the rest."""

    #: Whether another call can give another variant.
    is_random: ClassVar[bool] = True
    #: Whether a text with no mention has nothing to swap.
    needs_places: bool = True
    #: The kinds of the mentions that `choose` is given.
    kinds: Collection[str] = ("place",)
    name: str

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        """The choices for one variant; none if there is no variant."""
        raise NotImplementedError

    def own(self, mentions: Sequence[Mention]) -> list[Mention]:
        return [mention for mention in mentions if mention.kind in self.kinds]


@dataclass(frozen=True, kw_only=True)
class PooledStrategy(Strategy):
    """`pool` is "world", "corpus", or names of places, each with all that lies inside it."""

    pool: Any = "world"

    @cached_property
    def supply(self) -> Pool:
        return as_pool(self.pool)


@dataclass(frozen=True)
class Combined(Strategy):
    """Several strategies in one variant, as in "equivalence+time". The earlier one wins a clash."""

    parts: Sequence[Strategy]

    def __post_init__(self) -> None:
        vars(self).update(
            name="+".join(part.name for part in self.parts),
            kinds={kind for part in self.parts for kind in part.kinds},
            needs_places=all(part.needs_places for part in self.parts),
        )

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        chosen: list[Choice] = []
        for part in self.parts:
            if (own := part.own(mentions)) or not part.needs_places:
                offered = part.choose(text, own, rng)
                free = set(outside([each for each, _ in offered], [each for each, _ in chosen]))
                chosen += [choice for choice in offered if choice[0] in free]
        return chosen


def fitting(rows: Iterator[int], demands: Sequence[Demand]) -> Iterator[int]:
    """Those of the drawn rows whose places meet what a text demands of them."""
    if not demands:
        return rows
    place = world().place
    considered = islice(rows, 0 if stays in demands else MOST_CONSIDERED)
    return (row for row in considered if all(demand(place(row)) for demand in demands))


def as_levels(levels: str | Iterable[str] | None) -> frozenset[str]:
    names = LEVELS if levels is None else as_strings("levels", levels)
    for name in names:
        check_choice("levels", name, LEVELS)
    return frozenset(names)
