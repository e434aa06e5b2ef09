"""A text's own labels say where its places are, whatever the recogniser thinks."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from geonlplify.entities.label_names import is_feature, names_in
from geonlplify.geocoding.referents import is_given, referent_place
from geonlplify.lang import Document
from geonlplify.places import Mention, Span, Stretches, new_mention, new_span
from geonlplify.text.labels import FIXED, OTHER, PLACE, Label


def labelled_spans(
    text: Document, found: list[Span]
) -> tuple[list[Span], dict[tuple[int, int], Label]]:
    """The spans to geocode, and the labels that make some of them places, by start and end."""
    spans, places = [], {}
    at, count = 0, len(found)
    for label, inner in _outermost(text.labels):
        start, end, kind, _ = label
        while at < count and found[at].start < start:
            if found[at].end <= start:
                spans.append(found[at])
            at += 1
        first = at
        while at < count and found[at].start < end:
            at += 1
        if kind == PLACE:
            for span in _place_spans(text, label, found[first:at]):
                if not inner or all(_allows(each, span) for each in inner):
                    spans.append(span)
                    places[span[:2]] = label
        elif kind == OTHER and first < at and all(each[:3] == label[:3] for each in inner):
            spans += [s for s in found[first:at] if s.form == "demonym" and s[:2] == (start, end)]
    return spans + found[at:], places


def with_referent(mention: Mention, label: Label | None) -> Mention:
    """The mention of a labelled place, which is one even if no gazetteer has it."""
    if label is None:
        return mention
    start, end, words, form, place, cue, kind, _ = mention
    referent = label.referent
    if referent and is_given(referent):
        place = referent_place(referent, words, place)
    elif not place and not cue:
        cue = (referent and referent.level) or "city"
    return new_mention((start, end, words, form, place, cue, kind, label))


def _outermost(labels: Sequence[Label]) -> Iterator[tuple[Label, Sequence[Label]]]:
    """Each label that starts outside all others, with those that start in it."""
    at = 0
    while at < len(labels):
        label, first = labels[at], at + 1
        at, end = first, label.end
        while at < len(labels) and labels[at].start < end:
            at, end = at + 1, max(end, labels[at].end)
        yield label if end == label.end else Label(label.start, end, FIXED), labels[first:at]


def _allows(inner: Label, span: Span) -> bool:
    holds = inner.kind == PLACE and inner.start <= span.start and span.end <= inner.end
    return holds or inner.end <= span.start or span.end <= inner.start


def _place_spans(text: Document, label: Label, found: list[Span]) -> list[Span]:
    """What to swap in a place's label: one name, those of "Lima, Peru", or none of a street."""
    at, referent = label.start, label.referent
    is_typed = bool(referent and referent.level)
    spans = []
    for name in names_in(text[at : label.end], text.language, is_given(referent)):
        start, end, key, form, cue = name.span
        start, end = start + at, end + at
        inside = next((span for span in found if start <= span.start < end), None)
        is_found = inside is not None and inside[:2] == (start, end)
        if not is_typed and is_feature(text, start, end, name, is_found):
            return []
        if inside and is_found:
            _, _, key, form, cue = inside  # the recogniser has read the words around it
        elif inside and not name.place:
            # "Lima Metropolitan Area" is swapped whole, as Lima would be.
            key, cue = inside.name, cue or inside.cue
        elif inside and inside.end > end:
            cue = inside.cue
        if form == "name" and text.endswith("#", 0, start):
            form = "hashtag"
        spans.append(new_span((start, end, key, form, cue)))
    return spans


class Bounds:
    """Keeps an edit, which may reach beyond its mention, out of every other label."""

    def __init__(self, labels: Sequence[Label]) -> None:
        self._starts = [label.start for label in labels]
        self._ends = sorted([label.end for label in labels])

    def allow(self, mention: Mention, start: int, end: int) -> bool:
        starts, ends = self._starts, self._ends
        ends_before = bisect_left(ends, mention.end) > bisect_right(ends, start)
        starts_after = bisect_left(starts, end) > bisect_right(starts, mention.start)
        return not (ends_before or starts_after)


def barred_by(labels: Sequence[Label], barred: Stretches = (), kind: str = "") -> Stretches:
    """`barred`, and the labels that are not of `kind`, as stretches that never nest."""
    spans = sorted([each[:2] for each in (*barred, *(e for e in labels if e.kind != kind))])
    ends = accumulate((end for _, end in spans), max)
    return [(start, end) for (start, _), end in zip(spans, ends, strict=True)]
