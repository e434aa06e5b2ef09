"""Take the places out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from geonlplify.checks import refuse
from geonlplify.lang import Document
from geonlplify.places import Choice, Mention
from geonlplify.strategies.base import Strategy, as_levels
from geonlplify.text.randomness import TextRandom


@dataclass(frozen=True, kw_only=True)
class Mask(Strategy):
    """Every place becomes `placeholder`. To mask at prediction time too, use `PlaceMasker`."""

    placeholder: str = "[PLACE]"
    levels: Iterable[str] | None = None
    name = "mask"
    is_random = False

    def __post_init__(self) -> None:
        as_levels(self.levels)
        if not isinstance(self.placeholder, str):
            refuse("placeholder", "a string", self.placeholder, TypeError)

    @cached_property
    def _levels(self) -> frozenset[str]:
        return as_levels(self.levels)

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        return [
            (mention, self.placeholder) for mention in mentions if mention.level in self._levels
        ]
