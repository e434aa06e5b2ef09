"""Hosts: a sample of the texts, into which every place that is measured gets written."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from geonlplify.auditing.sources import Source, distinct
from geonlplify.lang import Document
from geonlplify.places import Choice, Mention, Place, Variant, outside
from geonlplify.rewriting import rewrite
from geonlplify.text.randomness import TextRandom


class Host(NamedTuple):
    source: Source
    #: The mentions that get written over.
    slots: list[Mention]
    #: The text with random places in all its slots.
    controls: list[Variant]

    @property
    def text(self) -> Document:
        return self.source.text

    def fill(self, choices: Sequence[Choice]) -> Variant | None:
        """None if a slot keeps its old place, whose pull would pass for the new one's."""
        variant = Variant(*rewrite(self.text, choices))
        kept = {each.span for each, new in choices if _already_names(each, new)}
        is_full = all(each.span in kept for each in outside(self.slots, variant.swaps))
        return variant if is_full else None

    def plant(self, place: Place) -> Variant | None:
        """The text with one place in all its slots, if their grammar allows it."""
        demands = (self.text.language.demand(self.text, each) for each in self.slots)
        if not all(demand(place) for demand in demands if demand):
            return None
        return self.fill([(each, place) for each in self.slots])


def shuffled(sources: Iterable[Source], seed: int) -> list[Source]:
    """Distinct texts at random. Those of several places come last: one name would stand for all."""

    def rank(source: Source) -> tuple[bool, float]:
        return len(source.places) > 1, TextRandom(f"hosts {seed}", source.text).random()

    return sorted(distinct(sources), key=rank)


def as_hosts(sources: Iterable[Source]) -> Iterable[Host]:
    """Those of the tested `sources` whose probes swap a place."""
    for source in sources:
        places = [each for each in source.mentions if each.kind == "place"]
        left = [set(outside(places, probe.swaps)) for probe in source.probes]
        fewest = min(left, key=len)
        if slots := [each for each in places if each not in fewest]:
            full = [probe for probe, own in zip(source.probes, left, strict=True) if own == fewest]
            yield Host(source, slots, [_only_at(slots, source.text, probe) for probe in full])


def _only_at(slots: list[Mention], text: Document, probe: Variant) -> Variant:
    """A probe without its swaps of other kinds, such as storms."""
    others = set(outside(probe.swaps, slots))
    if not others:
        return probe
    edits = [
        (Mention(swap.start, swap.end, swap.old, kind="words"), swap.new)
        for swap in probe.swaps
        if swap not in others
    ]
    return Variant(*rewrite(text, edits))


def _already_names(mention: Mention, new: Place) -> bool:
    return mention.place == new or mention.text.casefold() == new.name.casefold()
