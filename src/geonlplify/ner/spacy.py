"""A recogniser that asks a spaCy pipeline."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import Any

import numpy as np

from geonlplify.checks import require
from geonlplify.lang import by_language, language_of
from geonlplify.lang.base import Language
from geonlplify.ner.builtin import accept, survey
from geonlplify.ner.candidates import AFTER, FIRST, LAST
from geonlplify.ner.spans import to_spans
from geonlplify.ner.vocabulary import vocabulary
from geonlplify.places import Form, Span, outside
from geonlplify.text.folding import key_of
from geonlplify.text.links import opaque_ranges
from geonlplify.text.tokens import Gap, Shape

#: A model that has one of the first keeps the second for rivers and mountains.
_POLITIES, _LOCATIONS = {"GPE", "GPE_LOC", "GPE_ORG"}, {"LOC", "LOCATION", "LC", "placeName"}
#: "provincia de Lugo"
_LEADING_TYPE = re.compile(r"(\w+) (\w+)[ '’](?=\w)")
#: The components of spaCy's own models. Only "ner" sets entities.
_STOCK_FACTORIES = frozenset(
    """ner tok2vec transformer curated_transformer tagger morphologizer parser senter sentencizer
    attribute_ruler lemmatizer trainable_lemmatizer""".split()
)


@dataclass(frozen=True)
class SpacyRecognizer:
    """`model` is a pipeline's name or folder, or a loaded `Language`.

    `labels` are the entity labels of places: by default GPE where the model has it, else LOC.
    A place is read from `doc.ents`, and from the span groups that a `span_ruler` fills.
    """

    model: Any
    labels: Sequence[str] | None = None

    @property
    def nlp(self) -> Any:
        return self.model if hasattr(self.model, "pipe") else _load(str(self.model))

    @property
    def language(self) -> str | None:
        """The code of the model's language; None if it reads any."""
        return None if self.nlp.lang in ("xx", "mul") else self.nlp.lang

    def parse(self, texts: Sequence[str]) -> list[Any]:
        """A `Doc` for each text, from only the components that entities depend on."""
        nlp = self.nlp
        factories = {name: nlp.get_pipe_meta(name).factory for name in nlp.pipe_names}
        finders = {name for name, factory in factories.items() if factory == "ner"}
        shared = {
            name
            for name, pipe in nlp.pipeline
            if finders & set(getattr(pipe, "listening_components", ()))
        }
        # Any other component may set entities, and may need all that runs before it.
        is_stock = _STOCK_FACTORIES.issuperset(factories.values())
        unused = list(factories.keys() - finders - shared) if is_stock else []
        # Texts of one length need no padding.
        order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
        # Half an emoji, from a text cut short, cannot be encoded for spaCy.
        encodable = (texts[at].encode(errors="replace").decode() for at in order)
        docs = nlp.pipe(encodable, batch_size=32, disable=unused)
        return [doc for _, doc in sorted(zip(order, docs, strict=True))]

    def recognize(self, texts: Sequence[str]) -> list[list[Span]]:
        return reconcile(texts, self.entities(texts))

    def entities(self, texts: Sequence[str]) -> list[list[Span]]:
        """The places as spaCy tags them."""
        known = {label for labels in self.nlp.pipe_labels.values() for label in labels}
        # A user's own component declares no labels, so GPE always counts.
        labels = self.labels or (_POLITIES if known & _POLITIES else _POLITIES | _LOCATIONS)
        return [
            [span for entity in _labelled(doc, labels) if (span := _trim(text, entity))]
            for text, doc in zip(texts, self.parse(texts), strict=True)
        ]


def _labelled(doc: Any, labels: Collection[str]) -> list[Any]:
    """The longest of the entities and spans with these labels, in order and without overlap."""
    from spacy.util import filter_spans

    spans = chain(doc.ents, *doc.spans.values())
    return filter_spans([span for span in spans if span.label_ in labels])


