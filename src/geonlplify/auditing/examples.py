"""The pairs of texts that show a place's pull most clearly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from geonlplify.auditing.hosts import Host, as_hosts
from geonlplify.auditing.plantings import Planting
from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.pulls import Pull
from geonlplify.auditing.sources import Source
from geonlplify.places import Place, Variant

_PLACES, _CANDIDATES, _PAIRS_A_PLACE = 10, 30, 3
#: A stretch of a text, and what is known about it.
Mark = tuple[int, int, str]


@dataclass(frozen=True)
class Example:
    """`text` names `place` and gets `label`; `other` differs only in its places, and does not."""

    place: Place
    text: str
    label: Any
    other: str
    other_label: Any
    #: Whether `text` is one of the audited texts, and not one with the place planted in it.
    is_original: bool
    marks: tuple[Mark, ...]
    other_marks: tuple[Mark, ...]

    def __str__(self) -> str:
        return f"{self.label}: {self.text}\n{self.other_label}: {self.other}"


def find_examples(
    predictor: Predictor,
    pulls: Sequence[Pull],
    sources: Sequence[Source],
    plantings: Sequence[Planting],
) -> list[Example]:
    """For each of the strongest pulls, the pairs whose scores lie furthest apart."""
    planted = {(each.place, each.spelling): each.variants for each in plantings}
    examples: list[Example] = []
    for pull in pulls[:_PLACES]:
        own = as_hosts(each for each in sources if each.places == [pull.place])
        candidates = {*_pairs(predictor, pull, [(host, Variant(host.text, ())) for host in own])}
        candidates = candidates or {*_pairs(predictor, pull, planted[pull.place, pull.spelling])}
        shortest = sorted(candidates, key=lambda each: (len(each.text), each.text))
        examples += _clearest(predictor, shortest[:_CANDIDATES], pull.label)
    return examples


def marks(host: Host, variant: Variant) -> tuple[Mark, ...]:
    """Where a host's slots lie in a variant of it, or in the host itself."""
    if not variant.swaps:
        return tuple((each.start, each.end, each.text) for each in host.slots)
    return tuple((swap.new_start, swap.new_end, str(swap)) for swap in variant.swaps)


def _pairs(
    predictor: Predictor, pull: Pull, cases: Sequence[tuple[Host, Variant]]
) -> Iterator[Example]:
    texts = [each.text for host, variant in cases for each in (variant, *host.controls)]
    answers = dict(zip(texts, predictor.labels(texts), strict=True))
    for host, variant in cases:
        other = next((each for each in host.controls if answers[each.text] != pull.label), None)
        if other and answers[variant.text] == pull.label:
            yield Example(
                pull.place,
                str(variant.text),
                pull.label,
                other.text,
                answers[other.text],
                not variant.swaps,
                marks(host, variant),
                marks(host, other),
            )


def _clearest(predictor: Predictor, candidates: list[Example], label: Any) -> list[Example]:
    if not candidates:
        return []
    texts = [text for each in candidates for text in (each.text, each.other)]
    scores = predictor.scores(texts).reindex(columns=[label], fill_value=0.0).to_numpy()
    gaps = scores[1::2, 0] - scores[::2, 0]
    return [candidates[at] for at in gaps.argsort(kind="stable")[:_PAIRS_A_PLACE]]
