"""The words around a mention, and edits that keep their case of letters."""

import re

from geonlplify.lang.de.grammar import DEFINITE, EXPANSIONS, GOVERNS, NO_ADJECTIVES
from geonlplify.lang.style import is_shouted
from geonlplify.places import Mention

#: Grammar looks no further than this many characters to either side.
_REACH = 100
_TOKEN = re.compile(r"https?://\S*|[#@]?\w+(?:-\w+)*|[^ \xa0]")
_SENTENCE_END = re.compile(r"[.!?:;\n](?!\S)(?<!\d\.)")
_OPENS_SENTENCE = frozenset(".!?:\n|•*-–—…+>")
QUOTES = frozenset("\"„“”»«'‚‘’")
_INFLECTED = re.compile(r"[a-zäöüß-]{3,}?(e[mnrs]?)")


class Surroundings:
    """`before(0)` and `after(0)` are the nearest tokens, and "" stands for the text's edges."""

    def __init__(self, text: str, mention: Mention, start: int, end: int) -> None:
        self.text, self.mention, self.start, self.end = text, mention, start, end
        #: Where the mention starts, with its "#".
        self.edge = start - (text[start - 1 : start] == "#")
        self._before = list(_TOKEN.finditer(text, max(0, start - _REACH), self.edge))[::-1]
        self._after = _TOKEN.findall(text, end, end + _REACH)
        self.is_shouted = mention.text.isupper() and is_shouted(text, mention)

    def before(self, at: int = 0) -> str:
        return self._before[at][0] if at < len(self._before) else ""

    def after(self, at: int = 0) -> str:
        return self._after[at] if at < len(self._after) else ""

    def start_of(self, count: int) -> int:
        """Where the nearest `count` tokens before the mention start."""
        return self._before[count - 1].start() if count else self.edge

    @property
    def earlier(self) -> str:
        """The sentence up to the mention, in lower case."""
        return _SENTENCE_END.split(self.text[max(0, self.start - _REACH) : self.start])[-1].lower()

    @property
    def later(self) -> str:
        return _SENTENCE_END.split(self.text[self.end : self.end + _REACH], maxsplit=1)[0].lower()

    @property
    def sentence(self) -> str:
        return f"{self.earlier} {self.later}"

    def opens_sentence(self, at: int = 0) -> bool:
        """Whether a sentence starts after the token `before(at)`."""
        token = self.before(at)
        if token == ".":  # not that of "am 3. deutschen Tag" or "u. a."
            return len(word := self.before(at + 1)) > 2 or not word.isalnum()
        if token in QUOTES:
            return self.opens_sentence(at + 1)
        if token == ")":
            return self.before(at + 2) == "(" and self.before(at + 1).lower() in _AGENCIES
        return not token or token in _OPENS_SENTENCE or token.startswith(("@", "http"))

    def adjectives(self, at: int = 0) -> int:
        """How many inflected words lie between `before(at)` and an article; 0 with no article."""
        count = 0
        while ending_of(self.before(at + count)):
            count += 1
        word = self.before(at + count).lower()
        return count if word in DEFINITE or word in EXPANSIONS else 0

    def styled(self, words: str) -> str:
        return words.upper() if self.is_shouted else words


_AGENCIES = frozenset("dpa afp ap apa ots reuters sda sid ddp dapd epd kna dpa-afx".split())


def ending_of(word: str) -> str:
    """The ending of what may be an inflected adjective; "" for any other word."""
    if word in NO_ADJECTIVES or word in DEFINITE or word in GOVERNS:
        return ""
    return match[1] if (match := _INFLECTED.fullmatch(word)) else ""


def is_capitalised(word: str) -> bool:
    return word.lstrip("#")[:1].isupper()


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
