"""The `Augmenter`: settings, and every way to apply them."""

import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, Self

from geonlplify.checks import (
    MAX_VARIANTS,
    check_choice,
    check_flag,
    check_integer,
    check_lengths,
    refuse,
)
from geonlplify.entities.places import PlaceFinder
from geonlplify.gazetteer.pools import NO_CORPUS, as_pool, is_named
from geonlplify.pipeline import Pipeline
from geonlplify.places import Place, Variants
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import as_strategies

if TYPE_CHECKING:
    from geonlplify.tables.coverage import Coverage
    from geonlplify.training import FreshVariants

_STRATEGY_OPTIONS = ("pool", "coherent", "scope", "levels", "min_km", "max_km", "neighbours")


class Augmenter:
    """Makes variants of texts by swapping their places.

    Args:
        strategy: "equivalence", "generalization", "specialization", "mask" or "time"; a `Strategy`;
            names joined by "+", for one variant that has them all; or a list, for variants of each.
        text: The text column, or several that share their swaps.
        n: The most distinct variants per row and strategy.
        seed: With the settings and a text, it decides that text's variants.
        keep_original: Whether the source rows are in the result.
        where: The rows to augment: a mask, a boolean column, `{column: values}`, or a function
            from the table to a mask.
        id: The column whose values `geo_source` holds, in place of row positions.
        spans: A column of character-offset annotations to move with the text, or a mapping from
            such columns to their text columns.
        balance: A label column. Variants are then left out to meet `balance_to`.
        balance_to: "original" keeps the class shares; "equal" raises the rare classes.
        pool, coherent, scope, levels, min_km, max_km, neighbours: Options of the strategies. Each
            goes to those that have it: see `Equivalence` and `Specialization`.
        recognizer: "builtin", a spaCy model or its name, or a `Recognizer`.
        geocoder: "offline", "photon", a `Photon`, a `Geocoder`, or a list to try in turn.
        countries: The countries that the corpus is about, to prefer for an ambiguous name.
        places: Your own places, or a mapping from your names to places or to known names.
        protect: Terms that never change.
        n_jobs: Processes for a large table; -1 for one a core.
        progress: Whether long work shows a progress bar, in a terminal or a notebook.
    """

    def __init__(
        self,
        strategy: str | Strategy | Sequence[str | Strategy] = "equivalence",
        *,
        text: str | Sequence[str] = "text",
        n: int = 1,
        seed: int = 0,
        keep_original: bool = True,
        where: Any = None,
        id: str | None = None,
        spans: str | Mapping[str, str] | None = None,
        balance: str | None = None,
        balance_to: Literal["original", "equal"] = "original",
        pool: str | Sequence[str | Place] | None = None,
        coherent: bool | None = None,
        scope: Literal["country", "world"] | None = None,
        levels: Sequence[str] | None = None,
        min_km: float | None = None,
        max_km: float | None = None,
        neighbours: bool | None = None,
        recognizer: Any = "builtin",
        geocoder: Any = "offline",
        countries: Sequence[str] | None = None,
        places: Mapping[str, str | Place] | Sequence[Place] | None = None,
        protect: Sequence[str] | None = None,
        n_jobs: int = 1,
        progress: bool = True,
    ) -> None:
        self.strategy, self.n, self.seed = strategy, n, seed
        self.text, self.keep_original, self.where, self.id = text, keep_original, where, id
        self.spans, self.balance, self.balance_to = spans, balance, balance_to
        self.pool, self.coherent, self.scope, self.levels = pool, coherent, scope, levels
        self.min_km, self.max_km, self.neighbours = min_km, max_km, neighbours
        self.recognizer, self.geocoder, self.countries = recognizer, geocoder, countries
        self.places, self.protect, self.n_jobs, self.progress = places, protect, n_jobs, progress
        self._pipeline: Pipeline | None = self._build()

    @classmethod
    def paper(cls, strategy: Any = "equivalence", **overrides: Any) -> Self:
        """The GeoNLPlify paper's pipeline. It sends place names to the public Photon server."""
        settings: dict[str, Any] = {
            "recognizer": "en_core_web_trf",
            "geocoder": "photon",
            "coherent": False,
            "levels": ("city",),
            "scope": "world",
        }
        return cls(strategy, **settings | overrides)

    def augment(self, data: Any, **overrides: Any) -> Any:
        """A table with each row followed by its variants; for one text, the list of its variants.

        Keywords replace this augmenter's settings for the one call.
        """
        if overrides:
            return self.replace(**overrides).augment(data)
        if isinstance(data, str):
            return [variant.text for variant in self.variants(data)]
        from geonlplify.tables import augment_table

        return augment_table(data, self)

    def variants(self, text: str) -> Variants:
        """The variants of one text, each with its swaps."""
        if not isinstance(text, str):
            refuse("text", "a string", text, TypeError)
        check_lengths([text])
        if self.pipeline.wants_corpus:
            raise ValueError(NO_CORPUS)
        return Variants(self.pipeline.run([text])[0][1])

    def coverage(self, data: Any, label: str | None = None) -> "Coverage":
        """What was found, resolved, swapped and skipped in a table, by label and level."""
        from geonlplify.tables import measure_coverage

        return measure_coverage(data, self, label)

    def fit_resample(self, X: Any, y: Any) -> tuple[Any, Any]:
        """`X` and `y` with their variants, as a step of an imbalanced-learn `Pipeline`."""
        from geonlplify.tables.resampling import resample

        return resample(X, y, self)

    def on_the_fly(self, probability: float = 0.5) -> "FreshVariants":
        """A transform that swaps this share of texts anew in every epoch."""
        from geonlplify.training import FreshVariants

        return FreshVariants(self, probability)

    @property
    def pipeline(self) -> Pipeline:
        if self._pipeline is None:
            self._pipeline = self._build()
        return self._pipeline

    def _build(self) -> Pipeline:
        check_integer("n", self.n, 1, MAX_VARIANTS)
        check_integer("seed", self.seed)
        check_integer("n_jobs", self.n_jobs)
        if self.n_jobs == 0:
            refuse("n_jobs", "a number of processes, or -1 for one a core", 0)
        check_flag("keep_original", self.keep_original)
        check_choice("balance_to", self.balance_to, ("original", "equal"))
        if self.balance_to != "original" and self.balance is None:
            refuse("balance_to", "given with balance, the label column", self.balance_to)
        if self.pool is not None and not is_named(self.pool, "corpus"):
            as_pool(self.pool)
        options = {name: getattr(self, name) for name in _STRATEGY_OPTIONS}
        finder = PlaceFinder(
            self.recognizer, self.geocoder, self.countries, self.places, self.protect
        )
        strategies = as_strategies(self.strategy, options)
        return Pipeline(finder, strategies, self.n, self.seed, self.n_jobs, self.progress)

    # scikit-learn's estimator protocol, written out so that augmenting never imports scikit-learn.

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _defaults()}

    def set_params(self, **params: Any) -> Self:
        vars(self).update(vars(self.replace(**params)))
        return self

    def replace(self, **params: Any) -> Self:
        """A copy with other settings."""
        return type(self)(**self.get_params() | params)

    def fit(self, X: Any, y: Any = None) -> Self:
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import InputTags, Tags, TargetTags

        return Tags(
            "sampler",
            TargetTags(required=True),
            requires_fit=False,
            input_tags=InputTags(string=True),
        )

    def __setattr__(self, name: str, value: Any) -> None:
        vars(self).update({"_pipeline": None, name: value})

    def __repr__(self) -> str:
        changed = [
            f", {name}={value!r}"
            for name, value in self.get_params().items()
            if name != "strategy" and repr(value) != repr(_defaults()[name])
        ]
        return f"Augmenter({self.strategy!r}{''.join(changed)})"


@cache
def _defaults() -> dict[str, Any]:
    return {name: each.default for name, each in inspect.signature(Augmenter).parameters.items()}
