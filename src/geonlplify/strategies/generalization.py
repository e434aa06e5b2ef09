"""Zoom out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from geonlplify.lang import Document
from geonlplify.places import Choice, Mention
from geonlplify.strategies.base import PooledStrategy, as_levels, meant_place, sure_mentions
from geonlplify.text.randomness import TextRandom


@dataclass(frozen=True, kw_only=True)
class Generalization(PooledStrategy):
    """Anything below a country becomes its country. `levels` limits what is swapped."""

    levels: Iterable[str] | None = None
    name = "generalization"
    is_random = False

    def __post_init__(self) -> None:
        as_levels(self.levels)

    @cached_property
    def _levels(self) -> frozenset[str]:
        # Countries stand for themselves, so that "Chennai, India" can become one "India".
        return as_levels(self.levels) | {"country"}

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        choices: list[Choice] = []
        mentions, _ = sure_mentions(text, mentions)
        for at, mention in enumerate(mentions):
            place = meant_place(text, mentions, at)
            if place and place.level in self._levels and (country := place.country):
                if country is place or self.supply.holds(country):
                    choices.append((mention, country))
                elif not self.supply.is_world:  # in an excluded country, a place just stays
                    return []
        return choices
