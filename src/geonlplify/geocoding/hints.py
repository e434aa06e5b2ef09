"""What a text's wording says of a name's sense: its neighbours in a list, and its countries."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from geonlplify.lang.base import Language
from geonlplify.places import Place

# Scores are base-10 logarithms of odds: a bonus of 1 outweighs ten times the population.
#: For having the level of the next name in a list: "Georgia and Armenia".
PEER_BONUS = 1.6
#: For a town of a country that the text names, and for a capital beside another country.
NAMED_COUNTRY_BONUS, CAPITAL_BONUS = 1.8, 1.5
#: No named country takes a name from a place this well known, except for a city of its own.
_KNOWN, _CITY = 5.6, 100_000


class Option(NamedTuple):
    score: float
    place: Place
    #: The gazetteer rows of its country and its divisions, from the top, and its own.
    lineage: tuple[int | None, ...]


Options = Sequence[Option]


@cache
def peer_joint(language: Language) -> re.Pattern[str]:
    """What stands between two places of one list, or the two ends of a journey."""
    classes = language.words
    words = "".join(f"|,? {word}\\.? " for word in sorted(classes.pairings | classes.coordinators))
    articles = "".join(f"{word} |" for word in sorted(classes.definite_articles))
    return re.compile(rf"(?:, | ?/ ?| (?:&|&amp;) |-{words})(?:{articles})#?", re.IGNORECASE)


def beside_peer(options: Options, everything: Options, peer: Options) -> Options:
    """A name's options, given a neighbour in its list. The surer of the two sets the level."""
    if not options or not peer or options[0].place.level == (other := peer[0].place).level:
        return options
    # In "New York and New Jersey", the city gives way to the state around it.
    around = [each for each in everything[:3] if each.place == options[0].place.state]
    is_sibling = other.level == "state" and other.country_code == options[0].place.country_code
    if around and is_sibling and other != around[0].place:
        return around
    if _margin(options) < _margin(peer):
        return _favour(options, [each.place.level == other.level for each in options], PEER_BONUS)
    return options


def beside_countries(options: Options, codes: set[str | None]) -> Options:
    """A name's options, given the countries that its text names."""
    best = options[0]
    if best.place.level == "country":
        return options
    is_open = best.score < _KNOWN
    inside = [
        place.country_code in codes and (is_open or (place.population or 0) >= _CITY)
        for _, place, _ in options
    ]
    if any(inside) and best.place.country_code not in codes:
        return _favour(options, inside, NAMED_COUNTRY_BONUS)
    # "Washington warns Iran"
    home = best.place.country_code
    capitals = [each.place.is_capital and each.place.country_code == home for each in options]
    return _favour(options, capitals, CAPITAL_BONUS) if codes - {home} else options


def _margin(options: Options) -> float:
    """How far the best option is ahead of any of another level."""
    best = options[0]
    rivals = (each.score for each in options if each.place.level != best.place.level)
    return best.score - next(rivals, -100)


def _favour(options: Options, chosen: list[bool], bonus: float) -> Options:
    if not any(chosen):
        return options
    scored = [
        Option(each.score + bonus, each.place, each.lineage) if is_chosen else each
        for each, is_chosen in zip(options, chosen, strict=True)
    ]
    return sorted(scored, key=lambda each: -each.score)