def _trim(text: str, entity: Any) -> Span | None:
    """The name in an entity, without its article, its possessive ending and stray marks."""
    language = language_of(text)
    match = _name_pattern(language).fullmatch(text, entity.start_char, entity.end_char)
    if not match:
        return None
    words, classes = vocabulary(language.read_as), language.words
    (start, end), cue = match.span(1), None

    def place_of(name: str) -> int:
        return words.row.item(words.ids.get(key_of(name), 0))

    if place_of(text[entity.start_char : end]) not in (-1, place_of(match[1])):  # "La Paz"
        start = entity.start_char if text[entity.start_char].isupper() else start
    name = text[start:end]
    if key_of(name) not in words.ids:
        head, _, last = name.rpartition(" ")
        lead = _LEADING_TYPE.match(name)
        if lead and key_of(lead[1]) in classes.leading_types and lead[2] in classes.genitives:
            start += lead.end()
            name, cue = text[start:end], classes.types[key_of(lead[1])]
        elif head and last.lower() in classes.types.keys() - classes.leading_types:
            name, cue = head, classes.types[last.lower()]
    form: Form = "hashtag" if text.endswith("#", 0, start) else "name"
    return Span(start, end, name, form, cue)


@cache
def _name_pattern(language: Language) -> re.Pattern[str]:
    articles = "|".join(f"{word}[ '’]" for word in language.words.definite_articles)
    endings = "|".join(f"['’]{ending}" for ending in language.words.possessives)
    name = r"\w(?:.*?[\w\u0300-\u036f])??(?:(?<=\.\w)\.)?"
    return re.compile(rf"(?i:{articles})?\W*({name})(?:{endings})?\W*")


def reconcile(texts: Sequence[str], entities: list[list[Span]]) -> list[list[Span]]:
    """Add each place's other mentions, and drop entities in links and in fixed terms."""
    return by_language(_reconcile, texts, entities)


def _reconcile(
    language: Language, texts: Sequence[str], entities: list[list[Span]]
) -> list[list[Span]]:
    words, (found, never, demonyms) = vocabulary(language.read_as), survey(language.read_as, texts)
    rows = [
        at << 32 | words.row.item(words.ids.get(key_of(span.name), 0))
        for at, spans in enumerate(entities)
        for span in spans
    ]
    is_word = words.everyday[found.key] & (found.shape[FIRST] == Shape.LOWER)
    places = found.text << 32 | words.row[found.key]
    is_repeat = np.isin(places, rows) & (found.key > 0) & ~is_word & ~never
    # spaCy often tags one half of "Austin, TX", and half a swap makes a false pair.
    is_pair = (found.window[AFTER, :-1] == found.window[FIRST, 1:]) & (
        found.gap[LAST, :-1] == Gap.COMMA
    )
    is_beside = np.append(is_pair & is_repeat[1:], False) | np.append(
        False, is_pair & is_repeat[:-1]
    )
    if is_beside.any():
        is_repeat |= is_beside & accept(words, found)
    repeats = to_spans(words, texts, found, is_repeat, demonyms)

    barred = [opaque_ranges(text) for text in texts]
    starts, ends = found.tokens.start[found.window[FIRST]], found.tokens.end[found.window[LAST]]
    for at in never.nonzero()[0]:
        barred[found.text[at]].append((starts[at], ends[at]))
    result = []
    for spans, repeated, ranges in zip(entities, repeats, barred, strict=True):
        # An entity wider than the gazetteer's name stays whole: "Trypsin Valley", "New Zzyq".
        spans = outside(spans, ranges)
        covering = [span for span in spans if not _lies_in(span, repeated)]
        result.append(sorted(covering + outside(repeated, covering)))
    return result


def _lies_in(span: Span, others: list[Span]) -> bool:
    at = bisect_left(others, span.start + 1, key=lambda other: other.start)
    return at > 0 and (others[at - 1].end >= span.end or span.form == "hashtag")


@lru_cache(maxsize=4)
def _load(name: str) -> Any:
    require("A spaCy recogniser", "spacy")
    import spacy

    try:
        return spacy.load(name)
    except OSError as error:
        raise OSError(
            f"The spaCy model {name!r} is not installed. Run: python -m spacy download {name}"
        ) from error
