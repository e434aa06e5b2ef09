"""Write a place inside a longer hashtag, which may be in English whatever the text is in."""

import re

from geonlplify.gazetteer import world
from geonlplify.lang.hashtags import has_english_words, is_spelt_in_english, rest_of_tag
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.sites import Site
from geonlplify.lang.style import in_style_of
from geonlplify.places import Edit, Mention, Place
from geonlplify.text.folding import word_key

_LAST_WORD = re.compile(r"[A-ZÀ-Ý]?[a-zà-ÿ]+$")
_NEXT_WORD = re.compile(r"[A-Z][a-zà-ÿ]{3,}")


class TagSite(Site):
    def __init__(self, grammar: Grammar, nouns: Nouns, text: str, mention: Mention) -> None:
        self._nouns, self._text, self._mention = nouns, text, mention
        self._old = mention.place and nouns[mention.place]
        before, after = rest_of_tag(text, mention)
        is_phrase = has_english_words(text, mention)
        is_borrowed = is_spelt_in_english(mention, nouns.code)
        self._is_english = is_phrase or is_borrowed
        last = _LAST_WORD.search(before)
        if mention.place and mention.level != "country" and not is_phrase:
            is_abroad = mention.place.country_code not in nouns.homelands
            # Clubs and prizes: "#ForzaMilan", "#ClevelandBrowns".
            is_club = is_borrowed and not is_abroad and last is not None and last[0].lower() != "in"
            self.is_in_doubt = is_club or (is_abroad and _runs_on(nouns, after))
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


def _runs_on(nouns: Nouns, rest: str) -> bool:
    """Whether the next word of a hashtag is neither a topic of the news nor a place."""
    key = word_key(word[0]) if (word := _NEXT_WORD.match(rest)) else ""
    return bool(key) and key not in nouns.words.topics and not world().likeliest(key)
