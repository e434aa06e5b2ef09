"""The `Augmenter`: settings, and every way to apply them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from geonlplify.checks import check_lengths, refuse
from geonlplify.entities import Finder
from geonlplify.gazetteer.pools import NO_CORPUS
from geonlplify.options import Options, document
from geonlplify.pipeline import Pipeline
from geonlplify.places import Variants
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import as_strategies, with_options

if TYPE_CHECKING:
    from geonlplify.tables.coverage import Coverage
    from geonlplify.training import FreshVariants


@dataclass(kw_only=True, eq=False, repr=False)
class Augmenter(Options):
    """Makes variants of texts by swapping their places.

    Args:
    """

    strategy: str | Strategy | Sequence[str | Strategy] = field(
        default=Options.strategy, kw_only=False
    )

    def __post_init__(self) -> None:
        _ = self.pipeline  # a wrong option is refused where it is given

    @staticmethod
    def paper(strategy: Any = Options.strategy, **overrides: Any) -> "Augmenter":
        """The GeoNLPlify paper's pipeline. It sends place names to the public Photon server."""
        return PaperAugmenter(strategy, **overrides)

    def augment(self, data: Any, **overrides: Any) -> Any:
        """A table with each row followed by its variants; for one text, the list of its variants.

        Keywords replace this augmenter's settings for the one call.
        """
        if overrides:
            return self.replace(**overrides).augment(data)
        if isinstance(data, str):
            return [variant.text for variant in self.variants(data)]
        from geonlplify.tables.augmenting import augment_table

        return augment_table(data, self, self.pipeline)

    def variants(self, text: str) -> Variants:
        """The variants of one text, each with its swaps."""
        if not isinstance(text, str):
            refuse("text", "a string", text, TypeError)
        check_lengths([text])
        if self.pipeline.wants_corpus:
            raise ValueError(NO_CORPUS)
        return Variants(self.pipeline.run([text])[0].variants)

    def coverage(self, data: Any, label: str | None = None) -> "Coverage":
        """What was found, resolved, swapped and skipped in a table, by label and level."""
        from geonlplify.tables.augmenting import measure_coverage

        return measure_coverage(data, self, self.pipeline, label)

    def fit_resample(self, X: Any, y: Any) -> tuple[Any, Any]:
        """`X` and `y` with their variants, as a step of an imbalanced-learn `Pipeline`."""
        from geonlplify.tables.resampling import resample

        return resample(X, y, self, self.pipeline)

    def on_the_fly(self, probability: float = 0.5) -> "FreshVariants":
        """A transform that swaps this share of texts anew in every epoch."""
        from geonlplify.training import FreshVariants

        return FreshVariants(self, self.pipeline, probability)

    @cached_property
    def pipeline(self) -> Pipeline:
        self.check_run()
        self.check_rows()
        strategies = with_options(as_strategies(self.strategy), self)
        finder = Finder(self, {kind for strategy in strategies for kind in strategy.kinds})
        return Pipeline(finder, strategies, self.n, self.seed, self.n_jobs, self.progress)

    # scikit-learn's estimator protocol, written out so that augmenting never imports scikit-learn.

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {option.name: getattr(self, option.name) for option in fields(self)}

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
        self.__dict__[name] = value
        self.__dict__.pop("pipeline", None)

    def __getstate__(self) -> dict[str, Any]:
        """Only the settings are saved, so that a saved model opens in any release."""
        return self.get_params()

    def __repr__(self) -> str:
        changed = [
            f", {name}={value!r}"
            for name, value in self.get_params().items()
            if name != "strategy" and repr(value) != repr(getattr(type(self), name))
        ]
        return f"Augmenter({self.strategy!r}{''.join(changed)})"


document(Augmenter, Options)


@dataclass(kw_only=True, eq=False, repr=False)
class PaperAugmenter(Augmenter):
    """The paper's settings as defaults, so that a strategy may lack some of them."""

    recognizer: Any = "en_core_web_trf"
    geocoder: Any = "photon"
    coherent: bool | None = False
    levels: Sequence[str] | None = ("city",)
    scope: Any = "world"

    def __repr__(self) -> str:
        return super().__repr__().replace("(", ".paper(", 1)
