"""The words on either side of a mention."""

import re

from geonlplify.lang.romance.grammar import Grammar
from geonlplify.text.links import LINK

#: How many characters on each side are read: about a clause.
_BEFORE, _AFTER = 60, 90
#: How far the manner of writing, and other mentions of a name, are looked for: a paragraph.
_PASSAGE = 300
_TOKEN = re.compile(r"[#@]?\w+(?:-\w+)*(?:['’](?=[ #«\"“]?\w))?|[^\w ]")
_LINK = re.compile(LINK)
_PADDING = [""] * 8
SENTENCE_ENDS = frozenset({"", ".", "!", "?", "…", "\n", ":", "|", ";", "¿", "¡"})


class Surroundings:
    """`before` and `after` hold the words in lower case, the nearest first, and then blanks."""

    __slots__ = (
        "_prose",
        "after",
        "before",
        "is_tag",
        "passage",
        "start",
        "typed_after",
        "typed_before",
    )

    def __init__(self, text: str, start: int, end: int) -> None:
        self.is_tag = text.endswith("#", 0, start)
        start -= self.is_tag
        self.start, self.passage = start, text[max(0, start - _PASSAGE) : end + _PASSAGE]
        self._prose = _prose(text[max(0, start - _BEFORE) : start])
        # One more character shows what an apostrophe elides before.
        *typed, joined = _TOKEN.findall(self._prose + "x")
        self.typed_before = [joined[:-1]] * (joined != "x") + typed[::-1] + _PADDING
        self.typed_after = _TOKEN.findall(_prose(text[end : end + _AFTER])) + _PADDING
        self.before, self.after = _lowered(self.typed_before), _lowered(self.typed_after)

    def start_of(self, count: int) -> int:
        """Where the last `count` words before the mention start."""
        position = len(self._prose)
        for word in self.typed_before[:count]:
            position = self._prose.rindex(word, 0, position)
        return self.start - len(self._prose) + position

    def lead(self, grammar: Grammar, at: int, expected: str) -> tuple[str, str, int]:
        """The preposition and the article that end `at` words back, and how many words they are."""
        last, leads = self.before[at], grammar.leads
        if both := leads.get(f"{self.before[at + 1]} {last}"):
            return *both, 2
        # The Portuguese "a" is an article too, and "visita a Espanha" has none.
        head = self.before[at + 1]
        opens = head in SENTENCE_ENDS or grammar.conjunctions(head) or grammar.prepositions(head)
        is_article = last in grammar.articles and (
            opens or (expected and not grammar.receivers(head))
        )
        if last in grammar.contractions and not is_article:
            return last, "", 1
        return (*leads[last], 1) if last in leads else ("", "", 0)

    def has_capital(self, at: int) -> bool:
        """Whether a word before has a capital that neither a sentence nor a headline explains."""
        is_inside = self.before[at + 1][:1].isalpha() or self.before[at + 1] == ","
        return is_inside and self.typed_before[at][:1].isupper() and not self.is_headline

    @property
    def is_headline(self) -> bool:
        """Whether the words near by all have capitals, the short ones too."""
        near = [*self.typed_before[:5], *self.typed_after[:3]]
        words = [word for word in near if word.isalpha()]
        if len(words) < 4 or not all(word[0].isupper() for word in words):
            return False
        return any(len(word) < 4 or word.isupper() for word in words)  # else a list of names


def _prose(stretch: str) -> str:
    """The same stretch, in which a link ends the sentence."""
    return _LINK.sub(lambda link: "|".ljust(len(link[0])), stretch).replace("\xa0", " ")


def _lowered(words: list[str]) -> list[str]:
    return " ".join(words).lower().replace("’", "'").split(" ")
