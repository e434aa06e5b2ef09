"""Masking as a scikit-learn transformer, since it must be applied at prediction time too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from geonlplify.augmenter import Augmenter
from geonlplify.checks import as_texts, check_lengths, refuse
from geonlplify.options import FindingOptions, document
from geonlplify.pipeline import Pipeline
from geonlplify.strategies import Mask


@dataclass(kw_only=True, eq=False, repr=False)
class PlaceMasker(TransformerMixin, BaseEstimator, FindingOptions):
    """Turns texts into the same texts with a placeholder for every place.

    Args:
        placeholder: What stands for a place.
        levels: Those to mask; by default all.
        storms: Also mask the names of storms, as "[STORM]".
        n_jobs: Processes for many texts; -1 for one a core.
    """

    placeholder: str = field(default=Mask.placeholder, kw_only=False)
    levels: Sequence[str] | None = None
    storms: bool = False
    n_jobs: int = 1

    def fit(self, X: Any, y: Any = None) -> Self:
        return self

    def transform(self, X: Iterable[Any]) -> list[Any]:
        if isinstance(X, str) or getattr(X, "ndim", 1) != 1 or hasattr(X, "columns"):
            refuse("X", "a list or Series of texts", X, TypeError)
        settings = self.get_params(deep=False)
        pipeline = Augmenter(Mask(placeholder=settings.pop("placeholder")), **settings).pipeline
        values = list(X)
        check_lengths(values)
        masked = pipeline.map(_mask, as_texts(values))
        return [value if text is None else text for text, value in zip(masked, values, strict=True)]

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        return np.array(["text"] if input_features is None else input_features, dtype=object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit, tags.input_tags.string, tags.input_tags.two_d_array = False, True, False
        return tags


document(PlaceMasker, FindingOptions)


def _mask(pipeline: Pipeline, texts: Sequence[str]) -> list[str | None]:
    return [next(iter(draft.by_text), None) for draft in pipeline.run(texts)]
