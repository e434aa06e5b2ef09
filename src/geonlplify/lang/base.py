"""What a language is. A language's folder subclasses it, and names an instance `LANGUAGE`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import ClassVar

from geonlplify.lang.calendar import Calendar
from geonlplify.lang.style import as_literal, in_style_of
from geonlplify.lang.word_classes import WordClasses
from geonlplify.places import Edit, Mention, Place

#: Whether a place can be written in a mention's stead.
Demand = Callable[[Place], bool]


def stays(new: Place) -> bool:
    """The demand of a mention that nothing can safely replace."""
    return False


def in_doubt(new: Place) -> bool:
    """The demand of a mention that may be no place: it stays, and holds no other in its place."""
    return False


@dataclass(frozen=True, slots=True)
class Like:
    """The demand for some `Trait`s. It rules nothing out: a pool that lacks them still serves."""

    traits: int

    def __call__(self, new: Place) -> bool:
        return True


like = cache(Like)


class Language:
    """Knows no grammar. `read_as` is the language whose tables find its places, if not its own."""

    words: ClassVar[WordClasses] = WordClasses()
    calendar: ClassVar[Calendar] = Calendar()
    #: Countries that its texts name more than their size would say, by this power of ten.
    homelands: ClassVar[Mapping[str, float]] = {}
    #: Whether every noun has a capital, so that a capital tells no name.
    capitalises_nouns: ClassVar[bool] = False
    #: What gives away a hashtag, and a place's name, as this language's in another's text.
    tag_sign: ClassVar[re.Pattern[str]] = re.compile("(?!)")
    name_sign: ClassVar[re.Pattern[str]] = re.compile("(?!)")
    #: What can stand between two names of a list, or between a town and its country.
    list_joint: ClassVar[re.Pattern[str]] = re.compile(
        r"\.?(?:(?:, ?| (?:&|&amp;) | ?/ ?| - )#?| |(?P<bracket> ?\())"
    )

    def __init__(self, code: str, read_as: "Language | None" = None) -> None:
        self.code, self.read_as = code, read_as or self

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def demand(self, text: str, mention: Mention) -> Demand | None:
        """What the words around a mention ask of its replacement; None if any place will do."""
        return None

    def write(self, text: str, mention: Mention, new: Place | str, floor: int) -> Edit | None:
        """The edit that puts a place or a placeholder there; None where the grammar is in doubt.

        It may change the words around the mention, as far back as `floor`.
        """
        if isinstance(new, str):
            return mention.start, mention.end, "", as_literal(text, mention, new), ""
        return mention.start, mention.end, "", in_style_of(text, mention, new.name), ""

    def join(self, text: str, first: Mention, first_end: int, second: Mention) -> Mention | None:
        """One mention over two that become the same place, if they can be said as one."""
        following = text[second.end : second.end + 1]
        joint = self.list_joint.fullmatch(text, first_end, second.start)
        if not joint or following.isalnum() or (joint["bracket"] and following != ")"):
            return None
        return first._replace(end=second.end + bool(joint["bracket"]))

    @property
    def demonyms(self) -> Mapping[str, int]:
        """The key of each form of a demonym, with its place's row, beyond the gazetteer's."""
        return {}

    @cached_property
    def qualifier(self) -> re.Pattern[str]:
        """What stands between a place and the one that it lies in, as in "Paris, Texas"."""
        words = "".join(f"| {word} #?" for word in sorted(self.words.inside))
        return re.compile(rf"\.?(,? ?#?| ?\(| - {words})")
