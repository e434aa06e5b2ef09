"""The audited texts, each with its mentions and its probes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from geonlplify.lang import Document
from geonlplify.pipeline import Draft, Pipeline
from geonlplify.places import Mention, Place, Variant
from geonlplify.text.copies import number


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


def find_sources(pipeline: Pipeline, texts: Sequence[str], copies: Sequence[int]) -> list[Source]:
    # With the plain seed, a model would be probed with the very variants that it was trained on.
    drafts = replace(pipeline, seed=f"audit {pipeline.seed}").map(Pipeline.run, texts)
    return [
        Source(row, draft.text, group, draft.mentions, draft.variants)
        for row, (draft, group) in enumerate(zip(drafts, _by_place(copies, drafts), strict=True))
    ]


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
