"""Which kinds of token a model relies on, over a corpus."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from geonlplify.auditing.inputs import read_corpus
from geonlplify.auditing.page import PALETTE
from geonlplify.checks import check_integer, refuse
from geonlplify.explain import charts
from geonlplify.explain.explanation import NEGLIGIBLE, Explainer
from geonlplify.explain.features import find_features
from geonlplify.text.batching import progress_bar


@dataclass(frozen=True, eq=False, repr=False)
class Salience:
    """`tokens` has a row for each distinct token of each text, with its type and its weight."""

    tokens: pd.DataFrame

    @property
    def by_type(self) -> pd.DataFrame:
        """For each label and type: its share of the salient tokens, and of all tokens.

        A `lift` above 1 means that the type is salient more often than its frequency explains.
        """
        counts = self.tokens.groupby(["label", "type"])["salient"].agg(salient="sum", tokens="size")
        shares = (counts / counts.groupby("label").transform("sum")).fillna(0.0)
        return counts.assign(
            salient_share=shares["salient"],
            token_share=shares["tokens"],
            lift=shares["salient"] / shares["tokens"],
        )

    def plot(self) -> Any:
        """A matplotlib `Figure` with a panel for each label."""
        table = self.by_type
        types = table.groupby("type")["salient"].sum().sort_values(kind="stable").index
        labels = table.index.unique("label")
        figure, panels = charts.panels(
            list(map(str, labels)), (2.1, 0.7 + 0.3 * len(types)), sharex=True, sharey=True
        )
        at = np.arange(len(types))
        for axes, label in zip(panels, labels, strict=True):
            shares = table.xs(label).reindex(types, fill_value=0)
            axes.barh(at + 0.2, 100 * shares["salient_share"], 0.4, color=PALETTE[0])
            axes.barh(at - 0.2, 100 * shares["token_share"], 0.4, color=charts.GREY)
            axes.set_yticks(at, types)
            axes.tick_params(labelbottom=True, labelsize=9)
            axes.xaxis.set_major_formatter("{x:.0f}%")
        entries = {"share of the salient tokens": PALETTE[0], "share of all tokens": charts.GREY}
        charts.add_legend(figure, entries)
        return figure

    def _repr_html_(self) -> str:
        return charts.as_html(self.plot(), "The most salient tokens (LIME), by type and label")

    def __repr__(self) -> str:
        return self.by_type.round(2).to_string()


def salience(
    model: Any,
    texts: Any,
    labels: Any = None,
    *,
    entities: Any = None,
    top: int = 3,
    samples: int = 500,
    batch_size: int = 256,
    seed: int = 0,
    **options: Any,
) -> Salience:
    """Explain each text's prediction, and count its `top` most supportive tokens by type.

    Args:
        labels: What the texts are grouped by. By default, their predictions.
        entities: A spaCy model or its name, for all its entity types. Without one, a token is a
            place or not.

    The other arguments are those of `explain`.
    """
    check_integer("top", top, 1)
    explainer = Explainer(model, samples, batch_size, seed)
    texts, labels = read_corpus(texts, labels)
    found = find_features(texts, entities, **options)
    rows = [row for row, features in enumerate(found) if features]
    if not rows:
        refuse("texts", "a list or Series with at least one word", texts)
    records = []
    for row in progress_bar("texts", rows, delay=1):
        explanation = explainer.explain(texts[row], found[row])
        label = explanation.label if labels is None else labels[row].item()
        types = {feature.words: feature.type for feature in reversed(found[row])}
        ranked = sorted(explanation.weights, key=lambda pair: -pair[1])
        records += [
            (row, label, words, types[words], weight, rank < top and weight > NEGLIGIBLE)
            for rank, (words, weight) in enumerate(ranked)
        ]
    columns = ["row", "label", "words", "type", "weight", "salient"]
    return Salience(pd.DataFrame(records, columns=columns))
