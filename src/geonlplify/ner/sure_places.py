"""What is surely a place in a language whose words are unknown, and may all be towns' names."""

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.lang.other import LOCATIVES
from geonlplify.ner.candidates import BEFORE, FIRST, Candidates
from geonlplify.ner.rules import is_never_a_place
from geonlplify.ner.vocabulary import FAMOUS, Role, Vocabulary
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

#: The prior of a name that is known without its capital letter: a city of a million.
_KNOWN_ANYWHERE = 6.0


def is_sure(words: Vocabulary, found: Candidates, accepted: np.ndarray) -> np.ndarray:
    """`accepted` is what the English recogniser makes of each candidate."""
    tokens, is_lower = found.tokens, found.shape[FIRST] == Shape.LOWER
    previous = map(tokens.words.__getitem__, found.window[BEFORE].tolist())
    is_placed = np.fromiter(map(LOCATIVES.__contains__, previous), dtype=bool)
    is_placed &= found.gap[BEFORE] == Gap.SPACE
    is_usual = (found.kind <= NameKind.ALIAS) & (found.letters > 3)
    is_known = np.where(
        is_lower,
        is_usual & (found.prior >= np.where(is_placed, FAMOUS, _KNOWN_ANYWHERE)),
        (found.prior >= FAMOUS) & (found.letters > 2) | found.is_phrase | is_placed,
    )
    # English words tell nothing here, so a country needs no more than its capital.
    is_country = (found.level == LEVELS.index("country")) & (found.kind <= NameKind.TRANSLATION)
    is_country &= ~is_lower & (found.letters > 3) & ~found.in_hashtag
    is_country &= (found.role[FIRST] != Role.FIRST_NAME) & (found.role[BEFORE] != Role.FIRST_NAME)
    is_country &= ~words.everyday[found.key] & ~is_never_a_place(words, found)
    return (accepted & (is_known | found.in_hashtag) | is_country) & ~words.is_demonym[found.key]
