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
from geonlplify.lang.base import Demand, Like, in_doubt, stays
from geonlplify.places import LEVELS, Choice, Mention, Place, outside
from geonlplify.text.folding import key_of
from geonlplify.text.randomness import TextRandom

#: How many draws are checked against a demand: all countries, and few enough to keep time linear.
MOST_CONSIDERED = 300
#: Where so many towns or counties have not fitted a sentence, the rest hardly ever do.
_MOST_OF_TIER = {"city": 40, "county": 40}


class Strategy:
    """Subclass this, set `name` and write `choose`, and an `Augmenter` does the rest."""

    #: Whether another call can give another variant.
    is_random: ClassVar[bool] = True
    #: Whether a text with no mention has nothing to swap.
    needs_mentions: bool = True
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
    """`pool` is "world", "corpus", or names of places, each with all that lies inside it.

    The places of `exclude`, and all that lies inside them, are never written.
    """

    pool: Any = "world"
    exclude: Any = ()

    @cached_property
    def supply(self) -> Pool:
        return as_pool(self.pool, self.exclude)


@dataclass(frozen=True)
class Combined(Strategy):
    """Several strategies in one variant, as in "equivalence+time". The earlier one wins a clash."""

    parts: Sequence[Strategy]

    def __post_init__(self) -> None:
        vars(self).update(
            name="+".join(part.name for part in self.parts),
            kinds={kind for part in self.parts for kind in part.kinds},
            needs_mentions=all(part.needs_mentions for part in self.parts),
        )

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        chosen: list[Choice] = []
        for part in self.parts:
            if (own := part.own(mentions)) or not part.needs_mentions:
                offered = part.choose(text, own, rng)
                free = set(outside([each for each, _ in offered], [each for each, _ in chosen]))
                chosen += [choice for choice in offered if choice[0] in free]
        return chosen


def fitting(rows: Iterator[int], demands: Sequence[Demand], tier: str = "") -> Iterator[int]:
    """Those of a tier's drawn rows whose places meet what a text demands of them."""
    demands = [demand for demand in demands if not isinstance(demand, Like)]
    if not demands:
        return rows
    place = world().place
    considered = islice(rows, 0 if stays in demands else _MOST_OF_TIER.get(tier, MOST_CONSIDERED))
    return (row for row in considered if all(demand(place(row)) for demand in demands))


def sure_mentions(
    text: Document, mentions: Sequence[Mention]
) -> tuple[list[Mention], dict[Place | None, list[Demand]]]:
    """The mentions that are not in doubt, and what the text demands for each of their places."""
    demand, sure = text.language.demand, []
    demands: dict[Place | None, list[Demand]] = {}
    for at, mention in enumerate(mentions):
        need = demand(text, mention)
        if need is in_doubt and mention.value and mention.form != "demonym":
            need = None  # its label leaves no doubt
        if need is not in_doubt:
            sure.append(mention)
            if need:
                demands.setdefault(meant_place(text, mentions, at), []).append(need)
    return sure, demands


def meant_place(text: Document, mentions: Sequence[Mention], at: int) -> Place | None:
    """A mention's place. An unresolved one with a cue lies in what follows: "Zzyq town, Kenya"."""
    mention = mentions[at]
    if mention.place or not mention.cue:
        return mention.place
    parent = None
    for following in mentions[at + 1 : at + 2]:
        gap, words = text[mention.end : following.start], text.language.words
        is_joined = gap in (",", ", ") or gap[1:-1] in words.inside | words.genitives
        outer_levels = LEVELS[LEVELS.index(mention.cue) + 1 : 4]
        if is_joined and following.place and following.place.level in outer_levels:
            parent = following.place
    return Place(key_of(mention.text), mention.cue, parent=parent)


def as_levels(levels: str | Iterable[str] | None) -> frozenset[str]:
    names = LEVELS if levels is None else as_strings("levels", levels)
    for name in names:
        check_choice("levels", name, LEVELS)
    return frozenset(names)
