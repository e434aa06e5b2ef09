"""The figures that an audit of a classifier gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import pandas as pd

from geonlplify.auditing import flips
from geonlplify.auditing.examples import Example
from geonlplify.auditing.region_pulls import COLUMNS


@dataclass(frozen=True, eq=False, repr=False)
class Findings:
    #: How many texts had a place to swap, and how many had none.
    tested: int
    untested: int
    #: Each place with the label that it pulls toward, strongest first. Without a model, `ties`.
    places: pd.DataFrame
    #: From the labels alone: what is most tied to a label, and the spatial levels by label.
    ties: pd.DataFrame | None
    levels: pd.DataFrame | None
    swaps_storms: bool = False
    #: A row for each swapped text; None without a model.
    probes: pd.DataFrame | None = None
    examples: Sequence[Example] = ()
    #: Each region's pull toward each label, strongest first, and a pair of texts for each region.
    regions: pd.DataFrame = field(default_factory=lambda: pd.DataFrame(columns=COLUMNS))
    region_examples: Mapping[Any, Example] = field(default_factory=dict)
    accuracy: float | None = None
    #: The report on the second model.
    after: Self | None = None

    @property
    def flip_rate(self) -> float:
        """The share of probes whose prediction differs from their original's; NaN with no probe."""
        return flips.flip_rate(self._probes)[0]

    @property
    def flip_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `flip_rate`."""
        return flips.flip_rate(self._probes)[1:]

    @property
    def distinct_tested(self) -> int:
        """How many texts the model was tested on, with near copies counted once."""
        return self._probes["copy_group"].nunique()

    @property
    def per_class(self) -> pd.DataFrame:
        """The flip rate and its interval by true label, or without labels by predicted label."""
        return flips.flips_per_class(self._probes)

    @property
    def clear_places(self) -> pd.DataFrame:
        """The rows of `places` whose interval lies above zero."""
        return self.places[self.places["low"] > 0]

    @property
    def clear_regions(self) -> pd.DataFrame:
        """The rows of `regions` whose interval lies above zero."""
        return self.regions[self.regions["low"] > 0]

    @property
    def other_ties(self) -> pd.DataFrame:
        """The clear `ties` of storms, hashtags and languages: what a model may turn to next."""
        ties = pd.DataFrame(columns=["kind", "label", "low"]) if self.ties is None else self.ties
        return ties[(ties["kind"] != "place") & (ties["low"] > 0)]

    @property
    def _probes(self) -> pd.DataFrame:
        no_probes = pd.DataFrame(columns=["row", "copy_group", "label", "flipped"])
        return no_probes if self.probes is None else self.probes
