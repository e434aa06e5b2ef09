"""How often a prediction changes when only the places do."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from geonlplify.auditing.intervals import clustered_share
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.sources import Source

_COLUMNS = ["row", "text", "probe", "swaps"]


def run_probes(
    predictor: Predictor, sources: Sequence[Source], predicted: pd.Series, labels: np.ndarray | None
) -> pd.DataFrame:
    """A row for each probe. Without `labels`, a text's label is its prediction."""
    records = [
        (source.row, str(source.text), probe.text, "; ".join(dict.fromkeys(map(str, probe.swaps))))
        for source in sources
        for probe in source.probes
    ]
    probes = pd.DataFrame(records, columns=_COLUMNS, dtype=object).astype({"row": int})
    original = predicted.loc[probes["row"]].to_numpy()
    swapped = predictor.labels(probes["probe"].tolist())
    return probes.assign(
        copy_group=probes["row"].map({source.row: source.copy_group for source in sources}),
        label=original if labels is None else labels[probes["row"]],
        prediction=original,
        probe_prediction=swapped,
        flipped=(original != swapped).astype(bool),
    )


def flip_rate(probes: pd.DataFrame) -> tuple[float, float, float]:
    """The share of flips with its interval. A text, its copies and their probes are one trial."""
    return clustered_share(probes["flipped"], probes["copy_group"])


def flips_per_class(probes: pd.DataFrame) -> pd.DataFrame:
    records = [
        (label, *flip_rate(rows), rows["row"].nunique()) for label, rows in probes.groupby("label")
    ]
    columns = ["label", "flip_rate", "low", "high", "texts"]
    return pd.DataFrame(records, columns=columns).set_index("label")
