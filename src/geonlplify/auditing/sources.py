"""The audited texts, each with its mentions and its probes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

import numpy as np

from geonlplify.auditing.inputs import read_columns
from geonlplify.auditing.options import AuditOptions
from geonlplify.auditing.regions import region_pools
from geonlplify.entities import Finder
from geonlplify.gazetteer.pools import Pool
from geonlplify.lang import Document
from geonlplify.pipeline import Draft, Pipeline
from geonlplify.places import Mention, Place, Variant
from geonlplify.strategies import Equivalence
from geonlplify.tables import documents
from geonlplify.text.copies import copy_groups, number


class Source(NamedTuple):
    """A text, and its probes: the same text with other places."""

    row: int
    text: Document
    #: The number that it shares with its near copies.
    copy_group: int
    mentions: list[Mention]
    probes: list[Variant]

    @property
    def places(self) -> list[Place]:
        return list(dict.fromkeys(mention.place for mention in self.mentions if mention.place))


class Corpus(NamedTuple):
    sources: list[Source]
    labels: np.ndarray | None
    #: The places that may be written, and those of each region.
    pool: Pool
    regions: dict[Any, Pool]

    @property
    def tested(self) -> list[Source]:
        return [source for source in self.sources if source.probes]


def read_sources(options: AuditOptions) -> Corpus:
    pipeline = options.augmenter().pipeline
    columns, labels = read_columns(options.texts, options.labels, options.text, options.label)
    texts = documents.join(columns, range(len(columns[0])))
    if labels is not None:  # storms have ties even where they are not swapped
        pipeline = replace(pipeline, finder=Finder(options, {*pipeline.finder.kinds, "storm"}))
    # With the plain seed, a model would be probed with the very variants that it was trained on.
    pipeline = replace(pipeline, seed=f"audit {pipeline.seed}").for_corpus(texts)
    pool = cast(Equivalence, pipeline.strategies[0]).supply
    regions = region_pools(options.regions, pool)
    drafts = pipeline.map(Pipeline.run, texts)
    groups = _by_place(copy_groups(*columns).tolist(), drafts)
    sources = [
        Source(row, draft.text, group, draft.mentions, draft.variants)
        for row, (draft, group) in enumerate(zip(drafts, groups, strict=True))
    ]
    return Corpus(sources, labels, pool, regions)


def distinct(sources: Iterable[Source]) -> list[Source]:
    """Of each group of copies, the one that names most, whatever the order of the rows."""
    ordered = sorted(sources, key=lambda source: (len(source.mentions), source.text))
    return list({source.copy_group: source for source in ordered}.values())


def _by_place(copies: Sequence[int], drafts: Sequence[Draft]) -> list[int]:
    """Part the look-alikes that report on different places: "Roads shut in Peru", "... in Chad".

    A text goes with that place of its own which its group names most, so a copy that gains a tag
    or loses its end stays with the rest.
    """
    names = [{each.place.name for each in draft.mentions if each.place} for draft in drafts]
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for group, own in zip(copies, names, strict=True):
        counts[group].update(own)

    def commonest(group: int, among: Iterable[str]) -> str:
        return max(among, key=lambda name: (counts[group][name], name), default="")

    of_group = {group: commonest(group, named) for group, named in counts.items()}
    return number(
        (group, commonest(group, own) or of_group[group])
        for group, own in zip(copies, names, strict=True)
    ).tolist()
