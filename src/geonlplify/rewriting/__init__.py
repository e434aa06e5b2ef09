"""Splice a strategy's choices into a text, and leave every other character as it is."""

from collections.abc import Sequence
from itertools import pairwise

from geonlplify.entities import KINDS
from geonlplify.entities.base import Kind
from geonlplify.entities.labelled import Bounds
from geonlplify.lang import Document
from geonlplify.lang.base import Language
from geonlplify.places import Choice, Place, Swap, new_swap


def rewrite(source: Document, choices: Sequence[Choice]) -> tuple[str, tuple[Swap, ...]]:
    language = source.language
    text = source.replace("\xa0", " ")  # to grammar, every space is a space
    pieces: list[str] = []
    swaps = []
    done = growth = 0
    bounds = Bounds(source.labels) if source.labels else None
    for mention, target in _merged(language, text, choices) if len(choices) > 1 else choices:
        if target is mention.place:
            continue
        edit = KINDS.get(mention.kind, Kind).spell(language, text, mention, target, done)
        if edit is None or edit[0] < done:  # the edit before took these words along
            continue
        start, end, lead, name, tail = edit
        old, new = source[start:end], lead + name + tail
        if new != old and (not bounds or bounds.allow(mention, start, end)):
            at = start + growth
            places = mention.place, target if isinstance(target, Place) else None
            margins = mention.start - start, len(lead), end - mention.end, len(tail)
            swaps.append(new_swap((start, end, at, at + len(new), old, new, *places, margins)))
            pieces += source[done:start], new
            done, growth = end, at + len(new) - end
    return "".join(pieces) + source[done:], tuple(swaps)


def _merged(language: Language, text: str, choices: Sequence[Choice]) -> list[Choice]:
    """The choices in reading order. "Paris, Texas" becomes one "United States", not two."""
    choices = sorted(choices, key=lambda choice: choice[0].start)
    merged = [choices[0]]
    for (previous, before), (mention, target) in pairwise(choices):
        if mention.start < previous.end:
            raise ValueError(
                f"a strategy's choices must not overlap; got {previous.text!r} at "
                f"{previous.span} and {mention.text!r} at {mention.span}"
            )
        is_repeat = (
            target is before and previous.place is not mention.place and isinstance(target, Place)
        )
        whole = language.join(text, merged[-1][0], previous.end, mention) if is_repeat else None
        if whole:
            # Of "India, Chennai" the city is what changes.
            merged[-1] = (
                whole._replace(place=mention.place) if whole.place is target else whole,
                target,
            )
        else:
            merged.append((mention, target))
    return merged
