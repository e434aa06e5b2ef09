"""Take the places out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from geonlplify.checks import check_flag, refuse
from geonlplify.lang import Document
from geonlplify.places import Choice, Mention
from geonlplify.strategies.base import Strategy, as_levels
from geonlplify.text.randomness import TextRandom


@dataclass(frozen=True, kw_only=True)
class Mask(Strategy):
    """Every place becomes `placeholder`, and with `storms` every storm `storm_placeholder`.

    To mask at prediction time too, use `PlaceMasker`.
    """

    placeholder: str = "[PLACE]"
    levels: Iterable[str] | None = None
    storms: bool = False
    storm_placeholder: str = "[STORM]"
    name = "mask"
    is_random = False

    def __post_init__(self) -> None:
        as_levels(self.levels)
        check_flag("storms", self.storms)
        if self.storms:
            vars(self)["kinds"] = (*self.kinds, "storm")
        for name in "placeholder", "storm_placeholder":
            if not isinstance(getattr(self, name), str):
                refuse(name, "a string", getattr(self, name), TypeError)

    @cached_property
    def _levels(self) -> frozenset[str]:
        return as_levels(self.levels)

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        return [
            (mention, self.storm_placeholder if mention.kind == "storm" else self.placeholder)
            for mention in mentions
            if mention.kind == "storm" or mention.level in self._levels
        ]
