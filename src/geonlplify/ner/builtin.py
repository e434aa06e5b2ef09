"""The default recogniser: gazetteer candidates, kept or dropped by a trained scorer."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.ner import rules
from geonlplify.ner.candidates import FIRST, Candidates, matcher
from geonlplify.ner.features import AROUND_PREVIOUS, FIRST_BAD_REPUTATION, NESTED, REPUTATION
from geonlplify.ner.hashtag_rules import is_place_in_hashtag
from geonlplify.ner.plain_words import is_plain_word
from geonlplify.ner.same_state import weigh_kinship
from geonlplify.ner.scorer import Scorer, pool_repeats
from geonlplify.ner.spans import to_spans
from geonlplify.ner.vocabulary import vocabulary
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
        found = matcher().match(texts)
        if not len(found.key):
            return [[] for _ in texts]
        return to_spans(vocabulary(), texts, found, accept(found))


def accept(found: Candidates) -> np.ndarray:
    """Whether each candidate is a place."""
    words, scorer = vocabulary(), _scorer()
    features = scorer.features.describe(found)
    scores = scorer.score(features) + FAME_BONUS * rules.fame(words, found)
    accepted = weigh_kinship(words, found, pool_repeats(found, scores)) > THRESHOLD
    follows_town = features[AROUND_PREVIOUS] == NESTED
    accepted |= follows_town & (found.kind == NameKind.CODE) & (found.shape[FIRST] == Shape.UPPER)
    barred = rules.is_never_a_place(words, found) | is_plain_word(words, found, follows_town)
    if not np.count_nonzero(found.in_hashtag):
        return accepted & ~barred
    accepted &= ~(found.tag_before | found.tag_after)
    accepted |= is_place_in_hashtag(words, found, features[REPUTATION] >= FIRST_BAD_REPUTATION)
    accepted &= ~barred
    # A hashtag that repeats a place of its text is that place, however doubtful alone.
    doubtful = (found.in_hashtag & ~(accepted | barred | words.is_short_word[found.key])).nonzero()[
        0
    ]
    if len(doubtful):
        places = found.text << 32 | words.row[found.key] + 1
        known = set(places[accepted].tolist())
        accepted[doubtful] = [place in known for place in places[doubtful].tolist()]
    return accepted


@cache
def _scorer() -> Scorer:
    return Scorer(vocabulary(), bundled.load("recognizer"))
