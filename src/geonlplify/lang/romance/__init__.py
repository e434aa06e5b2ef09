"""The grammar that French, Spanish, Portuguese and Italian share."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from geonlplify.lang.hashtags import rest_of_tag
from geonlplify.lang.romance.demonyms import DemonymSite
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.hashtags import TagSite
from geonlplify.lang.romance.names import NameSite
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.sites import Site, SiteLanguage
from geonlplify.places import Mention, Place

_WORD = re.compile(r"[\w-]+'?")
_JOINT = re.compile(r"\.?(?: ?, ?| | ?/ ?| - |(?P<bracket> ?\( ?))(?P<words>\w[\w'’ -]{0,40})?#?")
_CLOSING = re.compile(r" ?\)")


class Romance(SiteLanguage):
    """A language's folder gives a `grammar`, and a table of places named places.txt."""

    grammar: ClassVar[Grammar]

    @cached_property
    def nouns(self) -> Nouns:
        return Nouns(self, self.grammar)

    @property
    def demonyms(self) -> Mapping[str, int]:
        return self.nouns.demonym_rows

    def join(self, text: str, first: Mention, first_end: int, second: Mention) -> Mention | None:
        """Joins "Lyon, en France", "à Lyon et à Paris" and "Lyon, dans le sud de la France"."""
        joint = _JOINT.fullmatch(text, first_end, second.start)
        if not joint or "demonym" in (first.form, second.form):
            return None
        closing = _CLOSING.match(text, second.end) if joint["bracket"] else None
        if text[second.end : second.end + 1].isalnum() or (joint["bracket"] and not closing):
            return None
        words = _WORD.findall((joint["words"] or "").lower().replace("’", "'"))
        if not self._links(words, _is_nested(first.place, second.place)):
            return None
        return first._replace(end=closing.end() if closing else second.end)

    def _links(self, words: list[str], is_nested: bool) -> bool:
        """Whether these words put one place in another, or else both in a list."""
        grammar = self.grammar
        if words and grammar.coordinators(words[0]):
            return all(word in grammar.leads for word in words[1:])
        if not is_nested:
            return all(word in grammar.articles for word in words)
        if words and all(word in grammar.articles for word in words):
            return False  # "À Lyon, la France a perdu"
        tests = grammar.leads.get, grammar.directions, grammar.types
        return all(any(test(word) for test in tests) for word in words)

    def read_site(self, text: str, mention: Mention) -> Site:
        if mention.form == "demonym":
            return DemonymSite(self.grammar, self.nouns, text, mention)
        is_in_tag = mention.form == "hashtag" and any(rest_of_tag(text, mention))
        return (TagSite if is_in_tag else NameSite)(self.grammar, self.nouns, text, mention)


def _is_nested(one: Place | None, other: Place | None) -> bool:
    return bool(one and other and (one in other.parents or other in one.parents))
