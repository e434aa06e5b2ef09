"""What the labels alone say about the texts: the shortcuts that a model could learn."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.auditing.intervals import share_interval
from geonlplify.auditing.pulls import Pull, as_table
from geonlplify.auditing.sources import Source, distinct
from geonlplify.places import LEVELS
from geonlplify.text.links import NOT_PROSE

#: What can be tied to a label. A model that loses the first turns to the others.
KINDS = ("place", "storm", "hashtag", "language")


def measure_ties(sources: Sequence[Source], labels: np.ndarray) -> pd.DataFrame:
    """For each cue and label: its share of the cue's texts, less its share of all texts.

    Copies count once. The surest come first, since one text is enough for a share of 100%.
    """
    labelled = list(zip(sources, labels.tolist(), strict=True))
    texts = pd.Series(
        [label for _, label in {(each.copy_group, label) for each, label in labelled}]
    )
    overall = texts.value_counts(normalize=True)
    cued = dict.fromkeys(
        (*cue, label, source.copy_group) for source, label in labelled for cue in _cues(source)
    )
    rows = pd.DataFrame(list(cued), columns=["kind", "cue", "label", "copy_group"])
    pairs = rows.groupby(["kind", "cue", "label"], sort=False).size().reset_index(name="hits")
    sizes = pairs.groupby(["kind", "cue"], sort=False)["hits"].transform("sum").to_numpy()
    share, usual = pairs["hits"].to_numpy() / sizes, pairs["label"].map(overall).to_numpy()
    # Among hundreds of cues, a few line up with a label by chance.
    cues = pairs[(sizes > 1) & (sizes < len(texts))].drop_duplicates(["kind", "cue"])
    low, high = share_interval(share, sizes, max(len(cues) * len(overall), 1))
    ties = pairs.assign(pull=share - usual, low=low - usual, high=high - usual, texts=sizes)
    ties = ties[ties["pull"] > 1e-9].reset_index(drop=True)
    return _with_places(ties)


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


def _cues(source: Source) -> Iterator[tuple[str, Any]]:
    yield from (("place", place) for place in source.places)
    yield from (("storm", m.value.name.title()) for m in source.mentions if m.kind == "storm")
    # A tag that is only a name has been counted as that.
    names = {each.span for each in source.mentions if each.place or each.kind == "storm"}
    for match in NOT_PROSE.finditer(source.text):
        if (tag := match["hashtag"]) and not tag.isdigit() and match.span("hashtag") not in names:
            yield "hashtag", f"#{tag.casefold()}"
    if source.text.strip():
        yield "language", source.text.language.code


def _with_places(ties: pd.DataFrame) -> pd.DataFrame:
    """The ties in order, with the columns that describe a place filled in for the places."""
    is_place = ties["kind"] == "place"
    figures = ties.loc[is_place, ["cue", "label", "pull", "low", "high", "texts"]]
    places = as_table(Pull._make((*row, row[0].name)) for row in figures.itertuples(index=False))
    places = places.drop(columns=figures.columns[1:]).set_axis(figures.index)
    names = [cue.name if own else cue for cue, own in zip(ties["cue"], is_place, strict=True)]
    table = ties.assign(name=names, order=ties["kind"].map(KINDS.index)).join(places)
    table = table.sort_values(["low", "order", "name"], ascending=[False, True, True])
    return table[["kind", "name", *as_table([]).columns]].reset_index(drop=True)
