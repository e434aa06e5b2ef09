"""Random numbers that depend on a text and a seed alone."""

from hashlib import blake2b


class Chance:
    """A 64-bit linear congruential generator. Seeding `random.Random` costs ten times as much."""

    __slots__ = ("_state",)

    def __init__(self, salt: str, text: str) -> None:
        digest = blake2b(f"{salt}\0{text}".encode(errors="surrogatepass"), digest_size=8).digest()
        self._state = int.from_bytes(digest)

    def random(self) -> float:
        """A number from 0 up to 1."""
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return (self._state >> 11) / 9007199254740992

    def below(self, count: int) -> int:
        return int(self.random() * count)
