"""Cut a text into the features that LIME removes: words, and names of any length."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from geonlplify.checks import refuse
from geonlplify.entities import Finder
from geonlplify.ner.spacy import SpacyRecognizer
from geonlplify.options import FindingOptions
from geonlplify.places import outside
from geonlplify.text.links import opaque_ranges

PLACE, OTHER = "place", "other"
_WORD = re.compile(r"\w[\w\u0300-\u036f]*(?:['’]\w+)*")


class Feature(NamedTuple):
    start: int
    end: int
    words: str
    #: "place", a spaCy entity type, or "other".
    type: str


def find_features(
    texts: Sequence[str], entities: Any = None, **options: Any
) -> list[list[Feature]]:
    """The names are those of the spaCy model `entities`; without one, they are the places."""
    if entities is None:
        found = Finder(FindingOptions(**options)).find(texts)
        names = [[(*mention.span, PLACE) for mention in mentions] for mentions in found]
    else:
        for name in options:
            refuse("entities", f"None when {name} is given", entities)
        docs = SpacyRecognizer(entities).parse(texts)
        names = [
            [(each.start_char, each.end_char, each.label_) for each in doc.ents] for doc in docs
        ]
    return list(map(_cut, texts, names))


def _cut(text: str, names: list[tuple[int, int, str]]) -> list[Feature]:
    # A link or a user name is one feature too.
    whole = names + [(start, end, OTHER) for start, end in outside(opaque_ranges(text), names)]
    spans, done = [], 0
    for start, end, kind in sorted(whole):
        if start >= done:
            spans += [*_words(text, done, start), (start, end, kind)]
            done = end
    spans += _words(text, done, len(text))
    return [Feature(start, end, text[start:end], kind) for start, end, kind in spans]


def _words(text: str, start: int, end: int) -> list[tuple[int, int, str]]:
    return [(*match.span(), OTHER) for match in _WORD.finditer(text, start, end)]
