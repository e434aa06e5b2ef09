"""The recogniser that every language with a folder shares, but English.

Its scorer sees classes of words and never a word itself, so it reads a language that it was not
trained on, given that language's word classes, names and lexicon.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.lang.base import Language
from geonlplify.ner.candidates import Candidates
from geonlplify.ner.hashtag_rules import is_place_in_hashtag
from geonlplify.ner.neutral.features import (
    AROUND_PREVIOUS,
    FIRST_BAD_REPUTATION,
    NESTED,
    REPUTATION,
    SCHEMA,
    Features,
)
from geonlplify.ner.neutral.reader import Reader, reader
from geonlplify.ner.neutral.rules import (
    fame,
    is_demonym,
    is_never_a_place,
    is_spelt_like_grammar,
)
from geonlplify.ner.scorer import Scorer, pool_repeats
from geonlplify.ner.spans import to_spans
from geonlplify.ner.vocabulary import Vocabulary
from geonlplify.places import Span

#: The log-odds above which a candidate is a place.
THRESHOLD = -0.2
#: What each point of `fame` adds. The corpora mark well-known names unevenly.
FAME_BONUS = 1.8


def recognize(language: Language, texts: Sequence[str]) -> list[list[Span]]:
    tables = reader(language)
    found = tables.match(texts)
    if not len(found.key):
        return [[] for _ in texts]
    demonyms = is_demonym(tables, found)
    return to_spans(tables.words, texts, found, _accept(tables, found, demonyms), demonyms)


def survey(language: Language, texts: Sequence[str]) -> tuple[Candidates, np.ndarray, np.ndarray]:
    tables = reader(language)
    found = tables.match(texts)
    demonyms = is_demonym(tables, found)
    return found, is_never_a_place(tables, found, demonyms), demonyms


def accept(words: Vocabulary, found: Candidates) -> np.ndarray:
    tables = reader(words.language)
    return _accept(tables, found, is_demonym(tables, found))


def _accept(tables: Reader, found: Candidates, demonyms: np.ndarray) -> np.ndarray:
    """Whether each candidate is a place. No corpus marks `demonyms`, so they are not scored."""
    features, scorer = _model(tables)
    described = features.describe(found)
    ill_reputed = described[REPUTATION] >= FIRST_BAD_REPUTATION
    scores = scorer.score(described) + FAME_BONUS * fame(tables, found, ill_reputed)
    is_alike, is_placed = is_spelt_like_grammar(tables, found)
    accepted = np.where(is_alike, is_placed, pool_repeats(found, scores) > THRESHOLD) | demonyms
    follows_town = (described[AROUND_PREVIOUS] == NESTED) & np.append([False], accepted[:-1])
    accepted |= follows_town & (found.kind == NameKind.CODE)
    if np.count_nonzero(found.in_hashtag):
        accepted &= ~(found.tag_before | found.tag_after) & (found.kind != NameKind.TAG_CODE)
        accepted |= is_place_in_hashtag(tables.words, found, ill_reputed) & ~demonyms
    return accepted & ~is_never_a_place(tables, found, demonyms)


@cache
def _model(tables: Reader) -> tuple[Features, Scorer]:
    features = Features(tables, _weights())
    return features, Scorer(features.sizes, SCHEMA, _weights())


@cache
def _weights() -> dict[str, np.ndarray]:
    return bundled.load("recognizer_neutral")
