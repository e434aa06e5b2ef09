"""Signs that a name is a title's, a firm's or a person's, which read alike in any language."""

import re

from geonlplify.lang.first_names import FIRST_NAMES, SURNAMES
from geonlplify.lang.word_classes import words_of
from geonlplify.places import Mention

#: Towns whose names the news gives to people and firms far more often than to the town.
BETTER_KNOWN_NAMESAKES = words_of(
    "austin carrefour clinton hamilton jackson kennedy lincoln luan offenbach"
)
PEOPLES_NAMES = FIRST_NAMES | SURNAMES | BETTER_KNOWN_NAMESAKES

#: A quotation of more words is somebody's speech, unless all but the short ones have capitals.
_TITLE_WORDS, _SHORT_WORD, _TITLE_REACH = 5, 3, 60
_OPENED = re.compile(r'(?:[«„] ?|(?<!\S)["“»](?=\w))([^"«»„“”.!?:]*)$')
_CLOSED = re.compile(r'[^"«»„“”.!?:]*(?=["«»“”](?!\w))')
#: "BBC", "VfB", "120RT". A retweet's mark is none.
_ACRONYM = re.compile(r"(?!RT$)(?:[A-Z][A-Za-z]{0,2}[A-Z]|(?=.*\d)\d*[A-Z][A-Z\d-]*)")


def is_in_a_title(text: str, mention: Mention) -> bool:
    """Whether it is in a short quotation: the title of a film, the name of a ship or a party."""
    start, end = mention.span
    closed = _CLOSED.match(text, end, end + _TITLE_REACH)
    opened = closed and _OPENED.search(text, max(0, start - _TITLE_REACH), start)
    if not (closed and opened):
        return False
    words = f"{opened[1]}X{closed[0]}".split()
    is_prose = any(word.islower() and len(word) > _SHORT_WORD for word in words)
    return len(words) <= _TITLE_WORDS or not is_prose


def is_acronym(word: str) -> bool:
    return bool(_ACRONYM.fullmatch(word))


def is_spelt_out(code: str, words_before: list[str]) -> bool:
    """Whether a code is the initials of the words before it, given with the nearest first."""
    return "".join(word[0] for word in words_before if word.istitle()).startswith(code[::-1])
