"""Storms: a model that has lost its places leans on their names next."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from geonlplify.entities.base import Kind
from geonlplify.lang import Document, load
from geonlplify.lang.base import Language
from geonlplify.lang.style import in_case_of
from geonlplify.ner.storms import find_storms, storm_names
from geonlplify.ner.vocabulary import FAMOUS, vocabulary
from geonlplify.places import Choice, Edit, Mention, Span, Stretches, outside
from geonlplify.text.randomness import TextRandom

_VOWELS = tuple("aeio")
#: Whether these take "an" or an elided article depends on the name and the language.
_DOUBTFUL_STARTS = ("h", "u", "y", "eu")
_MOST_DRAWS = 20


class Storm(NamedTuple):
    """The `value` of a storm's mention, whose `name` is a key, or what replaces it."""

    name: str


class Storms(Kind):
    name = "storm"

    def find(self, texts: Sequence[Document], barred: Sequence[Stretches]) -> list[list[Mention]]:
        return [
            [
                Mention(start, end, text[start:end], form, kind=self.name, value=Storm(key))
                for start, end, key, form, _ in outside(spans, taken)
            ]
            for text, spans, taken in zip(texts, find_storms(texts), barred, strict=True)
        ]

    @staticmethod
    def draw(mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        """One new name for each storm. It starts like the old, so "an" and "d'" stay right."""
        new: dict[Storm, Storm] = {}
        taken = {mention.value.name for mention in mentions}
        for old in dict.fromkeys(mention.value for mention in mentions):
            keys = _replacements(old.name.startswith((*_VOWELS, "u")))
            draws = (keys[rng.below(len(keys))] for _ in range(_MOST_DRAWS))
            if key := next((key for key in draws if key not in taken), None):
                taken.add(key)
                new[old] = Storm(storm_names()[key])
        return [(mention, new[mention.value]) for mention in mentions if mention.value in new]

    @staticmethod
    def spell(
        language: Language, text: str, mention: Mention, new: Storm | str, floor: int
    ) -> Edit:
        # A placeholder keeps its brackets in a hashtag too, so that a model reads it as one word.
        words = new if isinstance(new, str) else in_case_of(mention.text, new.name)
        return mention.start, mention.end, "", words, ""


def without_storms(texts: Sequence[str], found: Iterable[list[Span]]) -> list[list[Span]]:
    """Florence may be a storm. Only the texts with such a name are searched."""
    names, spans = storm_names(), list(found)
    rows = [row for row, own in enumerate(spans) for span in own if span.name.lower() in names]
    if rows := list(dict.fromkeys(rows)):
        for row, storms in zip(rows, find_storms([texts[row] for row in rows]), strict=True):
            spans[row] = outside(spans[row], storms)
    return spans


@cache
def _replacements(starts_with_vowel: bool) -> list[str]:
    """The listed names that read as nothing but a name."""
    words = vocabulary(load())
    return [
        key
        for key, number in zip(storm_names(), words.numbers(storm_names()), strict=True)
        if key.isalpha() and len(key) > 3 and not key.startswith(_DOUBTFUL_STARTS)
        if key.startswith(_VOWELS) == starts_with_vowel
        if not words.everyday[number] and words.prior[number] < FAMOUS
    ]
