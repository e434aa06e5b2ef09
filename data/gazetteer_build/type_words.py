"""Take the type word off a division's name in CLDR: "État de Borno" is written "Borno"."""

import re
from functools import cache

from gazetteer_build.drafts import CURATED, read_curated
from geonlplify.text.folding import key_of


@cache
def type_pattern(language: str) -> re.Pattern[str]:
    """From the language's type_words.txt: what may stand before a name, join it, and follow it."""
    lines: dict[str, list[str]] = {"before": [], "joint": [], "after": []}
    for position, words in read_curated(f"{language}/type_words"):
        lines[position] += words.split(", ")
    before, joint, after = (
        "|".join(sorted(map(re.escape, words), key=len, reverse=True)) for words in lines.values()
    )
    # A joint is in lower case: the capital of "La Rioja" belongs to the name.
    return re.compile(rf"^(?i:{before}) (?:(?:{joint})(?: |(?<=')))?|[ -](?i:{after})$")


def bare_name(name: str, language: str) -> str:
    name = re.sub(r"\s*[(\[].*|[¹²³]", "", name).replace("’", "'").replace("–", "-")
    if not (CURATED / language / "type_words.txt").exists():
        return name
    return type_pattern(language).sub("", name)


def holds_type_word(name: str, language: str) -> bool:
    return not _type_keys(language).isdisjoint(key_of(name).split())


@cache
def _type_keys(language: str) -> frozenset[str]:
    lines = read_curated(f"{language}/type_words")
    words = (word for position, words in lines if position != "joint" for word in words.split(", "))
    return frozenset(map(key_of, words))
