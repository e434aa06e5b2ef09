"""The arguments of `audit`."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Literal

from geonlplify.augmenter import Augmenter
from geonlplify.options import FindingOptions, SwapOptions


@dataclass(eq=False, repr=False)
class OwnOptions:
    """What only an audit takes.

    Args:
        texts: A list or Series of texts, or a table. Best ones that the model was not trained on.
        labels: Their true labels.
        text: A table's text column. Several reach the model as one text, a blank line between.
        label: A table's column of true labels.
        regions: What to compare: "continent", "subregion", "country", a mapping from the names of
            groups to their countries, or None.
        region_texts: How many texts each region is written into. More narrow its interval. By
            default, a classifier reads about a sixth more texts for the regions.
        place_tags: A tagger's tags for places, if they are not the usual ones, such as LOC or GPE.
        after: A second model, trained with augmentation, which gets the same probes.
        n: The most probes of a text; for a tagger, so many for each region.
        seed: With the settings and a text, it decides that text's probes.
        max_places: How many of the commonest places have their pull measured.
        batch_size: The most texts that the model gets at once.
        n_jobs: Processes that make the probes of a large corpus; -1 for one a core.
    """

    texts: Any
    labels: Any = None
    _: KW_ONLY
    text: str | Sequence[str] = "text"
    label: str | None = None
    regions: Literal["continent", "subregion", "country"] | Mapping[Any, Any] | None = "continent"
    region_texts: int | None = None
    place_tags: Sequence[str] | None = None
    after: Any = None
    n: int = 5
    seed: int = 0
    max_places: int = 50
    batch_size: int = 256
    n_jobs: int = 1


@dataclass(kw_only=True, eq=False, repr=False)
class AuditOptions(SwapOptions, FindingOptions, OwnOptions):
    """The audit's own, and all that `augment` takes for finding and swapping."""

    def augmenter(self) -> Augmenter:
        shared = (*fields(FindingOptions), *fields(SwapOptions))
        options = {each.name: getattr(self, each.name) for each in shared}
        return Augmenter(n=self.n, seed=self.seed, n_jobs=self.n_jobs, **options)
