"""Masking as a scikit-learn transformer, since it must be applied at prediction time too."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin

from geonlplify.augmenter import Augmenter
from geonlplify.checks import as_texts, check_lengths, refuse
from geonlplify.pipeline import Pipeline
from geonlplify.strategies import Mask


class PlaceMasker(TransformerMixin, BaseEstimator):
    """Turns texts into the same texts with `placeholder` for every place.

    The other arguments are `Augmenter`'s.
    """

    def __init__(
        self,
        placeholder: str = Mask.placeholder,
        *,
        levels: Sequence[str] | None = None,
        recognizer: Any = "builtin",
        geocoder: Any = "offline",
        countries: Sequence[str] | None = None,
        places: Any = None,
        protect: Sequence[str] | None = None,
        n_jobs: int = 1,
    ) -> None:
        self.placeholder, self.levels, self.n_jobs = placeholder, levels, n_jobs
        self.recognizer, self.geocoder = recognizer, geocoder
        self.countries, self.places, self.protect = countries, places, protect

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


def _mask(pipeline: Pipeline, texts: Sequence[str]) -> list[str | None]:
    return [variants[0].text if variants else None for _, variants in pipeline.run(texts)]
