"""What the labels alone say about places: the shortcuts that a model could learn."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from geonlplify.auditing.intervals import share_interval
from geonlplify.auditing.pulls import Pull
from geonlplify.auditing.sources import Source, distinct
from geonlplify.places import LEVELS


def measure_ties(sources: Sequence[Source], labels: np.ndarray) -> list[Pull]:
    """For each place and label: its share of the place's texts, less its share of all texts.

    Copies count once. The surest come first, since one text is enough for a share of 100%.
    """
    corpus = pd.DataFrame({"copy_group": [each.copy_group for each in sources], "label": labels})
    overall = corpus.drop_duplicates()["label"].value_counts(normalize=True)
    named = dict.fromkeys(
        (place, labels[source.row].item(), source.copy_group)
        for source in sources
        for place in source.places
    )
    if not named:
        return []
    rows = pd.DataFrame(list(named), columns=["place", "label", "copy_group"])
    pairs = rows.groupby(["place", "label"], sort=False).size().reset_index(name="hits")
    sizes = pairs.groupby("place", sort=False)["hits"].transform("sum").to_numpy()
    share, usual = pairs["hits"].to_numpy() / sizes, pairs["label"].map(overall).to_numpy()
    # Among hundreds of places, a few line up with a label by chance.
    comparisons = max(pairs.loc[sizes > 1, "place"].nunique() * len(overall), 1)
    figures = np.column_stack([share, *share_interval(share, sizes, comparisons)]) - usual[:, None]
    ties = [
        Pull(place, label, pull, low, high, size, place.name)
        for place, label, (pull, low, high), size in zip(
            pairs["place"], pairs["label"], figures.tolist(), sizes.tolist(), strict=True
        )
        if pull > 1e-9
    ]
    return sorted(ties, key=lambda tie: (-tie.low, tie.place.name))


def levels_by_label(sources: Sequence[Source], labels: np.ndarray) -> pd.DataFrame:
    """For each label, the share of its mentions at each spatial level."""
    records = [
        (labels[source.row].item(), mention.level)
        for source in distinct(sources)
        for mention in source.mentions
        if mention.level
    ]
    mentions = pd.DataFrame(records, columns=["label", "level"])
    shares = pd.crosstab(mentions["label"], mentions["level"], normalize="index")
    return shares.reindex(columns=list(LEVELS), fill_value=0.0)
