"""Write a place inside a longer hashtag, which may be in English whatever the text is in."""

import re

from geonlplify.lang.hashtags import is_english_tag, rest_of_tag
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.sites import Site
from geonlplify.lang.style import as_literal, in_style_of
from geonlplify.places import Edit, Mention, Place

_LAST_WORD = re.compile(r"[A-ZÀ-Ý]?[a-zà-ÿ]+$")


class TagSite(Site):
    def __init__(self, grammar: Grammar, nouns: Nouns, text: str, mention: Mention) -> None:
        self._nouns, self._text, self._mention = nouns, text, mention
        self._old = mention.place and nouns[mention.place]
        self._is_english = is_english_tag(text, mention, nouns.code)
        last = _LAST_WORD.search(rest_of_tag(text, mention)[0])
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
