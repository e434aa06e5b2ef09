"""What a strategy is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from geonlplify.checks import as_strings, check_choice
from geonlplify.gazetteer.pools import Pool, as_pool
from geonlplify.places import LEVELS, Mention, Place, outside
from geonlplify.text.randomness import TextRandom

#: A stretch of text and what replaces it: a place, which the rewriter spells, or literal text.
Choice = tuple[Mention, Place | str]


class Strategy:
    """Subclass this, set `name` and write `choose`, and an `Augmenter` does the rest."""

    #: Whether another call can give another variant.
    is_random: ClassVar[bool] = True
    #: Whether a text with no place has nothing to swap.
    needs_places: ClassVar[bool] = True
    name: str

    def choose(self, text: str, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        """The choices for one variant, in reading order; none if there is no variant."""
        raise NotImplementedError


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
    name: str = field(init=False, repr=False)
    needs_places = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", "+".join(part.name for part in self.parts))

    def choose(self, text: str, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        chosen: dict[Mention, Place | str] = {}
        for part in self.parts:
            offered = dict(part.choose(text, mentions, rng))
            chosen |= {
                mention: offered[mention] for mention in outside(list(offered), list(chosen))
            }
        return sorted(chosen.items(), key=lambda choice: choice[0].start)


def as_levels(levels: str | Iterable[str] | None) -> frozenset[str]:
    names = LEVELS if levels is None else as_strings("levels", levels)
    for name in names:
        check_choice("levels", name, LEVELS)
    return frozenset(names)
