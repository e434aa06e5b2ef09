"""The figures that an audit of a tagger gives."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import pandas as pd

from geonlplify.auditing.intervals import margin_of_mean
from geonlplify.auditing.regions import gaps_to_median
from geonlplify.auditing.taggers.probes import SIZES


@dataclass(frozen=True, eq=False, repr=False)
class TaggerFindings:
    #: How many texts had a place to swap, and how many had none.
    tested: int
    untested: int
    #: A row for each place written in: its text, its span, and what it was taken for.
    probes: pd.DataFrame
    #: The report on the second tagger.
    after: Self | None = None

    @property
    def distinct_tested(self) -> int:
        """How many texts, none a copy of another, had places written into them."""
        return self.probes["row"].nunique()

    @property
    def recall(self) -> float:
        """The share of the written places that were found whole; NaN with none."""
        return _recall(self.probes, 1)[0]

    @property
    def recall_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `recall`."""
        return _recall(self.probes, 1)[1:]

    @cached_property
    def regions(self) -> pd.DataFrame:
        """Each region's recall, and its gap to the median region's; the furthest behind first."""
        table = self._recall_by("region")
        found = self.probes.pivot(index=["row", "draw"], columns="region", values="found")
        gaps = gaps_to_median(found.astype(float), len(table)).drop(columns="texts")
        table = table.join(gaps.rename(columns={"low": "gap_low", "high": "gap_high"}), "region")
        return table.sort_values(["gap", "recall"], ignore_index=True)

    @property
    def clear_regions(self) -> pd.DataFrame:
        """The rows of `regions` whose gap lies surely below zero."""
        return self.regions[self.regions["gap_high"] < 0]

    @cached_property
    def sizes(self) -> pd.DataFrame:
        """The recall by size of place, from countries down to small towns."""
        order = {size.name: at for at, size in enumerate(SIZES)}
        table = self._recall_by("size")
        return table.sort_values("size", key=lambda names: names.map(order), ignore_index=True)

    @property
    def mistakes(self) -> pd.DataFrame:
        """What the missed places were taken for, commonest first."""
        counts = self.probes.loc[~self.probes["found"], "taken_for"].value_counts()
        return pd.DataFrame({"probes": counts, "share": counts / counts.sum()}).reset_index()

    def _recall_by(self, column: str) -> pd.DataFrame:
        groups = self.probes.groupby(column, sort=False)
        records = [
            (name, *_recall(rows, len(groups)), len(rows), _commonest_mistake(rows))
            for name, rows in groups
        ]
        return pd.DataFrame(
            records, columns=[column, "recall", "low", "high", "probes", "taken_for"]
        )


def _recall(probes: pd.DataFrame, comparisons: int) -> tuple[float, float, float]:
    """The probes of one text are one trial."""
    shares = probes.groupby("row")["found"].mean()
    recall, margin = float(shares.mean()), margin_of_mean(shares.to_numpy(), comparisons)
    return recall, max(recall - margin, 0.0), min(recall + margin, 1.0)


def _commonest_mistake(probes: pd.DataFrame) -> str | None:
    return next(iter(probes.loc[~probes["found"], "taken_for"].mode()), None)
