"""A grammar that reads the words around a mention once, and then tries any number of places."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from geonlplify.lang.base import Demand, Language, in_doubt, stays
from geonlplify.places import Edit, Mention, Place

#: More than a batch has mentions, so that `write` finds what `demand` read.
_MOST_SITES = 4096
#: Comparing a longer text with a kept one would cost more than reading its site again.
_LONGEST_KEPT = 2000


class Site:
    """A mention in its sentence."""

    #: Whether it may be no place at all, or part of another name.
    is_in_doubt = False
    #: Whether its grammar is clear enough for any place to be written there.
    is_free = True

    def fits(self, new: Place) -> bool:
        return self.write(new) is not None

    def write(self, new: Place) -> Edit | None:
        raise NotImplementedError

    def mask(self, placeholder: str) -> Edit | None:
        """None if the placeholder takes only the mention's own place."""
        return None


class SiteLanguage(Language):
    def read_site(self, text: str, mention: Mention) -> Site:
        raise NotImplementedError

    def demand(self, text: str, mention: Mention) -> Demand:
        site = self._site(text, mention)
        return in_doubt if site.is_in_doubt else site.fits if site.is_free else stays

    def write(self, text: str, mention: Mention, new: Place | str, floor: int) -> Edit | None:
        if not isinstance(new, str):
            site = self._site(text, mention)
            return site.write(new) if site.is_free and not site.is_in_doubt else None
        edit = self._site(text, mention).mask(new) if mention.level else None
        return edit if edit and edit[0] >= floor else super().write(text, mention, new, floor)

    def _site(self, text: str, mention: Mention) -> Site:
        return (self._kept_site if len(text) <= _LONGEST_KEPT else self.read_site)(text, mention)

    @cached_property
    def _kept_site(self) -> Callable[[str, Mention], Site]:
        return lru_cache(_MOST_SITES)(self.read_site)
