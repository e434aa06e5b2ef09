"""The default recogniser: gazetteer candidates, kept or dropped by a trained scorer."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from geonlplify import bundled
from geonlplify.ner import rules
from geonlplify.ner.candidates import FIRST, LAST, Candidates, matcher
from geonlplify.ner.kinship import weigh_kinship
from geonlplify.ner.scorer import Scorer, pool_repeats
from geonlplify.ner.spans import to_spans
from geonlplify.ner.vocabulary import vocabulary
from geonlplify.places import Span

#: The log-odds above which a candidate is a place. A missed place costs more than a false one.
THRESHOLD = -0.3
#: Several words seldom spell a large place by chance, though "Louis" alone is a person.
PHRASE_BONUS = 2.0


class BuiltinRecognizer:
    """Needs no download, and finds names in any case, in hashtags, as codes and as demonyms."""

    def __repr__(self) -> str:
        return "BuiltinRecognizer()"

    def recognize(self, texts: Sequence[str]) -> list[list[Span]]:
        found = matcher().match(texts)
        if not len(found.key):
            return [[] for _ in texts]
        return to_spans(vocabulary(), texts, found, _accept(found))


def _accept(found: Candidates) -> np.ndarray:
    words, scorer = vocabulary(), _scorer()
    features = scorer.features.describe(found)
    is_phrase = found.window[FIRST] != found.window[LAST]
    scores = scorer.score(features) + PHRASE_BONUS * (is_phrase & (words.prior[found.key] >= 5.3))
    accepted = weigh_kinship(words, found, pool_repeats(found, scores)) > THRESHOLD
    has_hashtags = found.in_hashtag.any()
    if has_hashtags:
        accepted &= ~(found.tag_before | found.tag_after)
        accepted |= found.in_hashtag & rules.is_place_in_hashtag(words, found, features)
    possible = ~(rules.is_never_a_place(words, found) | rules.is_plain_word(words, found, features))
    accepted &= possible
    if has_hashtags:
        # A hashtag that repeats a place of its text is that place, however doubtful alone.
        places = found.text << 32 | words.row[found.key] + 1
        echoes = found.in_hashtag & ~words.is_short_word[found.key]
        accepted |= possible & echoes & np.isin(places, places[accepted])
    return accepted


@cache
def _scorer() -> Scorer:
    return Scorer(vocabulary(), bundled.load("recognizer"))
