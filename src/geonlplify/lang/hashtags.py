"""Read a hashtag, which may be in English whatever its text is in."""

import re

from geonlplify.lang import load
from geonlplify.places import Mention
from geonlplify.text.folding import word_key

_LETTERS = re.compile(r"\w*")
#: No hashtag's words reach further back than this.
_REACH = 40


def rest_of_tag(text: str, mention: Mention) -> tuple[str, str]:
    """What a mention's hashtag holds before it and after it."""
    before = _LETTERS.match(text[max(0, mention.start - _REACH) : mention.start][::-1])
    after = _LETTERS.match(text, mention.end)
    return before[0][::-1] if before else "", after[0] if after else ""


def has_english_words(text: str, mention: Mention) -> bool:
    return any(load("en").tag_sign.search(part.lower()) for part in rest_of_tag(text, mention))


def is_spelt_in_english(mention: Mention, language: str) -> bool:
    """Whether a mention has its place's English name, where `language` has another."""
    if not (place := mention.place):
        return False
    written, english, native = (
        word_key(name).replace(" ", "")
        for name in (mention.text, place.name, place.name_in(language))
    )
    return written == english != native
