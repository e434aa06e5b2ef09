"""What a new name takes over from the old one in any language: its case, and its hashtag."""

import re
from functools import lru_cache

from geonlplify.places import Mention

_WORD_IN_TAG = re.compile(r"[^\W_]+")
_TAG_BEFORE = re.compile(r"#\w*$")


def in_style_of(text: str, mention: Mention, words: str) -> str:
    old = mention.text
    if mention.form != "name" and is_in_hashtag(text, mention):
        words = as_tag(words)
    if old.islower():
        return words.lower()
    return words.upper() if old.isupper() and is_shouted(text, mention) else words


def as_literal(text: str, mention: Mention, words: str) -> str:
    """A placeholder keeps its case, but must not break a hashtag."""
    return as_tag(words) if is_in_hashtag(text, mention) else words


def in_case_of(old: str, new: str) -> str:
    """`new` in capitals or in lower case, where `old` is."""
    return new.upper() if old.isupper() else new.lower() if old.islower() else new


def is_in_hashtag(text: str, mention: Mention) -> bool:
    if mention.form != "demonym":
        return mention.form == "hashtag"
    return bool(_TAG_BEFORE.search(text, max(0, mention.start - 100), mention.start))


@lru_cache(maxsize=10_000)
def as_tag(words: str) -> str:
    if words.isalpha():
        return words
    return "".join(
        word[0].upper() + word[1:] for word in _WORD_IN_TAG.findall(words.replace("'", ""))
    )


def is_shouted(text: str, mention: Mention) -> bool:
    """Whether a mention's capitals are a style, as in "PERU", and not an acronym's, as in "UK"."""
    letters = mention.text.replace(".", "").replace(" ", "")
    if len(letters) > 4 or (mention.place and letters == mention.place.name.upper()):
        return True
    around = text[max(0, mention.start - 10) : mention.start] + text[mention.end : mention.end + 10]
    return around.isupper() and sum(map(str.isalpha, around)) > 4
