"""Random numbers that depend on a text and a seed alone."""

from functools import lru_cache
from hashlib import blake2b
from zlib import crc32

_MULTIPLIER, _INCREMENT, _MASK = 6364136223846793005, 1442695040888963407, 2**64 - 1


class TextRandom:
    """A 64-bit linear congruential generator. Seeding `random.Random` costs ten times as much."""

    __slots__ = ("_state",)

    def __init__(self, salt: str, text: str) -> None:
        state = (crc32(text.encode("utf-8", "surrogatepass")) ^ _digest(salt)) * _MULTIPLIER & _MASK
        self._state = state ^ state >> 32  # or two salts would give streams a fixed step apart

    def random(self) -> float:
        """A number from 0 up to 1."""
        self._state = state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 11) * 2.0**-53

    def below(self, count: int) -> int:
        return int(self.random() * count)


@lru_cache(maxsize=256)
def _digest(salt: str) -> int:
    return int.from_bytes(blake2b(salt.encode(), digest_size=8).digest())
