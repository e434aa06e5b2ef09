"""Whether a passage is English, and so takes English articles and demonyms."""

import re
from functools import lru_cache

from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.words import FOREIGN_WORDS
from geonlplify.text.folding import key_of
from geonlplify.text.links import LINK

_WORD = re.compile(rf"{LINK}|[#@&]\w+|(\b[^\W\d_]{{2,}})")
_REACH = 80
#: English has these too, but so do its neighbours.
_SHARED = frozenset(("in no me so am an as do was die rt via per ha son come").split())


def is_english_around(text: str, start: int, end: int) -> bool:
    before = _WORD.findall(text, max(0, start - _REACH), start)
    words = list(filter(None, before + _WORD.findall(text, end, end + _REACH)))
    # The first word has a capital whether it is a name or not.
    return not words or _vote(words[0].lower()) + sum(map(_vote, words[1:])) >= 0


@lru_cache(maxsize=50_000)
def _vote(word: str) -> int:
    """Positive for English. A name speaks for no other language."""
    key, is_name = word.lower() if word.isascii() else key_of(word), word.istitle()
    if key in FOREIGN_WORDS and not is_name:
        return -2
    if key in _SHARED:
        return 0
    return 1 if key in lexicon().native else 0 if is_name else -1
