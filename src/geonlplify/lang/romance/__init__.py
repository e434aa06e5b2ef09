"""The grammar that French, Spanish, Portuguese and Italian share."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from geonlplify.lang.base import Demand, Language, stays
from geonlplify.lang.romance.demonyms import DemonymSite
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.hashtags import TagSite, rest_of_tag
from geonlplify.lang.romance.names import NameSite
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.places import Edit, Mention, Place
from geonlplify.text.folding import key_of

_WORD = re.compile(r"[^\W\d]+['’]?")
_JOINT = re.compile(r"\.?(?:,? |,| ?/ ?| - |(?P<bracket> ?\())(?P<words>[^\W\d][\w'’ ]{0,40})?#?")


class Romance(Language):
    """A language's folder gives a `grammar`, and a table of places named places.txt."""

    grammar: ClassVar[Grammar]

    @cached_property
    def nouns(self) -> Nouns:
        return Nouns(self.code, self.grammar, Path(__file__).parents[1] / self.code / "places.txt")

    @cached_property
    def demonyms(self) -> Mapping[str, int]:
        listed = self.nouns.demonyms.items()
        return {key_of(form): row for row, words in listed for forms in words for form in forms}

    def demand(self, text: str, mention: Mention) -> Demand:
        site = self._site(text, mention)
        return site.fits if site.is_free else stays

    def write(self, text: str, mention: Mention, new: Place | str, floor: int) -> Edit | None:
        if not isinstance(new, str):
            return self._site(text, mention).write(new)
        edit = self._site(text, mention).mask(new) if mention.level else None
        return edit if edit and edit[0] >= floor else super().write(text, mention, new, floor)

    def join(self, text: str, first: Mention, first_end: int, second: Mention) -> Mention | None:
        """Joins "Lyon, en France", "à Lyon et à Paris" and "Lyon, dans le sud de la France"."""
        joint = _JOINT.fullmatch(text, first_end, second.start)
        following = text[second.end : second.end + 1]
        if not joint or following.isalnum() or (joint["bracket"] and following != ")"):
            return None
        if "demonym" in (first.form, second.form):
            return None
        grammar = self.grammar
        for word in _WORD.findall((joint["words"] or "").lower().replace("’", "'")):
            is_link = word in grammar.leads or grammar.coordinators(word)
            if not (is_link or grammar.directions(word) or grammar.types(word)):
                return None
        return first._replace(end=second.end + bool(joint["bracket"]))

    def _site(self, text: str, mention: Mention) -> NameSite | DemonymSite | TagSite:
        if mention.form == "demonym":
            return DemonymSite(self.grammar, self.nouns, text, mention)
        is_in_tag = mention.form == "hashtag" and any(rest_of_tag(text, mention))
        return (TagSite if is_in_tag else NameSite)(self.grammar, self.nouns, text, mention)
