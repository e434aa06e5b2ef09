"""The default recogniser: gazetteer candidates, kept or dropped by a trained scorer."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.lang import DEFAULT, by_language
from geonlplify.lang.base import Language
from geonlplify.ner import neutral, rules
from geonlplify.ner.candidates import FIRST, Candidates, matcher
from geonlplify.ner.features import (
    AROUND_PREVIOUS,
    CREDIT,
    FIRST_BAD_REPUTATION,
    IN_A_TITLE,
    NESTED,
    REPUTATION,
    SCHEMA,
    Features,
)
from geonlplify.ner.hashtag_rules import is_place_in_hashtag, repeats_a_place
from geonlplify.ner.plain_words import is_plain_word
from geonlplify.ner.same_state import weigh_by_state
from geonlplify.ner.scorer import Scorer, pool_repeats
from geonlplify.ner.spans import to_spans
from geonlplify.ner.sure_places import is_sure
from geonlplify.ner.vocabulary import Vocabulary, vocabulary
from geonlplify.ner.whole_names import complete
from geonlplify.places import Span
from geonlplify.text.tokens import Shape

#: The log-odds above which a candidate is a place.
THRESHOLD = 0.0
#: What each point of `rules.fame` adds: "Canada said" reads too much like "Smith said".
FAME_BONUS = 2.0


class BuiltinRecognizer:
    """Needs no download, and finds names in any case, in hashtags, as codes and as demonyms."""

    def __repr__(self) -> str:
        return "BuiltinRecognizer()"

    def recognize(self, texts: Sequence[str]) -> list[list[Span]]:
        return by_language(_recognize, texts)


def _recognize(language: Language, texts: Sequence[str]) -> list[list[Span]]:
    if language.read_as.code != DEFAULT:
        return neutral.recognize(language, texts)
    words, found = vocabulary(language.read_as), matcher(language.read_as).match(texts)
    if not len(found.key):
        return [[] for _ in texts]
    accepted = accept(words, found)
    if language.read_as is not language:
        accepted = is_sure(words, found, accepted)
    spans = to_spans(words, texts, found, accepted)
    complete(words, texts, found, accepted, spans)
    return spans


def survey(language: Language, texts: Sequence[str]) -> tuple[Candidates, np.ndarray, np.ndarray]:
    """The candidates, and what needs no scorer: which are never places, and which are demonyms."""
    if language.code != DEFAULT:
        return neutral.survey(language, texts)
    words, found = vocabulary(language), matcher(language).match(texts)
    return found, rules.is_never_a_place(words, found), words.is_demonym[found.key]


def accept(words: Vocabulary, found: Candidates) -> np.ndarray:
    """Whether each candidate is a place."""
    if words.language.code != DEFAULT:
        return neutral.accept(words, found)
    describer, scorer = _model(words)
    features = describer.describe(found)
    # Fame is why papers take a name, so in a source's title it counts against the place.
    fame = np.where(IN_A_TITLE[features[CREDIT]], -1, rules.fame(words, found))
    scores = scorer.score(features) + FAME_BONUS * fame
    accepted = weigh_by_state(words, found, pool_repeats(found, scores)) > THRESHOLD
    follows_town = features[AROUND_PREVIOUS] == NESTED
    if np.count_nonzero(follows_town):
        is_code = (found.kind == NameKind.CODE) & (found.shape[FIRST] == Shape.UPPER)
        accepted |= follows_town & is_code
        accepted |= rules.is_an_address(found, accepted, follows_town)
    barred = rules.is_never_a_place(words, found) | is_plain_word(words, found, follows_town)
    if not np.count_nonzero(found.in_hashtag):
        return accepted & ~barred
    accepted &= ~(found.tag_before | found.tag_after)
    accepted |= is_place_in_hashtag(words, found, features[REPUTATION] >= FIRST_BAD_REPUTATION)
    accepted &= ~barred
    # A hashtag that repeats a place of its text is that place, however doubtful alone.
    is_settled = accepted | barred | words.is_short_word[found.key]
    is_settled |= np.bincount(found.text, accepted)[found.text] == 0
    doubtful = np.flatnonzero(found.in_hashtag & ~is_settled)
    if len(doubtful):
        accepted[doubtful] = repeats_a_place(words, found, accepted, doubtful)
    return accepted


@cache
def _model(words: Vocabulary) -> tuple[Features, Scorer]:
    weights = bundled.load(f"recognizer_{words.language.code}")
    features = Features(words, weights)
    return features, Scorer(features.sizes, SCHEMA, weights)
