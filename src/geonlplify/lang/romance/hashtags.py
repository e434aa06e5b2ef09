"""Write a place inside a longer hashtag, which may be in English whatever the text is in."""

import re

from geonlplify.lang.romance.grammar import Grammar, word_key
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.style import as_literal, in_style_of
from geonlplify.places import Edit, Mention, Place

_BEFORE, _AFTER = re.compile(r"\w*$"), re.compile(r"\w*")
_LAST_WORD = re.compile(r"[A-ZÀ-Ý]?[a-zà-ÿ]+$")
_ENGLISH = re.compile(
    r"pray|help|save|support|stand|quake|flood|storm|fire|strong|news|relief|free|love|visit"
    r"|occupy|crash|attack|(?:for|with)$"
)
#: No hashtag's words reach further back than this.
_REACH = 40


def rest_of_tag(text: str, mention: Mention) -> tuple[str, str]:
    """What a mention's hashtag holds before it and after it."""
    before = _BEFORE.search(text, max(0, mention.start - _REACH), mention.start)
    after = _AFTER.match(text, mention.end)
    return before[0] if before else "", after[0] if after else ""


class TagSite:
    is_free, is_in_doubt = True, False

    def __init__(self, grammar: Grammar, nouns: Nouns, text: str, mention: Mention) -> None:
        self._nouns, self._text, self._mention = nouns, text, mention
        before, after = rest_of_tag(text, mention)
        self._old = old = mention.place and nouns[mention.place]
        self._is_english = any(_ENGLISH.search(part.lower()) for part in (before, after)) or bool(
            old
            and mention.place
            and _is_spelt(mention, mention.place.name) > _is_spelt(mention, old.name)
        )
        last = _LAST_WORD.search(before)
        #: "#TerremotoNoBrasil" can take only a name with the same article.
        self._has_lead = bool(last and last[0].lower() in grammar.leads and not self._is_english)

    def fits(self, new: Place) -> bool:
        old, noun = self._old, self._nouns[new]
        if self._is_english:
            return True
        if not (noun and self._has_lead):
            return bool(noun)
        return bool(old and (old.article, old.locative) == (noun.article, noun.locative))

    def write(self, new: Place) -> Edit | None:
        if not self.fits(new):
            return None
        mention, noun = self._mention, self._nouns[new]
        name = noun.name if noun and not self._is_english else new.name
        return mention.start, mention.end, "", in_style_of(self._text, mention, name), ""

    def mask(self, placeholder: str) -> Edit:
        mention = self._mention
        return mention.start, mention.end, "", as_literal(self._text, mention, placeholder), ""


def _is_spelt(mention: Mention, name: str) -> bool:
    return word_key(mention.text).replace(" ", "") == word_key(name).replace(" ", "")
