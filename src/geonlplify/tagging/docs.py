"""spaCy's Docs as labelled texts, and variants as Docs."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache, lru_cache
from typing import Any

import numpy as np
import spacy
from spacy import attrs
from spacy.tokens import Doc, Span, SpanGroup

from geonlplify.places import Swap
from geonlplify.tagging.labelling import Labelling, in_order
from geonlplify.tagging.tokens import Retokenised, Splitter, Tokens, retokenise, spaced, written_out
from geonlplify.tagging.trees import regrow
from geonlplify.text.labels import with_labels

#: What a new token takes over from the one that it stands for.
_COPIED = [attrs.TAG, attrs.POS, attrs.MORPH, attrs.LEMMA, attrs.NORM, attrs.SENT_START]
_LEMMA, _NORM, _SENT_START = 3, 4, 5
_ENTITY = [attrs.ENT_IOB, attrs.ENT_TYPE, attrs.ENT_KB_ID, attrs.ENT_ID]
_INSIDE, _OUTSIDE, _BEGINS = 1, 2, 3


class DocText:
    """A Doc's tokens and its labelled text."""

    def __init__(self, doc: Doc, labelling: Labelling) -> None:
        self.doc = doc
        orths, self._spaces = doc.to_array([attrs.ORTH, attrs.SPACY]).reshape(-1, 2).T.tolist()
        words = list(map(doc.vocab.strings.__getitem__, orths))
        # A Doc that was made from tokens has a space after each, and its variants will too.
        self._is_tokenised = all(self._spaces[:-1])
        self.tokens: Tokens = (
            written_out(words)
            if self._is_tokenised
            else spaced(words, [" " * space for space in self._spaces])
        )
        self._entities = doc.ents
        labels = [
            labelling.label(*self.tokens.offsets(span.start, span.end), span.label_)
            for group in (self._entities, *doc.spans.values())
            for span in group
            if span.label and span.start < span.end
        ]
        self.text = with_labels(self.tokens.text, in_order(labels) if doc.spans else labels)

    def variant(self, text: str, swaps: Sequence[Swap]) -> Doc:
        old = self.doc
        new = retokenise(self.tokens, text, swaps, _splitter(old.lang_ or "xx"))
        doc = Doc(old.vocab, new.words, list(map(bool, self._new_spaces(new, text))))
        names, values = [*_COPIED, *_ENTITY], old.to_array([*_COPIED, *_ENTITY])[new.sources]
        self._fill_tokens(values, new)
        changed = {new.sources[at] for at in new.fresh if self._is_changed(new, at)}
        self._fill_entities(values[:, len(_COPIED) :], new, changed)
        if old.has_annotation("DEP"):
            # The tree tells where the sentences start.
            values = np.column_stack([np.delete(values, _SENT_START, 1), self._tree(new)])
            names = [*(name for name in names if name != attrs.SENT_START), attrs.HEAD, attrs.DEP]
        is_used = values.any(axis=0)
        if is_used.any():
            doc.from_array(np.array(names)[is_used].tolist(), values[:, is_used])
        for name, group in old.spans.items():
            spans = list(_moved_spans(group, doc, new, changed))
            doc.spans[name] = SpanGroup(doc, name=name, attrs=deepcopy(group.attrs), spans=spans)
        doc.cats = dict(old.cats)
        # Extensions of tokens and spans are kept under their offsets, which no longer hold.
        doc.user_data = {
            key: deepcopy(value)
            for key, value in old.user_data.items()
            if not (isinstance(key, tuple) and key[:1] == ("._.",) and key[2] is not None)
        }
        return doc

    def _is_changed(self, new: Retokenised, at: int) -> bool:
        return at not in new.added and new.words[at] != self.tokens.words[new.sources[at]]

    def _new_spaces(self, new: Retokenised, text: str) -> list[int]:
        if self._is_tokenised:
            return [1] * (len(new.words) - 1) + self._spaces[-1:]
        spaces = [self._spaces[source] for source in new.sources]
        for at, start in new.fresh.items():
            spaces[at] = text.startswith(" ", start + len(new.words[at]))
        return spaces

    def _fill_tokens(self, values: np.ndarray, new: Retokenised) -> None:
        strings = self.doc.vocab.strings
        old_starts = self.doc.to_array(attrs.SENT_START)
        for at in new.fresh:
            word, source = new.words[at], new.sources[at]
            if at in new.added:  # its part of speech is missing, which spaCy trains around
                values[at, :_LEMMA] = 0
            if at in new.added or self._is_changed(new, at):
                values[at, _NORM] = strings.add(word.lower())
                values[at, _LEMMA] = values[at, _LEMMA] and strings.add(word)
            # It starts a sentence if it is the first to stand for a token that did.
            covered = old_starts[new.sources[at - 1] + 1 if at else 0 : source + 1]
            if (covered == 1).any():
                values[at, _SENT_START] = 1
            elif values[at, _SENT_START] == 1:
                values[at, _SENT_START] = np.iinfo(np.uint64).max  # spaCy's -1

    def _fill_entities(self, values: np.ndarray, new: Retokenised, changed: set[int]) -> None:
        for at in new.added:
            values[at] = values[at, 0] and _OUTSIDE, 0, 0, 0
        for entity in self._entities:
            if not changed.isdisjoint(range(entity.start, entity.end)) or new.added:
                first, end = new.moved(entity.start, entity.end)
                ids = _ids(entity, changed)
                values[first:end] = _INSIDE, entity.label, *ids
                values[first:end, 0][:1] = _BEGINS

    def _tree(self, new: Retokenised) -> np.ndarray:
        old = self.doc
        heads, relations = regrow([token.head.i for token in old], new)
        unspecified = old.vocab.strings.add("dep")
        steps = np.array(heads) - np.arange(len(heads))
        labels = [unspecified if at is None else old[at].dep for at in relations]
        return np.column_stack([steps.astype(np.uint64), np.array(labels, dtype=np.uint64)])


def _ids(span: Span, changed: set[int]) -> tuple[int, int]:
    """A span's ids in a knowledge base, which do not hold for a new place."""
    return (span.kb_id, span.id) if changed.isdisjoint(range(span.start, span.end)) else (0, 0)


def _moved_spans(group: Any, doc: Doc, new: Retokenised, changed: set[int]) -> Iterator[Span]:
    for span in group:
        first, end = new.moved(span.start, span.end)
        if first < end or span.start == span.end:
            kb_id, span_id = _ids(span, changed)
            yield Span(doc, first, end, span.label, kb_id=kb_id, span_id=span_id)


@cache
def _splitter(code: str) -> Splitter:
    """New names are cut as the language's tokeniser cuts them, or training would skip them."""
    tokenizer = spacy.blank(code).tokenizer

    @lru_cache(maxsize=50_000)
    def split(name: str) -> list[tuple[int, int]]:
        return [(t.idx, t.idx + len(t)) for t in tokenizer(name) if not t.is_space]

    return split
