"""How far each augmentation spreads a corpus in embedding space."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import cycle
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import issparse
from scipy.spatial import ConvexHull
from sklearn.manifold import TSNE

from geonlplify.auditing.inputs import read_corpus
from geonlplify.auditing.page import PALETTE
from geonlplify.checks import check_integer, refuse, require
from geonlplify.classifiers.checks import loading
from geonlplify.explain import charts
from geonlplify.tables.table import ORIGINAL, STRATEGY

_FEWEST_TEXTS = 4


@dataclass(frozen=True, eq=False, repr=False)
class Extent:
    """`points` has a row for each text: its `augmentation` (or "original"), label, x and y."""

    points: pd.DataFrame
    names: tuple[str, ...]

    @property
    def areas(self) -> pd.DataFrame:
        """The area of the convex hull of the originals, alone and with each one's variants."""
        names = pd.Index([ORIGINAL, *self.names], name="augmentation")
        area = pd.Series([self._hull(name).volume for name in names], names)
        texts = self.points["augmentation"].value_counts().reindex(names, fill_value=0)
        return pd.DataFrame({"texts": texts, "area": area, "increase": area / area[ORIGINAL] - 1})

    def plot(self) -> Any:
        """A matplotlib `Figure` with a panel for each augmentation."""
        increase = self.areas["increase"]
        titles = [f"{name}: area {increase[name]:+.1%}" for name in self.names]
        figure, panels = charts.panels(titles, (3.2, 3.2), sharex=True, sharey=True)
        colours = dict(zip(sorted(set(self.points["label"])), cycle(PALETTE)))
        originals = self._of(ORIGINAL)
        for axes, name in zip(panels, self.names, strict=True):
            variants = self._of(name)
            axes.scatter(originals["x"], originals["y"], 16, charts.GREY, linewidths=0)
            axes.scatter(variants["x"], variants["y"], 6, variants["label"].map(colours).tolist())
            for hull, colour in (self._hull(ORIGINAL), charts.GREY), (self._hull(name), "#1c2330"):
                axes.fill(*hull.points[hull.vertices].T, fill=False, color=colour, linewidth=0.8)
            axes.set_axis_off()
        named = {str(label): colour for label, colour in colours.items()}
        charts.add_legend(figure, {"originals": charts.GREY} | named)
        return figure

    def _of(self, *names: str) -> pd.DataFrame:
        return self.points[self.points["augmentation"].isin(names)]

    def _hull(self, name: str) -> ConvexHull:
        return ConvexHull(self._of(ORIGINAL, name)[["x", "y"]])

    def _repr_html_(self) -> str:
        return charts.as_html(self.plot(), "Semantic extent, in one t-SNE projection")

    def __repr__(self) -> str:
        return self.areas.round(3).to_string()


def semantic_extent(
    texts: Any,
    augmentations: Mapping[str, Any],
    labels: Any = None,
    *,
    encoder: Any = "sentence-transformers/all-MiniLM-L6-v2",
    seed: int = 0,
) -> Extent:
    """Embed `texts` and each augmentation's variants, and project them all in one t-SNE.

    Args:
        augmentations: Names, each with an `Augmenter` or a baseline.
        labels: They colour the plot.
        encoder: A sentence-transformers model's name or folder, or a function from a list of texts
            to their vectors, such as a `TransformerClassifier`'s `embed`.
    """
    check_integer("seed", seed, 0, 2**32 - 1)
    is_mapping = isinstance(augmentations, Mapping) and len(augmentations) > 0
    if not is_mapping or not all(hasattr(each, "augment") for each in augmentations.values()):
        refuse("augmentations", "a mapping from names to augmenters", augmentations, TypeError)
    if ORIGINAL in augmentations:
        refuse("augmentations", f"without the name {ORIGINAL!r}", list(augmentations))
    texts, labels = read_corpus(texts, labels)
    if len(set(texts) - {""}) < _FEWEST_TEXTS:
        refuse("texts", f"at least {_FEWEST_TEXTS} distinct texts", texts)
    embed = _as_function(encoder)

    corpus = pd.DataFrame({"text": texts, "label": "variants" if labels is None else labels})
    corpus = corpus[corpus["text"] != ""]
    parts = [corpus.assign(augmentation=ORIGINAL)]
    for name, augmenter in augmentations.items():
        rows = augmenter.augment(corpus)
        parts.append(rows.loc[rows[STRATEGY] != ORIGINAL, corpus.columns].assign(augmentation=name))
    points = pd.concat(parts, ignore_index=True)
    # t-SNE would push copies of one text apart.
    positions, distinct = pd.factorize(points["text"])
    points[["x", "y"]] = _project(embed(distinct.tolist()), len(distinct), seed)[positions]
    return Extent(points, tuple(augmentations))


def _project(vectors: Any, count: int, seed: int) -> np.ndarray:
    vectors = vectors if issparse(vectors) else np.asarray(vectors)
    if vectors.ndim != 2 or vectors.shape[0] != count:
        refuse("encoder's output", f"of shape ({count}, dimensions)", vectors.shape)
    tsne = TSNE(
        perplexity=min(30, (count - 1) / 3),
        init="random" if issparse(vectors) else "pca",
        random_state=seed,
    )
    return tsne.fit_transform(vectors).astype(float)


def _as_function(encoder: Any) -> Callable[[list[str]], Any]:
    if isinstance(encoder, str | PathLike):
        require("A sentence encoder", "sentence-transformers")
        from sentence_transformers import SentenceTransformer

        with loading(encoder):
            encoder = SentenceTransformer(str(encoder))
    function = getattr(encoder, "encode", encoder)
    if not callable(function):
        refuse("encoder", "a model's name or a function of texts", encoder, TypeError)
    return function
