"""The pairs of texts that show a place's pull most clearly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from geonlplify.auditing.predictor import Predictor
from geonlplify.auditing.probes import Planting, Source
from geonlplify.auditing.pulls import Pull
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
    hosts: Sequence[Source],
    probes: pd.DataFrame,
) -> list[Example]:
    """For each of the strongest pulls, the pairs whose scores lie furthest apart."""
    answers = dict(zip(probes["probe"], probes["probe_prediction"], strict=True))
    answers |= dict(zip(probes["text"], probes["prediction"], strict=True))
    planted = {(each.place, each.spelling): each.variants for each in plantings}
    examples: list[Example] = []
    for pull in pulls[:_PLACES]:
        own = [(each, None) for each in sources if each.places == [pull.place]]
        candidates = list(_pairs(pull, own, answers))
        if not candidates:
            variants = planted[pull.place, pull.spelling]
            texts = [variant.text for variant in variants]
            answers |= dict(zip(texts, predictor.labels(texts), strict=True))
            candidates = list(_pairs(pull, list(zip(hosts, variants, strict=True)), answers))
        candidates = sorted(set(candidates), key=lambda each: (len(each.text), each.text))
        examples += _clearest(predictor, candidates[:_CANDIDATES], pull.label)
    return examples


def _pairs(
    pull: Pull, cases: Sequence[tuple[Source, Variant | None]], answers: dict[str, Any]
) -> Iterator[Example]:
    for source, planted in cases:
        text = planted.text if planted else source.text
        probe = next((each for each in source.probes if answers[each.text] != pull.label), None)
        if probe and answers[text] == pull.label:
            original = tuple((each.start, each.end, each.text) for each in source.swapped)
            is_original = text == source.text
            yield Example(
                pull.place,
                text,
                pull.label,
                probe.text,
                answers[probe.text],
                is_original,
                _marks(planted) if planted and not is_original else original,
                _marks(probe),
            )


def _marks(variant: Variant) -> tuple[Mark, ...]:
    return tuple((swap.new_start, swap.new_end, str(swap)) for swap in variant.swaps)


def _clearest(predictor: Predictor, candidates: list[Example], label: Any) -> list[Example]:
    if not candidates:
        return []
    texts = [text for each in candidates for text in (each.text, each.other)]
    scores = predictor.scores(texts).reindex(columns=[label], fill_value=0.0).to_numpy()
    gaps = scores[1::2, 0] - scores[::2, 0]
    return [candidates[at] for at in gaps.argsort(kind="stable")[:_PAIRS_A_PLACE]]
