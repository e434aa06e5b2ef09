"""EvoMSA's text normalisation, and its tokens: words, bigrams and character 2-4-grams."""

import html
import re
import unicodedata
from itertools import pairwise

from geonlplify.text.links import LINK

_EMOJI = "\u2600-\u27bf\u2b50-\u2b55\U0001f000-\U0001faff"
_EMOJI_WORD = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|[{_EMOJI}]")  # a flag is two code points
_USER_OR_URL = re.compile(rf"(?<!\w)@\w+|(?!\Bwww){LINK}")  # "awww." is a word


class _Folding(dict[int, str]):
    """A `str.translate` table that drops diacritics and turns punctuation into spaces."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        # Other marks stay: in Indic scripts they are the vowels.
        is_accent = 0x300 <= code <= 0x6FF and category == "Mn"
        is_emoji_style = 0xFE00 <= code <= 0xFE0F or 0x1F3FB <= code <= 0x1F3FF
        if is_accent or is_emoji_style or character in "'’":
            character = ""
        elif category[0] not in "LMN" and not is_emoji(character):
            character = " "
        self[code] = character
        return character


_FOLDING = _Folding()


def is_emoji(word: str) -> bool:
    return _EMOJI_WORD.fullmatch(word) is not None


def split_words(text: str) -> list[str]:
    """Return the lower-case words and emoji, without users, URLs, diacritics or punctuation."""
    text = unicodedata.normalize("NFKD", html.unescape(text)).lower()
    text = _USER_OR_URL.sub(" ", text).translate(_FOLDING)
    return _EMOJI_WORD.sub(r" \g<0> ", text).split()


def tokenize(text: str) -> list[str]:
    """Return the tokens, each after its type: `w:` word, `b:` bigram, `2:` to `4:` characters."""
    words = split_words(text)
    if not words:
        return []
    tokens = [f"w:{word}" for word in words]
    tokens += [f"b:{first} {second}" for first, second in pairwise(words)]
    line = f" {' '.join(words)} "
    for size in (2, 3, 4):
        prefix = f"{size}:"
        tokens += [prefix + line[start : start + size] for start in range(len(line) - size + 1)]
    return tokens
