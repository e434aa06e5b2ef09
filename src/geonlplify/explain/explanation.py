"""One prediction, explained by LIME (Ribeiro, Singh and Guestrin, 2016)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

import numpy as np

from geonlplify.auditing.predictor import Predictor
from geonlplify.checks import check_integer, check_lengths, refuse, require
from geonlplify.explain.features import Feature, find_features
from geonlplify.text.markup import paragraph, wrap_in_tags

#: A smaller weight is rounding error.
NEGLIGIBLE = 1e-9


@dataclass(frozen=True)
class Explanation:
    """`weights` has (words, weight), strongest first. A positive one speaks for `label`."""

    text: str
    label: Any
    score: float
    weights: list[tuple[str, float]]
    features: Sequence[Feature] = field(repr=False)

    def _repr_html_(self) -> str:
        weights = dict(self.weights)
        strongest = max([NEGLIGIBLE, *map(abs, weights.values())])
        tags = []
        for start, end, words, _ in self.features:
            weight = weights[words]
            colour = "213 94 0" if weight > 0 else "0 114 178"
            style = f"background:rgb({colour} / {0.55 * abs(weight) / strongest:.2f})"
            tags.append((start, end, f'<span style="{style}" title="{weight:+.3f}">', "</span>"))
        heading = f"<b>{escape(str(self.label))}</b> ({self.score:.2f}): "
        return paragraph(heading + wrap_in_tags(self.text, tags))


def explain(
    model: Any,
    text: str,
    label: Any = None,
    *,
    entities: Any = None,
    samples: int = 5000,
    batch_size: int = 256,
    seed: int = 0,
    **options: Any,
) -> Explanation:
    """How much each word or place of `text` adds to the model's score for `label`.

    Args:
        model: As in `audit`.
        label: By default the predicted one.
        entities: A spaCy model or its name, whose entities are then the names kept whole.
        samples: How many copies of the text, each without some features, LIME learns from.
        batch_size: The most texts that the model gets at once.
        options: `Augmenter`'s options for finding places, such as `language` and `protect`.
    """
    if not isinstance(text, str):
        refuse("text", "a string", text, TypeError)
    check_lengths([text])
    explainer = Explainer(model, samples, batch_size, seed)
    return explainer.explain(text, find_features([text], entities, **options)[0], label)


class Explainer:
    def __init__(self, model: Any, samples: int, batch_size: int, seed: int) -> None:
        require("An explanation", "lime")
        check_integer("samples", samples, 2)
        check_integer("seed", seed, 0, 2**32 - 1)
        self._predictor, self._samples, self._seed = Predictor(model, batch_size), samples, seed

    def explain(self, text: str, features: Sequence[Feature], label: Any = None) -> Explanation:
        from lime.lime_text import LimeTextExplainer

        if label is None:
            [label] = self._predictor.labels([text])

        def score(texts: list[str]) -> np.ndarray:
            table = self._predictor.scores(texts)
            if label not in table.columns:
                refuse("label", f"one that the model gives, of {table.columns.tolist()}", label)
            return table[label].to_numpy()[:, None]

        if not features:
            return Explanation(text, label, score([text]).item(), [], features)
        lime = LimeTextExplainer(
            split_expression=lambda _: [feature.words for feature in features],
            feature_selection="none",
            random_state=self._seed,
        )
        fitted = lime.explain_instance(text, score, labels=[0], num_samples=self._samples)
        weights = [(str(words), float(weight)) for words, weight in fitted.as_list(0)]
        return Explanation(text, label, fitted.predict_proba.item(), weights, features)
