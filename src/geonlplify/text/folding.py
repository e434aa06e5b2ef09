"""One spelling for a name, whatever its case, accents and punctuation."""

import re
import unicodedata
from functools import cache, lru_cache

import numpy as np

#: Stands for a combining accent, which belongs to its word but is no part of its key.
ACCENT = "\u0300"
#: The soft hyphen, and the spaces and joiners of no width.
_INVISIBLE = "\xad\u200b\u200c\u200d\u2060\ufeff"
_BREAK = re.compile(f"[{_INVISIBLE}]+(?=(.?))", re.DOTALL)
_UNDECOMPOSABLE = dict(zip("øłđðıħßæœþə", "olddihsaota", strict=True))


@cache
def folding_table() -> np.ndarray:
    """For each code point, its plain lower-case letter or digit, or a space."""
    codes = np.arange(0x10000, dtype=np.uint32)
    table = np.where(np.strings.isalnum(codes.view("U1")), codes, ord(" ")).astype(np.uint32)
    for code in (*range(0x530), *range(0x1E00, 0x2000)):
        if chr(code).isalpha():
            letter = unicodedata.normalize("NFD", chr(code).lower())[0]
            table[code] = ord(_UNDECOMPOSABLE.get(letter, letter))
    table[0x2B0:0x300] = ord(" ")  # modifier letters, which names use as apostrophes
    table[0x300:0x370] = ord(ACCENT)
    return table


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


def to_text(codes: np.ndarray) -> str:
    return codes.tobytes().decode("utf-32-le")


def mend_breaks(text: str) -> str:
    """An invisible character inside a word becomes an `ACCENT`, and any other a space."""
    if text.isascii() or not any(each in text for each in _INVISIBLE):
        return text
    return _BREAK.sub(_mended, text)


def _mended(match: re.Match[str]) -> str:
    before, after = match.string[match.start() - 1 : match.start()], match[1]
    is_inside = before.isalpha() and (after.islower() or (before + after).isupper())
    return (ACCENT if is_inside and after.isalpha() else " ") * len(match[0])


class _Letters(dict[int, int]):
    """`folding_table` for `str.translate`, which is faster than NumPy on a word."""

    def __missing__(self, code: int) -> int:
        self[code] = int(folding_table().take(code, mode="clip"))
        return self[code]


_LETTERS = _Letters()


def fold(text: str) -> str:
    """`text` with plain lower-case words and spaces between them, at the same offsets."""
    return text.translate(_LETTERS)


def key_of(name: str) -> str:
    """The form in which names are looked up: "St. Étienne" gives "st etienne"."""
    return " ".join(fold(mend_breaks(name)).replace(ACCENT, "").split())


#: `key_of` for names and single words, which come again and again.
word_key = lru_cache(maxsize=50_000)(key_of)
