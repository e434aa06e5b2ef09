"""Whether a passage is English, and so takes English articles and demonyms."""

import re

from geonlplify.words.english import FOREIGN_WORDS
from geonlplify.words.folding import key_of
from geonlplify.words.lexicon import lexicon

_WORD = re.compile(r"https?:\S+|[#@&]\w+|(\b[^\W\d_]{2,})")
_REACH = 80
#: English has these too, but so do its neighbours.
_SHARED = frozenset(("in no me so am an as do was die rt via per ha son come").split())


def is_english_around(text: str, start: int, end: int) -> bool:
    english, balance = lexicon().english, 0
    words = _WORD.findall(text, max(0, start - _REACH), start) + _WORD.findall(
        text, end, end + _REACH
    )
    for position, word in enumerate(filter(None, words)):
        key = word.lower() if word.isascii() else key_of(word)
        is_name = position > 0 and word.istitle()
        if key in FOREIGN_WORDS and not is_name:
            balance -= 2
        elif key not in _SHARED:
            balance += 1 if key in english else 0 if is_name else -1
    return balance >= 0
