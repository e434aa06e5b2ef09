"""What an audit found."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from geonlplify.auditing import flips
from geonlplify.auditing.examples import Example
from geonlplify.auditing.page import render
from geonlplify.auditing.verdict import verdict


@dataclass(frozen=True, eq=False, repr=False)
class Report:
    """The result of `audit`. A notebook shows it as the page that `to_html` writes."""

    #: How many texts had a place to swap, and how many had none.
    tested: int
    untested: int
    #: Each place with the label that it pulls toward, strongest first. Without a model, `ties`.
    places: pd.DataFrame
    #: From the labels alone: the places most tied to a label, and the spatial levels by label.
    ties: pd.DataFrame | None
    levels: pd.DataFrame | None
    #: A row for each swapped text; None without a model.
    probes: pd.DataFrame | None = None
    examples: Sequence[Example] = ()
    accuracy: float | None = None
    #: The report on the second model.
    after: Report | None = None

    @property
    def flip_rate(self) -> float:
        """The share of probes whose prediction differs from their original's; NaN with no probe."""
        return flips.flip_rate(self._probes)[0]

    @property
    def flip_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `flip_rate`."""
        return flips.flip_rate(self._probes)[1:]

    @property
    def per_class(self) -> pd.DataFrame:
        """The flip rate and its interval by true label, or without labels by predicted label."""
        return flips.flips_per_class(self._probes)

    @property
    def clear_places(self) -> pd.DataFrame:
        """The rows of `places` whose interval lies above zero."""
        return self.places[self.places["low"] > 0]

    @property
    def verdict(self) -> str:
        return " ".join(verdict(self))

    def to_html(
        self, path: str | PathLike[str] | None = None, *, sections: Iterable[Any] = ()
    ) -> str | None:
        """Write one self-contained page, or return it if there is no `path`.

        `sections` are results of `geonlplify.explain` to show at its end.
        """
        page = render(self, "page.html", sections)
        if path is None:
            return page
        Path(path).write_text(page, encoding="utf-8")
        return None

    @property
    def _probes(self) -> pd.DataFrame:
        no_probes = pd.DataFrame(columns=["row", "family", "label", "flipped"])
        return no_probes if self.probes is None else self.probes

    def _repr_html_(self) -> str:
        return render(self, "report.html")

    def __repr__(self) -> str:
        return self.verdict
