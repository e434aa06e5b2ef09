"""Which places pull a model toward which label."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import pandas as pd

from geonlplify.auditing.intervals import mean_interval
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.probes import Planting, Source
from geonlplify.places import Place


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
    predictor: Predictor,
    plantings: Sequence[Planting],
    hosts: Sequence[Source],
    probes: pd.DataFrame,
) -> list[Pull]:
    """For each place and label: its share of the hosts with the place, less that with random ones.

    Every place meets the same hosts, so what its own texts say besides cannot pass for its pull.
    """
    if not plantings:
        return []
    texts = [variant.text for planting in plantings for variant in planting.variants]
    outcomes = predictor.labels(texts).reshape(len(plantings), len(hosts))
    rows = [host.row for host in hosts]
    usual = (
        pd.get_dummies(probes["probe_prediction"], dtype=float).groupby(probes["row"]).mean()
    ).loc[rows]
    pulls = []
    for planting, predicted in zip(plantings, outcomes, strict=True):
        for label in pd.unique(predicted):
            gain = (predicted == label) - (usual[label].to_numpy() if label in usual else 0.0)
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


def as_table(pulls: Iterable[Pull]) -> pd.DataFrame:
    details = ["level", "country_code", "latitude", "longitude"]
    records = [
        (pull.place.name, *pull[1:], str(pull.place), *attrgetter(*details)(pull.place))
        for pull in pulls
    ]
    return pd.DataFrame(records, columns=[*Pull._fields, "full_name", *details])
