"""Which places pull a model toward which label."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import pandas as pd

from geonlplify.auditing.hosts import Host
from geonlplify.auditing.intervals import mean_interval
from geonlplify.auditing.plantings import Planting
from geonlplify.auditing.predictor import Predictor
from geonlplify.places import Place, Variant


class Pull(NamedTuple):
    """How much likelier a label is with a place than without it, and the interval of that."""

    place: Place
    label: Any
    pull: float
    low: float
    high: float
    texts: int
    spelling: str


def measure_pulls(
    predictor: Predictor, plantings: Sequence[Planting], hosts: Sequence[Host]
) -> list[Pull]:
    """For each place and label: its share of the hosts with the place, less that with random ones.

    Every place meets the same hosts, so what its own texts say besides cannot pass for its pull.
    """
    if not plantings:
        return []
    controls = [(host, each) for host in hosts for each in host.controls]
    usual = pd.get_dummies(_predict(predictor, controls), dtype=float).groupby(level=0).mean()
    # All at once, in full batches. The predictor remembers its answers.
    predictor.labels([each.text for planting in plantings for _, each in planting.variants])
    pulls = []
    for planting in plantings:
        predicted = _predict(predictor, planting.variants)
        baseline = usual.loc[predicted.index]
        for label in predicted.unique():
            share = baseline[label].to_numpy() if label in baseline else 0.0
            gain = (predicted.to_numpy() == label) - share
            if gain.mean() > 1e-9:
                figures = gain.mean(), *mean_interval(gain)
                pulls.append(
                    Pull(planting.place, label, *figures, planting.texts, planting.spelling)
                )
    pulls.sort(key=lambda each: (-each.pull, -each.texts))
    strongest: dict[tuple[Place, Any], Pull] = {}
    for pull in pulls:
        strongest.setdefault((pull.place, pull.label), pull)
    return list(strongest.values())


def _predict(predictor: Predictor, variants: Sequence[tuple[Host, Variant]]) -> pd.Series:
    """The labels, by the rows of their hosts."""
    labels = predictor.labels([each.text for _, each in variants])
    return pd.Series(labels, [host.source.row for host, _ in variants], dtype=object)


def as_table(pulls: Iterable[Pull]) -> pd.DataFrame:
    details = ["level", "country_code", "latitude", "longitude"]
    records = [
        (pull.place.name, *pull[1:], str(pull.place), *attrgetter(*details)(pull.place))
        for pull in pulls
    ]
    return pd.DataFrame(records, columns=[*Pull._fields, "full_name", *details])
